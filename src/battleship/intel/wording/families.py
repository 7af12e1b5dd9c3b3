"""Telling when a long question is one short one, asked of every row or of any quadrant."""

from typing import NamedTuple

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.logic import both, conjuncts
from battleship.intel.places import Place
from battleship.intel.tidying import tidy
from battleship.intel.tree import Amount, And, Count, In, Or, Question, Ships, Test


class Family(NamedTuple):
    """Each part asks whether one place of the kind holds `amount` of the `ships`."""

    kind: str
    """A key of `regions.families`."""
    ships: Test
    amount: Amount


def family_of(question: And[Question] | Or[Question], setting: Setting) -> Family | None:
    first = question.parts[0]
    if not (isinstance(first, Count) and isinstance(first.measure, Ships)):
        return None
    ships = both(*(test for test in conjuncts(first.measure.test) if not isinstance(test, In)))
    for kind, members in regions.families(setting.board).items():
        if len(members) != len(question.parts):
            continue
        places = (In(Place.of(squares, setting.board)) for squares in members)
        each = (Count(Ships(both(ships, place)), first.amount) for place in places)
        if tuple(tidy(part, setting) for part in each) == question.parts:
            return Family(kind, ships, first.amount)
    return None
