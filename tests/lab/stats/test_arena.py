import json
import shutil
from pathlib import Path

import pytest

from battleship import Refusal, Rules
from battleship.lab.run.players import Entrant
from battleship.lab.run.pool import Pool
from battleship.lab.run.schedule import Run
from battleship.lab.stats.arena import Arena
from tests.command import run
from tests.lab.support import Here

HUNTER = Path(__file__).parents[3] / "examples" / "hunter.py"
RULES = Rules.from_dict(
    {"board": {"width": 5, "height": 5}, "fleet": {"ships": [2, 2]}, "intel": {}}
)


def standings(*bots, games=4, runner=None):
    arena = Arena(
        [f"tests.lab.bots:{bot}" if bot.istitle() else bot for bot in bots], RULES, games, 1
    )
    Run(list(arena.duels.values())).play(runner or Here())
    return [standing.to_dict() for standing in arena.standings()]


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Raises", "raised KeyError: '[/oops]\\x1b[2J' (bots.py, line"),
        ("Exits", "raised SystemExit: 3"),
        ("Repeats", "played “A1”, which is illegal (already-bombed): A1 has been bombed"),
        ("Silent", "played “None”, which is illegal (unknown-action)"),
        ("Overlaps", "deployed “A1-B1, A1-A2”, which is illegal (bad-fleet)"),
        ("Bends", "(bad-fleet)"),
        ("Needy", "missing 1 required positional argument"),
    ],
)
def test_a_bot_that_misbehaves_forfeits_with_the_reason(bot, reason):
    winner, loser = standings(bot, "easy")
    assert (winner["player"], winner["wins"]["mean"], winner["forfeits"]) == ("easy", 1, [])
    [forfeit] = loser["forfeits"]
    assert forfeit["games"] == 4
    assert reason in forfeit["reason"]


@pytest.mark.parametrize(
    ("bot", "limit", "reason"),
    [("Crashes", None, "ended its process (exit code 7)"), ("Hangs", 0.3, "more than 0.3 s")],
)
def test_a_bot_that_kills_or_hangs_its_worker_forfeits_too(bot, limit, reason):
    winner, loser = standings("easy", bot, games=2, runner=Pool(1, move_seconds=limit))
    assert (winner["player"], winner["games"], winner["forfeits"]) == ("easy", 2, [])
    assert loser["forfeits"][0]["games"] == 2
    assert reason in loser["forfeits"][0]["reason"]


def test_ask_cannot_trip_the_other_bot():
    assert [each["forfeits"] for each in standings("Asks", "Plodder")] == [[], []]


def test_everyone_plays_everyone():
    table = standings("easy", "easy", "Exits")
    assert [(each["player"], each["games"], each["wins"]["mean"]) for each in table] == [
        ("easy (1)", 8, 0.75),
        ("easy (2)", 8, 0.75),
        ("tests.lab.bots:Exits", 8, 0),
    ]


@pytest.mark.parametrize(
    ("players", "message"),
    [
        (["easy"], "two players or more"),
        (["easy", "hrad"], "Did you mean “hard”"),
        (["easy", "no_such_bot:Bot"], "No module named 'no_such_bot'"),
        (["easy", "tests.lab.bots:Ploder"], "Did you mean “Plodder”"),
        (["easy", ":"], "Cannot import"),
        (["easy", "tests/lab/bots.py"], "Say which class plays"),
    ],
)
def test_a_player_that_cannot_be_found_is_refused(players, message):
    with pytest.raises(Refusal, match=message):
        Arena(players, RULES, 2, 1)


@pytest.mark.parametrize(
    "typed",
    ["examples.hunter.Hunter", "examples/hunter.py", "./examples/hunter.py:Hunter", str(HUNTER)],
)
def test_a_bot_is_found_however_it_is_named(typed):
    assert type(Entrant.read(typed).make(1)).__name__ == "Hunter"


def test_the_command_finds_bots_in_the_current_folder(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "bots.py", tmp_path / "mine.py")
    players = "easy", "mine:Plodder", "mine.py:Raises"
    flags = "--rules", "classic", "--games", 2, "--workers", 1, "--json", "out.json"
    done = run(tmp_path, "arena", *players, *flags, PYTHONSAFEPATH="1")
    assert done.returncode == 0
    assert "2 games between each two players" in done.stdout
    assert "The seed, 1, decides the luck" in done.stdout
    assert "mine.py:Raises forfeited\n- 4 games: raised KeyError: '[/oops]" in done.stdout
    table = json.loads((tmp_path / "out.json").read_text())
    assert [each["games"] for each in table] == [4, 4, 4]
    assert table[0]["turns"]["mean"] >= 17
