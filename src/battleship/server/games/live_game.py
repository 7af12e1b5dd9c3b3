"""A game that is in memory, and the sockets that follow it."""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from battleship.match import Event, Kind, Match, clock, views
from battleship.server.encoding import to_json
from battleship.server.games.uptime import Uptime
from battleship.text import ENGLISH, Language

_BACKLOG = 64
_PIECEMEAL = {Kind.ACTED, Kind.SAID, Kind.SEEN, Kind.READ}
_PRIVATE = {Kind.SAID, Kind.READ}


class Listener:
    """The messages that one socket has yet to be sent."""

    def __init__(
        self, seat: int | None, key: str, *, hidden: bool = False, language: Language = ENGLISH
    ) -> None:
        self.seat = seat
        self.language = language
        self.key = key
        """The digest of what it was let in with."""
        self.hidden = hidden
        """It is open, but nobody is looking at it."""
        self._waiting: list[str] = []
        self._reader: asyncio.Future[None] | None = None
        self._closed = False

    def tell(self, message: str) -> None:
        if len(self._waiting) >= _BACKLOG:
            self.close()  # It is not reading. When it connects again it gets the whole view.
        elif not self._closed:
            self._waiting.append(message)
            self._wake()

    def close(self) -> None:
        self._closed = True
        self._wake()

    async def next(self) -> str | None:
        """None once it is closed."""
        if not self._waiting and not self._closed:
            self._reader = asyncio.Future()
            await self._reader
        return None if self._closed else self._waiting.pop(0)

    def _wake(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)


class LiveGame:
    def __init__(self, match: Match, uptime: Uptime) -> None:
        self.match = match
        self.writing = asyncio.Lock()
        self.stale = False
        """The database may hold events that the match has not seen."""
        self.attended = False
        """The server is busy with something that it owes this game, such as the computer's move."""
        self.client = ""
        """Whom the game's pushes, and the computer's thinking, are charged to."""
        self.listeners: list[Listener] = []
        self._uptime = uptime
        self._elsewhere: dict[str, set[int]] = {}

    @property
    def here(self) -> set[int]:
        """The seats that have a socket to this process."""
        return {listener.seat for listener in self.listeners if listener.seat is not None}

    @property
    def present(self) -> set[int]:
        return self.here.union(*self._elsewhere.values())

    @property
    def looking(self) -> set[int]:
        """The seats whose socket to this process is in view."""
        return {each.seat for each in self.listeners if each.seat is not None and not each.hidden}

    @property
    def deadline(self) -> clock.Deadline | None:
        return clock.deadline(self.match, self._uptime.outages)

    @property
    def scene(self) -> views.Scene:
        return views.Scene(self.match, self.present, self.deadline, time.time())

    def enter(self, listener: Listener) -> None:
        before, others = self.present, list(self.listeners)
        self.listeners.append(listener)
        self._close_unseated()
        self._tell([listener], "view", partial(views.whole, self.scene))
        self._tell_company(others, before)

    def leave(self, listener: Listener) -> None:
        before = self.present
        self.listeners.remove(listener)
        self._tell_company(self.listeners, before)

    def note_elsewhere(self, process: str, seats: Iterable[int]) -> None:
        """Note which seats have a socket to another server."""
        before = self.present
        self._elsewhere[process] = set(seats)
        if not self._elsewhere[process]:
            del self._elsewhere[process]
        self._tell_company(self.listeners, before)

    def apply(self, events: Iterable[Event]) -> None:
        """Take in stored events, and push what they change."""
        match = self.match
        phase, number, said = match.phase, match.number, len(match.chat)
        kinds = match.apply(events)
        if not kinds or not self.listeners:
            return
        if Kind.INVITED in kinds:
            self._close_unseated()
        scene, told = self.scene, self.listeners
        if match.phase is not phase or not kinds <= _PIECEMEAL:
            self._tell(told, "view", partial(views.whole, scene))
            return
        if kinds <= _PRIVATE:
            told = [listener for listener in told if listener.seat is not None]
        changes = views.changes(scene, {listener.seat for listener in told}, number, said)
        self._tell(told, "change", changes.__getitem__)

    def _close_unseated(self) -> None:
        for listener in self.listeners:
            if any(seat.admits(listener.key) for seat in self.match.unseated):
                listener.close()

    def _tell_company(self, listeners: list[Listener], before: set[int]) -> None:
        if self.present != before:
            self._tell(listeners, "change", partial(views.company, self.scene))

    @staticmethod
    def _tell(
        listeners: list[Listener], kind: str, told: Callable[[int | None], Mapping[str, object]]
    ) -> None:
        messages: dict[tuple[int | None, Language], str] = {}
        for listener in listeners:
            reader = listener.seat, listener.language
            if reader not in messages:
                messages[reader] = to_json({"type": kind, **told(listener.seat)}, listener.language)
            listener.tell(messages[reader])
