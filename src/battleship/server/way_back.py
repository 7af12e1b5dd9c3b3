"""Bringing a player to a tunnel's new address, with a token that only their browser has.

The browser keeps it under the old address, where a service worker goes on serving one small page.
That page sends the token on, but only to an address that comes with a `proof`. The proof is made
from the token's digest, which this server has and no player does, and for this server's own
tunnel alone. So the link is of no use to anyone else, the one who sends it included.
"""

import hmac
from collections import OrderedDict
from contextlib import suppress

from battleship.match import Match
from battleship.server import wire
from battleship.server.games import keys
from battleship.server.games.database import Database
from battleship.server.hosting.tunnel import Tunnel
from battleship.store import Addresses, Unavailable
from battleship.text import t
from battleship.text.refusal import Refusal

_MOST_NOTED = 2000


def proof(address: str, token_digest: str) -> str:
    """Its twin is in `web/back/hand-over.js`."""
    return keys.digest(f"{address} {token_digest}")[:32]


class WayBack:
    def __init__(self, database: Database, tunnel: Tunnel) -> None:
        self._database = database
        self._addresses = Addresses(database.store)
        self._tunnel = tunnel
        self._noted: OrderedDict[tuple[str, str], str] = OrderedDict()

    async def note(self, match: Match, seat: int) -> None:
        """That seat has come through the tunnel."""
        address, token = self._tunnel.standing.address, match.seats[seat].token
        if address and token and self._noted.get((match.id, token)) != address:
            # A game can still be looked at while nothing can be saved.
            with suppress(Unavailable):
                await self._database.write(self._addresses.note, match.id, token, address)
                self._noted[match.id, token] = address
            if len(self._noted) > _MOST_NOTED:
                self._noted.popitem(last=False)

    async def offer(self, match: Match, seat: int) -> wire.WayBack:
        """What the other player is told of that seat."""
        token = match.seats[seat].token or ""
        last, address = await self._last(match, token), self._tunnel.standing.address
        return {
            "stranded": None if last is None else last != address,
            "proof": proof(address, token) if last and address else None,
        }

    async def last_address(self, match: Match, given: str) -> str | None:
        """Of the seat that a proof is for; None if that is the present one."""
        address = self._tunnel.standing.address
        for token in (seat.token for seat in match.seats):
            if address and token and hmac.compare_digest(proof(address, token), given):
                last = await self._last(match, token)
                return None if last == address else last
        raise Refusal("bad-invite", t("This link is out of date, or not whole. Ask for it again."))

    async def _last(self, match: Match, token: str) -> str | None:
        return await self._database.read(self._addresses.find, match.id, token)
