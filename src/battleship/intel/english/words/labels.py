"""Which letters and numbers may name a line: "column I", but not "a ship" or "the row I hit"."""

from collections.abc import Sequence

from battleship.board import Board
from battleship.intel.english.words.shapes import fits
from battleship.intel.english.words.tokens import Word

ROW_ONE = "one JOINT/NUMBER | LINE/number/numbered/and/or >one"
"""The word "one" is no row in "one corner" and "the other one"."""
OPENS_A_LIST = (
    "between/from/number/letter | !NUMBER/JOINT >NUMBER | !NUMBER JOINT >NUMBER "
    "| !LETTER/JOINT >LETTER | !LETTER JOINT >LETTER | =r/=u >LETTER | =r/=u JOINT >LETTER"
)
"""Bare letters or numbers may begin here, and do not just go on from the last."""
_COLUMN = {
    "!=a/=i/=r/=u/=n/=w": "_",
    "=i am/only/shot/still/is/sunk/damaged/last/do/need/have/can/hit/found/mean/think": (
        "LETTER >PAUSED | LETTER JOINT >_ | !the/that/same/a/any/last LINE/letter >_"
    ),
    "LINE/letter >_": "!PAUSED | _ !ship",
    "!have/do/can/there/n't >_ | =does >_": "_ END/PAUSED/LETTER/JOINT/rows/columns/)/?/left/empty "
    "| _ have/is | =the >_ LINE | LETTER >PAUSED&!=a | LETTER JOINT >!=a | AT >!=a",
}
"""Some letters are also words. The first case that fits gives the shape that makes it a column."""


def is_column(words: Sequence[Word], at: int, board: Board) -> bool:
    if (column := words[at].column) is None or column >= board.width:
        return column is not None and fits(words, at, "LINE/letter >_ | LETTER to >_")
    case = next((case for case in _COLUMN if fits(words, at, case)), None)
    return case is not None and fits(words, at, _COLUMN[case])


def is_short_for_row(words: Sequence[Word], at: int, board: Board) -> bool:
    """ "R7", on a board with no column R."""
    return (words[at].column or 0) >= board.width and fits(words, at, "=r JOINED&NUMBER&!0")
