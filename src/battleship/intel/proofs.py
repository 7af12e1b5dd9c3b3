"""What an answer plainly proves, for crossing out squares. It may miss some, but never errs."""

from collections.abc import Callable
from functools import reduce
from operator import and_, or_
from typing import TypeVar

from battleship.board import Squares, Touching
from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.logic import both, negate
from battleship.intel.places import columns_of, rows_of
from battleship.intel.tree import (
    ANY,
    NONE,
    Amount,
    And,
    Count,
    Every,
    Has,
    In,
    Not,
    Or,
    Part,
    Question,
    Related,
    Relation,
    Ships,
    Test,
    Total,
    Trait,
)

_Fact = TypeVar("_Fact")
_STRICTER = (Touching.ALLOWED, Touching.CORNERS, Touching.NEVER)
_FORBIDS = {Relation.TOUCHES: Touching.CORNERS, Relation.MEETS: Touching.NEVER}


def empty_squares(question: Question, answer: bool, setting: Setting, hits: Squares) -> Squares:
    """The squares that this answer proves free of ships, given the hits when it was asked."""
    board = setting.board

    def proved(fact: Question) -> Squares:
        match fact:
            case Count(Ships(test), Amount(high=0)):
                return _would_pass(test, setting, hits)
            case Count(Total(test, part, place), Amount(high=int(most))) if part is not Part.HIT:
                counted = board.squares if place is None else place.squares
                known = (counted & hits).bit_count() if part is Part.ALL and test == ANY else 0
                return counted & _would_pass(test, setting, hits) if most <= known else 0
        return 0

    empty: Squares = _infer(question, answer, proved, or_, and_)
    return empty & board.squares & ~hits


def ships_apart(question: Question, answer: bool) -> Touching:
    """The most contact between ships that this answer leaves possible."""

    def proved(fact: Question) -> int:
        match fact:
            # Contact takes two ships, so "at most one" is as good as none.
            case Count(Ships(Related(relation, And(()), Amount(1, None, 1))), Amount(high=0 | 1)):
                return _STRICTER.index(_FORBIDS.get(relation, Touching.ALLOWED))
        return 0

    return _STRICTER[_infer(question, answer, proved, max, min)]


def _infer(
    question: Question,
    answer: bool,
    proved: Callable[[Question], _Fact],
    all_hold: Callable[[_Fact, _Fact], _Fact],
    one_holds: Callable[[_Fact, _Fact], _Fact],
) -> _Fact:
    fact = question if answer else negate(question)
    match fact:
        case And(parts) | Or(parts):
            found = (_infer(part, True, proved, all_hold, one_holds) for part in parts)
            return reduce(all_hold if isinstance(fact, And) else one_holds, found)
        case Every(ships, claim):
            return proved(Count(Ships(both(ships, negate(claim))), NONE))
    return proved(fact)


def _would_pass(test: Test, setting: Setting, hits: Squares) -> Squares:
    """Squares such that, if one is unhit and holds a ship, that ship passes the test."""
    board = setting.board
    match test:
        case And(parts):
            return reduce(and_, (_would_pass(p, setting, hits) for p in parts), board.squares)
        case Or(parts):
            return reduce(or_, (_would_pass(p, setting, hits) for p in parts))
        case In(place, False):
            return place.squares
        case Not(In(place, True)):
            return board.squares & ~place.squares
        case Has(Amount(0 | 1, None, 1), Part.ALL | Part.UNHIT, place):
            return board.squares if place is None else place.squares
        case Not(Trait.SUNK):
            return board.squares
        case Not(Trait.HIT) if not setting.bent:
            in_line = regions.rows(board, rows_of(hits)) | regions.columns(board, columns_of(hits))
            return board.squares & ~in_line
    return 0
