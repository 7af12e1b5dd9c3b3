"""The tunnel address at which each seat was last used. A token here is its digest.

Every method blocks. `note` shares the store's one connection for writing.
"""

from sqlalchemy import select

from battleship.store.games import Store
from battleship.store.schema import addresses


class Addresses:
    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, game: str, token: str) -> str | None:
        columns = addresses.c
        query = select(columns.address).where(columns.game == game, columns.token == token)
        address: str | None = self._store.run(lambda db: db.scalar(query))
        return address

    def note(self, game: str, token: str, address: str) -> None:
        self._store.put(addresses, game=game, token=token, address=address)
