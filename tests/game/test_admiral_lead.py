"""The house rule that exposes the Admiral only while its side leads."""

import pytest

from battleship import Game, Record, Refusal, Rules
from battleship.rules.explain import explain

RULES = Rules.from_dict({"extends": "admiral", "fleet": {"ships": [5], "admiral_lead": 2}})
FLEET = "A1-E1, admiral J10"


def played(*actions, second=FLEET):
    game = Game(RULES, FLEET, second)
    for action in actions:
        game.play(action)
    return game


def test_a_player_who_trails_by_the_lead_can_strike():
    game = played("A5", "A1", "B5", "B1")
    assert [side["admiral_exposed"] for side in game.view(0).to_dict()["sides"]] == [False, True]
    assert game.play("J10").to_dict()["admiral"] == "J10"
    assert (game.winner, game.ending) == (0, "admiral")


@pytest.mark.parametrize("opening", [(), ("A5", "A1"), ("A1", "A5", "B1", "B5")])
def test_at_any_other_time_it_looks_like_any_miss(opening):
    game, elsewhere = played(*opening, "J10"), played(*opening, "J10", second="A1-E1, admiral H8")
    assert game.reports[-1].to_dict()["misses"] == ["J10"]
    assert game.view(0).to_dict() == elsewhere.view(0).to_dict()


def test_once_missed_it_is_safe_for_good():
    game = played("J10", "A1", "B5", "B1", "block I9-J10")
    assert not game.over
    assert "J10" in game.reports[-1].to_dict()["misses"]


def test_the_lead_is_judged_before_the_attack():
    game = played("A5", "A1", "B5", "B1", "pair E1-F1", second="A1-E1, admiral F1")
    assert (game.winner, game.ending) == (0, "admiral")


def test_levelling_the_score_shelters_it_again():
    game = played("A5", "A1", "B5", "B1", "A1", "A5", "J10")
    assert not game.over
    assert not any(side["admiral_exposed"] for side in game.view(None).to_dict()["sides"])


def test_it_survives_a_record_and_is_explained():
    game = played("J10", "A1", "B5", "B1")
    again = Record.parse(str(Record(game))).game
    assert (again.rules, again.reports) == (RULES, game.reports)
    assert "lead by 2 hits" in {str(c.topic): str(c.text) for c in explain(RULES)}["Admiral"]
    assert "admiral_lead" not in Rules.load("admiral").to_toml()


@pytest.mark.parametrize(
    ("fleet", "reason"),
    [
        ({"admiral_lead": 3}, "Needs an Admiral"),
        ({"admiral": True, "admiral_lead": 17}, "never reached"),
        ({"admiral": True, "admiral_lead": -1}, "whole number"),
    ],
)
def test_a_lead_that_means_nothing_is_refused(fleet, reason):
    with pytest.raises(Refusal, match=f"fleet.admiral_lead: .*{reason}"):
        Rules.from_dict({"fleet": fleet})
