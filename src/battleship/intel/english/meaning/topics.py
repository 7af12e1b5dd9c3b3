"""Looking into tests: what they are about, and putting one thing in place of another."""

from collections.abc import Callable
from dataclasses import is_dataclass
from enum import StrEnum, auto
from itertools import combinations
from typing import Any, TypeVar

from battleship.intel.logic import both, common, conjuncts, either
from battleship.intel.places import Place
from battleship.intel.tidying import NEVER_BOTH
from battleship.intel.tree import And, Has, In, Named, Not, Or, Part, Ranked, Related, Test, Trait

_Node = TypeVar("_Node")


class Topic(StrEnum):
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
    return {Topic.RELATION} if isinstance(test, Related) else set()


def about(test: Test, wanted: set[Topic]) -> Test:
    """Those parts of a test that are about these topics."""
    return both(*(part for part in conjuncts(test) if topics(part) & wanted))


def without(test: Test, *unwanted: Test) -> Test:
    return both(*(part for part in conjuncts(test) if part not in conjuncts(both(*unwanted))))


def contradicts(test: Test) -> bool:
    """No one asks whether a ship still afloat is sunk, so the words meant something else."""
    if not isinstance(test, And) or not (parts := test.parts):
        return False
    names = sum(isinstance(part, Named) for part in parts)
    denied = any(isinstance(part, Not) and isinstance(part.part, Named) for part in parts)
    lengths = [part.amount for part in parts if isinstance(part, Has) and part == Has(part.amount)]
    return (
        (names > 0 and names + denied > 1)
        or any(a.step == b.step == 1 and not common(a, b) for a, b in combinations(lengths, 2))
        or any(one in parts and other in parts for one, other in NEVER_BOTH)
    )


def rewritten(node: _Node, change: Callable[[Any], Any]) -> _Node:
    """The tree with each node changed, from the top down."""
    new = change(node)
    if isinstance(new, And | Or):
        new = (both if isinstance(new, And) else either)(*rewritten(new.parts, change))
    elif isinstance(new, tuple):
        new = tuple(rewritten(each, change) for each in new)
    elif is_dataclass(type(new)) and not isinstance(new, In | Has | Place):
        new = type(new)(*rewritten(tuple(vars(new).values()), change))
    return new  # type: ignore[no-any-return]
