"""Positions in which one mechanic should decide the move."""

from dataclasses import replace

import pytest

from battleship import Computer, Game, Rules
from battleship.board.squares import names
from battleship.computer import LEVELS, coach
from battleship.computer.choice.analysis import analyse
from battleship.computer.coach.review import review
from battleship.computer.levels import EFFORTS
from battleship.mechanics.looks import scans
from tests.computer.support import besiege, small_rules, strike

FLEET = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"
BLOCK = ["XXX", "XXX", "XXX"]


def choices(game, level="hard"):
    return {Computer(level, seed).choose(game.view(0)).name for seed in range(4)}


def test_points_are_saved_for_a_better_bargain_and_spent_once_there_is_none():
    def first_move(dear):
        weapons = {"pair": {"pattern": ["XX"], "cost": 3}, "raid": {"pattern": BLOCK, "cost": dear}}
        rules = Rules.from_dict({"points": {"start": 4, "per_turn": 1}, "weapons": weapons})
        return choices(besiege(rules, FLEET))

    assert [first_move(4), first_move(6), first_move(900)] == [{"raid"}, {"bomb"}, {"pair"}]


def test_a_missile_is_not_kept_past_the_last_turn():
    def move(ammo):
        tables = {"turn": {"ammo": ammo}, "weapons": {"harpoon": {"uses": 1, "sinks": True}}}
        return choices(besiege(Rules.from_dict(tables), FLEET))

    assert (move(60), move(1)) == ({"bomb"}, {"harpoon"})


def test_the_last_turns_are_not_spent_on_learning():
    def move(ammo):
        rules = Rules.from_dict({"turn": {"ammo": ammo}, "scans": {"recon": {}}})
        return choices(besiege(rules, FLEET))

    assert (move(60), move(2)) == ({"recon"}, {"bomb"})


def test_a_weapon_is_fired_before_the_ship_that_carries_it_sinks():
    harpoon = {"uses": 1, "sinks": True, "needs": "patrol boat"}
    rules = Rules.from_dict({"weapons": {"harpoon": harpoon}})

    def move(enemy_bomb):
        game = Game(rules, FLEET, FLEET)
        game.play("J10")
        game.play(enemy_bomb)
        return choices(game)

    assert (move("J10"), move("A9")) == ({"bomb"}, {"harpoon"})


def test_a_minefield_makes_a_scan_better_than_a_bomb():
    def move(mines):
        scan = {"ping": {"pattern": ["X"], "reports": "any"}}
        rules = small_rules(6, 5, {"ships": [1], "mines": mines}, scans=scan)
        return choices(besiege(rules, Computer("hard", 1).deploy(rules)), "expert")

    assert (move(0), move(20)) == ({"bomb"}, {"ping"})


def test_a_scan_tells_less_among_decoys():
    def bits(decoys):
        rules = Rules.from_dict({"fleet": {"decoys": decoys}, "scans": {"recon": {}}})
        view = besiege(rules, Computer("hard", 1).deploy(rules)).view(0)
        return analyse(view, EFFORTS["expert"], 1).weigh(view.read("recon A1-E10"))

    clear, blurred = bits(0), bits(6)
    assert blurred.bits < clear.bits - 0.5 < blurred.surprise - 0.5


def test_a_torpedo_is_sent_down_the_open_channel():
    board = {"map": ["#####", ".....", "#####", "#.#.#"]}
    rules = small_rules(5, 4, {"ships": [2]}, board=board, weapons={"torpedo": {"travels": True}})
    hint = coach.hints(besiege(rules, "C2-D2").view(0))[0]
    assert hint["action"] in ("torpedo A2-E2", "torpedo E2-A2")
    assert hint["reason"] == "100% chance that it runs into a ship."


@pytest.mark.parametrize("level", LEVELS[1:])  # A beginner often forgets a hit.
def test_a_diagonal_ship_is_followed_at_its_corners(level):
    rules = small_rules(7, 7, {"ships": [{"pattern": ["X..", ".X.", "..X"]}]})
    view = besiege(rules, "C3+D4+E5", ["D4", "C4", "E4", "D3", "D5"]).view(0)
    assert names(Computer(level, 1).choose(view).squares)[0] in "B2 C3 E5 F6 B6 C5 E3 F2"


def test_the_heat_map_shows_where_a_counted_hit_may_be():
    rules = Rules.from_dict({"turn": {"shots": 2, "hits": "count"}})
    chances = coach.chances(besiege(rules, FLEET, ["bomb A1 E5"]).view(0))
    assert chances["A1"] + chances["E5"] == pytest.approx(1, abs=0.05)
    assert 0.1 < chances["A1"] < 0.4


def test_a_review_counts_a_mine_as_bad_luck():
    game = Game(small_rules(6, 6, {"ships": [2], "mines": 1}), "A1-B1, mine F6", "A1-B1, mine C3")
    game.play("C3")
    (moment,) = review(game)["moments"]
    assert moment["text"] == "It struck a mine: the chance was 3%." and moment["swing"] < -1


@pytest.mark.parametrize(
    ("preset", "abilities"),
    [("spymaster", {"recon", "intel", "homing", "carpet"}), ("archipelago", {"torpedo"})],
)
def test_each_ability_is_used(preset, abilities):
    rules, computer = Rules.load(preset), Computer("hard", 1)
    game = besiege(rules, computer.deploy(rules))
    while not game.over:
        strike(game, computer.choose(game.view(0)))
    assert {report.action.name for report in game.reports} == {"bomb", *abilities}


class Unknown(scans.CountShips):
    measure = "new"


class Mute(Unknown):
    def facts(self, squares, found, enemy):
        return []


@pytest.mark.parametrize(("effect", "move"), [(Unknown(), "recon"), (Mute(), "bomb")])
def test_an_unknown_scan_is_used_only_if_it_leaves_facts(effect, move):
    rules = Rules.from_dict({"scans": {"recon": {}}})
    abilities = rules.sides[0].abilities
    abilities["recon"] = replace(abilities["recon"], effect=effect)
    assert choices(besiege(rules, FLEET), "expert") == {move}
