"""What the kernels say an action would find, against what the referee reports."""

from collections import Counter
from math import log2

import numpy as np
import pytest

from battleship import Fleet
from battleship.board import Ship
from battleship.board.squares import rectangle, square_at
from battleship.computer.belief.fleets import as_aims, entropies
from battleship.computer.choice.analysis import analyse
from battleship.computer.levels import EFFORTS
from battleship.game import Attack, Scan
from battleship.rules import Reports
from tests.computer.support import besiege, small_rules, strike

RULES = small_rules(
    6,
    5,
    {"max_ships": 4, "max_length": 4, "max_squares": 9},
    turn={"sinking": "silent"},
    weapons={"fan": {"pattern": ["XX", "X."]}, "net": {"pattern": ["XX"], "sinks": True}},
    scans={f"see {kind}": {"reports": kind} for kind in Reports},
)
OPENING = ["B2", "C2", "E4"]


@pytest.fixture(scope="module")
def belief():
    return analyse(besiege(RULES, "B2-D2, A4-A5", OPENING).view(0), EFFORTS["medium"], 1).belief


def box_squares(box):
    return rectangle(square_at(*box[:2]), square_at(*box[2:4]))


def played(belief, action):
    """For each sampled fleet, the report and the new squares hit."""
    ships = [Ship(box_squares(box)) for box in belief.ships.T.tolist()]
    for row in belief.fleets.tolist():
        game = besiege(RULES, Fleet(tuple(ships[i] for i in row if i)), OPENING)
        report = strike(game, action)
        yield report, (game.view(0).enemy.hits & ~belief.view.enemy.hits).bit_count()


def bits(outcomes):
    counts = Counter(outcomes)
    return -sum(n / counts.total() * log2(n / counts.total()) for n in counts.values())


@pytest.mark.parametrize("name", ["fan", "net"])
def test_an_attacks_damage(belief, name):
    weapon = RULES.abilities[name]
    sets = weapon.shape.placements(RULES.board)[10:40:6]
    found, damage = belief.aim(weapon, as_aims(sets))
    for squares, told, hits in zip(sets, entropies(found), damage, strict=True):
        reports, expected = zip(*played(belief, Attack(name, squares)), strict=True)
        assert hits.tolist() == list(expected)
        if not weapon.sinks:
            assert told == pytest.approx(bits(reports))


@pytest.mark.parametrize("kind", Reports)
def test_a_scans_count_and_the_best_rectangle(belief, kind):
    name, start = f"see {kind}", np.array([[2, 1, 2, 3]])
    boxes, told = belief.rectangles(kind, RULES.board.squares, 1, start)
    area = box_squares(boxes[0].tolist())
    counts = [int(report.found) for report, _ in played(belief, Scan(name, area))]
    assert belief.aim(RULES.abilities[name], as_aims([area]))[0][0].tolist() == counts
    assert told[0] == pytest.approx(bits(counts))
    assert told[0] > bits(r for r, _ in played(belief, Scan(name, box_squares(start[0].tolist()))))
