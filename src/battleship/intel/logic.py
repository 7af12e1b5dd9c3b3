"""Joining and denying tests and questions."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast

from battleship.intel.tree import (
    ANY,
    EVEN,
    ODD,
    SOME,
    Amount,
    And,
    Compare,
    Count,
    Every,
    Has,
    Joined,
    Measure,
    Named,
    Not,
    Or,
    Order,
    Ranked,
    Related,
    Relation,
    Ships,
    Sum,
    Term,
    Test,
    Trait,
)

DIRECTED: Test = Or((Trait.HORIZONTAL, Trait.VERTICAL))


def conjuncts(test: Test) -> tuple[Test, ...]:
    return test.parts if isinstance(test, And) else (test,)


def both(*parts: Joined) -> Joined:
    flat = _flat(And, parts)
    return flat[0] if len(flat) == 1 else And(flat)


def either(*parts: Joined) -> Joined:
    flat = _flat(Or, parts)
    if len(flat) == 1:
        return flat[0]
    return And(()) if ANY in flat else Or(flat)


def _flat(kind: type, parts: Iterable[Joined]) -> tuple[Joined, ...]:
    found: list[Any] = []
    for part in parts:
        for each in part.parts if type(part) is kind else (part,):  # type: ignore[attr-defined]
            if each not in found:
                found.append(each)
    return tuple(found)


def sum_of(terms: Iterable[tuple[int, Term]], plus: int = 0) -> Measure:
    """A `Sum`, unless there is nothing to add or multiply."""
    whole = Sum(tuple(terms), plus)
    factor, first = whole.terms[0]
    return first if (factor, len(whole.terms), plus) == (1, 1, 0) else whole


def negate(node: Joined) -> Joined:
    """The opposite, with each `Not` moved down as far as it will go."""
    return cast(Joined, _negate(node))


def _negate(node: Any) -> Any:
    match node:
        case Not(part):
            return part
        case And(parts) if parts:
            return either(*map(_negate, parts))
        case Or(parts):
            return both(*map(_negate, parts))
        case Count() | Has() if other := _opposite(node.amount):
            return replace(node, amount=other)
        case Compare(left, order, right) if order is not Order.SAME:
            return Compare(right, Order.AT_LEAST if order is Order.MORE else Order.MORE, left)
        case Every(ships, claim):
            return Count(Ships(both(ships, negate(claim))))
    return Not(node)


def _opposite(amount: Amount) -> Amount | None:
    """All the other numbers, where one Amount can say that."""
    if amount.step == 2:
        return EVEN if amount == ODD else ODD
    if amount.high is None:
        return Amount(0, amount.low - 1) if amount.low else None
    return None if amount.low else Amount(amount.high + 1)


def united(amounts: Iterable[Amount]) -> tuple[Amount, ...]:
    """The same numbers, with neighbours such as 2 and 3 made one range."""
    found: list[Amount] = []
    for amount in sorted(amounts, key=lambda each: (each.step, each.low)):
        last = found[-1] if found and found[-1].step == amount.step == 1 else None
        if last and (last.high is None or amount.low <= last.high + 1):
            high = None if last.high is None or amount.high is None else max(last.high, amount.high)
            found[-1] = replace(last, high=high)
        else:
            found.append(amount)
    return tuple(dict.fromkeys(found))


def common(one: Amount, other: Amount) -> Amount | None:
    """The numbers in both, where there are some and one range can say so."""
    low = max(one.low, other.low)
    high = min((each.high for each in (one, other) if each.high is not None), default=None)
    if one.step != 1 or other.step != 1 or (high is not None and high < low):
        return None
    return Amount(low, high)


def is_given(test: object) -> bool:
    """Whether it can be called "the" ship."""
    return test is Trait.LAST or isinstance(test, Named | Ranked)


def may_be_itself(ships: Test, claim: Test) -> bool:
    """Whether "as long as the shortest" might be said of the shortest itself."""
    match claim:
        case Related(
            Relation.AS_LONG | Relation.PARALLEL, Ranked() | Named() | Trait.LAST as other, amount
        ):
            return amount == SOME and not (isinstance(ships, Named) and isinstance(other, Named))
    return False


def or_itself(ships: Test, claim: Test) -> Test:
    """The claim, made true of the very ship that it compares with."""
    if not isinstance(claim, Related) or not may_be_itself(ships, claim):
        return claim
    directed = claim.relation is Relation.PARALLEL and not any(
        isinstance(each, Named) for each in (ships, claim.other)
    )
    return either(claim, both(claim.other, DIRECTED if directed else ANY))
