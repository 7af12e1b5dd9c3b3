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
    best = best_rectangles(belief, kind, RULES.board.squares, 1, np.array([[2, 1, 2, 3]]), 1)
    ((area, told),) = best.items()
    counts = [int(report.found) for report, _ in played(belief, scan.at(area))]
    assert foreseen(belief, scan, [scan.at(area)])[0][0].tolist() == counts
    assert told == pytest.approx(bits(counts))
    assert told > bits(report for report, _ in played(belief, scan.at(start)))


BLOCK = {"pattern": ["XXX"] * 3, "overhang": True}
LOOKS = {kind: {"reports": kind, **BLOCK} for kind in COUNTS} | {"radar": {"reports": "distance"}}
RUNS = {"torpedo": {"travels": True}, "lance": {"travels": True, "sinks": True}}
ISLAND = {"map": ["......", "..#...", "......", "......", "....#."]}
MIXED = {"ships": {"hook": {"pattern": ["XX", "X."]}, "sloop": 3, "raft": 1}, "decoys": 2}


@pytest.mark.parametrize(
    ("tables", "name"),
    [
        *[({"scans": LOOKS}, name) for name in LOOKS],
        *[({"weapons": RUNS}, name) for name in RUNS],
        ({"weapons": {"blast": BLOCK}, "turn": {"hits": "count"}}, "blast"),
        ({"weapons": {"dart": {}}, "turn": {"hits": "named"}}, "dart"),
    ],
)
def test_the_kernel_foresees_what_the_referee_would_tell(tables, name):
    rules = small_rules(6, 5, MIXED, board=ISLAND, **tables)
    view = besiege(rules, "A1+B1+A2, C4-E4, F1, decoy A5, decoy E2", ["B1", "D4", "C3"]).view(0)
    belief, ability = analyse(view, EFFORTS["medium"], 1).belief, rules.abilities[name]
    actions, fleets = view.options(name)[::3], belief.some_fleets(10**6)
    for action, found, damage in zip(actions, *foreseen(belief, ability, actions), strict=True):
        told = []
        for fleet, hits in zip(fleets, damage.tolist(), strict=True):
            report = ability.outcome(action, fleet, view.own, view.enemy)
            report.enter(view.own.copy(), after := view.enemy.copy())
            assert hits == after.damage - view.enemy.damage or not ability.effect.damages
            answers = map(report.told().get, ("count", "answer", "distance", "names"))
            told.append(str([rules.counted or after.hits, *answers]))
        # The kernel's outcomes part the fleets as the reports do.
        assert (
            len({*found.tolist()}) == len({*told}) == len({*zip(found.tolist(), told, strict=True)})
        )
