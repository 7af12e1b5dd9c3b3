"""Install the package in a clean environment elsewhere, make that read-only, and play a game.

python .ci/check_install.py wheel    # a wheel built from this checkout
python .ci/check_install.py git      # pip install git+file://… of its last commit
"""

import json
import os
import re
import socket
import stat
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent
UV = [sys.executable, "-m", "uv", "--quiet"]
PATIENCE = 120
DIRECT = build_opener(ProxyHandler({}))


def install(how: str, folder: Path) -> Path:
    """The folder of the new environment's commands."""
    home = folder / "environment"
    commands = home / ("Scripts" if os.name == "nt" else "bin")
    if how == "git":
        subprocess.run([sys.executable, "-m", "venv", home], check=True)
        subprocess.run([commands / "pip", "install", "-q", f"git+{ROOT.as_uri()}"], check=True)
        return commands
    build = [sys.executable, "-m", "build", "--installer", "uv", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    (wheel,) = folder.glob("*.whl")
    packed = zipfile.ZipFile(wheel).namelist()
    assert {"battleship/py.typed", "battleship/rules/examples/german.toml"} <= set(packed)
    subprocess.run([*UV, "venv", "--python", sys.executable, home], check=True)
    pins = ["--constraint", ROOT / "requirements" / "play.txt", "--link-mode", "copy"]
    subprocess.run([*UV, "pip", "install", "--python", home, *pins, wheel], check=True)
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


def fetch(url: str, method: str = "GET", body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    with DIRECT.open(Request(url, data, headers, method=method), timeout=PATIENCE) as answer:
        content = answer.read()
        return json.loads(content) if "json" in answer.headers.get_content_type() else content


@contextmanager
def serving(commands: Path, folder: Path, environment: dict[str, str]) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [commands / "battleship", "serve", "--no-browser", "--port", str(port)]
    url, deadline = f"http://127.0.0.1:{port}/", time.monotonic() + PATIENCE
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            while True:
                try:
                    fetch(url)
                    break
                except URLError:
                    assert server.poll() is None and time.monotonic() < deadline, "no server"
                    time.sleep(0.2)
            yield url
        finally:
            server.terminate()


def play(url: str) -> int:
    """Bomb square after square against the expert; the number of actions that the game took."""
    wanted = {"rules": "tactical", "opponent": "computer", "level": "expert"}
    seat = fetch(f"{url}api/games", "POST", wanted)
    game, token = f"{url}api/games/{seat['id']}", seat["token"]
    fetch(f"{game}/fleet", "PUT", {"fleet": "A1-E1, C3-C6, H8"}, token)
    opening = ["intel do any ships touch?", "recon A1-E5"]
    actions = iter(opening + [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)])
    deadline = time.monotonic() + 2 * PATIENCE
    while not (view := fetch(game, token=token))["over"]:
        assert time.monotonic() < deadline, "the game stalled"
        if view["turn"] is not None and view["turn"] == view["you"]:
            move = {"number": len(view["reports"]), "action": next(actions)}
            fetch(f"{game}/actions", "POST", move, token)
        else:
            time.sleep(0.05)
    return len(view["reports"])


def main(how: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        commands = install(how, folder)
        lock(commands.parent)
        environment = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "PYTHON"))}
        environment |= dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(folder / "home"))
        (folder / "home").mkdir()
        with serving(commands, folder, environment) as url:
            files = re.findall(r'(?:src|href)="([^"#:]+)"', fetch(url).decode())
            assert any(file.endswith(".js") for file in files), "the page loads no script"
            for file in files:
                assert fetch(url + file), file
            actions = play(url)
        for arguments in (["sheet", "total-war"], ["lab", "classic", "--games", "2"]):
            command = [commands / "battleship", *arguments]
            subprocess.run(command, check=True, cwd=folder, env=environment, capture_output=True)
        print(f"Installed from {how}, read-only: served the page and played {actions} actions.")


if __name__ == "__main__":
    if sys.argv[1:] not in (["wheel"], ["git"]):
        sys.exit(__doc__)
    main(sys.argv[1])
