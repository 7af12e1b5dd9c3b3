"""The games in memory: loading them, changing them, and letting them go.

The database is the truth, and a room is only a cache of it. A change is decided from the room,
stored under the next number, and only then applied; if another server took that number first, the
room catches up and the change is decided again.
"""

import time
from collections import OrderedDict
from collections.abc import Callable
from weakref import WeakValueDictionary

from battleship.server import keys
from battleship.server.archive import Archive
from battleship.server.limits import Limits
from battleship.server.match import Match
from battleship.server.room import Room
from battleship.server.uptime import Uptime
from battleship.store import Event
from battleship.text.refusal import Refusal

MOST_KEPT = 1500
KEEP_SECONDS = 300
_TRIES = 8


class Hall:
    def __init__(self, archive: Archive, limits: Limits) -> None:
        self.archive = archive
        self.uptime = Uptime(archive)
        self._limits = limits
        self.rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        """A room lasts while a socket, a request or `_recent` holds it."""
        self.on_load: Callable[[Room], None] = lambda _: None
        self.on_change: Callable[[Room], None] = lambda _: None
        self._recent: OrderedDict[str, tuple[Room, float]] = OrderedDict()

    async def create(self, events: list[Event]) -> Room:
        if not await self.archive.append(events):
            raise _busy()
        return self._keep(self._admit(Match(events)))

    async def find(self, game: str) -> Room:
        """The game as it stands in the database."""
        room = self.rooms.get(game)
        if room is None:
            room = self._admit(await self.archive.run(self._load, game))
            # It may have changed as it loaded, while there was no room to be told.
            room.stale = True
        if room.stale or self.archive.store.shared:
            await self.catch_up(room)
        return self._keep(room)

    async def change(self, room: Room, decide: Callable[[Match], list[Event]]) -> bool:
        """Store and apply the events that `decide` gives, if any. It may be asked again."""
        async with room.writing:
            for _ in range(_TRIES):
                if not (events := decide(room.match)):
                    return False
                try:
                    stored = await self.archive.append(events)
                except BaseException:
                    room.stale = True  # A commit can succeed, and its answer be lost.
                    raise
                if stored:
                    self._apply(room, events)
                    return True
                await self.catch_up(room)
        raise _busy()

    async def catch_up(self, room: Room) -> None:
        game, store = room.match.id, self.archive.store
        room.stale = False
        try:
            # The last event already known is read too, to tell a quiet game from a pruned one.
            events = await self.archive.run(store.read, game, room.match.length - 1)
        except BaseException:
            room.stale = True
            raise
        if not events:
            self._forget(room)
            raise _no_game()
        self._apply(room, events)

    def tidy(self) -> None:
        """Let go of the games that nobody has asked for lately."""
        oldest = time.monotonic() - KEEP_SECONDS
        while self._recent and next(iter(self._recent.values()))[1] < oldest:
            self._recent.popitem(last=False)

    def _apply(self, room: Room, events: list[Event]) -> None:
        with self._limits.metered(room.client):
            room.apply(events)
        self.on_change(room)

    def _load(self, game: str) -> Match:
        events = self.archive.store.read(game) if keys.is_id(game) else []
        if not events:
            raise _no_game()
        return Match(events)

    def _admit(self, match: Match) -> Room:
        room = self.rooms.get(match.id)
        if room is None:
            room = self.rooms[match.id] = Room(match, self.uptime)
            self.on_load(room)
        return room

    def _keep(self, room: Room) -> Room:
        self._recent[room.match.id] = room, time.monotonic()
        self._recent.move_to_end(room.match.id)
        if len(self._recent) > MOST_KEPT:
            self._recent.popitem(last=False)
        return room

    def _forget(self, room: Room) -> None:
        self.rooms.pop(room.match.id, None)
        self._recent.pop(room.match.id, None)
        for listener in room.listeners:
            listener.close()


def _no_game() -> Refusal:
    return Refusal("no-game", "There is no such game on this server. Check the link.")


def _busy() -> Refusal:
    return Refusal("busy", "The game is changing too fast just now. Try again.")
