from dataclasses import replace
from random import Random

import numpy as np
import pytest

from battleship import Computer, Fleet, Rules
from battleship.board import Touching
from battleship.computer import LEARNERS, LEVELS, Memory
from battleship.computer.belief.prior import RIM_SHARE
from battleship.computer.belief.ship_table import flags
from battleship.computer.choice.analysis import analyse
from battleship.computer.kernels.ships import LENGTH
from battleship.computer.learning.opponent import habits_of
from battleship.computer.levels import EFFORTS
from tests.computer.support import besiege, strike
from tests.house_rules import house_rules, random_action, random_game

CLASSIC, TACTICAL = Rules.load("classic"), Rules.load("tactical")
APART = Rules.from_dict({"extends": "classic", "fleet": {"touching": "never"}})
FAVOURITE = "A1-A2, J8-J10, H1-J1, D4-G4, C7-G7"
MIRRORED = ["J1-J2, A8-A10, A1-C1, D4-G4, D7-H7", "A9-A10, J1-J3, H10-J10, D7-G7, C4-G4"]


def remembering(rules, fleets):
    return Memory.of(besiege(rules, fleet, ["resign"]).view(0) for fleet in fleets)


def drawn(rules, count, lengths=None, seed=0):
    rng = Random(seed)
    return [rules.random_fleet(rng, lengths) for _ in range(count)]


def habits(rules, fleets):
    return habits_of(remembering(rules, fleets), rules.fleet, rules.board)


def belief(rules, memory, fleet=FAVOURITE, actions=()):
    view = besiege(rules, fleet, actions).view(0)
    return analyse(view, replace(EFFORTS["hard"], plain_sweeps=2000), 1, memory=memory).belief


def shots(rules, fleet, computer):
    game = besiege(rules, fleet)
    while not game.over:
        strike(game, computer.choose(game.view(0)))
    return [report.action for report in game.reports]


@pytest.mark.parametrize("level", LEVELS)
def test_only_the_learners_play_by_a_memory_and_they_sink_a_repeated_fleet_at_once(level):
    actions = shots(
        CLASSIC, FAVOURITE, Computer(level, 1, memory=remembering(CLASSIC, [FAVOURITE] * 3))
    )
    if level in LEARNERS:
        assert len(actions) <= 22
    else:
        assert actions == shots(CLASSIC, FAVOURITE, Computer(level, 1))


def test_a_repeat_is_known_in_any_order_of_ships_and_under_other_rules():
    memory = remembering(CLASSIC, [FAVOURITE] * 3)
    reordered = ", ".join(reversed(FAVOURITE.split(", ")))
    for fleet in (FAVOURITE, reordered):
        assert len(shots(CLASSIC, fleet, Computer("hard", 1, memory=memory))) == 17
    assert len(shots(TACTICAL, FAVOURITE, Computer("hard", 1, memory=memory))) <= 13


def test_a_fleet_that_is_only_turned_round_is_found_out():
    memory = remembering(CLASSIC, [FAVOURITE, *MIRRORED])
    turned = "A1-B1, H10-J10, A8-A10, D4-D7, G3-G7"
    assert len(shots(CLASSIC, turned, Computer("hard", 1, memory=memory))) <= 24


@pytest.mark.parametrize("telltale", ["A1", "recon A1-E10", "intel is any ship in column B?"])
def test_a_recalled_fleet_is_dropped_once_anything_tells_against_it(telltale):
    memory, other = remembering(TACTICAL, [FAVOURITE] * 3), "B2-B6"
    favourite = flags(Fleet.parse(FAVOURITE).squares, TACTICAL.board)
    assert belief(TACTICAL, memory, FAVOURITE, [telltale]).cover[favourite].min() > 0.7
    assert belief(TACTICAL, memory, other, [telltale]).cover[favourite].max() < 0.5


def test_it_expects_ships_where_they_were_hidden_before_on_any_board():
    left = Rules.from_dict({"extends": "classic", "board": {"width": 5}})
    memory = remembering(CLASSIC, drawn(left, 4))
    wide = Rules.from_dict({"extends": "classic", "board": {"width": 14, "height": 12}})
    for rules in (CLASSIC, wide):
        half = sum(rules.board.column(column) for column in range(rules.board.width // 2))
        chances = belief(rules, memory).chances
        assert chances[flags(half, rules.board)].sum() > 0.65 * chances.sum()


def test_it_expects_gaps_only_of_those_who_chose_them():
    fleets, hit = drawn(APART, 3), ["D4"]
    corner = flags(Fleet.parse("E5").squares, CLASSIC.board)
    assert belief(CLASSIC, remembering(CLASSIC, fleets), actions=hit).chances[corner] < 0.06
    assert belief(CLASSIC, remembering(APART, fleets), actions=hit).chances[corner] > 0.1


def test_gaps_at_the_sides_alone_are_told_from_gaps_all_round():
    sides = Rules.from_dict({"extends": "classic", "fleet": {"touching": "corners"}})
    learnt = habits(CLASSIC, drawn(sides, 8))
    assert (learnt.gap, learnt.contact < 0.2) == (Touching.CORNERS, True)


@pytest.mark.parametrize("navy", [[1] * 6, [10, 10], [4, 3, 2]])
def test_it_expects_the_navy_that_they_always_design(navy):
    expected = belief(TACTICAL, remembering(TACTICAL, drawn(TACTICAL, 4, lengths=navy)))
    lengths = np.sort(expected.ships[LENGTH, expected.fleets], axis=1)[:, ::-1]
    assert (lengths == [*navy, *[0] * (6 - len(navy))]).all(axis=1).mean() > 0.25


def test_a_habit_that_fails_is_dropped_and_one_that_comes_and_goes_is_not_taken_up_again():
    apart = drawn(APART, 6)
    touching = [
        f"A{row}-E{row}, A{row + 1}-D{row + 1}, J1-J3, J5-J7, J9-J10" for row in range(1, 6)
    ]
    assert habits(CLASSIC, apart[:3]).contact < 0.1
    assert habits(CLASSIC, [*apart[:3], touching[0]]).contact > 0.3
    by_turns = [fleet for both in zip(touching, apart, strict=False) for fleet in both]
    assert habits(CLASSIC, by_turns).contact > 0.3


def test_fleets_placed_at_random_seldom_earn_any_trust():
    learnt = [habits(CLASSIC, drawn(CLASSIC, 6, seed=seed)) for seed in range(30)]
    assert np.mean([each.shares[len(RIM_SHARE) :].sum() for each in learnt]) < 0.15
    assert np.mean([each.contact for each in learnt]) > 0.8
    assert max(sum(each.fleets.values()) for each in learnt) < 0.01


def test_games_under_all_sorts_of_rules_can_be_mixed():
    computer = Computer("hard", 1)
    for seed in range(20):
        rules, rng = house_rules(seed), Random(seed)
        first = random_game(rules, rng)
        for game in (first, first.copy()):
            while not game.over:
                view = game.view(game.turn)
                if game.turn == 0 and len(view.reports) % 5 == 0:
                    action = computer.choose(view)
                    assert view.read(action) == action
                game.play(random_action(view, rng))
            computer.learn(game.view(0))
        assert rules.side(0).check_fleet(computer.deploy(rules.side(0)))
