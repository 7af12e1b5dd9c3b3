"""Keeping in step with the other servers on a shared database: their changes, and their sockets."""

import asyncio
import time

from battleship.server.games.cache import Cache
from battleship.server.games.live_game import LiveGame
from battleship.store import News, Notice
from battleship.store.feed import HEARTBEAT_SECONDS

_SILENCE_SECONDS = 4 * HEARTBEAT_SECONDS


class Peers:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._store = cache.database.store
        self._heard: dict[str, float] = {}
        self._loop = asyncio.get_running_loop()
        self._feed = self._store.follow(self._pass_on) if self._store.shared else None
        cache.on_load = lambda game: self.announce(game, News.WHO)

    def announce(self, game: LiveGame, news: News = News.HERE) -> None:
        """Say which of a game's seats are connected to this server."""
        if self._feed:
            notice = Notice(self._store.process, news, game.match.id, sorted(game.here))
            self._cache.database.announce(notice)

    async def check(self) -> None:
        """Notice what no message tells: a server that has died, or a write to an SQLite file."""
        for process, heard in list(self._heard.items()):
            if time.monotonic() - heard > _SILENCE_SECONDS:
                del self._heard[process]
                for game in list(self._cache.live.values()):
                    game.note_elsewhere(process, ())
        if not self._feed and await self._cache.database.written_by_others():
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
        game = self._cache.live.get(notice.game)
        if game is None:
            # Its own sockets were all closed, which the asker may have missed.
            if notice.news is News.WHO:
                self._cache.database.announce(Notice(self._store.process, News.HERE, notice.game))
        elif notice.news is News.CHANGE:
            self._cache.doubt(game)
        else:
            game.note_elsewhere(notice.process, notice.seats)
            if notice.news is News.WHO:
                self.announce(game)

    def _resume(self) -> None:
        for game in list(self._cache.live.values()):
            self._cache.doubt(game)
        self._call_roll()

    def _call_roll(self) -> None:
        for game in list(self._cache.live.values()):
            self.announce(game, News.WHO)
