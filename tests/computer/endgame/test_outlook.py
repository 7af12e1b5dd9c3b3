from random import Random

import pytest

from battleship import Computer, Game, Rules
from battleship.computer import coach
from battleship.computer.choice.analysis import analyse
from battleship.computer.coach.rating import GRADES
from battleship.computer.endgame import trial
from battleship.computer.endgame.outlook import Endgame
from battleship.computer.levels import EFFORTS
from tests.computer.endgame.brute_force import BruteForce
from tests.computer.support import besiege, small_rules, strike
from tests.house_rules import house_rules

BUDGET = EFFORTS["expert"].lookahead
FIXED, DESIGNED = {"ships": [2, 1]}, {"max_ships": 2, "max_length": 3, "max_squares": 3}
SILENT, TWO = {"sinking": "silent"}, "A1-B1, C2"
LINE, MISSILE = {"pattern": ["XX"], "uses": 1}, {"pattern": ["X"], "sinks": True, "uses": 1}
FOUR = {"pattern": ["XXXX"]}

# The width, the fleet's rules, the other rules, and what has been played. The height is 2.
CASES = {
    "bombs alone": (4, FIXED, {}, ["D1"]),
    "silent sinking": (4, FIXED, {"turn": SILENT}, ["B1"]),
    "announced sinking": (4, DESIGNED, {"turn": {"sinking": "announced"}}, ["B1", "D2"]),
    "shown sinking": (3, FIXED, {"turn": {"sinking": "shown"}}, []),
    "named hits": (3, {"ships": {"sloop": 2, "raft": 1}}, {"turn": {"hits": "named"}}, []),
    "another turn for a hit": (3, FIXED, {"turn": {"again_on_hit": True}}, []),
    "volleys": (4, FIXED, {"turn": {"shots": 2}}, ["bomb B1 D1"]),
    "counted volleys": (4, FIXED, {"turn": {"shots": 2, "hits": "count"}}, ["bomb B1 D1"]),
    "a line": (3, FIXED, {"weapons": {"line": LINE}}, ["A1"]),
    "a missile": (3, DESIGNED, {"turn": SILENT, "weapons": {"missile": MISSILE}}, ["B1"]),
    "both": (
        3,
        DESIGNED,
        {"turn": SILENT, "weapons": {"line": LINE, "dart": MISSILE}},
        ["A1", "A2"],
    ),
    "a torpedo": (3, FIXED, {"weapons": {"torpedo": {"travels": True, "uses": 1}}}, ["B1"]),
    "recon": (4, FIXED, {"turn": SILENT, "scans": {"recon": {"reports": "squares"}}}, ["A1", "B1"]),
    "radar": (4, FIXED, {"scans": {"radar": {"reports": "distance", "uses": 1}}}, ["A1", "B1"]),
    "points": (
        3,
        FIXED,
        {"points": {"per_turn": 1}, "weapons": {"line": {"pattern": ["XX"], "cost": 2}}},
        ["A1"],
    ),
}


def position(case):
    width, fleet_rules, tables, actions = CASES[case]
    return besiege(small_rules(width, 2, fleet_rules, **tables), TWO, actions)


def endgame(view, budget=BUDGET):
    return Endgame(analyse(view, EFFORTS["hard"], 0).valuer, budget)


@pytest.mark.parametrize("case", CASES)
def test_grades_hints_and_the_experts_play_agree_with_brute_force(case, no_habits):
    game = position(case)
    view, turns = game.view(0), BruteForce(game).turns()
    least = min(turns.values())
    assert max(turns.values()) > least + 0.01
    for action, its in turns.items():
        rating = coach.rate(view, action)
        assert rating["loss"] == pytest.approx(its - least, abs=0.0051), action
        grades = {next(g for g in GRADES if its - least + e <= GRADES[g]) for e in (-1e-5, 1e-5)}
        assert rating["grade"] in grades or (rating["grade"], rating["loss"]) == ("blunder", 1)
        assert turns[view.read(rating["best"]["action"])] == pytest.approx(least, abs=1e-5)
    for chosen in (coach.hints(view)[0]["action"], Computer("expert", 1).choose(view)):
        assert turns[view.read(chosen)] == pytest.approx(least, abs=1e-5)


@pytest.mark.parametrize("case", CASES)
def test_the_simple_rule_never_beats_the_best_play_and_comes_near_it(case, no_habits, monkeypatch):
    view = position(case).view(0)
    likely = [option.action for option in analyse(view, EFFORTS["hard"], 0).options(8)]
    solved = endgame(view).outlook(likely)
    monkeypatch.setattr(trial, "_MOST_SOLVED", 0)
    played = endgame(view).outlook(likely)
    assert solved.solved and not played.solved
    assert -1e-5 < played.turns[played.best] - solved.turns[solved.best] < 0.15


def test_it_does_not_look_ahead_with_too_many_fleets_or_too_little_work():
    view = besiege(Rules.load("classic"), "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9").view(0)
    assert not endgame(view)
    view = besiege(small_rules(8, 8, {"ships": [3, 2]}), "A1-C1, A3-B3").view(0)
    assert endgame(view) and not endgame(view, BUDGET // 100)


def test_it_does_not_plan_past_the_last_of_its_ammo():
    def outlook(ammo):
        rules = small_rules(4, 4, {"ships": [2]}, turn={"ammo": ammo})
        return endgame(besiege(rules, "A1-B1").view(0)).outlook([])

    assert outlook(12) and not outlook(3)


def test_a_certain_win_is_taken_however_hopeless_the_race_looks():
    rules = small_rules(8, 8, {"ships": [5], "admiral": True}, weapons={"line": LINE | FOUR})
    game = Game(rules, *["A1-E1, admiral H8"] * 2)
    for action in ["A1", "A1", "A2", "B1", "A3", "C1", "A4", "D1"]:
        game.play(action)
    assert analyse(game.view(0), EFFORTS["expert"], 0).valuer.admiral.first
    assert str(Computer("expert", 1).choose(game.view(0))) == "line B1-E1"
    assert coach.rate(game.view(0), "H7")["loss"] == 1


def test_a_certain_win_is_seen_among_decoys():
    tables = {"weapons": {"line": LINE | FOUR}, "scans": {"recon": {}}}
    rules = small_rules(8, 8, {"ships": [5], "decoys": 1}, **tables)
    view = besiege(rules, "A1-E1, decoy H8", ["A1", "A2"]).view(0)
    for action in ("B1", "recon E5-H8"):
        assert coach.rate(view, action)["reason"].endswith("would have won on this turn.")


@pytest.mark.parametrize("seed", range(10))
def test_under_any_rules_it_plays_legally_and_repeats_itself_within_its_budget(seed):
    rules = house_rules(seed)
    own, fleet = (rules.side(player).random_fleet(Random(seed)) for player in (0, 1))
    game, budget = besiege(rules, fleet, own=own), BUDGET // 10
    while not game.over:
        search = analyse(view := game.view(0), EFFORTS["hard"], seed)
        likely = [search.best().action]
        first, second = (Endgame(search.valuer, budget) for _ in range(2))
        outlook = first.outlook(likely)
        assert outlook == second.outlook(likely)
        assert first.work < 4 * budget
        for action in outlook.turns if outlook else ():
            view.read(str(action))
        strike(game, outlook.best if outlook else likely[0])
