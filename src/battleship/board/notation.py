"""Squares as people type them, and as they are written back."""

import re
import unicodedata
from functools import lru_cache

from battleship.board.squares import (
    MAX_SIDE,
    Square,
    Squares,
    diagonal,
    first,
    last,
    names,
    rectangle,
    square_at,
    square_name,
)
from battleship.phrases import quote
from battleship.text.refusal import Refusal

_SQUARE = r"([a-z])\s*([0-9]{1,9})(?![0-9])"
_BETWEEN = r"(?:[\s,;:.\-‐‑‒–—―−]|to)*"
_LIST = re.compile(rf"{_BETWEEN}(?:{_SQUARE}{_BETWEEN})+")
_ONE = re.compile(_SQUARE)


def plain(text: str) -> str:
    """Lower case, with the wide letters and odd spaces of some keyboards made ordinary."""
    return unicodedata.normalize("NFKC", text).lower().strip()


def looks_like_squares(text: str) -> bool:
    return _LIST.fullmatch(plain(text)) is not None


@lru_cache(maxsize=4096)
def read_squares(text: str) -> tuple[Square, ...]:
    """The squares named in `A1-E4`, `a1 to e4`, `A1, B2, C3` and the like, in the order typed."""
    if not looks_like_squares(text):
        problem = f"{quote(text)} is not a square" if text.strip() else "No square was given"
        raise Refusal("bad-shape", f"{problem}. Type a column letter and a row number, as in B2.")
    found = []
    for letter, digits in _ONE.findall(plain(text).replace("to", " ")):
        if not 1 <= int(digits) <= MAX_SIDE:
            raise Refusal("off-board", f"{letter.upper()}{digits} is off the board.")
        found.append(square_at(ord(letter) - ord("a"), int(digits) - 1))
    return tuple(found)


def write_squares(squares: Squares) -> str:
    """A line or a rectangle by its two ends; anything else square by square."""
    start, end = first(squares), last(squares)
    if start != end and squares in (rectangle(start, end), diagonal(start, end)):
        return f"{square_name(start)}-{square_name(end)}"
    return " ".join(names(squares))
