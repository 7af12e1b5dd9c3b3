"""Places as they are spoken of, and what it is for a ship to be there."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from battleship.board import Board, Squares
from battleship.intel import regions
from battleship.intel.english.meaning.claims import Claim, Join, Spread
from battleship.intel.english.meaning.numbers import Amounts
from battleship.intel.english.meaning.topics import without
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.places import Place, columns_of, rows_of
from battleship.intel.tree import In, Not, Or, Test


class Where(NamedTuple):
    parts: tuple[Squares, ...]
    join: Join = Join.OR
    rim: Squares = 0
    """What a ship lies on if it lies against the place: a side is a half, but its rim an edge."""
    bare: bool = False
    """Only a side, such as "the left", with no noun."""
    labelled: bool = False
    """Lines given by their numbers or letters."""
    amounts: Amounts = ()
    """How many of the parts, where they are counted."""
    numerals: bool = False
    """Rows given by bare numbers, which might as well be lengths or counts."""

    @property
    def squares(self) -> Squares:
        return union(self.parts)

    @property
    def thin(self) -> bool:
        """Whether it is an edge."""
        return self.rim == self.squares

    @property
    def one_place(self) -> bool:
        return len(self.parts) == 1 or self.join in (Join.OR, Join.LIST)


def union(parts: Iterable[Squares]) -> Squares:
    return reduce(or_, parts, 0)


def within(board: Board, squares: Squares, *, wholly: bool = False) -> In:
    need(squares & board.squares, "a place with no squares")
    return In(Place.of(squares, board), wholly)


def members(board: Board, where: Where) -> tuple[Squares, ...]:
    """What "each of" a place ranges over: its lines, its edges, or the parts that were listed."""
    if len(where.parts) > 1:
        return where.parts
    kinds = [regions.families(board)[kind] for kind in ("row", "column", "edge")]
    for family in kinds[:2] if where.labelled else kinds[2:]:
        found = tuple(each for each in family if not each & ~where.squares)
        if union(found) == where.squares and len(found) > 1:
            return found
    raise Nonsense("one place has no members")


def located(board: Board, where: Where, *, leads: bool = False) -> Claim:
    """Being there. With `leads`, the place is the subject of its clause."""
    if where.one_place and not (leads and where.join is Join.OR and len(where.parts) > 1):
        return Claim(within(board, where.squares))
    tests = tuple(within(board, part) for part in where.parts)
    join = Join.SOME if where.join is Join.OR else where.join
    return Claim(spread=Spread(tests, join, where.amounts, leads))


def entirely(claim: Claim) -> Claim:
    """With each place made one that holds the whole ship."""

    def inside(test: Test) -> Any:
        if isinstance(test, Or):
            return either(*map(inside, test.parts))
        return In(test.place, wholly=True) if isinstance(test, In) else test

    if spread := claim.spread:
        if spread.join is Join.SOME:
            return claim._replace(spread=spread._replace(tests=tuple(map(inside, spread.tests))))
        need(spread.join is Join.AND, "wholly in each of several places")
        areas = tuple(area for test in spread.tests for area in test.place.areas)
        return claim._replace(spread=None).also(In(Place(areas), wholly=True))
    if isinstance(claim.test, Not) and isinstance(claim.test.part, In):
        return claim._replace(test=Not(In(claim.test.part.place)))
    test = both(*map(inside, conjuncts(claim.test)))
    need(any(isinstance(part, In | Or) for part in conjuncts(test)), "no place to be wholly in")
    return claim._replace(test=test)


def beside(board: Board, first: Claim, second: Claim) -> Claim:
    """Both, where places with no "and" between them narrow each other: "on the edge in row 3"."""
    joined = first & second
    match [[t for t in conjuncts(each.test) if isinstance(t, In)] for each in (first, second)]:
        case [[In(here, False) as one], [In(there, False) as other]]:
            shared = within(board, here.squares & there.squares)
            return joined._replace(test=both(without(joined.test, one, other), shared))
    return joined


def ending(board: Board, squares: Squares, *, first: bool) -> Test:
    """A ship starts in its top row and leftmost column, and ends in the others."""
    rows, columns = sorted(rows_of(squares)), sorted(columns_of(squares))
    unbroken = (rows[-1] - rows[0] + 1) * (columns[-1] - columns[0] + 1) == squares.bit_count()
    need(unbroken, "a ship can start or end only in an unbroken place")
    past_rows = range(rows[0]) if first else range(rows[-1] + 1, board.height)
    past_columns = range(columns[0]) if first else range(columns[-1] + 1, board.width)
    past = regions.rows(board, past_rows) | regions.columns(board, past_columns)
    return both(within(board, squares), *([Not[Test](within(board, past))] if past else []))
