"""The rules that Intel is tested under, and reading under them."""

import pytest

from battleship import Refusal, Rules, intel
from battleship.board.squares import each, set_of
from battleship.mechanics.looks.intel import setting


def house(**tables):
    return Rules.from_dict({"intel": {}, **tables})


RULES = {
    "T": Rules.load("tactical"),
    "N": house(extends="classic"),
    "C": house(
        board={"width": 8, "height": 8},
        fleet={"ships": {"red": 2, "green": 3, "purple": 4, "orange": 5}},
    ),
    "wide": house(extends="tactical", board={"width": 26, "height": 7}),
    "tiny": house(board={"width": 3, "height": 4}, fleet={"ships": [2, 1]}),
    "house": house(fleet={"ships": {"U2": 2, "Black Pearl": 4, "Аврора": 3, "red": 3}}),
    "shaped": house(
        board={"width": 7, "height": 6},
        fleet={
            "ships": {
                "tee": {"pattern": ["XXX", ".X."]},
                "hook": {"pattern": ["X..", "X..", "XXX"]},
                "slant": {"pattern": ["X..", ".X.", "..X"]},
                "skiff": {"length": 2, "count": 2},
                "buoy": 1,
            }
        },
    ),
}

every_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def setting_of(rules):
    return setting(*rules.sides)


def context_of(rules, any_hit=True):
    return intel.Context(setting_of(RULES.get(rules, rules)), any_hit)


def read(text, rules="T", any_hit=True):
    """The formal notation of what is read."""
    return str(intel.read(text, context_of(rules, any_hit)))


def refusal(text, rules="T", any_hit=True):
    with pytest.raises(Refusal) as refused:
        read(text, rules, any_hit)
    return refused.value


def random_position(rules, rng):
    """A fleet, the hits on it, and the latest of them."""
    fleet = rules.check_fleet(rules.random_fleet(rng))
    squares = list(each(fleet.squares))
    hits = rng.sample(squares, rng.randint(1, len(squares)))
    return fleet, set_of(hits), hits[-1]
