"""`play.py`, in a copy of the project whose game is a toy that needs nothing from a network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[1]
PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import zipfile

def build_editable(folder, *_, **__):
    name = "toy-1-py3-none-any.whl"
    with zipfile.ZipFile(f"{folder}/{name}", "w") as wheel:
        wheel.writestr("battleship.py", "import sys; print(sys.argv[1:]); sys.exit(7)")
        wheel.writestr("toy-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: toy\\nVersion: 1")
        wheel.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("toy-1.dist-info/RECORD", "")
    return name

build_wheel = build_editable
"""
MISSING = "./no-such-1-py3-none-any.whl"


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "my games"
    for name in ("scripts", "requirements"):
        (folder / name).mkdir(parents=True)
    for name in ("play.py", "scripts/environment.py"):
        shutil.copy(ROOT / name, folder / name)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "backend.py").write_text(BACKEND)
    pin(folder, "")
    return folder


def pin(project, text):
    (project / "requirements" / "play.txt").write_text(text)


def play(project, *launcher):
    environment = {key: value for key, value in os.environ.items() if key != "UV"}
    environment |= {"PIP_NO_INDEX": "1", "UV_OFFLINE": "1", "UV_PYTHON": sys.executable}
    environment["UV_CACHE_DIR"] = str(project.parent / "cache")
    command = [*launcher, project / "play.py", "play", "two words"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done


def assert_played(done, *, installed):
    assert (done.returncode, done.stdout.strip()) == (7, "['play', 'two words']"), done.stderr
    assert ("Installing" in done.stderr) is installed


def test_a_failed_first_install_leaves_nothing_and_a_later_one_loses_nothing(project):
    uv = find_uv_bin(), "run"
    pin(project, MISSING)
    assert "Could not install" in play(project, *uv).stderr
    assert not (project / ".venv").exists()

    pin(project, "")
    assert_played(play(project, *uv), installed=True)
    assert_played(play(project, *uv), installed=False)

    pin(project, MISSING)
    assert "Could not install" in play(project, *uv).stderr
    pin(project, "")
    assert_played(play(project, *uv), installed=False)
    assert_played(play(project.rename(project.with_name("moved")), *uv), installed=True)


def test_without_uv_an_environment_whose_python_has_gone_is_made_again(project):
    (project / ".venv").mkdir()
    (project / ".venv" / "pyvenv.cfg").write_text("home = gone")
    assert_played(play(project, sys.executable), installed=True)
