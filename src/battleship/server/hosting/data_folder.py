"""What the server keeps in the data folder: the games, its port, and what the host chose."""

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
    _write("port", f"{port}\n")


def remembered_home(port: int) -> list[str]:
    """The addresses at which the server on that port was left open to the home network."""
    with suppress(OSError, ValueError):
        return (data_folder() / f"home-network-{port}").read_text(encoding="ascii").split()
    return []


def remember_home(port: int, addresses: list[str]) -> None:
    _write(f"home-network-{port}", "".join(f"{address}\n" for address in addresses))


def tunnel_explained() -> bool:
    with suppress(OSError):
        return (data_folder() / "tunnel-explained").exists()
    return False


def note_tunnel_explained() -> None:
    _write("tunnel-explained", "\n")


def _write(name: str, text: str) -> None:
    """No text removes the file. If the folder cannot be written, opening the database says so."""
    with suppress(OSError):
        if text:
            data_folder().mkdir(parents=True, exist_ok=True)
            (data_folder() / name).write_text(text, encoding="ascii")
        else:
            (data_folder() / name).unlink()
