"""Squares as people type them, and as they are written back."""

import re
import unicodedata
from functools import lru_cache
from string import ascii_lowercase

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
from battleship.text import quote, sentences, t
from battleship.text.refusal import Refusal

RUSSIAN_COLUMNS = "абвгдежзик"

# The patterns are for `plain` text. They never give back what they took, so the work is linear.
# A group is repeated as `(?>(?:…)*)`, since Pythons before 3.11.5 get `(?:…)*+` wrong.
_LETTER = r"[a-zа-яё]"
_INSIDE = r"[ \t]*+[-.,:/]?[ \t]*+"
SQUARE = (
    rf"(?:{_LETTER}{_INSIDE}\d{{1,9}}+(?!\d)"
    rf"|\d{{1,9}}+{_INSIDE}{_LETTER}(?!{_LETTER}|\d))"
)
"""`b5`, `b-5` or `5b`."""
UP_TO = r"(?:through|thru|until|till?|to|до|[-=]>|→|\.\.++|[-:~])"
"""What may stand between the two ends of a line."""
BETWEEN = rf"(?>(?:{UP_TO}|and(?!\d)|[\s,;.+&/()\[\]])*)"
"""All that stands between two squares of a list, which may be nothing."""

_LIST = re.compile(rf"(?:from)?{BETWEEN}(?>(?:{SQUARE}{BETWEEN})+)[!?]*")
_NEXT = re.compile(rf"(?:from)?{BETWEEN}({SQUARE})")
_STANDING_ALONE = re.compile(rf"(?<![^\W\d]){SQUARE}")
_DOWN_A_COLUMN = re.compile(r"(?<![\w-])([a-z])(\d\d?)-(\d\d?)(?![\w-]| [a-z]\b(?! ?\d))")
_ALONG_A_ROW = re.compile(r"(?<![\w-])(?<!\d )([a-z])-([a-z])(\d\d?)(?![\w-])")

_ORDINARY = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff") | {"、": ","}
)
_TURKISH_I = re.compile(r"(?:ı|i\u0307)(?=[ -]?\d)")
_AS_RUSSIAN = str.maketrans(RUSSIAN_COLUMNS, ascii_lowercase[: len(RUSSIAN_COLUMNS)])
_AS_IT_LOOKS = str.maketrans("авекмнорстух", "abekmhopctyx")
_TWO_READINGS = "ве"


def plain(text: str) -> str:
    """Lower case, with the wide letters, dashes and odd spaces of some keyboards made ordinary."""
    return unicodedata.normalize("NFKC", text).lower().translate(_ORDINARY).strip()


def spelt_out(text: str) -> str:
    """`plain` text, with `a1-5` and `a-e1` as two whole squares."""
    text = _TURKISH_I.sub("i", plain(text))
    return _ALONG_A_ROW.sub(r"\1\3-\2\3", _DOWN_A_COLUMN.sub(r"\1\2-\1\3", text))


def looks_like_squares(text: str) -> bool:
    return _LIST.fullmatch(spelt_out(text)) is not None


def needs_reading_back(text: str) -> bool:
    """Whether a square in the text has a Cyrillic column, so that the board calls it otherwise."""
    squares = "".join(_STANDING_ALONE.findall(spelt_out(text)))
    return any(letter in squares for letter in RUSSIAN_COLUMNS)


@lru_cache(maxsize=4096)
def read_squares(text: str) -> tuple[Square, ...]:
    """The squares named in `A1-E4`, `a1 to e4`, `1A, b-2, Г3` and the like, in the order typed."""
    typed = spelt_out(text)
    if not _LIST.fullmatch(typed):
        raise Refusal(
            "bad-shape",
            sentences(
                t("{text} is not a square.", text=quote(text))
                if typed
                else t("No square was given."),
                t("Type a column letter and a row number, as in B2."),
            ),
        )
    return tuple(_square(square, typed) for square in _NEXT.findall(typed))


def write_squares(squares: Squares) -> str:
    """A line or a rectangle by its two ends; anything else square by square."""
    start, end = first(squares), last(squares)
    if start != end and squares in (rectangle(start, end), diagonal(start, end)):
        return f"{square_name(start)}-{square_name(end)}"
    return " ".join(names(squares))


def both_readings(text: str) -> list[str]:
    """The text with its Cyrillic columns as on a Russian grid, and then as they look."""
    unclear = {ord(letter): _AS_IT_LOOKS[ord(letter)] for letter in _TWO_READINGS}
    readings = (_relettered(text, table) for table in (_AS_RUSSIAN, _AS_RUSSIAN | unclear))
    return list(dict.fromkeys(readings))


def _relettered(text: str, table: dict[int, int]) -> str:
    return _STANDING_ALONE.sub(lambda square: square[0].translate(table).upper(), spelt_out(text))


def _square(square: str, whole: str) -> Square:
    letter = "".join(filter(str.isalpha, square))
    row = int("".join(filter(str.isdecimal, square)))
    russian, lookalike = letter.translate(_AS_RUSSIAN), letter.translate(_AS_IT_LOOKS)
    if letter in _TWO_READINGS:
        message = t(
            "The Cyrillic {typed} could be {russian}, as on a Russian grid, or {latin}, "
            "which it looks like. Type one of those in Latin letters.",
            typed=letter.upper() + str(row),
            russian=russian.upper() + str(row),
            latin=lookalike.upper() + str(row),
        )
        raise Refusal("bad-shape", message, both_readings(whole))
    if not russian.isascii():
        message = t(
            "The Cyrillic {letter} is not among a Russian grid’s columns, А to К. "
            "Type the Latin letter that the board shows.",
            letter=letter.upper(),
        )
        latin = _relettered(whole, _AS_IT_LOOKS)
        raise Refusal("bad-shape", message, [latin] if latin.isascii() else [])
    if not 1 <= row <= MAX_SIDE:
        message = t("{square} is off the board.", square=russian.upper() + str(row))
        raise Refusal("off-board", message)
    return square_at(ascii_lowercase.index(russian), row - 1)
