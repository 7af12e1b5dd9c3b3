"""Making a game, joining it, and finding it again."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from battleship.computer import Computer
from battleship.server import changes, keys, views
from battleship.server.access import admit, bearer, change, seated
from battleship.server.answers import Route
from battleship.server.bodies import Body, Name, RulesGiven, read_body, read_rules
from battleship.server.guide import Json, guide
from battleship.server.match import HOST, Opponent, Seat
from battleship.server.services import client_of, services
from battleship.store import Unavailable
from battleship.text.refusal import Refusal

router = APIRouter(prefix="/api", route_class=Route)

DEFAULT_LEVEL = "medium"
_WEEK = 7 * 24 * 60 * 60


class NewGame(Body):
    rules: RulesGiven
    opponent: Opponent
    level: str | None = None
    clock: Annotated[int, Field(ge=1, le=_WEEK)] | None = None
    name: Name = ""
    second_name: Name = ""


class Invited(Body):
    invite: str


class Joining(Invited):
    name: Name = ""
    retry: Annotated[str, Field(min_length=16)] | None = None


class Held(Body):
    id: str
    token: str


class Holdings(Body):
    games: Annotated[list[Held], Field(max_length=50)]


@router.post("/games")
async def create(request: Request) -> object:
    server, body = services(request), await read_body(request, NewGame)
    terms = changes.Terms(await read_rules(request, body.rules), body.opponent, *_options(body))
    server.limits.games.take(client_of(request))
    token = keys.new_token()
    seats, told = [changes.sitter(body.name, token)], {"token": token, "invite": None}
    match body.opponent:
        case Opponent.FRIEND:
            told["invite"] = keys.invite_key(token)
        case Opponent.LOCAL:
            told["second_token"] = second = keys.new_token()
            seats.append(changes.sitter(body.second_name, second))
        case Opponent.COMPUTER:
            seats.append(Seat(name="Computer"))
            server.work.wake_computer()
    room = await server.hall.create(changes.create(terms, seats, invite=told["invite"]))
    return {"id": room.match.id, **told}


@router.post("/games/{game}/preview")
async def preview(request: Request) -> object:
    body = await read_body(request, Invited)
    match = (await services(request).hall.find(request.path_params["game"])).match
    obstacle = changes.obstacle(match, body.invite)
    host = match.seats[HOST]
    about = {"rules": match.rules.to_dict(), "guide": guide(match.rules), "clock": match.clock}
    used = obstacle is not None and obstacle.code == "invite-used"
    return {"host": host.name, "used": used, "advice": obstacle and obstacle.message, **about}


@router.post("/games/{game}/join")
async def join(request: Request) -> object:
    hall, body = services(request).hall, await read_body(request, Joining)
    room = await hall.find(request.path_params["game"])
    token = keys.guest_token(body.invite, body.retry) if body.retry else keys.new_token()
    guest = changes.sitter(body.name, token)
    await hall.change(room, partial(changes.join, invite=body.invite, guest=guest))
    return {"token": token}


@router.post("/games/{game}/invite")
async def invite_again(request: Request) -> object:
    (room, seat), token = await seated(request), bearer(request)
    await change(request, room, partial(changes.invite_again, seat=seat, token=token))
    return {"invite": changes.invitation(room.match, token)}


@router.get("/games/{game}/links")
async def links(request: Request) -> object:
    room, seat = await seated(request)
    token = bearer(request)
    invite = changes.invitation(room.match, token) if seat == HOST else None
    return {"invite": invite, "watch": keys.watch_key(token)}


@router.post("/summaries")
async def summaries(request: Request) -> object:
    body = await read_body(request, Holdings)
    services(request).limits.requests.charge(client_of(request), len(body.games) / 2)
    return {"games": [await _summary(request, held) for held in body.games]}


def _options(body: NewGame) -> tuple[str | None, int | None]:
    """The level and the clock, of which a game has at most one."""
    if body.opponent is not Opponent.COMPUTER:
        return None, body.clock
    if body.clock:
        raise Refusal("bad-request", "A clock is for games between people.")
    return Computer(DEFAULT_LEVEL if body.level is None else body.level).level, None


async def _summary(request: Request, held: Held) -> Json:
    try:
        room, seat = await admit(request, held.id, held.token)
    except Unavailable:
        raise  # The page forgets a game that it is told is gone.
    except Refusal:
        return {"id": held.id, "gone": True}
    return {"id": held.id, "gone": False, **views.summary(room.match, seat)}
