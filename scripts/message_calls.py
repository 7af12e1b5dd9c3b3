"""Finding the calls of `t`, `tn`, `tc` and `rich`. Babel's extractors miss one inside another."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_STRINGS_TAKEN = {"t": 1, "rich": 1, "tn": 2, "tc": 2}
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'[^'\\\n]*')"""
_JS_CALL = re.compile(rf"(?<![\w`])(t|tn|tc|rich)\(\s*({_STRING})(?:\s*,\s*({_STRING}))?")
_JS_DOC = re.compile(r"^ */\*\*.*?\*/", re.MULTILINE | re.DOTALL)
_COMMENT = re.compile(r"\s*(?:#|//) ?(.*)")
_NOTE = "Translators:"


class Call(NamedTuple):
    line: int
    english: str | tuple[str, str]
    context: str | None
    note: str
    """From a comment just above it that starts with `Translators:`."""


def calls_in(path: Path) -> list[Call]:
    source = path.read_text(encoding="utf-8")
    lines, found = source.split("\n"), []
    for line, name, strings in _python(source) if path.suffix == ".py" else _javascript(source):
        first, second = strings[0], strings[_STRINGS_TAKEN[name] - 1]
        english = (first, second) if name == "tn" else second
        found.append(Call(line, english, first if name == "tc" else None, _note(lines, line)))
    return sorted(found, key=lambda call: call.line)


def _python(source: str) -> Iterator[tuple[int, str, list[str]]]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=name), args=args) if name in _STRINGS_TAKEN:
                yield node.lineno, name, list(map(ast.literal_eval, args[: _STRINGS_TAKEN[name]]))


def _javascript(source: str) -> Iterator[tuple[int, str, list[str]]]:
    code = _JS_DOC.sub(lambda doc: "\n" * doc[0].count("\n"), source)
    for call in _JS_CALL.finditer(code):
        literals = filter(None, call.group(2, 3))
        strings = [json.loads(each) if each[0] == '"' else each[1:-1] for each in literals]
        yield code.count("\n", 0, call.start()) + 1, call[1], strings


def _note(lines: list[str], line: int) -> str:
    comments: list[str] = []
    for above in reversed(lines[: line - 1]):
        if not (comment := _COMMENT.fullmatch(above)):
            break
        comments.insert(0, comment[1])
    return " ".join(comments).partition(_NOTE)[2].strip()
