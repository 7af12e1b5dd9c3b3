"""Who a key belongs to, in which game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from starlette.requests import HTTPConnection

from battleship.server import changes, clock, keys
from battleship.server.match import Match
from battleship.server.room import Room
from battleship.server.services import client_of, services
from battleship.store import Event, Unavailable
from battleship.text import t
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
    elif any(digest in (seat.token, seat.watch) for seat in room.match.unseated):
        raise _unseated()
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


async def change(
    request: HTTPConnection, room: Room, decide: Callable[[Match], list[Event]]
) -> bool:
    """As `Hall.change`, for a seat, which may be given away while its request waits."""
    digest = keys.digest(bearer(request))

    def decide_if_seated(match: Match) -> list[Event]:
        if all(seat.token != digest for seat in match.seats):
            raise _unseated()
        return decide(match)

    return await services(request).hall.change(room, decide_if_seated)


async def note_seen(connection: HTTPConnection, room: Room, seat: int | None) -> None:
    """Start the clock of a seat that is about to be shown the battle for the first time."""
    if seat is not None and clock.waits_for(room.match, seat):
        with suppress(Unavailable):
            await services(connection).hall.change(room, partial(changes.see_battle, seat=seat))


def _unseated() -> Refusal:
    message = t("The host has sent a new invitation for this seat. Ask them for it.")
    return Refusal("bad-token", message)
