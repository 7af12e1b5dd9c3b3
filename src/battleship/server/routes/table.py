"""A seat's routes around the battle: its view, deployment, names, chat, the record, a rematch."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from battleship.computer import Computer
from battleship.server import changes, views
from battleship.server.access import change, note_seen, seated, visiting
from battleship.server.answers import Route
from battleship.server.bodies import Body, ChatLine, Name, read_body
from battleship.server.services import client_of, services
from battleship.text.typed import one_line

router = APIRouter(prefix="/api/games/{game}", route_class=Route)


class Deployment(Body):
    fleet: str


class Draft(Body):
    fleet: Annotated[str, Field(max_length=4000)] | None


class Naming(Body):
    name: Name


class ChatRead(Body):
    lines: Annotated[int, Field(ge=0)]


class Chat(Body):
    text: ChatLine


@router.get("")
async def view(request: Request) -> object:
    room, seat = await visiting(request)
    if "hidden" not in request.query_params:
        await note_seen(request, room, seat)
    with services(request).limits.metered(client_of(request)):
        return views.whole(room.scene, seat)


@router.delete("")
async def call_off(request: Request) -> object:
    room, seat = await seated(request)
    await change(request, room, partial(changes.call_off, seat=seat))
    return await view(request)


@router.put("/fleet")
async def deploy(request: Request) -> object:
    server, (room, seat) = services(request), await seated(request)
    match, body = room.match, await read_body(request, Deployment)
    fleet, computers = match.rules.check_fleet(body.fleet), None
    if match.level and match.game is None:
        computer = Computer(match.level)
        computers = await server.work.quick(client_of(request), computer.deploy, match.rules)
    deployment = partial(changes.deploy, seat=seat, fleet=fleet, computers=computers)
    await change(request, room, deployment)
    return await view(request)


@router.delete("/fleet")
async def undeploy(request: Request) -> object:
    room, seat = await seated(request)
    await change(request, room, partial(changes.undeploy, seat=seat))
    return {}


@router.get("/draft")
async def draft(request: Request) -> object:
    archive, (room, seat) = services(request).hall.archive, await seated(request)
    kept = await archive.run(archive.store.draft, room.match.id, room.match.draft_slot(seat))
    handed_in = room.match.seats[seat].fleet
    return {"fleet": (handed_in and str(handed_in)) if kept is None else kept}


@router.put("/draft")
async def keep_draft(request: Request) -> object:
    archive, (room, seat) = services(request).hall.archive, await seated(request)
    slot, text = room.match.draft_slot(seat), (await read_body(request, Draft)).fleet
    lines = text and "\n".join(map(one_line, text.splitlines()))
    await archive.write(archive.store.keep_draft, room.match.id, slot, lines)
    return {}


@router.put("/name")
async def rename(request: Request) -> object:
    (room, seat), body = await seated(request), await read_body(request, Naming)
    await change(request, room, partial(changes.rename, seat=seat, name=body.name))
    return {}


@router.post("/chat")
async def chat(request: Request) -> object:
    (room, seat), body = await seated(request), await read_body(request, Chat)
    await change(request, room, partial(changes.say, seat=seat, text=body.text))
    return {}


@router.put("/chat/read")
async def read_chat(request: Request) -> object:
    (room, seat), body = await seated(request), await read_body(request, ChatRead)
    await change(request, room, partial(changes.read_chat, seat=seat, lines=body.lines))
    return {}


@router.get("/record")
async def record(request: Request) -> object:
    room, _ = await visiting(request)
    text = await services(request).work.quick(client_of(request), str, room.match.record())
    return {"record": text}


@router.post("/rematch")
async def offer_rematch(request: Request) -> object:
    server, (room, seat) = services(request), await seated(request)
    server.limits.games.take(client_of(request))
    await change(request, room, partial(changes.offer_rematch, seat=seat))
    return {"game": room.match.rematch}


@router.delete("/rematch")
async def withdraw_rematch(request: Request) -> object:
    room, seat = await seated(request)
    await change(request, room, partial(changes.withdraw_rematch, seat=seat))
    return {}
