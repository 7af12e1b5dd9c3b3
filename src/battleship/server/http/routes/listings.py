"""The lobby's list, and putting a game on it. Joining one is in `lobby`, with the invitations."""

from starlette.requests import Request

from battleship.match import HOST
from battleship.server import wire
from battleship.server.http.access import lobby_of, seated
from battleship.server.http.bodies import Body, read_body
from battleship.server.http.routing import Router
from battleship.server.http.services import services
from battleship.server.limits import client_of
from battleship.server.lobby import no_empty_seat

router = Router(prefix="/api")


class Wish(Body):
    listed: bool | None = None
    """Left out, it keeps a listed game in sight, and does nothing to another."""


@router.get("/lobby")
async def open_games(request: Request) -> wire.OpenGames:
    return {"games": await lobby_of(request).open_games()}


@router.put("/games/{game}/listing")
async def list_game(request: Request) -> wire.Listed:
    lobby, (visit, seat) = lobby_of(request), await seated(request)
    wish, match = (await read_body(request, Wish)).listed, visit.match
    if seat != HOST:
        raise no_empty_seat()
    listed = await lobby.lists(match)
    if wish is False or not (wish or listed):
        if listed:
            await lobby.remove(match)
        return {"listed": False}
    services(request).limits.listings.take(client_of(request))
    await (lobby.renew if listed else lobby.add)(match)
    return {"listed": True}
