"""A player with no account: all that one secret key opens."""

import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Any, Protocol, Self, TypeVar

from battleship.computer import Memory
from battleship.computer.learning.memory import GAMES_KEPT
from battleship.match import Match, Phase
from battleship.match.wire import Result
from battleship.server.games import keys
from battleship.server.games.database import Database
from battleship.store import Entry, Profiles
from battleship.text import t
from battleship.text.refusal import Refusal

T = TypeVar("T")

MOST_KEPT = 1_500_000
"""Bytes of belongings, which leaves room to send them all in one request."""
_BYTES_A_ROW = 150


class Work(Protocol):
    """Runs a job off the event loop, at the expense of whoever is asking."""

    def __call__(self, job: Callable[..., T], /, *args: Any) -> Awaitable[T]: ...


class Profile:
    def __init__(self, database: Database, work: Work, key: str, forgot: float = 0) -> None:
        self.key = key
        self.id = keys.digest(key)
        self.forgot = forgot
        self._database = database
        self._work = work
        self._store = Profiles(database.store)

    @classmethod
    async def find(cls, database: Database, work: Work, key: str) -> Self | None:
        """A key that has been merged leads on to its heir, so that every old link still works."""
        while row := await database.read(Profiles(database.store).find, keys.digest(key)):
            if row.heir is None:
                return cls(database, work, key, row.forgot)
            key = keys.unseal(key, "heir", row.heir)
        return None

    @classmethod
    async def create(cls, database: Database, work: Work, key: str) -> Self:
        made = cls(database, work, key)
        await database.write(made._store.create, made.id)
        return made

    async def belongings(self) -> list[str]:
        def unsealed() -> list[str]:
            sealed = self._store.belongings(self.id)
            return [keys.unseal(self.key, name, text) for name, text in sealed.items()]

        return await self._work(unsealed)

    async def sync(self, held: set[str], added: set[str], dropped: set[str]) -> list[str]:
        """Take one device's changes, and give what every device should now have.

        Only a drop takes anything away, so nothing is lost even with the database.
        """
        kept = await self.belongings()
        unknown, changed = held.difference(kept), added.difference(kept)
        if not (unknown or changed or dropped):
            return kept
        if unknown or changed:
            _check_size((unknown | changed).union(kept) - dropped)

        drops = dict.fromkeys(map(keys.digest, dropped.intersection(kept) - added))
        changes = drops | await self._work(self._sealed, changed)
        held_too = await self._work(self._sealed, unknown)
        write = self._store.change_belongings
        await self._database.write(write, self.id, time.time(), held_too, changes)
        return await self.belongings()

    async def merge_into(self, heir: "Profile") -> None:
        if heir.id == self.id:
            return
        own = await self.belongings()
        _check_size({*own, *await heir.belongings()})
        pointer = keys.seal(self.key, "heir", heir.key)
        resealed = await self._work(heir._sealed, own)
        merging = self.id, heir.id, pointer, resealed, time.time()
        if not await self._database.write(self._store.merge, *merging):
            raise Refusal("busy", t("That record is being moved just now. Try again."))

    async def adopt(self, tokens: Mapping[str, str]) -> None:
        """Enter games in the record, by their seats' tokens."""

        def new_entries() -> list[Entry]:
            known = {entry.game for entry in self._store.entries(self.id)}
            wanted = [game for game in tokens if game not in known and keys.is_id(game)]
            found = self._store.stored_games(wanted)
            claims = (Entry(self.id, game, keys.digest(tokens[game])) for game in found)
            return [claim for claim in claims if self._is_seated(claim)]

        if new := await self._work(new_entries):
            await self._database.write(self._store.enter, new)

    async def entries(self) -> list[Entry]:
        """In the order in which they ended. Any that have ended since last time are settled."""
        entries = await self._work(self._store.entries, self.id)
        if settled := await self._work(self._ended, entries):
            await self._database.write(self._store.settle, settled)
        return sorted({entry.game: entry for entry in (*entries, *settled)}.values(), key=_ended_at)

    async def entry(self, game: str) -> Entry | None:
        """As it was last settled."""
        return await self._database.read(self._store.entry, self.id, game)

    async def results(self) -> list[Result]:
        return [entry.result for entry in await self.entries() if entry.result]

    async def memory(self) -> Memory:
        """The computer's, of the games that have ended since it was last told to forget."""
        entries = await self.entries()
        known = [e.memory for e in entries if e.memory and _ended_at(e) > self.forgot]
        memories = map(Memory.from_dict, known[-GAMES_KEPT:])
        return Memory(tuple(game for memory in memories for game in memory.games))

    async def note_accuracy(self, entry: Entry, accuracy: float | None) -> None:
        assert entry.result
        rated = entry._replace(result=entry.result | {"accuracy": accuracy})
        await self._database.write(self._store.settle, [rated])

    async def forget(self) -> None:
        await self._database.write(self._store.forget, self.id, time.time())

    async def match(self, game: str) -> Match | None:
        """None for a game that is not there, as when it has been pruned."""
        return await self._work(self._load, game)

    def _load(self, game: str) -> Match | None:
        events = self._database.store.read(game)
        return Match(events) if events else None

    def _is_seated(self, claim: Entry) -> bool:
        events = self._database.store.read(claim.game)
        return any(event.data.get("token") == claim.token for event in events)

    def _ended(self, entries: Iterable[Entry]) -> list[Entry]:
        ended = []
        for entry in (each for each in entries if not each.settled):
            match = self._load(entry.game)
            if match and match.phase is Phase.OVER:
                ended.append(entry.ended(match))
        return ended

    def _sealed(self, texts: Iterable[str]) -> dict[str, str]:
        named = ((keys.digest(text), text) for text in texts)
        return {name: keys.seal(self.key, name, text) for name, text in named}


def _ended_at(entry: Entry) -> float:
    return entry.result["at"] if entry.result else 0


def size_of(belongings: Iterable[str]) -> int:
    return sum(len(text.encode()) + _BYTES_A_ROW for text in belongings)


def _check_size(belongings: Iterable[str]) -> None:
    if size_of(belongings) > MOST_KEPT:
        message = t("That is more than one record can keep. Forget some old games or rules.")
        raise Refusal("too-large", message)
