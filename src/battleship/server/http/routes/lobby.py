"""Making a game, joining it, and finding it again."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field
from starlette.requests import Request

from battleship.computer import DEFAULT_LEVEL, Computer
from battleship.match import GUEST, HOST, Match, Opponent, Step, Terms, seating, views
from battleship.match.guide import guide
from battleship.match.wire import Summary
from battleship.server import lobby, wire
from battleship.server.games import keys
from battleship.server.http.access import Visit, admit, lobby_of, seated
from battleship.server.http.bodies import Agreed, Body, Held, Name, read_body, read_rules
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread, services
from battleship.server.limits import client_of
from battleship.store import Unavailable
from battleship.text import t
from battleship.text.refusal import Refusal

router = Router(prefix="/api")

_WEEK = 7 * 24 * 60 * 60


class NewGame(Agreed):
    opponent: Opponent
    level: str | None = None
    clock: Annotated[int, Field(ge=1, le=_WEEK)] | None = None
    name: Name = ""
    second_name: Name = ""
    listed: bool = False


class Invited(Body):
    invite: str


class Joining(Invited):
    name: Name = ""
    retry: Annotated[str, Field(min_length=16)] | None = None


class Holdings(Body):
    games: Annotated[list[Held], Field(max_length=50)]


@router.post("/games")
async def create(request: Request) -> wire.Made:
    server, body = services(request), await read_body(request, NewGame)
    if body.opponent is Opponent.DAILY:
        raise Refusal("bad-request", t("A daily challenge is begun at api/daily/DATE."))
    rules = await read_rules(request, body.rules)
    if body.head_start:
        rules = await in_thread(request, body.applied, rules)
    first = None if rules.even else (HOST, GUEST)[body.player]
    terms = Terms(rules, body.opponent, _level(body), body.clock, first)
    if body.listed:
        lobby_of(request)
        if body.opponent is not Opponent.FRIEND:
            raise lobby.no_empty_seat()
        server.limits.listings.take(client_of(request))
    server.limits.games.take(client_of(request))
    token = keys.new_token()
    seats = [keys.seat_for(body.name, token)]
    made: wire.Made = {"id": "", "token": token, "invite": None}
    match body.opponent:
        case Opponent.FRIEND:
            made["invite"] = keys.invite_key(token)
        case Opponent.LOCAL:
            made["second_token"] = second = keys.new_token()
            seats.append(keys.seat_for(body.second_name, second))
        case Opponent.COMPUTER:
            server.jobs.wake_computer()
    invite = made["invite"] and keys.digest(made["invite"])
    game = await server.games.create(seating.create(terms, seats, keys.CHANCE, invite=invite))
    if body.listed:
        await lobby_of(request).add(game.match)
    return made | {"id": game.match.id}


@router.post("/games/{game}/preview")
async def preview(request: Request) -> wire.Preview:
    body = await read_body(request, Invited)
    match = (await services(request).games.find(request.path_params["game"])).match
    if body.invite != lobby.INVITE:
        obstacle = seating.obstacle(match, keys.digest(body.invite))
    else:
        obstacle = None if await lobby_of(request).lists(match) else lobby.unlisted()
        # A game's id alone shows nothing; but the one who asks may be the stranger who joined.
        if obstacle and not match.seats[GUEST].stranger:
            raise obstacle
    return {
        "host": match.seats[HOST].name,
        "used": obstacle is not None and obstacle.code == "invite-used",
        "advice": obstacle.words if obstacle else None,
        "rules": match.terms.rules.to_dict(),
        "guide": guide(match.terms.rules, match.seat_of(GUEST)),
        "side": views.side(match, GUEST),
        "clock": match.terms.clock,
    }


@router.post("/games/{game}/join")
async def join(request: Request) -> wire.Joined:
    games, body = services(request).games, await read_body(request, Joining)
    game = await games.find(request.path_params["game"])
    match, stranger = game.match, body.invite == lobby.INVITE
    invite = (match.invite or "") if stranger else keys.digest(body.invite)
    # A stranger who was unseated, and comes again, must not get the same token.
    named = invite if stranger else body.invite
    token = keys.guest_token(named, body.retry) if body.retry else keys.new_token()
    guest = replace(keys.seat_for(body.name, token), stranger=stranger)
    if stranger and not await lobby_of(request).lists(match):
        if match.seats[GUEST].token != guest.token:
            raise lobby.unlisted()
    else:
        await games.change(game, partial(seating.join, invite=invite, guest=guest))
    return {"token": token}


@router.post("/games/{game}/invite")
async def invite_again(request: Request) -> wire.Invitation:
    visit, _ = await seated(request)

    def invite(match: Match, seat: int) -> list[Step]:
        key = keys.invite_key(visit.key, match.id, len(match.unseated) + 1)
        return seating.invite_again(match, seat, keys.digest(key))

    await visit.do(invite)
    return {"invite": _open_invitation(visit)}


@router.get("/games/{game}/links")
async def links(request: Request) -> wire.Links:
    visit, _ = await seated(request)
    invite, listing = _open_invitation(visit), services(request).lobby
    listed = await listing.lists(visit.match) if listing else None
    return {"invite": invite, "watch": keys.watch_key(visit.key), "listed": listed}


@router.post("/summaries")
async def summaries(request: Request) -> wire.Summaries:
    body = await read_body(request, Holdings)
    services(request).limits.requests.charge(client_of(request), len(body.games) / 2)
    return {"games": [await _summary(request, held) for held in body.games]}


def _level(body: NewGame) -> str | None:
    if body.opponent is not Opponent.COMPUTER:
        return None
    if body.clock:
        raise Refusal("bad-request", t("A clock is for games between people."))
    return Computer(DEFAULT_LEVEL if body.level is None else body.level).level


def _open_invitation(visit: Visit) -> str | None:
    match = visit.match
    if visit.seat != HOST or match.seats[GUEST].joined or match.called_off:
        return None
    return keys.invite_key(visit.key, match.id, len(match.unseated))


async def _summary(request: Request, held: Held) -> Summary | wire.Gone:
    try:
        visit = await admit(request, held.id, held.token)
    except Unavailable:
        raise  # The page forgets a game that it is told is gone.
    except Refusal:
        return {"id": held.id, "gone": True}
    return views.summary(visit.match, visit.viewer)
