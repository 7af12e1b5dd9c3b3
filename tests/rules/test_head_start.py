from random import Random

import pytest

from battleship import Refusal, Rules
from battleship.rules import PRESETS
from battleship.rules.head_start import STEPS, benefit, head_start
from tests.house_rules import house_rules, random_action, random_game

CROWDED = {f"weapon {letter}": {} for letter in ("aa", "bb", "cc", "dd", "ee", "ff")}
AWKWARD = [
    {"weapons": CROWDED, "scans": {f"{name} scan": {} for name in CROWDED}},
    {"weapons": {"big bomb": {}}, "turn": {"shots": 20}},
    {"board": {"width": 2, "height": 2}, "fleet": {"ships": [1]}, "turn": {"shots": 4}},
    {"fleet": {"ships": [{"length": 2, "shots": 15}, {"length": 3, "shots": 15}]}}
    | {"turn": {"salvo": True, "sinking": "announced"}},
]
EVEN = [
    *map(Rules.load, PRESETS),
    *map(Rules.from_dict, AWKWARD),
    *(rules for rules in map(house_rules, range(50)) if rules.even),
]


def edge(rules):
    """How the first side outguns the second: in bombs, and in uses of weapons."""
    game = random_game(rules, Random(1))
    first, second = game.view(0), game.view(1)
    shots = [view.abilities["bomb"].aim.shots for view in (first, second)]
    uses = [sum(filter(None, view.own.uses.values())) for view in (first, second)]
    return shots[0] / shots[1], uses[0] - uses[1]


@pytest.mark.parametrize("rules", EVEN, ids=lambda rules: rules.name)
def test_each_step_helps_more_than_the_last_under_any_even_rules(rules):
    helped = [head_start(rules, step) for step in STEPS]
    edges = [edge(each) for each in (rules, *helped)]
    assert edges == sorted(set(edges))
    assert len({str(benefit(rules, step)) for step in STEPS}) == len(STEPS)
    for each in helped:
        assert not each.even
        assert Rules.from_toml(each.to_toml()) == each
        assert each.side(0).fleet.lengths == rules.fleet.lengths


@pytest.mark.parametrize("name", PRESETS)
def test_the_other_side_plays_the_rules_as_they_were(name):
    assert head_start(Rules.load(name), 3).side(1) == Rules.load(name)


def test_what_the_steps_give_in_the_classic_game():
    rules = Rules.load("classic")
    assert [str(benefit(rules, step)) for step in (1, 3)] == [
        "2 big bombs of 3×3 squares.",
        "2 bombs for each one of the other player’s. 4 big bombs of 3×3 squares.",
    ]
    rng = Random(1)
    game = random_game(head_start(rules, 3), rng)
    assert (game.view(0).bombs, game.view(1).bombs) == (2, 1)
    assert game.play("big bomb at B2").covered.bit_count() == 9
    while not game.over:
        game.play(random_action(game.view(game.turn), rng))


def test_uneven_rules_and_unknown_steps_are_refused():
    classic = Rules.load("classic")
    with pytest.raises(Refusal, match="uneven already"):
        head_start(head_start(classic, 1), 1)
    with pytest.raises(Refusal, match="1, 2 or 3"):
        head_start(classic, 4)
