"""Looking into tests: what they are about, and putting one thing in place of another."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations
from typing import Any, TypeVar

from battleship.intel.logic import both, common, conjuncts, either
from battleship.intel.places import Place
from battleship.intel.tidying import NEVER_BOTH
from battleship.intel.tree import (
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Length,
    Lengths,
    Most,
    Named,
    Not,
    Or,
    Part,
    Ranked,
    Related,
    Ships,
    Span,
    Sum,
    Test,
    Total,
    Trait,
)

_Node = TypeVar("_Node")

_INNER: dict[object, tuple[str, ...]] = {
    Count: ("measure",),
    Compare: ("left", "right"),
    Related: ("other",),
    Ranked: ("among",),
    Not: ("part",),
    **dict.fromkeys((Every, Most), ("ships", "claim")),
    **dict.fromkeys((Ships, Lengths, Length, Total, Span), ("test",)),
}


class Topic(Enum):
    PLACE = auto()
    DIRECTION = auto()
    DAMAGE = auto()
    SIZE = auto()
    RELATION = auto()


def topics(test: Test) -> set[Topic]:
    """What a test is about, for filling in the words that a comparison or a list leaves out."""
    match test:
        case And(parts) | Or(parts):
            return set[Topic]().union(*map(topics, parts))
        case Not(part):
            return topics(part)
        case In() | Has(place=Place()):
            return {Topic.PLACE}
        case Trait.HORIZONTAL | Trait.VERTICAL | Trait.BENT:
            return {Topic.DIRECTION}
        case Trait.HIT | Trait.SUNK | Has(part=Part.HIT | Part.UNHIT):
            return {Topic.DAMAGE}
        case Has() | Named() | Ranked():
            return {Topic.SIZE}
        case Related():
            return {Topic.RELATION}
    return set()


def about(test: Test, wanted: set[Topic]) -> Test:
    """Those parts of a test that are about these topics."""
    return both(*(part for part in conjuncts(test) if topics(part) & wanted))


def holds(test: Test, *wanted: Test) -> bool:
    return any(part in wanted for part in conjuncts(test))


def without(test: Test, *unwanted: Test) -> Test:
    return both(*(part for part in conjuncts(test) if part not in unwanted))


def contradicts(test: Test) -> bool:
    """No one asks whether a ship still afloat is sunk, so the words meant something else."""
    if not isinstance(test, And) or not test.parts:
        return False
    names = sum(isinstance(part, Named) for part in test.parts)
    denied = any(isinstance(part, Not) and isinstance(part.part, Named) for part in test.parts)
    if names and names + denied > 1:
        return True
    lengths = [
        part.amount for part in test.parts if isinstance(part, Has) and part == Has(part.amount)
    ]
    if any(a.step == b.step == 1 and not common(a, b) for a, b in combinations(lengths, 2)):
        return True
    return any(one in test.parts and other in test.parts for one, other in NEVER_BOTH)


def rewritten(node: _Node, change: Callable[[Any], Any]) -> _Node:
    """The tree with each node changed, from the top down."""
    changed = change(node)
    if isinstance(changed, And | Or):
        join = both if isinstance(changed, And) else either
        changed = join(*(rewritten(part, change) for part in changed.parts))
    elif isinstance(changed, Sum):
        changed = Sum(tuple((n, rewritten(t, change)) for n, t in changed.terms), changed.plus)
    elif names := _INNER.get(type(changed)):
        inner = {name: rewritten(getattr(changed, name), change) for name in names}
        changed = replace(changed, **inner)
    return changed  # type: ignore[no-any-return]
