import subprocess
import sys
from pathlib import Path

import pytest

from battleship import Rules
from battleship.lab.run.players import Entrant
from battleship.lab.run.schedule import Run
from battleship.lab.stats.arena import Arena
from battleship.lab.stats.trials import Mirror
from battleship.rules import PRESETS
from tests.lab.support import Here
from tests.serving import Server

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("preset", PRESETS)
def test_the_python_bot_plays_every_preset(preset):
    arena = Arena(["examples.hunter:Hunter", "easy"], Rules.load(preset), 2, 1)
    Run(list(arena.duels.values())).play(Here())
    standings = arena.standings()
    assert [each.forfeited for each in standings] == [0, 0]
    assert sum(each.wins for each in standings) == 2


def test_the_http_bot_plays_a_whole_game(tmp_path):
    with Server(tmp_path) as server:
        command = [sys.executable, EXAMPLES / "http_bot.py", server.url]
        done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    *shots, verdict = done.stdout.splitlines() or [done.stderr]
    assert verdict in ("I won.", "I lost."), done.stderr
    assert len(shots) >= 16


def test_last_chance_makes_the_admiral_rarer():
    rule_sets = Rules.load("admiral"), Rules.load(EXAMPLES / "last-chance.toml")
    plain, last = trials = [Mirror(rules, Entrant("easy"), 30, 1) for rules in rule_sets]
    Run(trials).play(Here())
    assert last.endings["admiral"] < plain.endings["admiral"] / 2
