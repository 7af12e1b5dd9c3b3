import sqlite3
from contextlib import closing

import pytest

from tests.browser.conftest import *  # noqa: F403
from tests.release.support import FOLDER
from tests.serving import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Today's server, with the games that the frozen browser holds seats at."""
    folder = tmp_path_factory.mktemp("server")
    with closing(sqlite3.connect(folder / "games.sqlite3")) as database:
        database.executescript((FOLDER / "browser.sql").read_text(encoding="utf-8"))
    with Server(folder) as running:
        yield running
