"""The last step: words that lean on the rest of the question get their meaning."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from battleship.intel.english.senses import (
    CONTACT,
    Besides,
    Bound,
    Each,
    Mark,
    Mutual,
    holds,
    topics,
    without,
)
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tidying import NEVER_BOTH
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    SOME,
    UNTOUCHED,
    And,
    Compare,
    Count,
    Every,
    Has,
    Lengths,
    Most,
    Named,
    Not,
    Or,
    Question,
    Ranked,
    Related,
    Relation,
    Ships,
    Test,
    Total,
    Trait,
    walk,
)

_Node = TypeVar("_Node")

_PLAIN: dict[object, Test] = {
    Mark.IT: Trait.LAST,
    Mark.FINAL: AFLOAT,
    Mark.OTHER: UNTOUCHED,
    **dict.fromkeys((Mark.THEM, Mark.UNSAID, Mark.MINE, Mark.ONLY, Mark.LOOSE), ANY),
    **dict.fromkeys((Mark.TOTAL, Mark.COVER, Mark.HAVE, Mark.UNITLESS, Mark.SINGLY), ANY),
}
_INNER: dict[object, tuple[str, ...]] = {
    Count: ("measure",),
    Compare: ("left", "right"),
    Related: ("other",),
    Ranked: ("among",),
    Not: ("part",),
    **dict.fromkeys((Every, Most), ("ships", "claim")),
    **dict.fromkeys((Ships, Lengths, Total), ("test",)),
}


def rewritten(node: _Node, change: Callable[[Any], Any]) -> _Node:
    """The tree with each node changed, from the top down."""
    changed = change(node)
    if isinstance(changed, And | Or):
        join = both if isinstance(changed, And) else either
        changed = join(*(rewritten(part, change) for part in changed.parts))
    elif names := _INNER.get(type(changed)):
        inner = {name: rewritten(getattr(changed, name), change) for name in names}
        changed = replace(changed, **inner)
    return changed  # type: ignore[no-any-return]


def settled(question: Question) -> Question | None:
    """The plain tree, or None if some words found no meaning."""
    plain = rewritten(question, _plain)
    for node in walk(plain):
        if isinstance(node, Mark | Mutual | Each | Bound | Besides) or _is_absurd(node):
            return None
    return plain


def _plain(node: Any) -> Any:
    match node:
        case Mark():
            return _PLAIN.get(node, node)
        case Mutual(relation) if relation in CONTACT:
            return Related(relation, ANY)
        case And() if holds(node, Mark.ROUGH) and any(
            isinstance(p, Has | Named) for p in node.parts
        ):
            return _plain(without(node, Mark.ROUGH))
        case And() if holds(node, Mark.OTHER) and any(map(_compares, node.parts)):
            return _plain(without(node, Mark.OTHER))
        case Every(ships, claim) | Most(ships, claim) if any(map(_compares, conjuncts(claim))):
            return type(node)(_besides(ships, claim), claim)
    return node


def _compares(test: Test) -> bool:
    """Whether it names a ship for "another" to differ from."""
    match test:
        case Related(_, other) | Not(Related(_, other)):
            return any(map(_is_given, walk(other)))
        case Not(part):
            return _is_given(part) or part is Trait.HIT
        case Or(parts):
            return all(map(_compares, parts))
    return False


def _is_given(test: object) -> bool:
    return test in (Trait.LAST, Mark.IT) or isinstance(test, Named | Ranked)


def _besides(ships: Test, claim: Test) -> Test:
    """ "All the others are shorter than the carrier" leaves the carrier out."""
    if not holds(ships, Mark.OTHER) or not isinstance(claim, Related):
        return ships
    return both(without(ships, Mark.OTHER), Not(claim.other))


def _is_absurd(node: object) -> bool:
    """No one asks whether a ship still afloat is sunk, so the words meant something else."""
    if isinstance(node, Every) and node.claim == ANY:
        return True
    if not isinstance(node, And):
        return False
    denied = any(isinstance(part, Not) and isinstance(part.part, Named) for part in node.parts)
    names = sum(isinstance(part, Named) for part in node.parts)
    if names and names + denied > 1:
        return True
    return any(one in node.parts and other in node.parts for one, other in NEVER_BOTH)


def counting_corners(question: Question, contact: Relation) -> Question | None:
    def change(node: Any) -> Any:
        touching = isinstance(node, Related | Mutual) and node.relation is Relation.TOUCHES
        return replace(node, relation=contact) if touching else node

    nodes = (node for node in walk(question) if isinstance(node, Related | Mutual))
    return rewritten(question, change) if any(n.relation in CONTACT for n in nodes) else None


def among(question: Question, ships: Test) -> Question | None:
    """The question asked only of these ships, as after "of the ships still afloat, …"."""
    match question:
        case _ if any(isinstance(n, Related | Mutual) or _is_given(n) for n in walk(question)):
            return None
        case Count(Ships() | Lengths() | Total() as measure):
            test = both(without(measure.test, Mark.OTHER), ships)
            return replace(question, measure=replace(measure, test=test))
        case Compare(Ships() | Total() as left, order, Ships() | Total() as right):
            left, right = (replace(each, test=both(each.test, ships)) for each in (left, right))
            return Compare(left, order, right)
        case Every() | Most():
            return replace(question, ships=both(without(question.ships, Mark.OTHER), ships))
    return None


def following(first: Question, both_hold: bool, second: Question) -> list[tuple[Question, ...]]:
    """Two clauses, where "it", "them" or "another" in the second may mean a ship in the first."""
    marks = {node for node in walk(second) if isinstance(node, Mark)}
    ships = _subject(first)
    if Mark.OTHER in marks and Mark.OTHER not in walk(first):
        other = _subject(second)
        apart = (
            ships
            and other
            and {Trait.HORIZONTAL, Trait.VERTICAL} <= {*conjuncts(both(ships, other))}
        )
        return [(first, _with(second, Mark.OTHER, ANY))] if apart else []
    if Mark.UNSAID in marks and ships and (other := _subject(second)):
        # In "any vertical ships in row 1, and any in row 2", the second may borrow "vertical".
        lends = topics(ships) - topics(other) or any(map(_is_given, conjuncts(ships)))
        return [] if lends else [(first, second)]
    if Mark.THEM in marks and ships is not None and topics(ships) and Mark.THEM not in walk(first):
        return [(first, _with(second, Mark.THEM, ships))]
    if Mark.IT in marks and not any(node in (Mark.IT, Trait.LAST) for node in walk(first)):
        claim = _subject(_with(second, Mark.IT, ANY))
        if ships is None or claim is None or first != Count(Ships(ships), SOME):
            return [(first, second)]
        if any(map(_is_given, conjuncts(ships))):
            if both_hold:
                return [(Count(Ships(both(ships, claim))),)]
            return [(first, _with(second, Mark.IT, both(*filter(_is_given, conjuncts(ships)))))]
        return [(first, second), *[(Count(Ships(both(ships, claim))),)] * both_hold]
    return [(first, second)]


def about(ship: Test, question: Question) -> Question | None:
    """The question with "it" standing for a ship just named."""
    return _with(question, Mark.IT, ship) if Mark.IT in walk(question) else None


def _subject(question: Question) -> Test | None:
    match question:
        case Count(Ships(test)):
            return test
    return None


def _with(question: Question, mark: Mark, meaning: Test) -> Question:
    return rewritten(question, lambda node: meaning if node is mark else node)
