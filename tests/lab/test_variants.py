"""The known variants in examples/, each played."""

from random import Random

import pytest

from battleship import Game, Record, Refusal
from battleship.rules.library import EXAMPLES, example
from tests.house_rules import random_action, random_game

CLASSIC = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"


@pytest.mark.parametrize("key", EXAMPLES)
def test_a_whole_game_is_played_and_recorded(key):
    rng = Random(key)
    game = random_game(example(key), rng)
    while not game.over:
        game.play(random_action(game.view(game.turn), rng))
    assert Record.parse(str(Record(game))).game.view(0) == game.view(0)
    assert game.winner is not None or key == "limited-shots"


def started(key, fleet=CLASSIC):
    return Game(example(key), fleet, fleet)


def test_a_named_hit_says_which_ship():
    assert started("hasbro").play("B5").to_dict()["names"] == {"B5": "destroyer"}


def test_three_shots_outlast_the_ships_and_a_weighted_salvo_does_not():
    three, weighted = started("three-shot"), started("weighted-salvo", "A1-E1, A3-C3, A5-B5, A7-B7")
    three.play("bomb A9 B9 J1")
    assert weighted.view(1).bombs == 7
    weighted.play("bomb A1 B1 C1 D1 E1 J1 J2")
    assert (three.view(1).bombs, weighted.view(1).bombs) == (3, 4)


@pytest.mark.parametrize(
    ("key", "ships", "bent"), [("portuguese", 11, 1), ("brazilian", 15, 5), ("tetrominoes", 5, 4)]
)
def test_fleets_have_their_shaped_ships(key, ships, bent):
    fleet = example(key).random_fleet(Random(1))
    assert (len(fleet.ships), sum(ship.bent for ship in fleet.ships)) == (ships, bent)


def test_a_ship_may_lie_diagonally():
    fleet = "A1+B2+C3+D4+E5, G1-J1, A8-C8, H5+I4+J3, J9-J10"
    assert sum(ship.bent for ship in example("diagonals").check_fleet(fleet).ships) == 2


def test_a_weapon_sinks_with_its_ship():
    game = started("ships-weapons")
    game.play("rake A5-C5")
    with pytest.raises(Refusal, match="lost with your cruiser"):
        game.play("rake A5-C5")


def test_thirty_shots_are_won_on_hits():
    game = started("limited-shots")
    water = [f"{column}{row}" for column in "HIJ" for row in range(1, 11)]
    for first, second in zip(water, ["A1", *water], strict=False):
        game.play(first)
        game.play(second)
    assert (game.ending, game.winner) == ("ammo", 1)
