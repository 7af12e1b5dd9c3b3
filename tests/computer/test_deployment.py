from itertools import pairwise
from statistics import fmean

import pytest

from battleship import Computer, Rules
from battleship.board.squares import around, beside
from battleship.computer import LEVELS
from battleship.rules import PRESETS
from tests.computer.support import small_rules
from tests.house_rules import house_rules

CROWDED = [
    small_rules(4, 4, {"ships": [4, 4, 4, 3], "admiral": True}),
    small_rules(5, 5, {"ships": [1] * 9, "touching": "never"}),
    small_rules(4, 4, {"min_squares": 15, "max_ships": 6, "admiral": True}),
    small_rules(26, 26, {"max_ships": 20, "touching": "never"}),
    small_rules(2, 2, {"max_ships": 20}),
]


@pytest.mark.parametrize("level", LEVELS)
def test_every_fleet_is_legal(level):
    computer = Computer(level, 1)
    house = [house_rules(seed).side(seed % 2) for seed in range(80)]
    for rules in [*map(Rules.load, PRESETS), *house, *CROWDED]:
        fleet = computer.deploy(rules)
        assert rules.check_fleet(str(fleet)) == fleet


@pytest.mark.parametrize("level", LEVELS)
def test_fleets_differ_by_game_and_by_seed_and_a_seed_repeats(level):
    def fleets(seed):
        computer = Computer(level, seed)
        return [computer.deploy(Rules.load("tactical")) for _ in range(20)]

    assert fleets(1) == fleets(1)
    assert len({*fleets(1), *fleets(2), *fleets(3)}) == 60
    assert fleets(None) != fleets(None)
    assert len({tuple(ship.length for ship in fleet.ships) for fleet in fleets(1)}) > 3


def test_expert_spends_its_whole_budget_and_offers_the_missile_no_giant():
    expert = Computer("expert", 1)
    for _ in range(50):
        fleet = expert.deploy(Rules.load("tactical"))
        assert (len(fleet.ships), fleet.squares.bit_count()) == (6, 20)
        assert max(ship.length for ship in fleet.ships) <= 6


def test_where_ships_may_not_touch_each_level_leaves_its_boats_more_room():
    rules = Rules.load("russian")

    def room(level):
        computer = Computer(level, 1)
        fleets = [computer.deploy(rules) for _ in range(40)]
        large = [sum(ship.squares for ship in fleet.ships if ship.length > 1) for fleet in fleets]
        return fmean((rules.board.water & ~around(ships)).bit_count() for ships in large)

    assert all(below + 1 < above for below, above in pairwise(map(room, LEVELS[1:])))


@pytest.mark.parametrize(
    ("level", "preset", "least", "most"),
    [("expert", "classic", 45, 70), ("hard", "classic", 15, 40), ("expert", "tactical", 15, 44)],
)
def test_the_expert_hides_its_boat_on_the_rim_from_blind_bombing_but_not_always(
    level, preset, least, most
):
    computer, rules = Computer(level, 1), Rules.load(preset)
    fleets = [computer.deploy(rules) for _ in range(100)]
    boats = [min(fleet.ships, key=lambda ship: ship.length).squares for fleet in fleets]
    assert least <= sum(not boat & ~rules.board.edge for boat in boats) <= most


def test_mines_lie_beside_ships_and_decoys_away_from_them():
    rules, expert = Rules.from_dict({"fleet": {"mines": 3, "decoys": 3}}), Computer("expert", 1)
    fleets = [expert.deploy(rules) for _ in range(40)]
    mines = sum((fleet.mines & beside(fleet.squares)).bit_count() for fleet in fleets)
    decoys = sum((fleet.decoys & beside(fleet.squares)).bit_count() for fleet in fleets)
    # Never always, or the attacker could count on it.
    assert 0 < decoys < 20 and 100 < mines < 120


def test_a_design_uses_the_shapes_allowed():
    rules = Rules.from_dict({"extends": "tactical", "fleet": {"shapes": [["XX", "X."]]}})
    expert = Computer("expert", 1)
    assert any(ship.bent for _ in range(10) for ship in expert.deploy(rules).ships)
