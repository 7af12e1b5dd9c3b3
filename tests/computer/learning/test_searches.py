from random import Random
from statistics import fmean

import pytest

from battleship import Computer, Game, Rules
from battleship.board.squares import each, names, row_of
from battleship.computer import LEARNERS, LEVELS, Memory
from battleship.computer.learning.searches import danger

CLASSIC = Rules.load("classic")
FLEET = "A5-E5, G5-J5, A6-C6, E6-G6, I6-J6"
FROM_THE_TOP = names(CLASSIC.board.water)


def searched(*orders):
    """A memory of games in which the opponent began with these squares."""
    views = []
    for order in orders:
        game = Game(CLASSIC, FLEET, FLEET)
        for theirs, mine in zip(order[:40], FROM_THE_TOP, strict=False):
            game.play(theirs)
            game.play(mine)
        game.play("resign")
        views.append(game.view(1))
    return Memory.of(views)


def mean_row(computer, rules, squares=lambda fleet: fleet.squares):
    return fmean(row_of(s) for _ in range(25) for s in each(squares(computer.deploy(rules))))


@pytest.mark.parametrize("level", LEVELS)
def test_the_learners_hide_where_the_opponent_looks_last(level):
    row = mean_row(Computer(level, 1, memory=searched(*[FROM_THE_TOP] * 3)), CLASSIC)
    assert row > 5.5 if level in LEARNERS else row == mean_row(Computer(level, 1), CLASSIC)


def test_on_another_board_the_admiral_hides_too_and_mines_lie_in_the_way():
    rules = Rules.from_dict(
        {"board": {"width": 14, "height": 14}, "fleet": {"admiral": True, "mines": 3}}
    )
    computer = Computer("hard", 1, memory=searched(*[FROM_THE_TOP] * 3))
    assert mean_row(computer, rules, lambda fleet: 1 << fleet.admiral) > 8
    assert mean_row(computer, rules, lambda fleet: fleet.mines) < 6


def test_a_search_that_cannot_be_foretold_changes_nothing():
    rng = Random(1)
    at_random = searched(*(rng.sample(FROM_THE_TOP, 40) for _ in range(6)))
    by_turns = searched(*[FROM_THE_TOP, FROM_THE_TOP[::-1]] * 3)
    for memory in (at_random, by_turns, searched(FROM_THE_TOP), searched([])):
        assert not danger(memory.games, CLASSIC.board)
        assert Computer("hard", 1, memory=memory).deploy(CLASSIC) == Computer("hard", 1).deploy(
            CLASSIC
        )
