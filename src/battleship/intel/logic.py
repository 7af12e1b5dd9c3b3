"""One standard form for each question, so that equal wordings give equal trees."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import cast

from battleship.board import Board, Squares
from battleship.intel.formal import notation
from battleship.intel.places import Place
from battleship.intel.tree import (
    ANY,
    EVEN,
    NONE,
    ODD,
    SOME,
    Amount,
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Joined,
    Measure,
    Most,
    Named,
    Not,
    Or,
    Order,
    Question,
    Ranked,
    Related,
    Ships,
    Test,
    Total,
    Trait,
)

_SPOKEN_ORDER = (Named, Ranked, Trait, Has, In, Related, Or, And)


def conjuncts(test: Test) -> tuple[Test, ...]:
    return test.parts if isinstance(test, And) else (test,)


def both(*parts: Joined) -> Joined:
    flat = _flat(And, parts)
    return flat[0] if len(flat) == 1 else And(flat)


def either(*parts: Joined) -> Joined:
    flat = _flat(Or, parts)
    if ANY in flat:
        return cast(Joined, ANY)
    return flat[0] if len(flat) == 1 else Or(flat)


def _flat(kind: type, parts: Iterable[Joined]) -> tuple[Joined, ...]:
    found: list[Joined] = []
    for part in parts:
        found += part.parts if isinstance(part, And | Or) and type(part) is kind else [part]
    return tuple(dict.fromkeys(found))


def opposite(amount: Amount) -> Amount | None:
    """All the other numbers, where one Amount can say that."""
    if amount.step == 2:
        return EVEN if amount == ODD else ODD
    if amount.high is None:
        return Amount(0, amount.low - 1) if amount.low else None
    return None if amount.low else Amount(amount.high + 1)


def negate(node: Joined) -> Joined:
    """The opposite, with each `Not` moved down as far as it will go."""
    return cast(Joined, _negate(node))


def _negate(node: Test | Question) -> Test | Question:
    match node:
        case Not(part):
            return cast(Test, part)
        case And(parts) if parts:
            return either(*map(negate, parts))
        case Or(parts):
            return both(*map(negate, parts))
        case Count() | Has() if other := opposite(node.amount):
            return replace(node, amount=other)
        case Compare(left, order, right) if order is not Order.SAME:
            return Compare(right, Order.AT_LEAST if order is Order.MORE else Order.MORE, left)
        case Every(ships, claim):
            return Count(Ships(both(ships, negate(claim))))
    return Not(cast(Test, node))


def tidy(question: Question, board: Board) -> Question:
    """The same meaning in standard form."""
    match question:
        case Count(measure, amount):
            return Count(_measure(measure, board), amount)
        case Compare(left, order, right):
            return Compare(_measure(left, board), order, _measure(right, board))
        case Every(ships, claim) | Most(ships, claim):
            return type(question)(tidy_test(ships, board), tidy_test(claim, board))
        case Not(part):
            denied = negate(tidy(part, board))
            return denied if isinstance(denied, Not) else tidy(denied, board)
        case And(parts) | Or(parts):
            tidied = [tidy(part, board) for part in parts]
            return both(*tidied) if isinstance(question, And) else either(*tidied)
    raise TypeError(f"not a question: {question!r}")


def _measure(measure: Measure, board: Board) -> Measure:
    if isinstance(measure, Total):
        measure = replace(measure, place=_place(measure.place, board))
    return replace(measure, test=tidy_test(measure.test, board))


def _place(place: Place | None, board: Board) -> Place | None:
    if place is None or not board.squares & ~place.squares:
        return None
    return Place.of(place.squares, board)


def tidy_test(test: Test, board: Board) -> Test:
    match test:
        case In(place, wholly):
            standard = _place(place, board)
            return ANY if standard is None else In(standard, wholly)
        case Has(amount, part, place):
            return Has(amount, part, _place(place, board))
        case Related(relation, other, amount):
            related = Related(relation, tidy_test(other, board), SOME if amount == NONE else amount)
            return Not(related) if amount == NONE else related
        case Ranked(longest, rank, among):
            return Ranked(longest, rank, tidy_test(among, board))
        case Not(part):
            denied: Test = negate(tidy_test(part, board))
            return denied if isinstance(denied, Not) else tidy_test(denied, board)
        case And(parts):
            joined: Test = both(*(tidy_test(part, board) for part in parts))
            return _merged(joined, board) if isinstance(joined, And) else joined
        case Or(parts):
            joined = either(*(tidy_test(part, board) for part in parts))
            return _merged(joined, board) if isinstance(joined, Or) else joined
    return test


def _merged(group: And[Test] | Or[Test], board: Board) -> Test:
    """Sorted, with "in here or in there", and "not here and not there", made one place."""
    denied = isinstance(group, And)
    places: dict[Test, Squares] = {}
    for part in group.parts:
        inner = part.part if isinstance(part, Not) else part
        if isinstance(inner, In) and not inner.wholly and isinstance(part, Not) == denied:
            places[part] = inner.place.squares
    parts = [part for part in group.parts if part not in places]
    if places:
        union = tidy_test(In(Place.of(reduce(or_, places.values()), board)), board)
        parts.append(Not(union) if denied else union)
    parts.sort(key=_spoken_order)
    return both(*parts) if denied else either(*parts)


def _spoken_order(test: Test) -> tuple[int, str]:
    inner = test.part if isinstance(test, Not) else test
    return _SPOKEN_ORDER.index(type(inner)), notation(inner) + "!" * (inner is not test)
