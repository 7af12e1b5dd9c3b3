"""TOML as people type it: read, mended where the meaning is plain, or refused by its line."""

import re
import tomllib
from typing import Any

from battleship.mechanics.base.problems import bad_rules
from battleship.rules.toml_mending import mend
from battleship.text import Text, quote, t
from battleship.text.typed import decode

MAX_BYTES = 64 * 1024


def read_toml(data: bytes | str) -> dict[str, Any]:
    """A rule file's tables; none, if it is blank or only comments."""
    text = decode(data, code="bad-rules", limit=MAX_BYTES)
    try:
        return tomllib.loads(mend(text))
    except tomllib.TOMLDecodeError as error:
        problem = _syntax_message(text.split("\n"), str(error))
    # Raised out here, it holds no parser's traceback, which Dask would try to pickle with it.
    raise bad_rules("", problem)


def _syntax_message(lines: list[str], error: str) -> Text:
    cause, _, where = error.rpartition(" (at ")
    found = re.match(r"line (\d+)", where)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = quote(lines[number - 1])
    if re.match("Cannot (overwrite|declare|mutate|redefine)|Duplicate", cause):
        return t(
            "Line {number}, {line}, gives twice what may be given once. Keep one.",
            number=number,
            line=line,
        )
    return t(
        "Line {number}, {line}, is not valid TOML: {cause}.",
        number=number,
        line=line,
        cause=cause[:200],
    )
