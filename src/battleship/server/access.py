"""Who a key belongs to, in which game."""

from contextlib import suppress
from typing import NamedTuple

from starlette.requests import HTTPConnection

from battleship.server import keys
from battleship.server.room import Room
from battleship.server.services import client_of, services
from battleship.store import Unavailable
from battleship.text.refusal import Refusal


class Visit(NamedTuple):
    room: Room
    seat: int | None
    """None for a watcher."""


async def admit(connection: HTTPConnection, game: str, key: str) -> Visit:
    server = services(connection)
    room = await server.hall.find(game)
    digest = keys.digest(key)
    tokens = [seat.token for seat in room.match.seats]
    if digest in tokens:
        visit, room.client = Visit(room, tokens.index(digest)), client_of(connection)
    elif digest in (seat.watch for seat in room.match.seats):
        visit = Visit(room, None)
    else:
        raise Refusal("bad-token", "That is not a key to this game. Open the link you were given.")
    # A game can still be looked at while nothing can be saved.
    with suppress(Unavailable):
        await server.steward.enforce_clock(room)
    return visit


def bearer(request: HTTPConnection) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("bad-token", "Send the seat's token, as Authorization: Bearer TOKEN.")
    return key.strip()


async def visiting(request: HTTPConnection) -> Visit:
    """For a route that a watcher may use too."""
    return await admit(request, request.path_params["game"], bearer(request))


async def seated(request: HTTPConnection) -> tuple[Room, int]:
    room, seat = await visiting(request)
    if seat is None:
        raise Refusal("watching", "You are watching this game. Only its players can do that.")
    return room, seat
