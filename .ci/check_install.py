"""Install the package in a clean environment elsewhere, make that read-only, and play a game.

python .ci/check_install.py newest   # a wheel, with the pins, on the newest Python that they allow
python .ci/check_install.py lowest   # a wheel, with the lowest versions and Python, on PostgreSQL
python .ci/check_install.py git      # pip install git+file://… of the last commit
"""

import os
import shutil
import stat
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pexpect
from game import PATIENCE, play
from pins import PLAY, PROJECT, ROOT, UV, newest_python, oldest_python

sys.path.append(str(ROOT))
from tests.postgres import Postgres
from tests.serving import FLEET, free_port

_COMMANDS = (["--help"], ["sheet", "total-war"], ["lab", "classic", "--games", "2"])


def find_python(version: str, folder: Path) -> str:
    """One that is here already; or else conda-forge's, given micromamba; or else uv's own."""
    found = subprocess.run([UV, "python", "find", version], capture_output=True, text=True)
    if found.returncode == 0:
        return found.stdout.strip()
    if not shutil.which("micromamba"):
        return version
    create = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"]
    subprocess.run([*create, "--prefix", folder / "python", f"python={version}"], check=True)
    return str(folder / "python")


def build_wheel(folder: Path) -> Path:
    """By way of the source archive, so that a file left out of either is missed."""
    subprocess.run([UV, "build", "--quiet", "--out-dir", folder, ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    packed = zipfile.ZipFile(wheel).namelist()
    assert {"battleship/py.typed", "battleship/rules/examples/german.toml"} <= set(packed)
    return wheel


def install(how: str, folder: Path) -> Path:
    """The folder of the new environment's commands."""
    home = folder / "environment"
    commands = home / ("Scripts" if os.name == "nt" else "bin")
    if how == "git":
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([commands / "pip", "install", "-q", f"git+{ROOT.as_uri()}"], check=True)
        return commands
    python = find_python(oldest_python() if how == "lowest" else newest_python(), folder)
    subprocess.run([UV, "venv", "--quiet", "--python", python, home], check=True)
    pip = [UV, "pip", "install", "--quiet", "--python", home, "--only-binary", ":all:"]
    if how == "lowest":
        bounds = ["--requirement", PROJECT, "--all-extras", "--resolution", "lowest-direct"]
        subprocess.run([*pip, *bounds], check=True)
    # A copy, since the cache's own files must not become read-only.
    wheel = [build_wheel(folder), "--link-mode", "copy"]
    versions = ["--no-deps"] if how == "lowest" else ["--constraint", PLAY]
    subprocess.run([*pip, *wheel, *versions], check=True)
    return commands


def lock(home: Path) -> None:
    """Root ignores permissions, so a file also takes the place of each cache folder."""
    (package,) = home.glob("**/site-packages/battleship")
    for folder in {source.parent for source in package.rglob("*.py")}:
        cache = folder / "__pycache__"
        if cache.is_dir():
            for compiled in cache.iterdir():
                compiled.unlink()
            cache.rmdir()
        cache.touch()
    for path in [package, *package.rglob("*")]:
        path.chmod(path.stat().st_mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))


@contextmanager
def serving(commands: Path, folder: Path, environment: dict[str, str]) -> Iterator[str]:
    port = free_port()
    command = [commands / "battleship", "serve", "--no-browser", "--port", str(port)]
    url, deadline = f"http://127.0.0.1:{port}/", time.monotonic() + PATIENCE
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.DEVNULL
    ) as server:
        try:
            while True:
                try:
                    httpx.get(url, timeout=PATIENCE, trust_env=False, verify=False)
                    break
                except httpx.ConnectError:
                    assert server.poll() is None and time.monotonic() < deadline, "no server"
                    time.sleep(0.5)
            yield url
        finally:
            server.terminate()


def take_a_turn_at_a_terminal(commands: Path, environment: dict[str, str]) -> None:
    command = str(commands / "battleship"), ["play", "classic", "--level", "easy"]
    with pexpect.spawn(*command, env=environment | {"TERM": "xterm"}, timeout=PATIENCE) as terminal:
        for prompt, line in (("Fleet>", FLEET), ("Your fleet", "ready"), ("Your turn>", "A1")):
            terminal.expect_exact(prompt)
            terminal.send(f"{line}\r")
        terminal.expect_exact("You bombed A1")


def main(how: str) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        commands = install(how, folder)
        lock(commands.parent)
        foreign = ("XDG_", "PYTHON", "NUMBA_", "BATTLESHIP_")
        environment = {k: v for k, v in os.environ.items() if not k.startswith(foreign)}
        environment |= dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(folder / "home"))
        (folder / "home").mkdir()

        def run(program: str, *arguments: str) -> str:
            command = [commands / program, *arguments]
            done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
            assert done.returncode == 0, done.stderr.decode()
            return done.stdout.decode()

        if how == "lowest":
            environment["BATTLESHIP_DATABASE"] = stack.enter_context(Postgres()).new_database()
            run("python", "-c", "import battleship.env, battleship.lab.run.cluster, distributed")
        with serving(commands, folder, environment) as url:
            actions = play(url)
        take_a_turn_at_a_terminal(commands, environment)
        for arguments in _COMMANDS:
            run("battleship", *arguments)
        python = run("python", "--version").strip()
        print(f"Installed {how}, read-only, on {python}: played {actions} actions.")


if __name__ == "__main__":
    if sys.argv[1:] not in (["newest"], ["lowest"], ["git"]):
        sys.exit(__doc__)
    main(sys.argv[1])
