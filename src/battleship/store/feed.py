"""How servers on one PostgreSQL database hear of each other: LISTEN and NOTIFY."""

import json
import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, text

from battleship.store.errors import first_line

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 3.0
_CHANNEL = "battleship"
_SEND = text(f"SELECT pg_notify('{_CHANNEL}', unnest(CAST(:payloads AS text[])))")
_RETRY_SECONDS = 0.5


class News(StrEnum):
    CHANGE = "change"
    """The game has new events."""
    HERE = "here"
    """These seats of the game are connected to the sender."""
    WHO = "who"
    """As HERE, and the others should say the same of themselves."""
    ALIVE = "alive"
    GAP = "gap"
    """From the feed itself, each time it connects: anything may have been missed."""


class Notice(NamedTuple):
    process: str
    news: News
    game: str = ""
    seats: Sequence[int] = ()


def send(connection: Connection, notices: Sequence[Notice]) -> None:
    """They are delivered if, and when, the transaction commits."""
    connection.execute(_SEND, {"payloads": [json.dumps(notice) for notice in notices]})


class Feed:
    """A thread that listens, and connects again for as long as it takes."""

    def __init__(self, engine: Engine, process: str, hear: Callable[[Notice], None]) -> None:
        self._engine = engine
        self._process = process
        self._hear = hear
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="feed", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join(timeout=1)

    def _run(self) -> None:
        dialect = self._engine.dialect
        args, options = dialect.create_connect_args(self._engine.url)
        while not self._closed.is_set():
            connection = None
            try:
                # Outside the pool, which must not hand a listening connection to anyone else.
                with dialect.loaded_dbapi.connect(*args, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    self._hear(Notice(self._process, News.GAP))
                    self._listen(connection)
            except dialect.loaded_dbapi.Error as error:
                if connection is not None:
                    log.warning("Lost the database; reconnecting: %s", first_line(error))
                self._closed.wait(_RETRY_SECONDS)

    def _listen(self, connection: Any) -> None:
        alive = json.dumps(Notice(self._process, News.ALIVE))
        next_beat = 0.0
        while not self._closed.is_set():
            if time.monotonic() >= next_beat:
                connection.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, alive))
                next_beat = time.monotonic() + HEARTBEAT_SECONDS
            for message in connection.notifies(timeout=0.25):
                # What a later version sends, or another program, is no reason to stop.
                with suppress(ValueError, TypeError):
                    process, news, game, seats = json.loads(message.payload)
                    if process != self._process:
                        self._hear(Notice(process, News(news), game, seats))
