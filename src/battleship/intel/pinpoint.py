"""Whether a question comes down to one square, though no place in it is one."""

from collections.abc import Callable, Iterator
from functools import reduce
from itertools import chain
from operator import or_

from battleship.board import Board, Squares
from battleship.intel.context import Setting
from battleship.intel.logic import both, conjuncts, negate
from battleship.intel.places import Place
from battleship.intel.soundness import too_involved
from battleship.intel.tidying import tidy
from battleship.intel.tree import (
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Length,
    Lengths,
    Measure,
    Most,
    Named,
    Not,
    Or,
    Question,
    Ranked,
    Related,
    Ships,
    Span,
    Sum,
    Test,
    Total,
    Trait,
    walk,
)

_MAX_OVERLAPS = 500


def pinpointed(question: Question, setting: Setting) -> Squares:
    """A single square that the places said of one ship come to, or nothing."""
    standard, board = tidy(question, setting), setting.board
    places = (node for node in walk(standard) if isinstance(node, Place))
    areas = (area.squares for place in places for area in place.areas)
    found = chain(areas, _overlaps(standard, board))
    return next((s & ~board.land for s in found if (s & ~board.land).bit_count() == 1), 0)


def _overlaps(question: Question, board: Board) -> Iterator[Squares]:
    def of_test(test: object) -> set[Squares]:
        match test:
            case In(place) | Has(_, _, Place() as place) | Not(Has(_, _, Place() as place)):
                return {place.squares & board.squares}
            case Not(In(place)):
                return {board.squares & ~place.squares}
        return _joined(test, of_test)

    def about(ship: Test) -> Callable[[object], set[Squares]]:
        def of_question(node: object) -> set[Squares]:
            said = [test for test in _said(node) if ship in conjuncts(test)]
            tests = said + [negate(test) for test in said]
            return _joined(node, of_question).union(*map(of_test, tests))

        return of_question

    for node in walk(question):
        # Denying a square tells as much as asking for it, so each test is tried both ways.
        for test in _said(node):
            yield from of_test(test) | of_test(negate(test))
        if node is Trait.LAST or isinstance(node, Named | Ranked):
            yield from about(node)(question) | about(node)(negate(question))
        if isinstance(node, Compare):
            left, right = (_counted_in(each, board) for each in (node.left, node.right))
            yield left ^ right


def _said(node: object) -> list[Test]:
    """Everything that this node says of one ship at a time."""
    match node:
        case Not(Question() as part) | Count(part):
            return _said(part)
        case Total(test, _, Place() as place):
            return [both(test, In(place))]
        case (
            Ships(test) | Lengths(test) | Length(test) | Span(test) | Total(test) | Related(_, test)
        ):
            return [test] + [both(test, r.among) for r in conjuncts(test) if isinstance(r, Ranked)]
        case Ranked(_, _, among):
            return [among]
        case Every(ships, claim) | Most(ships, claim):
            return [both(ships, claim), both(ships, negate(claim))]
    return []


def _joined(node: object, of_part: Callable[[object], set[Squares]]) -> set[Squares]:
    """The places of a group's parts and, where all must hold, every overlap among them."""
    found: set[Squares] = set()
    for part in node.parts if isinstance(node, And | Or) else ():
        more = of_part(part)
        if len(found) * len(more) > _MAX_OVERLAPS:
            raise too_involved()
        found |= more | ({a & b for a in found for b in more} if isinstance(node, And) else set())
    return found


def _counted_in(measure: Measure, board: Board) -> Squares:
    match measure:
        case Total(_, _, Place() as place) | Ships(In(place)):
            return place.squares & board.squares
        case Sum(terms):
            return reduce(or_, (_counted_in(term, board) for _, term in terms))
    return board.squares
