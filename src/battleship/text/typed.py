"""Reading files that people typed, whichever editor saved them."""

import codecs
import os
import re
from pathlib import Path

from battleship.text.messages import Text, t
from battleship.text.refusal import Refusal

_FENCE = re.compile(r"^[ \t]*```[a-z]*[ \t]*$", re.MULTILINE)
_PICTURE = re.compile(rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif|mif)")
_UTF_32_MARKS = (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)


def read_file(path: str | os.PathLike[str], *, code: str, limit: int) -> str:
    """The text of a file of at most `limit` bytes; any failure is a Refusal with `code`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        message = t("Cannot read {path}: {reason}.", path=os.fspath(path), reason=str(reason))
        raise Refusal(code, message) from None
    return decode(data, code=code, limit=limit)


def decode(data: bytes | str, *, code: str, limit: int) -> str:
    """Text from UTF-8 or UTF-16, with plain line ends and no byte-order mark or chat's fences."""
    raw = data if isinstance(data, bytes) else data.encode(errors="replace")
    if kind := _other_kind(raw):
        raise Refusal(code, kind)
    if len(raw) > limit:
        message = t("The file is larger than the limit of {size} KiB.", size=limit // 1024)
        raise Refusal(code, message)
    text = _text(data, code) if isinstance(data, bytes) else data
    return _FENCE.sub("", text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def one_line(text: str) -> str:
    """The text with control characters dropped and each run of spaces made one."""
    if text.isprintable():
        return " ".join(text.split())
    kept = (c for i, c in enumerate(text) if c.isprintable() or c.isspace() or _joins(text, i))
    return " ".join("".join(kept).split())


def _joins(text: str, at: int) -> bool:
    """Persian and emoji are spelt with invisible joiners, which mean nothing beside ASCII."""
    sides = text[max(at - 1, 0) : at] + text[at + 1 : at + 2]
    spelt = len(sides) == 2 and all(c.isprintable() and not c.isascii() for c in sides)
    return spelt and text[at] in "\u200c\u200d"


def _other_kind(data: bytes) -> Text | None:
    """What to say of a file that no choice of encoding would make text."""
    if data.startswith(b"%PDF"):
        return t("This is a PDF, not a text file. Choose the text file, or type one.")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        return t("This is a document or an archive, not a text file. Save its text as plain text.")
    if _PICTURE.match(data):
        return t("This is a picture, not a text file. Choose the text file, or type one.")
    if re.match(rb"(?i)\s*<(?:!doctype html|html)", data):
        return t("This is a web page, not a text file. Download the file itself.")
    if b"\0\0\0" in data[:1024] and not data.startswith(_UTF_32_MARKS):
        return t("This is not a text file.")
    return None


def _text(data: bytes, code: str) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, errors="replace").count("\n") + 1
        if error.reason in ("unexpected end of data", "truncated data"):
            message = t("The file is cut short, in the middle of line {line}.", line=line)
        else:
            message = t(
                "Line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8.", line=line
            )
        raise Refusal(code, message) from None


def _encoding(data: bytes) -> str:
    if data.startswith(_UTF_32_MARKS):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero byte of its first, ASCII, character.
    if data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if data[:1] == b"\0" else "utf-8"
