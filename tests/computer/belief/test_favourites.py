"""The navies that the expert half expects."""

from collections import Counter
from itertools import product

import numpy as np
import pytest

from battleship import Rules
from battleship.computer.belief import prior
from battleship.computer.belief.favourites import favour
from battleship.computer.belief.fleets import Belief
from battleship.computer.belief.sampling import sample
from battleship.computer.choice.analysis import analyse
from battleship.computer.levels import EFFORTS
from tests.computer.belief.test_sampling import layouts, listed
from tests.computer.support import (
    all_fleets,
    besiege,
    expert_weight,
    favoured,
    fitting,
    small_rules,
)

TACTICAL = Rules.load("tactical")


def test_each_favourite_gets_its_share_and_half_is_left_for_any_navy():
    navies = [n for c in range(1, 7) for n in product(range(1, 11), repeat=c) if sum(n) <= 20]
    ways, sizes = (
        Counter((len(n), sum(n)) for n in navies),
        prior.sizes(TACTICAL.fleet, TACTICAL.board),
    )
    chances = Counter()
    for navy in navies:
        size = len(navy), sum(navy)
        chances[tuple(sorted(navy))] += sizes[size] / ways[size] * favoured(navy, TACTICAL)
    assert chances.total() == pytest.approx(2)
    for navy in [(2, 3, 3, 4, 5), (1, 2, 3, 4, 6), (10, 10), (1,) * 6]:
        assert 0.07 < chances[navy] / 2 < 0.09
    assert favoured((7, 2, 2), TACTICAL) == 1


def test_the_belief_with_favourites_is_the_exact_one(no_habits):
    limits = {"max_ships": 3, "max_length": 4, "max_squares": 6}
    rules = small_rules(4, 2, limits, turn={"sinking": "silent"})
    game, exact = besiege(rules, "A1-C1, B2, D2", ["B1", "A2"]), Counter()
    for fleet in fitting(game, all_fleets(rules)):
        exact[frozenset(ship.squares for ship in fleet.ships)] += expert_weight(fleet, rules)
    chances = {layout: share / exact.total() for layout, share in exact.items()}

    view, rng = game.view(0), np.random.default_rng(1)
    draws = sample(view.enemy, rng, sweeps=40_000, work=10**10, chains=4, favourites=True)
    assert listed(Belief(view, draws)) == pytest.approx(chances, rel=1e-4)
    sampled = layouts(Belief(view, draws))
    assert sum(abs(chances[x] - sampled[x] / sampled.total()) for x in chances) / 2 < 0.06


def test_only_the_expert_takes_four_ships_of_classics_fleet_as_a_sign_of_the_fifth():
    rules = Rules.from_dict({"extends": "tactical", "turn": {"sinking": "shown"}})
    sunk = [f"{c}{row}" for row, n in ((1, 5), (3, 4), (5, 3), (7, 3)) for c in "ABCDE"[:n]]
    game = besiege(rules, "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9", [*sunk, "recon A1-J10"])
    expert, hard = (analyse(game.view(0), EFFORTS[level], 1).belief for level in ("expert", "hard"))
    assert expert.shares[expert.unhit == 2].sum() > 0.9
    assert hard.shares[hard.unhit == 2].sum() < 0.4


@pytest.mark.parametrize(
    "limits",
    [
        {"max_ships": 1, "max_length": 1},
        {"min_ships": 3, "max_ships": 3, "min_length": 2, "min_squares": 9, "max_squares": 9},
        {"max_ships": 20, "max_length": 26, "max_squares": 300},
        {"max_ships": 6, "max_length": 3, "shapes": [["XX", "X."]]},
    ],
)
def test_any_limits_give_odds_that_the_sampler_can_use(limits):
    rules = small_rules(26, 26, limits)
    table = favour(rules.fleet, rules.board)
    assert table.shape[:2] == prior.designs(rules.fleet, rules.board).shape
    assert 1 <= table.min() < table.max() <= 500
