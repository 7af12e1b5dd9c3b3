"""Reading and writing games.

Every method blocks. `append`, `keep_draft`, `note_uptime` and `outside_version` share a connection,
and are for one thread at a time; the rest are for any thread.
"""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import Connection, Table, bindparam, delete, exc, func, insert, select, text
from sqlalchemy.dialects import postgresql, sqlite

from battleship.match import Event
from battleship.store import feed, migrate
from battleship.store.engine import connect, locate, write_ahead
from battleship.store.errors import explained, first_line
from battleship.store.schema import drafts, events, games, uptime
from battleship.text import t
from battleship.text.refusal import Refusal

T = TypeVar("T")

_APPEND = insert(events)
_SINCE = (
    select(events)
    .where(events.c.game == bindparam("game"), events.c.number >= bindparam("number"))
    .order_by(events.c.number)
)


class Store:
    def __init__(self, database: str) -> None:
        """Open a path or a URL, making or upgrading its tables."""
        url = locate(database)
        self.shared = url.get_backend_name() != "sqlite"
        """Whether other servers are expected to write here too."""
        self.name = url.set(query={}).render_as_string() if self.shared else str(url.database)
        self.process = secrets.token_hex(8)
        self.engine = connect(url)
        self._writer: Connection | None = None
        try:
            if not self.shared:
                _make_private(Path(self.name))
            migrate.upgrade(self.engine)
            if not self.shared:
                write_ahead(self.engine)
        except (OSError, exc.DBAPIError, Refusal) as error:
            self.close()
            source = getattr(error, "orig", None) or getattr(error, "strerror", error)
            cause = error.words if isinstance(error, Refusal) else first_line(source)
            message = t("Cannot open {database}: {cause}", database=self.name, cause=cause)
            raise Refusal("bad-database", message) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._writer:
            self._writer.close()
        self.engine.dispose()

    def append(self, changes: Sequence[Sequence[Event]]) -> list[bool]:
        """Store each change whole or not at all, in one commit where none clashes.

        False is a change that lost a race for its number, or whose game is gone.
        """
        rows = [event for change in changes for event in change]
        try:
            self.run(lambda db: self._insert(db, rows), writer=True)
            return [True] * len(changes)
        except _Clash:
            if len(changes) > 1:
                return [self.append([change])[0] for change in changes]
        # The rival may be this very change, if the answer to its commit was lost.
        return [self.read(rows[0].game, rows[0].number)[:1] == rows[:1]]

    def read(self, game: str, since: int = 0) -> list[Event]:
        """A game's events from number `since` on."""
        wanted = {"game": game, "number": since}
        return self.run(lambda db: [Event(*row) for row in db.execute(_SINCE, wanted)])

    def draft(self, game: str, seat: int) -> str | None:
        query = select(drafts.c.fleet).where(drafts.c.game == game, drafts.c.seat == seat)
        fleet: str | None = self.run(lambda db: db.scalar(query))
        return fleet

    def keep_draft(self, game: str, seat: int, fleet: str | None) -> None:
        self.put(drafts, game=game, seat=seat, fleet=fleet)

    def note_uptime(self, began: float, ended: float, since: float) -> dict[float, float]:
        """Note a stretch that this server has run, and give every server's that reach `since`."""
        self.put(uptime, began=began, ended=ended)
        query = select(uptime).where(uptime.c.ended >= since)
        return self.run(lambda db: {row.began: row.ended for row in db.execute(query)})

    def idle(self, since: float) -> list[str]:
        """The games in which nothing has happened since that time."""
        query = select(events.c.game).group_by(events.c.game).having(func.max(events.c.at) < since)
        return self.run(lambda db: list(db.scalars(query)))

    def remove(self, game: str, length: int) -> bool:
        """Delete a game, unless it has grown past `length` events meanwhile."""
        grown = select(events).where(events.c.game == game, events.c.number >= length).exists()
        hold = select(games).where(games.c.id == game).with_for_update()

        def remove(db: Connection) -> bool:
            db.execute(hold).all()
            return bool(db.execute(delete(games).where(games.c.id == game, ~grown)).rowcount)

        return self.run(remove)

    def announce(self, notices: Sequence[feed.Notice]) -> None:
        """Tell the other servers on a shared database."""
        self.run(lambda db: feed.send(db, notices))

    def follow(self, hear: Callable[[feed.Notice], None]) -> feed.Feed:
        """Start passing on, from a thread, what the other servers on a shared database tell."""
        return feed.Feed(self.engine, self.process, hear)

    def outside_version(self) -> int:
        """A number that changes whenever another connection has written to an SQLite file."""
        query = text("PRAGMA data_version")
        return int(self.run(lambda db: db.scalar(query), writer=True))

    def run(self, work: Callable[[Connection], T], *, writer: bool = False) -> T:
        """In one transaction. The `writer` is the connection that is for one thread at a time."""
        with explained():
            try:
                return self._transaction(work, writer)
            except exc.DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            # A pooled connection is found dead only when it is next used.
            return self._transaction(work, writer)

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """One that can be told what to do on a conflict."""
        return postgresql.insert(table) if self.shared else sqlite.insert(table)

    def put(self, table: Table, **row: Any) -> None:
        """Add a row or replace it, by the writer. One whose game is gone is dropped."""
        statement = self.insert(table).values(row)
        upsert = statement.on_conflict_do_update(index_elements=table.primary_key, set_=row)
        with suppress(_Clash):
            self.run(lambda db: db.execute(upsert), writer=True)

    def _insert(self, connection: Connection, rows: list[Event]) -> None:
        if begun := [{"id": event.game} for event in rows if event.number == 0]:
            connection.execute(insert(games), begun)
        # In one order on every server, so that two commits cannot deadlock.
        connection.execute(_APPEND, [row._asdict() for row in sorted(rows, key=lambda e: e[:2])])
        if self.shared:
            changed = {event.game for event in rows}
            feed.send(connection, [feed.Notice(self.process, feed.News.CHANGE, g) for g in changed])

    def _transaction(self, work: Callable[[Connection], T], writer: bool) -> T:
        try:
            if not writer:
                with self.engine.begin() as connection:
                    return work(connection)
            self._writer = self._writer or self.engine.connect()
            with self._writer.begin():
                return work(self._writer)
        except exc.IntegrityError:
            raise _Clash from None


class _Clash(Exception):
    """A row's key was taken, or its game is gone."""


def _make_private(file: Path) -> None:
    """The file holds every hidden fleet, so other accounts on the machine may not read it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)
