"""One standard form for each question, so that equal wordings give equal trees."""

from collections.abc import Callable
from dataclasses import replace
from itertools import permutations
from typing import Any

from battleship.intel.context import Setting
from battleship.intel.logic import both, common, conjuncts, either, is_given, negate, united
from battleship.intel.places import Place, is_crossing
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    NONE,
    SOME,
    UNTOUCHED,
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Length,
    Measure,
    Most,
    Named,
    Not,
    Or,
    Part,
    Question,
    Ranked,
    Related,
    Ships,
    Sum,
    Term,
    Test,
    Total,
    Trait,
    notation,
)

_SPOKEN_ORDER = (Named, Ranked, Trait, Has, In, Related, Or, And)
_HAVING_ONE = {Part.HIT: Trait.HIT, Part.UNHIT: AFLOAT}
NO_SHIP: Test = Not(ANY)
NEVER_BOTH = (
    (Trait.SUNK, AFLOAT),
    (Trait.SUNK, UNTOUCHED),
    (Trait.HIT, UNTOUCHED),
    (Trait.HORIZONTAL, Trait.VERTICAL),
    (Trait.HORIZONTAL, Trait.BENT),
    (Trait.VERTICAL, Trait.BENT),
)
_IMPLIED = ((UNTOUCHED, AFLOAT), (Trait.SUNK, Trait.HIT), (Trait.LAST, Trait.HIT))


def tidy(question: Question, setting: Setting) -> Question:
    """The same meaning in standard form."""
    match question:
        case Count(measure, amount):
            measure = _measure(measure, setting)
            if isinstance(measure, Total) and amount in (SOME, NONE):
                having = _test(Has(SOME, measure.part, measure.place), setting)
                if not isinstance(having, Has):
                    measure = Ships(_test(both(measure.test, having), setting))
            if isinstance(measure, Length) and (0 not in amount or _always_exists(measure.test)):
                longest = measure.test if is_given(measure.test) else Ranked(True, 1, measure.test)
                return Count(Ships(_test(both(longest, Has(amount)), setting)))
            return Count(measure, amount)
        case Compare(left, order, right):
            return Compare(_measure(left, setting), order, _measure(right, setting))
        case Every(ships, claim) | Most(ships, claim):
            ships = _test(ships, setting)
            news = (
                test for test in conjuncts(_test(claim, setting)) if test not in conjuncts(ships)
            )
            return type(question)(ships, both(*news))
        case Not(part):
            denied: Question = negate(tidy(part, setting))
            return denied if isinstance(denied, Not) else tidy(denied, setting)
        case And(parts) | Or(parts):
            every = isinstance(question, And)
            join = both if every else either
            joined: Question = join(*(tidy(part, setting) for part in parts))
            if not isinstance(joined, And if every else Or):
                return joined
            fused = _fused(joined, lambda a, b: _one_count(a, b, every))
            return joined if fused is None else tidy(join(*fused), setting)
    raise TypeError(f"not a question: {question!r}")


def _always_exists(test: Test) -> bool:
    return test in (ANY, Trait.LAST, Ranked(False, 1, ANY)) or isinstance(test, Named)


def _fused(group: Any, fuse: Callable[[Any, Any], Any]) -> list[Any] | None:
    """The group's parts with each pair that can be made one made so, or None if none can."""
    parts = list(group.parts)
    while True:
        for one, other in permutations(parts, 2):
            if (fused := fuse(one, other)) is not None:
                parts = [fused if part is one else part for part in parts if part is not other]
                break
        else:
            return parts if len(parts) < len(group.parts) else None


def _one_count(one: Question, other: Question, every: bool) -> Question | None:
    if not (isinstance(one, Count) and isinstance(other, Count)):
        return None
    if one.measure == other.measure:
        amounts = (
            (common(one.amount, other.amount),) if every else united((one.amount, other.amount))
        )
        return Count(one.measure, amounts[0]) if len(amounts) == 1 and amounts[0] else None
    # Places are merged; "a rowboat, or a long ship" is clearer left as two questions.
    if one.amount == other.amount == (NONE if every else SOME):
        match one.measure, other.measure:
            case Ships(first), Ships(second):
                differing = {*conjuncts(first)} ^ {*conjuncts(second)}
                if len(differing) == 2 and all(isinstance(test, In) for test in differing):
                    return Count(Ships(either(first, second)), one.amount)
    return None


def _measure(measure: Measure, setting: Setting) -> Measure:
    if isinstance(measure, Sum):
        return Sum(tuple((n, _term(term, setting)) for n, term in measure.terms), measure.plus)
    return _term(measure, setting)


def _term(measure: Term, setting: Setting) -> Term:
    match measure:
        case Total(_, _, place):
            measure = replace(measure, place=_place(place, setting))
        case Length(Ranked(True, 1, among)):
            return _term(Length(among), setting)
    return replace(measure, test=_test(measure.test, setting))


def _place(place: Place | None, setting: Setting) -> Place | None:
    if place is None or not setting.board.squares & ~place.squares:
        return None
    return Place.of(place.squares, setting.board)


def _test(test: Test, setting: Setting) -> Test:
    match test:
        case Named(name):
            return Named(next(filter(test.fits, setting.names), name))
        case In(place, wholly):
            standard = _place(place, setting)
            return ANY if standard is None else In(standard, wholly)
        case Has(amount, part, place):
            return _having(Has(amount, part, _place(place, setting)))
        case Related(relation, other, amount):
            related = Related(relation, _test(other, setting), SOME if amount == NONE else amount)
            return Not(related) if amount == NONE else related
        case Ranked(longest, rank, among):
            return Ranked(longest, rank, _test(among, setting))
        case Not(part):
            denied: Test = negate(_test(part, setting))
            return denied if isinstance(denied, Not) else _test(denied, setting)
        case And(parts) | Or(parts):
            return _group([_test(part, setting) for part in parts], isinstance(test, And), setting)
    return test


def _having(test: Has) -> Test:
    """Having some or no squares of a kind has a simpler name."""
    if test.amount not in (SOME, NONE) or (test.place is None) == (test.part is Part.ALL):
        return test
    simple = _HAVING_ONE[test.part] if test.place is None else In(test.place)
    return simple if test.amount == SOME else negate(simple)


def _group(parts: list[Test], every: bool, setting: Setting) -> Test:
    join = both if every else either
    joined: Test = join(*parts)
    if not isinstance(joined, And | Or) or isinstance(joined, And) != every or not joined.parts:
        return joined
    parts = sorted(joined.parts, key=_spoken_order)
    ordered = join(*parts)
    if fused := _fused(ordered, lambda a, b: _one_test(a, b, every, setting)):
        return _test(join(*fused), setting)
    first, *rest = map(conjuncts, parts)
    if not every and (shared := [test for test in first if all(test in each for each in rest)]):
        others = (both(*(t for t in each if t not in shared)) for each in (first, *rest))
        return _test(both(*shared, either(*others)), setting)
    return ordered


def _one_test(one: Test, other: Test, every: bool, setting: Setting) -> Test | None:
    if one == NO_SHIP:
        return one if every else other
    if every and (one, other) in NEVER_BOTH:
        return NO_SHIP
    if (one, other) in _IMPLIED or (isinstance(one, Ranked) and other in conjuncts(one.among)):
        return one if every else other
    match one, other:
        case Has(first, part, place), Has(second) if other == Has(second, part, place):
            amounts = (common(first, second),) if every else united((first, second))
            if amounts == (None,) and first.step == second.step == 1:
                return NO_SHIP
            return Has(amounts[0], part, place) if len(amounts) == 1 and amounts[0] else None
        case Named(), Named() if every:
            return NO_SHIP
        case Named(), Not(Named() as denied) if every:
            return NO_SHIP if one == denied else one
        case In(here, False), In(there, False) if not every:
            return In(Place(here.areas + there.areas))
        case Not(In(here, False)), Not(In(there, False)) if every:
            return Not(In(Place(here.areas + there.areas)))
        case In(here, wholly), In(there, False) if every:
            squares, others = (
                here.squares & setting.board.squares,
                there.squares & setting.board.squares,
            )
            if not squares & ~others:
                return one
            # A straight ship that is in some rows and in some columns is where they cross.
            if not wholly and not setting.bent and is_crossing(squares, others):
                return In(Place.of(squares & others, setting.board))
    return None


def _spoken_order(test: Test) -> tuple[int, str]:
    inner = test.part if isinstance(test, Not) else test
    return _SPOKEN_ORDER.index(type(inner)), notation(inner) + "!" * (inner is not test)
