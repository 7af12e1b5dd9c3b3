"""`battleship lab`, as a user runs it."""

import csv
import json
import os
import signal
import socket
import subprocess
import sys

import pytest

from battleship import Refusal
from battleship.lab import commands
from battleship.lab.report.files import write
from battleship.lab.run import cluster
from battleship.lab.stats.study import Settings
from tests.command import COMMAND, environment_for, run
from tests.lab.support import COIN_TOML, SMALL_TOML

FIGURES = "turns", "first_player_wins", "stronger_wins", "comebacks", "admiral_endings"


def test_it_compares_rule_sets_and_writes_all_three_files(tmp_path):
    (tmp_path / "coin.toml").write_text(COIN_TOML)
    files = "--json", "a.json", "--csv", "a.csv", "--report", "a.html"
    done = run(tmp_path, "lab", "tactical", "coin.toml", "--games", 3, "--seed", 5, *files)
    assert done.returncode == 0
    told = json.loads((tmp_path / "a.json").read_text())
    assert [(each["rules"], each["games"]) for each in told] == [("tactical", 3), ("coin.toml", 3)]
    for figure in (each[key] for each in told for key in FIGURES):
        assert list(figure) == ["mean", "low", "high"]
        assert figure["low"] <= figure["mean"] <= figure["high"]
    rows = csv.DictReader((tmp_path / "a.csv").read_text().splitlines())
    assert [row["name"] for row in rows] == ["Tactical", "Coin"]
    assert "<svg" in (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "First player wins" in done.stdout
    assert "orfeit" not in done.stdout


def test_designs_are_read_as_people_list_them(tmp_path):
    (tmp_path / "small.toml").write_text(SMALL_TOML)
    designs = [f"--design={each}" for each in ("3+2", "[1, 4]", "2-2-1", "3 1")]
    done = run(tmp_path, "lab", "small.toml", "--games=1", "--level=easy", "--workers=1", *designs)
    assert all(f"Ships of {each}" in done.stdout for each in ("3+2", "4+1", "2+2+1", "3+1"))
    assert "as in 5,3,1,1" in run(tmp_path, "lab", "small.toml", "--design=big").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process group.")
def test_figures_show_as_it_runs_and_ctrl_c_reports_the_games_so_far(tmp_path):
    (tmp_path / "small.toml").write_text(SMALL_TOML)
    with subprocess.Popen(
        [*COMMAND, "lab", "small.toml", "--games", "100000000", "--json", "a.json"],
        cwd=tmp_path,
        env=environment_for(tmp_path),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            assert any("Comebacks" in line for line in process.stderr)
            os.killpg(process.pid, signal.SIGINT)
            out, errors = process.communicate(timeout=120)
        finally:
            process.kill()
    [told] = json.loads((tmp_path / "a.json").read_text())
    assert (process.returncode, told["complete"]) == (130, False)
    assert told["games"] > 0
    assert f"{told['games']:,} of 100,000,000 games" in out
    assert "Traceback" not in errors


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("missing/a.html", "no such folder"),
        (".", "directory|denied"),
        ("old.json", "already uses"),
        ("coin.toml", "already uses"),
    ],
)
def test_a_file_that_cannot_be_written_is_refused_before_any_game(tmp_path, html, reason):
    rules, old = tmp_path / "coin.toml", tmp_path / "old.json"
    rules.write_text(COIN_TOML)
    old.write_text("kept")
    files = {"json": old, "csv": tmp_path / "new.csv", "html": tmp_path / html}
    with pytest.raises(Refusal, match=f"Cannot write .*({reason})"):
        commands.lab([str(rules)], Settings(5, 1), runner=None, **files)
    assert (old.read_text(), sorted(tmp_path.iterdir())) == ("kept", [rules, old])


def test_one_file_that_fails_at_the_end_does_not_cost_the_others(tmp_path):
    with pytest.raises(Refusal, match="gone"):
        write([(tmp_path / "gone/a", lambda: "a"), (tmp_path / "b", lambda: "b")])
    assert (tmp_path / "b").read_text() == "b"


def test_a_scheduler_that_does_not_answer_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        games = cluster.Cluster(f"tcp://127.0.0.1:{deaf.getsockname()[1]}").play(iter(()), [])
        with pytest.raises(Refusal, match="No Dask scheduler answers"):
            next(games)


@pytest.mark.parametrize(
    "address", ["", "127.0.0.1:99999", "tcp://127.0.0.1:port", "x://127.0.0.1:1"]
)
def test_what_is_no_address_is_refused(address):
    with pytest.raises(Refusal, match="is not an address"):
        next(cluster.Cluster(address).play(iter(()), []))


def test_without_dask_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(Refusal, match=r"pip install .*\[dask\]"):
        next(cluster.Cluster("unused").play(iter(()), []))
