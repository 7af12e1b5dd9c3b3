"""Making a game, joining it, and finding it again."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from battleship.computer import Computer
from battleship.server import changes, keys, views
from battleship.server.access import admit, bearer, seated
from battleship.server.answers import answer
from battleship.server.bodies import Body, Name, RulesGiven, read_body, read_rules
from battleship.server.guide import Json, guide
from battleship.server.match import GUEST, HOST, Opponent, Seat
from battleship.server.services import client_of, services
from battleship.store import Unavailable
from battleship.text.refusal import Refusal

router = APIRouter(prefix="/api")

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
async def create(request: Request) -> Response:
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
    return answer({"id": room.match.id, **told})


@router.post("/games/{game}/preview")
async def preview(request: Request) -> Response:
    body = await read_body(request, Invited)
    match = (await services(request).hall.find(request.path_params["game"])).match
    changes.check_invite(match, body.invite)
    host, guest = match.seats
    about = {"rules": match.rules.to_dict(), "guide": guide(match.rules), "clock": match.clock}
    return answer({"host": host.name, "used": guest.joined, **about})


@router.post("/games/{game}/join")
async def join(request: Request) -> Response:
    hall, body = services(request).hall, await read_body(request, Joining)
    room = await hall.find(request.path_params["game"])
    token = keys.guest_token(body.invite, body.retry) if body.retry else keys.new_token()
    guest = changes.sitter(body.name, token)
    await hall.change(room, partial(changes.join, invite=body.invite, guest=guest))
    return answer({"token": token})


@router.get("/games/{game}/links")
async def links(request: Request) -> Response:
    room, seat = await seated(request)
    token = bearer(request)
    waiting = seat == HOST and not room.match.seats[GUEST].joined
    invite = keys.invite_key(token) if waiting else None
    return answer({"invite": invite, "watch": keys.watch_key(token)})


@router.post("/summaries")
async def summaries(request: Request) -> Response:
    body = await read_body(request, Holdings)
    services(request).limits.requests.charge(client_of(request), len(body.games) / 2)
    return answer({"games": [await _summary(request, held) for held in body.games]})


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
