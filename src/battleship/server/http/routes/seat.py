"""A seat's routes around the battle: its view, deployment, names, chat, the record, a rematch."""

import time
from contextlib import suppress
from typing import Annotated

from pydantic import Field
from starlette.requests import Request

from battleship.board import Fleet
from battleship.computer import Computer
from battleship.match import GUEST, commands, seating, views
from battleship.match.guide import layout
from battleship.match.wire import View
from battleship.server import wire
from battleship.server.games.keys import CHANCE
from battleship.server.http.access import known_profile, seated, visiting
from battleship.server.http.bodies import Body, ChatLine, FleetGiven, Name, read_body
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread, services
from battleship.server.limits import client_of
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line

router = Router(prefix="/api/games/{game}")


class Deployment(Body):
    fleet: FleetGiven
    quiet: bool = False
    """Spares a client that has a socket a second copy of the view."""
    key: str | None = None
    """The player's, for a computer that learns from their record."""


class Draft(Body):
    fleet: Annotated[FleetGiven, Field(max_length=4000)] | None


class Naming(Body):
    name: Name


class Chat(Body):
    text: ChatLine


class ChatRead(Body):
    lines: Annotated[int, Field(ge=0)]


class Muting(Body):
    muted: bool


@router.get("")
async def view(request: Request) -> View:
    visit = await visiting(request)
    if "hidden" not in request.query_params:
        await visit.note_seen()
    with services(request).limits.metered(client_of(request)):
        return views.whole(visit.game.scene, visit.viewer)


@router.delete("")
async def call_off(request: Request) -> View:
    await (await visiting(request)).do(commands.call_off, time.time())
    return await view(request)


@router.put("/fleet")
async def deploy(request: Request) -> View | wire.Done:
    (visit, seat), body = await seated(request), await read_body(request, Deployment)
    match, level, computers, memory = visit.match, visit.match.terms.level, None, None
    fleet = await in_thread(request, match.rules_of(seat).check_fleet, body.fleet)
    if level and match.game is None:
        if body.key and match.terms.learning:
            profile = await known_profile(request, body.key)
            memory = await profile.memory() if profile else None
        computer = Computer(level, memory=memory)
        computers = await in_thread(request, computer.deploy, match.rules_of(GUEST))
    await visit.do(commands.deploy, fleet, CHANCE, computers, memory)
    return {} if body.quiet else await view(request)


@router.delete("/fleet")
async def undeploy(request: Request) -> wire.Done:
    await (await visiting(request)).do(commands.undeploy)
    return {}


@router.get("/draft")
async def draft(request: Request) -> wire.Draft:
    visit, seat = await seated(request)
    match, database = visit.match, visit.games.database
    handed_in = match.seats[seat].fleet
    kept = await database.read(database.store.draft, match.id, match.draft_slot(seat))
    text = str(handed_in) if kept is None and handed_in else kept
    if "layout" not in request.query_params:
        return {"fleet": text}
    with suppress(Refusal):
        fleet = await in_thread(request, Fleet.parse, text or "")
        return {"fleet": text, "layout": layout(fleet, match.rules_of(seat).fleet)}
    return {"fleet": text, "layout": None}


@router.put("/draft")
async def keep_draft(request: Request) -> wire.Done:
    visit, seat = await seated(request)
    slot, database = visit.match.draft_slot(seat), visit.games.database
    text = (await read_body(request, Draft)).fleet
    lines = text and "\n".join(map(one_line, text.splitlines()))
    await database.write(database.store.keep_draft, visit.match.id, slot, lines)
    return {}


@router.put("/name")
async def rename(request: Request) -> wire.Done:
    (visit, _), body = await seated(request), await read_body(request, Naming)
    await visit.do(commands.rename, body.name)
    return {}


@router.post("/chat")
async def chat(request: Request) -> wire.Done:
    (visit, _), body = await seated(request), await read_body(request, Chat)
    await visit.do(commands.say, body.text)
    return {}


@router.put("/chat/read")
async def read_chat(request: Request) -> wire.Done:
    (visit, _), body = await seated(request), await read_body(request, ChatRead)
    await visit.do(commands.read_chat, body.lines)
    return {}


@router.put("/chat/mute")
async def mute_chat(request: Request) -> wire.Done:
    (visit, _), body = await seated(request), await read_body(request, Muting)
    await visit.do(commands.mute, body.muted)
    return {}


@router.get("/record")
async def record(request: Request) -> wire.Recorded:
    match = (await visiting(request)).match
    match.check_over()
    return {"record": await in_thread(request, str, match.record())}


@router.post("/rematch")
async def offer_rematch(request: Request) -> wire.Rematched:
    visit, _ = await seated(request)
    services(request).limits.games.take(client_of(request))
    await visit.do(seating.offer_rematch, CHANCE)
    return {"game": visit.match.rematch}


@router.delete("/rematch")
async def withdraw_rematch(request: Request) -> wire.Done:
    await (await visiting(request)).do(seating.withdraw_rematch)
    return {}
