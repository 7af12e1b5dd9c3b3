from itertools import pairwise
from random import Random
from statistics import fmean

from battleship import Computer, Game, Rules
from battleship.board.squares import beside, names
from battleship.computer import LEVELS
from tests.computer.support import besiege, strike

CLASSIC, TACTICAL = Rules.load("classic"), Rules.load("tactical")
FLEET = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"


def turns(level, seed):
    game = besiege(TACTICAL, TACTICAL.random_fleet(Random(seed), [5, 4, 3, 3, 2]))
    computer = Computer(level, seed)
    while not game.over:
        strike(game, computer.choose(game.view(0)))
    return len(game.reports)


def test_each_level_up_to_hard_sinks_the_same_fleets_sooner():
    means = [fmean(turns(level, seed) for seed in range(12)) for level in LEVELS[:-1]]
    assert all(lower > higher for lower, higher in pairwise(means)), means


def test_the_beginner_follows_up_a_fresh_hit_but_not_always_and_forgets_an_old_one():
    def followed(actions):
        count = 0
        for seed in range(60):
            own = CLASSIC.random_fleet(Random(seed))
            game = besiege(CLASSIC, FLEET, actions, own=own)
            action = Computer("beginner", seed).choose(game.view(0))
            count += bool(action.squares & beside(game.view(0).enemy.hits))
        return count

    assert 20 < followed(["B3"]) < 50
    assert followed(["B3", *(f"J{row}" for row in range(1, 11))]) < 10


def test_medium_fires_a_volley_with_less_care_than_hard():
    ends = "1", "2", "9", "10"

    def corner_shots(level):
        view = besiege(Rules.load("salvo"), FLEET).view(0)
        volleys = [Computer(level, seed).choose(view).squares for seed in range(20)]
        assert {volley.bit_count() for volley in volleys} == {5}
        return sum(name[0] in "ABIJ" and name[1:] in ends for v in volleys for name in names(v))

    assert corner_shots("medium") > 8 and corner_shots("hard") == 0


def test_no_weak_level_plays_differently_for_being_ahead():
    """Its move is the same whether the other side has been hitting or missing."""
    games = [Game(CLASSIC, FLEET, FLEET) for _ in range(2)]
    for game, column in zip(games, "AJ", strict=True):
        for mine, row in zip(["B1", "C1", "D1", "B3"], (1, 3, 5, 7), strict=True):
            game.play(mine)
            game.play(f"{column}{row}")
    for level in LEVELS[:4]:
        for seed in range(5):
            assert len({Computer(level, seed).choose(game.view(0)) for game in games}) == 1
