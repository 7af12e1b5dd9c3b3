"""Reading and writing the lobby's listings.

Every method blocks. Those that write share the store's one connection for writing.
"""

from typing import NamedTuple

from sqlalchemy import delete, select

from battleship.match import Kind
from battleship.store.games import Store
from battleship.store.schema import events, listings

# The game's own events end a listing, so no server has to remember to.
_ENDED = (
    select(events)
    .where(events.c.game == listings.c.game, events.c.number >= listings.c.number)
    .where(events.c.kind.in_([Kind.SEATED.value, Kind.CALLED_OFF.value]))
    .exists()
)


class Listing(NamedTuple):
    game: str
    number: int
    """How many events the game had."""
    since: float
    renewed: float
    host: str
    rules: str
    clock: int | None


class Listings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, game: str) -> Listing | None:
        query = select(listings).where(listings.c.game == game, ~_ENDED)
        return self._store.run(lambda db: next((Listing(*row) for row in db.execute(query)), None))

    def renewed_since(self, moment: float, most: int) -> list[Listing]:
        """Those that have waited longest first."""
        query = select(listings).where(listings.c.renewed >= moment, ~_ENDED)
        first = query.order_by(listings.c.since).limit(most)
        return self._store.run(lambda db: [Listing(*row) for row in db.execute(first)])

    def put(self, listing: Listing) -> None:
        self._store.put(listings, **listing._asdict())

    def renew(self, game: str, now: float, host: str) -> None:
        change = listings.update().where(listings.c.game == game).values(renewed=now, host=host)
        self._store.run(lambda db: db.execute(change), writer=True)

    def remove(self, game: str) -> None:
        gone = delete(listings).where(listings.c.game == game)
        self._store.run(lambda db: db.execute(gone), writer=True)
