"""Bring .venv up to date with a file of pins: python3 scripts/environment.py play|dev

This runs before anything is installed, and perhaps on a Python too old for the game.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
UV = os.environ.get("UV")  # `uv run` gives its own path here.

_WAY_OUT = "Or install uv, which fetches a Python that fits, and run: uv run play.py"


def prepare(pins: str) -> Path:
    """The environment's Python. If that cannot be had, it exits and says why."""
    requirements, stamp = ROOT / "requirements" / f"{pins}.txt", HOME / f".{pins}"
    # The game is installed by its path, so a folder that has moved is out of date too.
    inputs = [requirements.read_bytes(), (ROOT / "pyproject.toml").read_bytes(), bytes(ROOT)]
    wanted = hashlib.sha256(b"".join(inputs)).digest()
    if stamp.exists() and stamp.read_bytes() == wanted and _runs("-c", ""):
        return PYTHON
    fresh = not _usable()
    if fresh and sys.version_info < OLDEST:
        sys.exit(
            "Python 3.11 or later is needed. Name one: python3.11 play.py, "
            f"or make PYTHON=python3.11\n{_WAY_OUT}"
        )
    print("Installing into .venv; the first time may take a minute or two.", file=sys.stderr)
    try:
        if fresh:
            _create()
        _install(requirements)
        stamp.write_bytes(wanted)
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        # Left there, it would tie the next attempt to the Python that has just failed.
        if fresh and not stamp.exists():
            shutil.rmtree(HOME, ignore_errors=True)
    return PYTHON


def _usable() -> bool:
    if not _runs("-c", f"import sys; sys.exit(sys.version_info < {OLDEST})"):
        return False
    return bool(UV) or _runs("-c", "import pip") or _runs("-m", "ensurepip")


def _runs(*arguments: str) -> bool:
    try:
        return subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _create() -> None:
    shutil.rmtree(HOME, ignore_errors=True)
    maker = [UV, "venv", "--quiet", "--python", sys.executable] if UV else None
    if subprocess.call([*(maker or [sys.executable, "-m", "venv"]), HOME]):
        hint = "" if UV else f" On Debian or Ubuntu: sudo apt install python3-venv\n{_WAY_OUT}"
        sys.exit(f"\nCould not make .venv, for the reason above.{hint}")


def _install(requirements: Path) -> None:
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    installer = [UV, "pip", "install", "--python", PYTHON] if UV else pip
    # To build this one takes LLVM's own source, and fails slowly and obscurely.
    options = ["--quiet", "--only-binary", "llvmlite"]
    if subprocess.call([*installer, *options, "-r", requirements, "-e", ROOT]):
        hint = "" if UV else f"\nIf this Python is too new for Numba, use an older one. {_WAY_OUT}"
        sys.exit(f"\nCould not install, for the reason above. Check the network, and retry.{hint}")


if __name__ == "__main__":
    if sys.argv[1:] not in (["play"], ["dev"]):
        sys.exit(__doc__)
    prepare(sys.argv[1])
