"""Keeping in step with the other servers on a shared database: their changes, and their sockets."""

import asyncio
import time
from collections.abc import Callable

from battleship.server.hall import Hall
from battleship.server.room import Room
from battleship.store import News, Notice
from battleship.store.feed import HEARTBEAT_SECONDS

_SILENCE_SECONDS = 4 * HEARTBEAT_SECONDS


class Peers:
    def __init__(self, hall: Hall, attend: Callable[[Room], None]) -> None:
        self._hall = hall
        self._store = hall.archive.store
        self._attend = attend
        self._heard: dict[str, float] = {}
        self._loop = asyncio.get_running_loop()
        self._feed = self._store.follow(self._pass_on) if self._store.shared else None
        hall.on_load = lambda room: self.announce(room, News.WHO)

    def announce(self, room: Room, news: News = News.HERE) -> None:
        """Say which of a game's seats are connected to this server."""
        if self._feed:
            notice = Notice(self._store.process, news, room.match.id, sorted(room.here))
            self._hall.archive.announce(notice)

    async def check(self) -> None:
        """Notice what no message tells: a server that has died, or a write to an SQLite file."""
        for process, heard in list(self._heard.items()):
            if time.monotonic() - heard > _SILENCE_SECONDS:
                del self._heard[process]
                for room in list(self._hall.rooms.values()):
                    room.note_elsewhere(process, ())
        if not self._feed and await self._hall.archive.written_by_others():
            self._resume()

    def close(self) -> None:
        if self._feed:
            self._feed.close()

    def _pass_on(self, notice: Notice) -> None:
        self._loop.call_soon_threadsafe(self._hear, notice)

    def _hear(self, notice: Notice) -> None:
        if notice.news is News.GAP:
            self._resume()
            return
        if notice.process not in self._heard:
            self._call_roll()  # It may be one that was given up for dead.
        self._heard[notice.process] = time.monotonic()
        room = self._hall.rooms.get(notice.game)
        if room is None:
            # Its own sockets were all closed, which the asker may have missed.
            if notice.news is News.WHO:
                self._hall.archive.announce(Notice(self._store.process, News.HERE, notice.game))
        elif notice.news is News.CHANGE:
            room.stale = True
            self._attend(room)
        else:
            room.note_elsewhere(notice.process, notice.seats)
            if notice.news is News.WHO:
                self.announce(room)

    def _resume(self) -> None:
        for room in list(self._hall.rooms.values()):
            room.stale = True
            self._attend(room)
        self._call_roll()

    def _call_roll(self) -> None:
        for room in list(self._hall.rooms.values()):
            self.announce(room, News.WHO)
