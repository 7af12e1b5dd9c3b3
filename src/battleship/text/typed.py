"""Reading files that people typed, whichever editor saved them."""

import codecs
import os
import re
from pathlib import Path

from battleship.text.refusal import Refusal

_FENCE = re.compile(r"^[ \t]*```[a-z]*[ \t]*$", re.MULTILINE)


def read_file(path: str | os.PathLike[str], *, code: str, limit: int) -> str:
    """The text of a file of at most `limit` bytes; any failure is a Refusal with `code`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise Refusal(code, f"Cannot read {os.fspath(path)}: {reason}.") from None
    return decode(data, code=code, limit=limit)


def decode(data: bytes | str, *, code: str, limit: int) -> str:
    """Text from UTF-8 or UTF-16, with plain line ends and no byte-order mark or chat's fences."""
    size = len(data if isinstance(data, bytes) else data.encode(errors="replace"))
    if size > limit:
        raise Refusal(code, f"The file is larger than the limit of {limit // 1024} KiB.")
    text = _text(data, code) if isinstance(data, bytes) else data
    return _FENCE.sub("", text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def one_line(text: str) -> str:
    """The text with control characters dropped and each run of spaces made one."""
    kept = (c for i, c in enumerate(text) if c.isprintable() or c.isspace() or _joins(text, i))
    return " ".join("".join(kept).split())


def _joins(text: str, at: int) -> bool:
    """Persian and emoji are spelt with invisible joiners, which mean nothing beside ASCII."""
    sides = text[max(at - 1, 0) : at] + text[at + 1 : at + 2]
    spelt = len(sides) == 2 and all(c.isprintable() and not c.isascii() for c in sides)
    return spelt and text[at] in "\u200c\u200d"


def _text(data: bytes, code: str) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, errors="replace").count("\n") + 1
        message = f"Line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8."
        raise Refusal(code, message) from None


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero byte of its first, ASCII, character.
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"
