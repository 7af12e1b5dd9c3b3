"""Questions that count squares rather than ships."""

from typing import NamedTuple

from battleship.board import Squares
from battleship.intel.english.senses import (
    CONTACT,
    DEFINITE,
    INDEFINITE,
    SHARES,
    Amounts,
    Group,
    Kind,
    Mark,
    Mutual,
    Noun,
    Scope,
    has,
    holds,
    without,
)
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    NONE,
    SOME,
    UNTOUCHED,
    Amount,
    Compare,
    Count,
    Every,
    Has,
    In,
    Measure,
    Not,
    Or,
    Order,
    Part,
    Question,
    Related,
    Ships,
    Test,
    Total,
    Trait,
    exactly,
)

_IDLE = (Mark.OCCUPIED, Mark.TOTAL, Mark.MINE, Mark.UNSAID, Mark.LOOSE, Mark.ONLY)
_PARTS = {Trait.HIT: Part.HIT, Mark.HITS: Part.HIT, AFLOAT: Part.UNHIT, UNTOUCHED: Part.UNHIT}


class Tally(NamedTuple):
    """Which squares are counted."""

    part: Part = Part.ALL
    squares: Squares | None = None
    empty: bool = False


def sorted_out(scope: Scope, test: Test) -> Tally | None:
    """What is said of squares, unless it is something that only a ship can be."""
    tally = Tally()
    # "Hits left" are those still to be made.
    for said in conjuncts(without(test, Mark.HITS) if holds(test, AFLOAT, UNTOUCHED) else test):
        if said in _PARTS and tally.part in (Part.ALL, _PARTS[said]):
            tally = tally._replace(part=_PARTS[said])
        elif isinstance(said, Has) and said == Has(SOME, Part.UNHIT, said.place) and said.place:
            tally = tally._replace(
                part=Part.UNHIT, squares=said.place.squares & (tally.squares or scope.board.squares)
            )
        elif said in (Mark.EMPTY, Not(Mark.OCCUPIED)):
            tally = tally._replace(empty=True)
        elif squares := _squares(scope, said):
            tally = tally._replace(squares=squares & (tally.squares or squares))
            if not tally.squares:
                return None
        elif said not in (*_IDLE, Not(Mark.EMPTY)):
            return None
    return tally


def _squares(scope: Scope, test: Test) -> Squares:
    match test:
        case In(place):
            return place.squares & scope.board.squares
        case Not(In(place)):
            return scope.board.squares & ~place.squares
        case Or(parts) if all(isinstance(part, In) for part in parts):
            return _squares(scope, parts[0]) | _squares(scope, either(*parts[1:]))
    return 0


def counted(measure: Measure, amounts: Amounts) -> Question:
    return either(*(Count(measure, amount) for amount in amounts))


def _ships(owner: Group) -> Test:
    return either(*map(_ships, owner.parts)) if owner.parts else owner.noun.ships


def measure_of(noun: Noun, scope: Scope) -> Measure | None:
    if noun.owner is None:
        return Ships(without(noun.ships, Mark.TOTAL))
    tally = sorted_out(scope, noun.test)
    if tally is None or tally.empty:
        return None
    return _total(scope, _ships(noun.owner), tally)


def _total(scope: Scope, ships: Test, tally: Tally) -> Total:
    return Total(ships, tally.part, None if tally.squares is None else scope.place(tally.squares))


def of_squares(group: Group, owner: Group, claim: Test, scope: Scope) -> list[Question]:
    """A claim about some, all or a number of the owner's squares."""
    ships = _ships(owner)
    if owner.kind in (Kind.NUMBER, Kind.COUNT) and group.kind in INDEFINITE:
        where = both(group.noun.test, claim)
        return [counted(Ships(both(ships, where)), owner.amounts)] if isinstance(where, In) else []
    if owner.kind not in (*DEFINITE, *INDEFINITE, Kind.EVERY, Kind.OR):
        return []
    each = owner.kind is Kind.EVERY and not owner.noun.plural
    every = group.kind in DEFINITE or (group.kind is Kind.EVERY and group.amounts == (SOME,))
    if every and owner.single and claim in (Trait.HORIZONTAL, Trait.VERTICAL):
        return [Count(Ships(both(ships, claim)))]
    if every or group.kind in SHARES:
        # "Is the rest of it in row 3?" may mean all the rest, or any.
        loose = group.kind in DEFINITE and isinstance(claim, In) and not claim.wholly
        some = of_squares(group._replace(kind=Kind.ANY), owner, claim, scope) if loose else []
        return [] if each else _share(group, owner, claim, scope) + some
    said = both(group.noun.test, claim)
    tally = sorted_out(scope, said)
    if tally is None:
        # Any part of a ship touches another if the ship does.
        plain = group.kind in INDEFINITE and group.noun.test == ANY and _is_contact(claim)
        return [Count(Ships(both(ships, claim)))] if plain else []
    if holds(said, Mark.HITS) and tally.part is Part.HIT and tally.squares and ships == ANY:
        # The asker knows the hits already made, so may mean those still to be had.
        parts = (Part.UNHIT, Part.ALL, Part.HIT)
        return [counted(_total(scope, ANY, tally._replace(part=p)), group.amounts) for p in parts]
    amounts = group.amounts
    if group.kind is Kind.ONE and tally.squares is None:
        amounts = (exactly(1),)
    if tally.empty:
        return _empties(scope, tally, amounts) if ships == ANY else []
    total = _total(scope, ships, tally)
    if each:
        return [Every(ships, has(amounts, total.part, total.place))]
    one_ship = owner.single or (owner.kind in INDEFINITE and not owner.noun.plural)
    if one_ship and (amounts != (NONE,) or owner.single):
        return [Count(Ships(both(ships, has(amounts, total.part, total.place))))]
    return [counted(total, amounts)] if tally != Tally() or amounts != (SOME,) else []


def _is_contact(claim: Test) -> bool:
    return isinstance(claim, Mutual | Related) and claim.relation in CONTACT


def _empties(scope: Scope, tally: Tally, amounts: Amounts) -> list[Question]:
    """So many empty squares are so many fewer with a ship."""
    size = (tally.squares or scope.board.squares).bit_count()
    if tally.part is not Part.ALL or any(a.step != 1 or a.low > size for a in amounts):
        return []
    filled = tuple(
        Amount(max(0, size - (size if a.high is None else a.high)), size - a.low) for a in amounts
    )
    return [counted(_total(scope, ANY, tally), filled)]


def _share(group: Group, owner: Group, claim: Test, scope: Scope) -> list[Question]:
    """ "All of it is hit", "most of your squares are in the top half"."""
    ships, among = _ships(owner), sorted_out(scope, group.noun.test)
    claim = without(claim, Mark.ALL)
    if claim is Trait.SUNK:
        claim = Trait.HIT
    said = sorted_out(scope, claim)
    if among is None or said is None or among.empty:
        return []
    every = group.kind not in SHARES
    if said.empty:
        return (
            [Count(_total(scope, ships, among), NONE)]
            if every and said == Tally(empty=True)
            else []
        )
    if said.squares is not None and said.part is Part.ALL:
        within = among.squares or scope.board.squares
        yes, no = (among._replace(squares=within & s) for s in (said.squares, ~said.squares))
    elif said.squares is None and said.part is not Part.ALL and among.part is Part.ALL:
        other = Part.HIT if said.part is Part.UNHIT else Part.UNHIT
        yes, no = among._replace(part=said.part), among._replace(part=other)
    else:
        return []
    if 0 in (yes.squares, no.squares):
        return []
    if not every:
        one = owner.kind in DEFINITE or owner.noun.plural
        return [shared(group.kind, _total(scope, ships, yes), _total(scope, ships, no))] * one
    failing = _total(scope, ships, no)
    if owner.noun.plural or owner.kind is Kind.FLEET:
        return [Count(failing, NONE)]
    if among == Tally() and said.squares:
        return [Count(Ships(both(ships, In(scope.place(said.squares), wholly=True))))]
    return [Count(Ships(both(ships, has((NONE,), failing.part, failing.place))))]


def shared(kind: Kind, yes: Measure, no: Measure) -> Question:
    """ "At least half are" is "as many are as are not"."""
    return {
        Kind.MOST: Compare(yes, Order.MORE, no),
        Kind.HALF: Compare(yes, Order.SAME, no),
        Kind.HALF_OR_MORE: Compare(yes, Order.AT_LEAST, no),
        Kind.HALF_OR_LESS: Compare(no, Order.AT_LEAST, yes),
        Kind.UNDER_HALF: Compare(no, Order.MORE, yes),
    }[kind]
