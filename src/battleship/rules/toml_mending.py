"""Undoing what typing does to TOML, in one pass that also holds the limits on its cost.

Valid TOML keeps its meaning, and every statement keeps its line. `tomllib` only ever sees what
comes out of here, since its work grows with the square of a key's depth.
"""

import re

from battleship.mechanics.base.problems import BadRules, bad_rules
from battleship.text import quote, t

MAX_DEPTH = 16
"""Of tables, dotted keys and lists together."""
MAX_DIGITS = 100

_MARKS = "\"'“”„‟‘’‚«»‹›`´″＂「」『』"
_BLANK = r"(?:[^\S\n]|[\u200b\u200e\u200f\u2060\ufeff])"
_BLANKS = f"(?>{_BLANK}*)"
_SPACE = re.compile(_BLANKS)
_COMMENT = r"(?:#|//)[^\n]*+"
_GAP = re.compile(rf"(?>(?:{_BLANK}|\n|{_COMMENT})*)")
_BETWEEN_STATEMENTS = re.compile(rf"(?>(?:{_BLANK}|\n|{_COMMENT}|;[^\n]*+)*)")
_LINE_END = re.compile(rf"{_BLANKS}(?:[;,][^\S\n]*+)?(?:{_COMMENT})?(?=\n|\Z)")
_EQUALS = re.compile(rf"{_BLANKS}(?:[:=]=?|＝){_BLANKS}")
_COMMA = re.compile("[,;，、]")
_DOT = re.compile(rf"{_BLANKS}\.")
_OPEN_TABLE = re.compile(r"\[\[?")
_CLOSE_TABLE = re.compile(rf"{_BLANKS}\]\]?")

_STRING = r""""(?>(?:[^"\\\n]++|\\.)*)"|'[^'\n]*+'"""
_LONG_STRING = re.compile(r'''"""(?>(?:[^"\\]++|\\.|"(?!""))*)"{3,5}|\'\'\'.*?\'{3,5}''', re.DOTALL)
_AFTER_KEY = r"[^\S\n]*+[.=:\]＝]"
_AFTER_VALUE = rf"{_BLANKS}(?:[;,][^\S\n]*+)?(?:#|//|\n|\Z)"
_AFTER_ITEM = rf"{_BLANKS}(?:[,;，、\]}}#\n]|//|\Z)|[^\S\n]++[{_MARKS}]"


def _quoted(after: str) -> re.Pattern[str]:
    """A TOML string, or else text from any quotation mark to the first that could end it."""
    return re.compile(rf"(?:(?P<toml>{_STRING})|[{_MARKS}](?P<typed>[^\n]*?)[{_MARKS}])(?={after})")


_QUOTED_KEY, _QUOTED_VALUE, _QUOTED_ITEM = map(_quoted, (_AFTER_KEY, _AFTER_VALUE, _AFTER_ITEM))
_BARE_KEY = re.compile(r"[^.=:＝\[\]{},#\n\"]++")
_BARE_VALUE = re.compile(r"#[0-9a-fA-F]{3,8}\b|(?>(?:[^#\n/]++|/(?!/)|(?<=:)//)+)")
_BARE_ITEM = re.compile(r"[+-]?\d++(?=[^\S\n]++\d++(?![:\d]))|[^#\n,;，、\[\]{}=]++")
_DIGITS = "(?>(?:_?[0-9])*)"
_NUMBER = re.compile(
    rf"[+-]?(?:(?:0|[1-9]{_DIGITS})(?:\.[0-9]{_DIGITS})?(?:[eE][+-]?[0-9]{_DIGITS})?|inf|nan)"
    r"|0x[0-9a-fA-F](?>(?:_?[0-9a-fA-F])*)|0o[0-7](?>(?:_?[0-7])*)|0b[01](?>(?:_?[01])*)"
)
_NUMBERS = re.compile(r"[1-9][0-9]?(?>(?:, +[1-9][0-9]?)+)|[1-9](?:,[1-9]){2,}")
_DATE = re.compile(r"(?:\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d)[-+:.0-9TtZz ]*", re.ASCII)
_SWITCHES = dict.fromkeys(("true", "yes", "on"), "true") | dict.fromkeys(
    ("false", "no", "off"), "false"
)
_PROSE_KEYS = ("name", "description")


def mend(text: str) -> str:
    """Valid TOML for what the text plainly means, or a `bad-rules` Refusal that names a line."""
    return _Mender(text).document()


class _Mender:
    """Each method reads one part of the grammar, and returns it as TOML."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def document(self) -> str:
        statements: list[str] = []
        table_depth = lines_owed = 0
        while True:
            start = self.at
            self.take(_BETWEEN_STATEMENTS)
            if self.at == len(self.text):
                return "".join(statements)
            lines_owed += self.text.count("\n", start, self.at)
            start = self.at
            if opening := self.take(_OPEN_TABLE):
                keys = self.keys(0)
                if not (closing := self.take(_CLOSE_TABLE)):
                    raise self.not_a_rule()
                statement = opening[0] + ".".join(keys) + closing[0][closing[0].index("]") :]
                table_depth = len(keys)
            else:
                statement = self.pair(table_depth, inside=False)
            if not self.take(_LINE_END):
                raise self.not_a_rule()
            statements.append("\n" * lines_owed + statement)
            lines_owed = self.text.count("\n", start, self.at) - statement.count("\n")

    def keys(self, depth: int) -> list[str]:
        keys: list[str] = []
        while not keys or self.take(_DOT):
            self.check_depth(depth + len(keys) + 1)
            self.take(_SPACE)
            if quoted := self.string(_QUOTED_KEY):
                keys.append(quoted)
            elif (bare := self.take(_BARE_KEY)) and bare[0].strip():
                keys.append(_as_string(bare[0].strip()))
            else:
                raise self.not_a_rule()
        return keys

    def pair(self, depth: int, *, inside: bool) -> str:
        keys = self.keys(depth)
        if not self.take(_EQUALS):
            raise self.not_a_rule()
        prose = keys[-1].strip("\"'").lower() in _PROSE_KEYS
        return f"{'.'.join(keys)} = {self.value(depth + len(keys), inside=inside, prose=prose)}"

    def value(self, depth: int, *, inside: bool, prose: bool = False) -> str:
        opening = self.text[self.at : self.at + 1]
        if opening in ("[", "{"):
            return self.items(depth + 1, "]" if opening == "[" else "}")
        if self.text.startswith(('"""', "'''"), self.at):
            if long := self.take(_LONG_STRING):
                return long[0]
            raise self.unclosed()
        if opening and opening in _MARKS:
            if quoted := self.string(_QUOTED_ITEM if inside else _QUOTED_VALUE):
                return quoted
            raise self.unclosed()
        bare = self.take(_BARE_ITEM if inside else _BARE_VALUE)
        if not bare or not (word := bare[0].strip().rstrip(",; ")):
            raise bad_rules("", t("Line {number}, {line}, lacks a value.", **self.place()))
        return self.bare(word, prose=prose)

    def bare(self, word: str, *, prose: bool) -> str:
        if _NUMBER.fullmatch(word) or word.isdecimal():
            if len(word) > MAX_DIGITS:
                message = t("Line {number}, {line}, has too large a number.", **self.place())
                raise bad_rules("", message)
            return str(int(word)) if word.isdecimal() else word
        if word in ("true", "false") or _DATE.fullmatch(word):
            return word
        if not prose and _NUMBERS.fullmatch(word):
            return f"[{word}]"
        return _as_string(word) if prose else _SWITCHES.get(word.lower()) or _as_string(word)

    def items(self, depth: int, closing: str) -> str:
        """A list or an inline table. Commas may be missing or spare, and lines may break."""
        self.check_depth(depth)
        items: list[str] = []
        start = self.at
        self.at += 1
        while True:
            self.take(_GAP)
            if self.text.startswith(closing, self.at):
                self.at += 1
                return self.text[start] + ", ".join(items) + closing
            if self.at == len(self.text) or self.text[self.at] in "]}=":
                self.at = start
                raise self.unclosed()
            read = self.value if closing == "]" else self.pair
            items.append(read(depth, inside=True))
            self.take(_GAP)
            self.take(_COMMA)

    def string(self, pattern: re.Pattern[str]) -> str | None:
        if not (found := self.take(pattern)):
            return None
        if found["toml"]:
            return found["toml"]
        # French sets its quotation marks off with spaces.
        return _as_string(found["typed"].strip())

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def check_depth(self, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise bad_rules(
                "",
                t(
                    "Line {number}, {line}, is nested too deeply: the limit is {limit} levels.",
                    limit=MAX_DEPTH,
                    **self.place(),
                ),
            )

    def unclosed(self) -> BadRules:
        return bad_rules(
            "",
            t(
                "Line {number}, {line}, opens a {mark} that is not closed where its value ends.",
                mark=self.text[self.at],
                **self.place(),
            ),
        )

    def not_a_rule(self) -> BadRules:
        return bad_rules(
            "",
            t(
                "Line {number}, {line}, is not valid TOML. A line is a table’s name, as in "
                "[board], or a rule, as in width = 12. Put # before a comment.",
                **self.place(),
            ),
        )

    def place(self) -> dict[str, object]:
        index = self.text.count("\n", 0, self.at)
        return {"number": index + 1, "line": quote(self.text.split("\n")[index])}


def _as_string(text: str) -> str:
    escaped = re.sub(r'["\\\x00-\x1f\x7f]', lambda found: f"\\u{ord(found[0]):04x}", text)
    return f'"{escaped}"'
