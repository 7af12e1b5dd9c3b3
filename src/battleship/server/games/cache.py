"""The games in memory: loading them, changing them, and letting them go.

The database is the truth, and these are only copies. A change is decided from the copy, stored
under the next number, and only then applied; if another server took that number first, the copy
catches up and the change is decided again.
"""

import time
from collections import OrderedDict
from collections.abc import Callable
from weakref import WeakValueDictionary

from battleship.match import Event, Match, Step, stamp
from battleship.server.games import keys
from battleship.server.games.database import Database
from battleship.server.games.live_game import LiveGame
from battleship.server.games.uptime import Uptime
from battleship.server.limits import Limits
from battleship.text import t
from battleship.text.refusal import Refusal

MOST_KEPT = 1500
KEEP_SECONDS = 300
_TRIES = 8


class Cache:
    def __init__(self, database: Database, limits: Limits) -> None:
        self.database = database
        self.uptime = Uptime(database)
        self._limits = limits
        self.live: WeakValueDictionary[str, LiveGame] = WeakValueDictionary()
        """A game lasts while a socket, a request or `_recent` holds it."""
        self.on_load: Callable[[LiveGame], None] = lambda _: None
        self.on_change: Callable[[LiveGame], None] = lambda _: None
        """Called when a game has changed, or may have."""
        self._recent: OrderedDict[str, tuple[LiveGame, float]] = OrderedDict()

    async def create(self, steps: list[Step]) -> LiveGame:
        events = stamp(steps, time.time())
        if not await self.database.append(events):
            raise _busy()
        game = self._keep(self._admit(Match(events)))
        self.on_change(game)
        return game

    async def find(self, game_id: str) -> LiveGame:
        """The game as it stands in the database."""
        game = self.live.get(game_id)
        if game is None:
            game = self._admit(await self.database.read(self._load, game_id))
            # It may have changed as it loaded, while it was not here to be told.
            game.stale = True
        if game.stale or self.database.store.shared:
            await self.catch_up(game)
        return self._keep(game)

    async def change(self, game: LiveGame, decide: Callable[[Match], list[Step]]) -> bool:
        """Store and apply the steps that `decide` gives, if any. It may be asked again."""
        async with game.writing:
            for _ in range(_TRIES):
                if not (steps := decide(game.match)):
                    return False
                events = game.match.stamp(steps, time.time())
                try:
                    stored = await self.database.append(events)
                except BaseException:
                    self.doubt(game)  # A commit can succeed, and its answer be lost.
                    raise
                if stored:
                    self._apply(game, events)
                    return True
                await self.catch_up(game)
        raise _busy()

    async def catch_up(self, game: LiveGame) -> None:
        match, store = game.match, self.database.store
        game.stale = False
        try:
            # The last event already known is read too, to tell a quiet game from a pruned one.
            events = await self.database.read(store.read, match.id, match.length - 1)
        except BaseException:
            self.doubt(game)
            raise
        if not events:
            self._forget(game)
            raise _no_game()
        self._apply(game, events)

    def doubt(self, game: LiveGame) -> None:
        """Note that the database may be ahead of this copy."""
        game.stale = True
        self.on_change(game)

    def tidy(self) -> None:
        """Let go of the games that nobody has asked for lately."""
        oldest = time.monotonic() - KEEP_SECONDS
        while self._recent and next(iter(self._recent.values()))[1] < oldest:
            self._recent.popitem(last=False)

    def _apply(self, game: LiveGame, events: list[Event]) -> None:
        with self._limits.metered(game.client):
            game.apply(events)
        self.on_change(game)

    def _load(self, game_id: str) -> Match:
        events = self.database.store.read(game_id) if keys.is_id(game_id) else []
        if not events:
            raise _no_game()
        return Match(events)

    def _admit(self, match: Match) -> LiveGame:
        game = self.live.get(match.id)
        if game is None:
            game = self.live[match.id] = LiveGame(match, self.uptime)
            self.on_load(game)
        return game

    def _keep(self, game: LiveGame) -> LiveGame:
        self._recent[game.match.id] = game, time.monotonic()
        self._recent.move_to_end(game.match.id)
        if len(self._recent) > MOST_KEPT:
            self._recent.popitem(last=False)
        return game

    def _forget(self, game: LiveGame) -> None:
        self.live.pop(game.match.id, None)
        self._recent.pop(game.match.id, None)
        for listener in game.listeners:
            listener.close()


def _no_game() -> Refusal:
    return Refusal("no-game", t("There is no such game on this server. Check the link."))


def _busy() -> Refusal:
    return Refusal("busy", t("The game is changing too fast just now. Try again."))
