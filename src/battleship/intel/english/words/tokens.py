"""From typed text to words: case, contractions and symbols."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

_PLAIN = str.maketrans(
    dict.fromkeys("’‘`´ʼ", "'")
    | dict.fromkeys("‐‑‒–—−_", "-")
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | {"؟": "?", "。": ".", "،": ",", "、": ","}
    | dict.fromkeys('"“”«»¿¡\ufe0f', " ")
)
# Faces and ornaments. Pictures that may mean something (ships, arrows, colours, "no") are kept.
_MOODS = re.compile(
    r"(?![🚢🚤🛳🛥🛶🚫👆👇👈👉👎🙅🔝🔴-🔽🟠-🟫])[\U0001f300-\U0001faff]|[✨❤⚓☺❓❗⭐]"
    r"|[:;]-?[()dp/](?!\w| ?\d)|\bxd\b|\^-?\^|\bt-t\b|(?<=[?!]) ?<3$| :3$"
)
STOP = "?"
"""The word that stands for the end of a sentence."""


def _spaced(found: re.Match[str]) -> str:
    """ "Rows ACE"."""
    noun, letters = found.group().split(" ")
    return " ".join((noun, *letters)) + " " * (not letters)


_LINE = r"(?:rows?|col(?:umn)?s?)"
_DASH = r"\s*(?:-+>?|\.\.+|~|→)\s*"
_SPELT_OUT: list[tuple[re.Pattern[str], Any]] = [
    (re.compile(pattern), words)
    for pattern, words in {
        r"^\s*(?:(?:q|question)\s*#?\d+\s*[:.)]|\d+[.)]\s)": " ",
        r"\b(col|cols|vert|horiz|max|min|sq|incl|vs)\.": r"\1 ",
        r"\bi\.e\.?": " ie ",
        r"\bain't\b": "isn't",
        r"\bcan'?t\b": "can n't",
        r"\bwon't\b": "will n't",
        r"(?<=\w)n't\b": " n't",
        r"'ve\b": " have",
        r"(?<=\w )i'm(?= (row|col|the))": "in",
        r"'m\b": " am",
        r"\blet's\b": "lets",
        r"\byou're\b": "youre",
        r"'re\b": " are",
        r"'d\b": " would",
        r"'ll\b": " will",
        r"\bit's (?=squares|tiles|parts|pieces|cells|blocks|spaces|length|size)": "its ",
        r"\b(it|there|that|what|where|here|how)'s\b": r"\1 is",
        r"\bd'(you|ya)\b": "do you",
        r"(?<=\d)s\b": "'s",
        r"(?<=\d)-?ers\b": " square ships",
        r"(?<=\d)-?er\b": " square long",
        r"(?<=\d)-?long\b": " square long",
        r"\bb/w\b": "between",
        r"(?<![-/])\b([a-j])[/#](?=\d)": r"\1",
        r"(?<=\b[a-z])\s*/\s*(?=\d)|(?<=\d)\s*/\s*(?=[a-z]\b)": ", ",
        r"\bw/o\b": "without",
        r"\bw/": "with ",
        r"\by(/| or )n\b": "yes or no",
        r"\band[/ ]or\b": "or",
        r"\bany1\b": "any",
        r"\bhalf a dozen\b": "six",
        r"\b(top|bottom|upper|lower) have\b(?= of|\W*$)": r"\1 half",
        r"\b(the|my) next (?=(hit|shot) (sink|kill|finish))": "one more ",
        r"\ba dozen\b": "twelve",
        r"\bone and only one\b": "exactly one",
        r"\bin right (?=next|beside|against)": "",
        r"\b(left|go|hits?|more) 2 (?=hit|sink|find|go|win)": r"\1 to ",
        r"\btoo(?= (ships|boats|squares|tiles)\b)": "two",
        r"^(is|are|do|does)\.": r"\1",
        r"\b1/2(?= of| the| your)": "half",
        r"(?<=[a-z])\*(?=[\s?]*$)| (question mark|period|full stop)\W*$": "",
        r"\bup ?(?:/|&| and | n |-and-) ?down\b": "vertically",
        r"\bno\.(?= of\b| ?\d)|\b(?<=\w )no(?= of\b)": "number ",
        r"&&": "&",
        r"\|\|": "|",
        r"!=|=/=|<>": " not equal to ",
        rf"(?<=\d){_DASH}(?=\d)": " to ",
        rf"(?<![\w'])([a-z]){_DASH}(?=[a-z](?![a-z']))": r"\1 to ",
        rf"\b({_LINE})\s*[-:]\s*(?=\w)": r"\1 ",
        rf"(?<=\b[a-z])\s*-\s*(?={_LINE} [a-z]\b)|(?<=\d)\s*-\s*(?={_LINE} \d)": " to ",
        r"\b(col|column|row)([a-j])\b(?<!cold)": r"\1 \2",
        r"\b(?:rows?|col(?:umn)?s?) (?!be\b)(?=\w{2,})a?b?c?d?e?f?g?h?i?j?\b": _spaced,
        r"\b((?:the|in|on) \d+)\.(?= (?:row|col))": r"\1th",
        r"\b(?=\d{3})1?2?3?4?5?6?7?8?9?\b(?! ?%)": lambda found: " ".join(found.group()),
        r"!+|(?<!\.)\.(?=\s)": STOP,
        r"\s-+\s|--+": ", ",
        r"([a-z])\1\1+": r"\1\1",
    }.items()
]
_SYMBOLS = {
    **dict.fromkeys((">=", "=>", "≥"), "at least"),
    **dict.fromkeys(("<=", "=<", "≤"), "at most"),
    **dict.fromkeys(("==", "="), "equal to"),
    **dict.fromkeys("🚢⛵🚤🛳⛴🛥🛶", "ship"),
    **dict.fromkeys("×*", "x"),
    **dict.fromkeys("/|", "or"),
    ">": "more than",
    "<": "less than",
    "&": "and",
    "+": "plus",
    "#": "number",
    "@": "at",
    "%": "percent",
}
_TOKEN = re.compile(
    r"\d+(?:st|nd|rd|th)(?![a-z])|\d+\.\d+|\d+|n't|'s\b|[a-z]+|[^\W\d_a-z]+|[<>=]=|=[<>]|[^\s'-]"
)
_PAUSES = frozenset(",.;:…")


@dataclass(frozen=True)
class Word:
    text: str
    """As typed, in lower case."""
    forms: frozenset[str] = frozenset()
    """The grammar's words that it may stand for; none if it is unknown."""
    number: int | None = None
    ordinal: int | None = None
    joined: bool = False
    """No space parts it from the word before, as with the 4 of B4 and B-4."""
    paused: bool = False
    """A comma or the like comes before it."""

    def among(self, words: Iterable[str]) -> bool:
        return not self.forms.isdisjoint(words)

    @property
    def column(self) -> int | None:
        """A lone letter as a column, counted from 0."""
        text = self.text
        return ord(text) - ord("a") if len(text) == 1 and "a" <= text <= "z" else None

    @cached_property
    def tags(self) -> frozenset[str]:
        """All that shapes.py may ask of it."""
        kinds = {"NUMBER": self.number, "ORDINAL": self.ordinal, "LETTER": self.column}
        marks = {"JOINED": self.joined, "PAUSED": self.paused, "PLURAL": self.text[-1:] == "s"}
        found = [tag for tag, value in kinds.items() if value is not None]
        return self.forms.union(
            found, filter(marks.get, marks), [f"={self.text}" if self.text else "END"]
        )


NO_WORD = Word("")
"""What lies before the first word and after the last."""


def word_at(words: Sequence[Word], at: int) -> Word:
    return words[at] if 0 <= at < len(words) else NO_WORD


def split(text: str) -> Iterator[Word]:
    """The words as typed, with contractions and symbols spelt out."""
    text = unicodedata.normalize("NFKD", text.translate(_PLAIN).replace("≠", "!=")).casefold()
    text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    text = _MOODS.sub(" ", text.translate(_PLAIN))
    for pattern, words in _SPELT_OUT:
        text = pattern.sub(words, text)
    end, paused = -2, False
    for found in _TOKEN.finditer(text):
        token = found.group()
        if token not in _PAUSES:
            joined = end >= 0 and text[end : found.start()] in ("", "-") and token not in _SYMBOLS
            for at, each in enumerate(_SYMBOLS.get(token, token).split()):
                yield Word(each, joined=joined, paused=paused and not at)
            end = found.end()
        paused = token in _PAUSES
