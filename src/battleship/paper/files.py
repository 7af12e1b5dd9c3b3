"""Where a sheet is saved."""

import re
from itertools import count
from pathlib import Path

from battleship.paper.pages import sheet
from battleship.rules import Rules
from battleship.text import ENGLISH, Language, t
from battleship.text.refusal import Refusal

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def file_stem(rules: Rules) -> str:
    """The rules' name, in a form that every system takes as a file's."""
    stem = "-".join(re.findall(r"\w+", rules.name.lower()))[:48].rstrip("-") or "house-rules"
    return f"{stem}-rules" if _DEVICES.fullmatch(stem) else stem


def save_sheet(rules: Rules, paper: str, path: Path | None, language: Language = ENGLISH) -> Path:
    """Write the sheet to `path`; or, without one, to the working folder, replacing nothing."""
    pdf = sheet(rules, paper, language)
    try:
        path = path or _unused(file_stem(rules), pdf)
        path.write_bytes(pdf)
    except OSError as error:
        why = t("Cannot write {path}: {reason}.", path=path, reason=error.strerror)
        raise Refusal("bad-file", why) from None
    return path


def _unused(stem: str, pdf: bytes) -> Path:
    paths = (Path(f"{stem}.pdf" if n == 1 else f"{stem}-{n}.pdf") for n in count(1))
    return next(p for p in paths if not p.exists() or (p.is_file() and p.read_bytes() == pdf))
