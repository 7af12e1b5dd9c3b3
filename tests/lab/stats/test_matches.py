"""The arena's matches, records and files of fleets."""

import json

import pytest

from battleship import Record, Refusal
from battleship.lab import commands
from battleship.lab.run.pool import Pool
from tests.command import run
from tests.lab.support import Here

RULES = 'name = "Pond"\nboard = { width = 5, height = 5 }\nfleet = { ships = [2, 2] }\n'
LAST_ROWS = "D5-E5, D3-E3"


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "pond.toml").write_text(RULES)

    def play(*bots, games=None, runner=None, match=1, fleets=None, records=None):
        players = [f"tests.lab.bots:{bot}" if bot.istitle() else bot for bot in bots]
        out, listed = tmp_path / "out.json", None
        if fleets is not None:
            (listed := tmp_path / "fleets.txt").write_text(fleets)
        rules, files = str(tmp_path / "pond.toml"), {"fleets": listed, "records": records}
        commands.arena(players, rules, games, 1, runner or Here(), match=match, json=out, **files)
        return {each["player"].split(":")[-1]: each for each in json.loads(out.read_text())}

    return play


def test_a_bot_learns_within_a_match_and_starts_afresh_in_the_next(arena):
    fleets = f"{LAST_ROWS}\n" * 5
    assert arena("Learner", fleets=fleets)["Learner"]["by_fleet"] == [25] * 5
    assert arena("Learner", fleets=fleets, match=3)["Learner"]["by_fleet"] == [25, 4, 4, 25, 4]


def test_in_a_match_the_seats_swap_and_both_bots_and_levels_learn(arena, tmp_path):
    for learner in ("Learner", "hard"):
        arena("Stubborn", learner, games=6, match=6, records=tmp_path / learner)
        records = [Record.load(path) for path in sorted((tmp_path / learner).iterdir())]
        assert [record.names[0].endswith(learner) for record in records] == [False, True] * 3
        for record in records[3:]:
            assert record.names[record.game.winner].endswith(learner)
            assert len(record.game.reports) <= 8


def test_a_bot_that_raises_while_learning_forfeits_but_only_in_a_match(arena):
    assert arena("Unteachable", "easy", games=2)["Unteachable"]["forfeits"] == []
    [forfeit] = arena("easy", "Unteachable", games=4, match=2)["Unteachable"]["forfeits"]
    assert (forfeit["games"], forfeit["reason"][:21]) == (4, "raised ValueError: no")


def test_a_bot_that_kills_its_worker_forfeits_the_whole_match(arena):
    table = arena("easy", "Crashes", games=3, match=3, runner=Pool(1))
    assert (table["easy"]["wins"]["mean"], table["easy"]["forfeits"]) == (1, [])
    assert table["Crashes"]["forfeits"][0]["games"] == 3


def test_records_agree_with_the_table_and_a_second_run_overwrites_none(arena, tmp_path):
    folder = tmp_path / "new" / "games"
    table = arena("easy", "beginner", "Plodder", games=2, records=folder)
    before = {path: path.read_text() for path in folder.iterdir()}
    winners = [each.names[each.game.winner] for each in map(Record.parse, before.values())]
    assert (len(winners), winners.count("easy")) == (6, 4 * table["easy"]["wins"]["mean"])
    arena("easy", "Repeats", games=1, records=folder)
    assert {path: path.read_text() for path in before} == before
    assert not Record.load(folder / "game-00007.txt").game.over


def test_players_are_scored_on_the_same_fleets_and_a_forfeit_beats_none(arena, tmp_path):
    fleets = f"# two of them\nA1-B1, A2-B2\n\n{LAST_ROWS}  # the far end\nA1-A2, B1-B2\n"
    table = arena("Raises", "Plodder", fleets=fleets, games=2, records=tmp_path / "games")
    assert list(table) == ["Plodder", "Raises"]
    assert (table["Plodder"]["by_fleet"], table["Plodder"]["turns"]["mean"]) == ([7, 25], 16)
    assert (table["Raises"]["by_fleet"], table["Raises"]["beaten"]) == ([None, None], 0)
    assert len(Record.load(tmp_path / "games" / "game-00004.txt").game.reports) == 25


@pytest.mark.parametrize(
    ("fleets", "message"),
    [(f"{LAST_ROWS}\n\nA1-C1, A2-B2", "Line 3 of .* for Pond. .*lengths"), ("# \n", "no fleets")],
)
def test_a_bad_file_of_fleets_is_refused_before_any_game(arena, fleets, message):
    with pytest.raises(Refusal, match=message):
        arena("easy", fleets=fleets)


def test_a_file_in_place_of_the_records_folder_is_refused(arena, tmp_path):
    with pytest.raises(Refusal, match="Cannot write"):
        arena("easy", "easy", records=tmp_path / "pond.toml")


def test_the_command_takes_all_three(tmp_path):
    (tmp_path / "fleets.txt").write_text("A1-E1, B5\nC3-C6\n")
    flags = "--fleets", "fleets.txt", "--match", 2, "--records", "games", "--workers", 1
    done = run(tmp_path, "arena", "beginner", *flags)
    assert "Tactical: 2 fleets, with no return fire." in done.stdout
    assert len(list((tmp_path / "games").iterdir())) == 2
