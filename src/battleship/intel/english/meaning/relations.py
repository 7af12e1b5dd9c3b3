"""How one ship stands to the ships of a group."""

from dataclasses import replace
from typing import Any

from battleship.intel.english.meaning.claims import CONTACT, NOTHING
from battleship.intel.english.meaning.groups import Group, Pick
from battleship.intel.english.meaning.topics import rewritten
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both, either
from battleship.intel.tree import Not, Question, Related, Relation, Test, exactly, walk

# Any two ships stand in exactly one relation of each three.
BY_LENGTH = (Relation.LONGER, Relation.SHORTER, Relation.AS_LONG)
_BY_ROW = (Relation.ABOVE, Relation.BELOW, Relation.SAME_ROW)
_BY_COLUMN = (Relation.LEFT, Relation.RIGHT, Relation.SAME_COLUMN)


def related(group: Group, *relations: Relation) -> Test:
    """Standing in any one of the relations to the ships of a group."""
    if group.parts:
        join = both if group.pick is Pick.AND else either
        tests = ((part, related(part, *relations)) for part in group.parts)
        return join(*(Not[Test](test) if part.denied else test for part, test in tests))
    noun, first, unnumbered = group.noun, relations[0], group.indefinite or group.definite
    if owner := noun.owner:
        # To touch any part of a ship is to touch the ship.
        whole = unnumbered and noun.claim == NOTHING and not noun.hits
        need(whole and first not in BY_LENGTH, "squares are compared with a ship")
        return related(owner.picked(Pick.A) if owner.all else owner, *relations)
    others = noun.ships
    # "Longer than any other" is longer than them all.
    if group.all or (first in BY_LENGTH[:2] and group.pick is Pick.ANY and noun.claim.other):
        for three in (each for each in (BY_LENGTH, _BY_ROW, _BY_COLUMN) if first in each):
            return both(*(Not[Test](Related(r, others)) for r in three if r not in relations))
    if group.all and group.size and len(relations) == 1:
        return Related(first, others, exactly(group.size))
    need(group.pick is not Pick.NUMBER or first not in _BY_ROW, "“over 3 ships” counts them")
    if group.counted and not group.none:
        need(len(relations) == 1, "ships in either of two relations cannot be counted")
        return either(*(Related(first, others, amount) for amount in group.amounts))
    need(unnumbered or group.pick is Pick.COUNT, "not a relation to some ships")
    some = either(*(Related(relation, others) for relation in relations))
    return Not(some) if group.none else some


def with_contact(question: Question, contact: Relation) -> Question:
    def change(node: Any) -> Any:
        touching = isinstance(node, Related) and node.relation is Relation.TOUCHES
        return replace(node, relation=contact) if touching else node

    relations = (node.relation for node in walk(question) if isinstance(node, Related))
    need(any(each in CONTACT for each in relations), "corners count, but nothing touches")
    return rewritten(question, change)
