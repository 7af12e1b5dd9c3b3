"""A glimpse of the newer presets. For their figures, see benchmarks/balance.py."""

import pytest

from battleship import Rules
from battleship.lab.run.players import Entrant
from battleship.lab.run.schedule import Run
from battleship.lab.stats.trials import Mirror
from battleship.rules.head_start import head_start
from benchmarks.balance import CHILD, EASY, PRESETS
from tests.lab.support import Here


@pytest.mark.parametrize("name", PRESETS)
def test_every_ability_gets_used(name):
    mirror = Mirror(Rules.load(name), Entrant("hard"), 8, seed=1)

    def idle():
        return [ability for ability, uses in mirror.actions.items() if not uses.mean().mean]

    Run([mirror]).play(Here(), idle)
    assert (idle(), mirror.forfeits) == ([], {})


def test_a_full_head_start_turns_a_childs_losses_into_wins():
    even = Rules.load("classic")
    without, helped = trials = [Mirror(rules, EASY, 20, 1) for rules in (even, head_start(even, 3))]
    for trial in trials:
        trial.entrants = CHILD, EASY
    Run(trials).play(Here())
    assert without.wins[0] < 10 < 17 < helped.wins[0]
