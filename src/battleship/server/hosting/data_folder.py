"""What the server keeps in the data folder: the games, and the port that the browser knows."""

import hashlib
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from battleship.folders import data_folder

DEFAULT_PORT = 8765


def default_database() -> str:
    return str(data_folder().absolute() / "games.sqlite3")


def fingerprint(database: str) -> str:
    """Tells one database from another, without giving away where it is."""
    return hashlib.sha256(os.fsencode(database)).hexdigest()[:12]


@contextmanager
def first_copy() -> Iterator[bool]:
    """Whether no other `battleship` is running, or starting, on this folder.

    SQLite's is the one file lock that every system has, and it dies with its process.
    """
    with ExitStack() as stack:
        first = True
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(data_folder() / "lock", timeout=0)))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN IMMEDIATE")
        except (OSError, sqlite3.Error) as error:
            first = getattr(error, "sqlite_errorname", "") != "SQLITE_BUSY"
        yield first


def remembered_port() -> int:
    with suppress(OSError, ValueError):
        port = int((data_folder() / "port").read_text(encoding="ascii"))
        if 0 < port < 65536:
            return port
    return DEFAULT_PORT


def remember_port(port: int) -> None:
    # If the folder cannot be written, opening the database says so.
    with suppress(OSError):
        (data_folder() / "port").write_text(f"{port}\n", encoding="ascii")
