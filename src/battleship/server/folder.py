"""What the server keeps in the data folder: the games, and the port that the browser knows."""

import hashlib
import os
from contextlib import suppress

from battleship.folders import data_folder

DEFAULT_PORT = 8765


def default_database() -> str:
    return str(data_folder().absolute() / "games.sqlite3")


def fingerprint(database: str) -> str:
    """Tells one database from another, without giving away where it is."""
    return hashlib.sha256(os.fsencode(database)).hexdigest()[:12]


def remembered_port() -> int:
    with suppress(OSError, ValueError):
        port = int((data_folder() / "port").read_text(encoding="ascii"))
        if 0 < port < 65536:
            return port
    return DEFAULT_PORT


def remember_port(port: int) -> None:
    # If the folder cannot be written, opening the database says so.
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        (data_folder() / "port").write_text(f"{port}\n", encoding="ascii")
