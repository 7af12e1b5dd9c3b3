"""Programs that some tests need: missing ones skip with a hint, except in CI."""

import os
import shutil
from pathlib import Path

import pytest


def program(*names, hint, folders=()):
    """The path of the first of `names` on PATH or in `folders` (glob patterns from the root)."""
    extra = [str(path) for pattern in folders for path in Path("/").glob(pattern.lstrip("/"))]
    search = os.pathsep.join([os.environ.get("PATH", ""), *extra])
    for name in names:
        if found := shutil.which(name, path=search):
            return found
    return _missing(f"{names[0]} is not installed. {hint}")


def node_package(name):
    if not (Path(__file__).parents[1] / "node_modules" / name).is_dir():
        _missing(f"{name} is not installed. With Node.js, run: npm ci")


def chinese_font():
    if not any(Path("/usr/share/fonts").rglob("wqy-microhei.ttc")):
        _missing("WenQuanYi Micro Hei is not installed. Install fonts-wqy-microhei.")


def _missing(message):
    if os.environ.get("CI"):
        pytest.fail(message)
    pytest.skip(message)
