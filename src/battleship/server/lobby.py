"""The games that strangers may join. It is all in the database, so every server shows the same."""

import time

from battleship.match import GUEST, HOST, Match, Opponent
from battleship.server import wire
from battleship.server.games.database import Database
from battleship.store import Listing, Listings
from battleship.text import of_rules, t
from battleship.text.refusal import Refusal

INVITE = "lobby"
"""Stands for the invitation of a listed game, which is never given out."""
SHOWN_SECONDS = 150
"""After its last renewal. A tab in the background may run its timers only once a minute."""
MOST_SHOWN = 50


class Lobby:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listings = Listings(database.store)

    async def open_games(self) -> list[wire.OpenGame]:
        recent = time.time() - SHOWN_SECONDS
        return [
            {
                "id": each.game,
                "host": each.host,
                "rules": of_rules(each.rules),
                "clock": each.clock,
                "since": round(each.since),
            }
            for each in await self._database.read(self._listings.renewed_since, recent, MOST_SHOWN)
        ]

    async def lists(self, match: Match) -> bool:
        return await self._database.read(self._listings.find, match.id) is not None

    async def add(self, match: Match) -> None:
        if match.terms.opponent is not Opponent.FRIEND or match.seats[GUEST].joined:
            raise no_empty_seat()
        match.check_not_called_off()
        now, host, terms = time.time(), match.seats[HOST].name, match.terms
        listing = Listing(match.id, match.length, now, now, host, terms.rules.name, terms.clock)
        await self._database.write(self._listings.put, listing)

    async def renew(self, match: Match) -> None:
        host = match.seats[HOST].name
        await self._database.write(self._listings.renew, match.id, time.time(), host)

    async def remove(self, match: Match) -> None:
        await self._database.write(self._listings.remove, match.id)


def no_empty_seat() -> Refusal:
    return Refusal("bad-request", t("Only a game that is waiting for a friend can be listed."))


def unlisted() -> Refusal:
    return Refusal(
        "invite-used", t("That game is no longer open. Choose another, or list your own.")
    )
