"""Check that the pins cover pyproject.toml, and are wheels on every system: python .ci/pins.py"""

import subprocess
import sys
import tomllib
from itertools import count
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).resolve().parent.parent
UV = find_uv_bin()
PROJECT = ROOT / "pyproject.toml"
PLAY, SITE, DEV = (ROOT / "requirements" / f"{name}.txt" for name in ("play", "site", "dev"))

_NEEDS = {
    PLAY: [PROJECT],
    SITE: [PROJECT, "--extra", "postgres"],
    DEV: [PROJECT, "--all-extras", "--group", f"{PROJECT}:dev"],
}
_LINUX = "x86_64-manylinux_2_28"
_SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Apple silicon": "aarch64-apple-darwin",
    "Intel Mac": "x86_64-apple-darwin",
    "ARM Linux": "aarch64-manylinux_2_28",
    "x86 Linux": _LINUX,
}


def oldest_python() -> str:
    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]
    return str(project["requires-python"]).removeprefix(">=")


def newest_python() -> str:
    """The last one on which every pin that the game needs has a wheel."""
    minors = count(int(_launcher_pythons()[-1].removeprefix("3.")))
    return f"3.{next(minor for minor in minors if _fault(PLAY, _LINUX, f'3.{minor + 1}'))}"


def _launcher_pythons() -> list[str]:
    """Those that `uv run play.py` may choose."""
    lines = (ROOT / "play.py").read_text(encoding="utf-8").splitlines()
    (bounds,) = (line.split('"')[1] for line in lines if line.startswith("# requires-python"))
    first, beyond = (int(bound.split(".")[1]) for bound in bounds.split(","))
    return [f"3.{minor}" for minor in range(first, beyond)]


def _fault(pins: Path, platform: str, python: str) -> str:
    """Why the project cannot be installed there from pinned wheels alone; empty if it can."""
    target = ["--python-platform", platform, "--python-version", python, "--only-binary", ":all:"]
    plain = ["--no-header", "--no-annotate", "--no-python-downloads"]
    command = [UV, "pip", "compile", *_NEEDS[pins], "--constraint", pins, *target, *plain]
    # What an earlier case has fetched usually serves, and is ten times as quick.
    done = subprocess.run([*command, "--offline"], capture_output=True, text=True)
    if done.returncode:
        done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        if "No solution found" not in done.stderr:  # The network, say, which settles nothing.
            sys.exit(done.stderr)
        return done.stderr
    pinned = pins.read_text(encoding="utf-8").split()
    loose = [package for package in done.stdout.split() if package not in pinned]
    return f"Run `make pins` for {', '.join(loose)}." if loose else ""


def main() -> None:
    pythons = _launcher_pythons()
    for system, platform in _SYSTEMS.items():
        cases = [(DEV, pythons[-1]), *((PLAY, python) for python in pythons)]
        cases += [(SITE, pythons[0])] if "linux" in platform else []
        for pins, python in cases:
            if fault := _fault(pins, platform, python):
                sys.exit(f"{pins.name} on {system}, with Python {python}:\n{fault}")
    print(f"The pins are wheels on {', '.join(_SYSTEMS)}, for Python {', '.join(pythons)}.")


if __name__ == "__main__":
    main()
