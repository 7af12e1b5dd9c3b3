import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from battleship import Rules
from battleship.rules import PRESETS
from tests.command import run

RECORD = Path(__file__).parent.parent / "game" / "record-v1.txt"


@pytest.mark.parametrize(
    ("program", "unwanted"),
    [
        ("from battleship.cli import app; app(['--help'], standalone_mode=False)", ["pydantic"]),
        ("from battleship import Game, Record, Rules; Rules.load('tactical')", []),
    ],
    ids=["help", "referee"],
)
def test_neither_numba_nor_the_server_is_loaded(program, unwanted):
    program += "; import sys; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    loaded = set(done.stdout.decode().split())
    assert "battleship" in loaded
    assert not loaded & {"numba", "numpy", "starlette", "uvicorn", "sqlalchemy", *unwanted}


def test_there_is_one_version(tmp_path):
    assert run(tmp_path, "--version").stdout == f"battleship {version('tactical-battleship')}\n"


def test_rules_are_listed_explained_and_written_out(tmp_path):
    listed = [line.split()[0] for line in run(tmp_path, "rules").stdout.splitlines() if line]
    assert set(listed) >= set(PRESETS)
    (file := tmp_path / "mine.toml").write_text(
        run(tmp_path, "rules", "admiral", "--toml").stdout, "utf-8"
    )
    assert Rules.load(file) == Rules.load("admiral")
    assert "Outlined in pink" in " ".join(run(tmp_path, "rules", "explain", file).stdout.split())


def test_checking_reports_on_every_file(tmp_path):
    (tmp_path / "bad.toml").write_text("[board]\nwidht = 8")
    done = run(tmp_path, "rules", "check", "bad.toml", "classic", "missing.toml")
    assert done.returncode == 1 and "is valid" in done.stdout
    assert "bad.toml: board.widht: Unknown key. Did you mean “width”?" in done.stderr
    assert "missing.toml: There is no preset or file" in done.stderr


def test_a_record_is_shown_whole_or_step_by_step(tmp_path):
    whole = run(tmp_path, "replay", RECORD).stdout
    assert "1. Port used recon on A1-E5: 2 ships." in whole
    assert "Port won by striking the Admiral." in whole
    assert run(tmp_path, "replay", RECORD, "--step", typed=["", "quit"]).stdout.count("# ship") == 2


def test_verify_refuses_a_moved_ship_a_false_report_and_another_hash(tmp_path):
    text = RECORD.read_text("utf-8")
    assert "Every report is true" in run(tmp_path, "verify", RECORD).stdout
    assert "Neither fleet" in run(tmp_path, "verify", RECORD, "--hash", "0" * 64).stderr
    for true, false, cause in [
        ("H8-H9", "H7-H8", "hash"),
        ("A1-E5 -> 2", "A1-E5 -> 3", "says “2”"),
    ]:
        (forged := tmp_path / "forged.txt").write_text(text.replace(true, false), "utf-8")
        done = run(tmp_path, "verify", forged)
        assert done.returncode == 1 and cause in done.stderr


def test_checking_warns_of_an_empty_file(tmp_path):
    (tmp_path / "empty.toml").write_text("# nothing yet\n")
    done = run(tmp_path, "rules", "check", "empty.toml")
    assert done.returncode == 0 and "empty.toml: Warning: " in done.stderr
    assert "empty" in done.stderr.partition("Warning")[2]
