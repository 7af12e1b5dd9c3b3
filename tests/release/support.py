"""The frozen files, and what it means to agree with one."""

import io
import json
import runpy
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

from battleship import Rules

FOLDER = Path(__file__).with_name("frozen")
PRESETS = "tactical tactical-basic classic arsenal admiral total-war salvo russian"
RULE_SETS = {name: name for name in PRESETS.split()} | {
    path.stem: str(path) for path in sorted(Path(__file__).with_name("rules").glob("*.toml"))
}
"""By name, what `Rules.load` and the commands take."""


def load(name):
    return Rules.load(RULE_SETS[name])


def frozen(subject):
    """Its entries by name. The file has one on each line."""
    lines = (FOLDER / f"{subject}.jsonl").read_text(encoding="utf-8").splitlines()
    return dict(map(json.loads, lines))


def assert_kept(today, release, where="answer"):
    """Keys may have been added, at any depth. Nothing else may differ."""
    if isinstance(release, dict) and isinstance(today, dict):
        for key, value in release.items():
            assert key in today, f"{where} has lost {key!r}"
            assert_kept(today[key], value, f"{where}.{key}")
    elif isinstance(release, list) and isinstance(today, list) and len(today) == len(release):
        for place, value in enumerate(release):
            assert_kept(today[place], value, f"{where}[{place}]")
    else:
        assert json.dumps(today) == json.dumps(release), f"{where}: {today!r}, was {release!r}"


def printed(*arguments):
    """What the command prints. It runs in this process, which is far quicker than starting one."""
    screen = io.StringIO()
    argv = patch.object(sys, "argv", ["battleship", *arguments])
    with argv, redirect_stdout(screen), suppress(SystemExit):
        runpy.run_module("battleship", run_name="__main__")
    return screen.getvalue()
