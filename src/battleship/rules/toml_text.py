"""TOML as people type it: read, mended where the meaning is plain, or refused by its line."""

import re
import tomllib
from typing import Any

from battleship.phrases import quote
from battleship.rules.errors import bad_rules
from battleship.text.typed import decode

MAX_BYTES = 64 * 1024

_WORD_PROCESSOR = str.maketrans({"“": '"', "”": '"', "\xa0": " "})


def read_toml(data: bytes | str) -> dict[str, Any]:
    text = decode(data, code="bad-rules", limit=MAX_BYTES)
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_mend(text))
    except RecursionError:
        problem = "The file is nested too deeply to be rules."
    except ValueError as error:
        problem = _syntax_message(text, error)
    # Raised out here, it holds no deep traceback, which Dask would try to pickle with it.
    raise bad_rules("", problem)


def _mend(text: str) -> str:
    """Undo what typing does to TOML: curly quotes, hard spaces, a capital in `True`."""
    return re.sub(
        r"(?i)(=[ \t]*)(true|false)(?=[ \t]*(?:[#,}\n]|$))",
        lambda found: found[1] + found[2].lower(),
        text.translate(_WORD_PROCESSOR),
    )


def _syntax_message(text: str, error: ValueError) -> str:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error), re.DOTALL)
    if not found:
        return f"The file is not valid TOML: {str(error)[:200]}."
    cause, number = found[1][:200], int(found[2])
    hint = ' Words need quotes, as in sinking = "silent".' if cause == "Invalid value" else ""
    line = text.split("\n")[number - 1]
    return f"Line {number}, {quote(line)}, is not valid TOML: {cause}.{hint}"
