"""Connecting, with the settings that make a commit durable and a wait short."""

import time
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, exc, make_url

from battleship.text import Text, sentences, t
from battleship.text.refusal import Refusal

LOCK_WAIT_MS = 3000

# Without these, a connection that dies in silence holds its thread for a quarter of an hour.
_IMPATIENT = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}


def locate(database: str) -> URL:
    """The URL for what a user typed."""
    if "://" not in database:
        return _sqlite(database)
    try:
        url = make_url(database)
    except (exc.ArgumentError, ValueError):
        raise _unusable(t("That is not a database's URL.")) from None
    if url.get_backend_name() == "sqlite":
        return _sqlite(url.database or "")
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise _unusable(t("Only SQLite and PostgreSQL can hold the games."))
    # Made under the C locale, a database has no encoding, and its text would come as bytes.
    options = {**_IMPATIENT, **url.query, "client_encoding": "utf8"}
    return url.set(drivername="postgresql+psycopg", query=options)


def connect(url: URL) -> Engine:
    try:
        engine = create_engine(url, hide_parameters=True, pool_timeout=5)
    except ImportError:
        message = t('PostgreSQL needs its driver. In the project, run: pip install ".[postgres]"')
        raise Refusal("bad-database", message) from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for setting in _settings(engine.name):
            connection.execute(setting)
        connection.commit()

    return engine


def write_ahead(engine: Engine) -> None:
    """Put an SQLite file, for good, in the mode in which readers never wait for the writer."""
    deadline = time.monotonic() + LOCK_WAIT_MS / 1000
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except exc.OperationalError:
            # This one statement ignores busy_timeout when another server is starting too.
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _settings(dialect: str) -> list[str]:
    if dialect == "postgresql":
        return [f"SET lock_timeout = {LOCK_WAIT_MS}"]
    return [
        f"PRAGMA busy_timeout = {LOCK_WAIT_MS}",
        "PRAGMA synchronous = FULL",
        "PRAGMA fullfsync = ON",  # macOS flushes the drive's cache only when asked.
        "PRAGMA foreign_keys = ON",
    ]


def _unusable(problem: Text) -> Refusal:
    forms = t("Give a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME.")
    return Refusal("bad-database", sentences(problem, forms))


def _sqlite(path: str) -> URL:
    if path in ("", ":memory:"):
        raise _unusable(t("Games are kept in a file, never in memory."))
    return URL.create("sqlite", database=str(Path(path).expanduser().absolute()))
