"""The `battleship` command as a user runs it, with its data in a test's own folder."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "battleship"]


def environment_for(folder, **extra):
    dropped = ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES")
    kept = {key: value for key, value in os.environ.items() if key not in dropped}
    return kept | {"BATTLESHIP_DATA": str(folder / "data"), "PYTHONUTF8": "1"} | extra


def run(folder, *arguments, typed=(), **extra):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed),
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env=environment_for(folder, **extra),
        timeout=300,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
