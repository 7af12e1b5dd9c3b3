"""What the kernels say an action would find, against what the referee reports."""

from collections import Counter
from math import log2

import numpy as np
import pytest

from battleship.board.squares import rectangle, square_at
from battleship.computer.belief.outcomes import COUNTS, best_rectangles, entropies, foresee, paths
from battleship.computer.choice.analysis import analyse
from battleship.computer.levels import EFFORTS
from tests.computer.support import besiege, small_rules, strike

RULES = small_rules(
    6,
    5,
    {"max_ships": 4, "max_length": 4, "max_squares": 9},
    turn={"sinking": "silent"},
    weapons={"fan": {"pattern": ["XX", "X."]}, "net": {"pattern": ["XX"], "sinks": True}},
    scans={f"see {kind}": {"reports": kind} for kind in COUNTS},
)
OPENING = ["B2", "C2", "E4"]


@pytest.fixture(scope="module")
def belief():
    return analyse(besiege(RULES, "B2-D2, A4-A5", OPENING).view(0), EFFORTS["medium"], 1).belief


def foreseen(belief, ability, actions):
    return foresee(belief, ability, actions, paths(ability, actions, belief.board))


def played(belief, action):
    """For each sampled fleet, the report and the new squares hit."""
    for fleet in belief.some_fleets(10**6):
        game = besiege(RULES, fleet, OPENING)
        report = strike(game, action)
        yield report, (game.view(0).enemy.hits & ~belief.view.enemy.hits).bit_count()


def bits(outcomes):
    counts = Counter(outcomes)
    return -sum(n / counts.total() * log2(n / counts.total()) for n in counts.values())


@pytest.mark.parametrize("name", ["fan", "net"])
def test_an_attacks_damage(belief, name):
    weapon = RULES.abilities[name]
    actions = weapon.options(RULES.board)[10:40:6]
    found, damage = foreseen(belief, weapon, actions)
    for action, told, hits in zip(actions, entropies(found), damage, strict=True):
        reports, expected = zip(*played(belief, action), strict=True)
        assert hits.tolist() == list(expected)
        if not weapon.effect.sinks:
            assert told == pytest.approx(bits(reports))


@pytest.mark.parametrize("kind", COUNTS)
def test_a_scans_count_and_the_best_rectangle(belief, kind):
    scan, start = RULES.abilities[f"see {kind}"], rectangle(square_at(2, 1), square_at(2, 3))
    best = best_rectangles(belief, kind, RULES.board.squares, 1, np.array([[2, 1, 2, 3]]))
    ((area, told),) = best.items()
    counts = [int(report.found) for report, _ in played(belief, scan.at(area))]
    assert foreseen(belief, scan, [scan.at(area)])[0][0].tolist() == counts
    assert told == pytest.approx(bits(counts))
    assert told > bits(report for report, _ in played(belief, scan.at(start)))
