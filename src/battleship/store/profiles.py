"""Reading and writing players' profiles.

Every method blocks. Those that write share the store's one connection for writing.
"""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple, Self

from sqlalchemy import Connection, Table, delete, select, update

from battleship.computer import Memory
from battleship.match import Match, results
from battleship.match.wire import Result
from battleship.store.games import Store
from battleship.store.schema import belongings, entries, games, profiles

_DROPS_REMEMBERED = 2000


class Profile(NamedTuple):
    id: str
    heir: str | None
    forgot: float


class Entry(NamedTuple):
    profile: str
    game: str
    token: str
    """The digest of the seat's."""
    settled: bool = False
    result: Result | None = None
    """None until it is settled, and for a game that counts for nothing."""
    memory: dict[str, Any] | None = None

    def ended(self, match: Match) -> Self:
        """Settled by its game, which is over."""
        result, memory = results.result(match, self.token), None
        player = match.player_of(results.seat_holding(match, self.token))
        if result and player is not None and (view := results.lesson(match.started(), player)):
            memory = Memory.of([view]).to_dict()
        return self._replace(settled=True, result=result, memory=memory)


class Profiles:
    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, profile: str) -> Profile | None:
        rows = self._read(select(profiles).where(profiles.c.id == profile))
        return Profile(*rows[0]) if rows else None

    def belongings(self, profile: str) -> dict[str, str]:
        """The sealed texts by their ids, oldest first."""
        columns = belongings.c
        query = select(columns.id, columns.sealed).order_by(columns.changed, columns.id)
        return dict(self._read(query.where(columns.profile == profile, columns.sealed.isnot(None))))

    def entries(self, profile: str) -> list[Entry]:
        query = select(entries).where(entries.c.profile == profile)
        return [Entry(*row) for row in self._read(query)]

    def entry(self, profile: str, game: str) -> Entry | None:
        query = select(entries).where(entries.c.profile == profile, entries.c.game == game)
        return next((Entry(*row) for row in self._read(query)), None)

    def unsettled(self, game: str) -> list[Entry]:
        query = select(entries).where(entries.c.game == game, ~entries.c.settled)
        return [Entry(*row) for row in self._read(query)]

    def stored_games(self, wanted: Collection[str]) -> set[str]:
        return {row.id for row in self._read(select(games).where(games.c.id.in_(wanted)))}

    def create(self, profile: str) -> None:
        self._write(
            self._store.insert(profiles).values(id=profile, forgot=0).on_conflict_do_nothing()
        )

    def forget(self, profile: str, now: float) -> None:
        self._write(update(profiles).where(profiles.c.id == profile).values(forgot=now))

    def enter(self, new: Collection[Entry]) -> None:
        """A game that is in the record already stays as it is."""
        rows = [entry._asdict() for entry in new]
        self._store.run(lambda db: self._put(db, entries, rows), writer=True)

    def settle(self, settled: Collection[Entry]) -> None:
        rows = [entry._asdict() for entry in settled]
        renewed = "settled", "result", "memory"
        self._store.run(lambda db: self._put(db, entries, rows, *renewed), writer=True)

    def withdraw(self, game: str) -> None:
        """Take a game that will never end out of every record."""
        self._write(delete(entries).where(entries.c.game == game, ~entries.c.settled))

    def change_belongings(
        self,
        profile: str,
        now: float,
        held: Mapping[str, str],
        changed: Mapping[str, str | None],
    ) -> None:
        """What is only `held` gives way to an earlier drop. In `changed`, None drops."""
        drops = belongings.c.profile == profile, belongings.c.sealed.is_(None)
        latest = select(belongings.c.id).where(*drops).order_by(belongings.c.changed.desc())
        oldest = belongings.c.id.in_(latest.offset(_DROPS_REMEMBERED))

        def change(db: Connection) -> None:
            self._put(db, belongings, _rows(profile, now, changed), "changed", "sealed")
            self._put(db, belongings, _rows(profile, now, held))
            db.execute(delete(belongings).where(*drops, oldest))

        self._store.run(change, writer=True)

    def merge(self, old: str, new: str, heir: str, resealed: Mapping[str, str], now: float) -> bool:
        """Move all of one profile into another. False if either has been merged meanwhile."""
        both = profiles.c.id.in_((old, new))

        def merge(db: Connection) -> bool:
            rows = db.execute(
                select(profiles).where(both).order_by(profiles.c.id).with_for_update()
            )
            pair = [Profile(*row) for row in rows]
            if any(each.heir for each in pair):
                return False
            db.execute(update(profiles).where(both).values(forgot=max(p.forgot for p in pair)))
            db.execute(update(profiles).where(profiles.c.id == old).values(heir=heir))
            self._put(db, belongings, _rows(new, now, resealed), "sealed")
            moved = db.execute(select(entries).where(entries.c.profile == old)).mappings()
            self._put(db, entries, [{**row, "profile": new} for row in moved])
            for table in (belongings, entries):
                db.execute(delete(table).where(table.c.profile == old))
            return True

        return self._store.run(merge, writer=True)

    def _put(self, db: Connection, table: Table, rows: list[dict[str, Any]], *renewed: str) -> None:
        """Insert rows. Of one that is there already, only the `renewed` columns change."""
        if not rows:
            return
        statement, key = self._store.insert(table), table.primary_key
        # In one order on every server, so that two commits cannot deadlock.
        rows = sorted(rows, key=lambda row: [row[column.name] for column in key])
        if values := {name: statement.excluded[name] for name in renewed}:
            db.execute(statement.on_conflict_do_update(index_elements=key, set_=values), rows)
        else:
            db.execute(statement.on_conflict_do_nothing(), rows)

    def _read(self, query: Any) -> list[Any]:
        return self._store.run(lambda db: list(db.execute(query)))

    def _write(self, statement: Any) -> None:
        self._store.run(lambda db: db.execute(statement), writer=True)


def _rows(profile: str, now: float, texts: Mapping[str, str | None]) -> list[dict[str, Any]]:
    return [
        {"profile": profile, "id": name, "changed": now, "sealed": sealed}
        for name, sealed in texts.items()
    ]
