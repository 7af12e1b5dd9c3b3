"""A seat's routes around the battle: its view, deployment, names, chat, the record, a rematch."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from battleship.computer import Computer
from battleship.server import changes, views
from battleship.server.access import seated, visiting
from battleship.server.answers import answer
from battleship.server.bodies import Body, ChatLine, Name, read_body
from battleship.server.services import client_of, services
from battleship.text.typed import one_line

router = APIRouter(prefix="/api/games/{game}")


class Deployment(Body):
    fleet: str


class Draft(Body):
    fleet: Annotated[str, Field(max_length=4000)] | None


class Naming(Body):
    name: Name


class Chat(Body):
    text: ChatLine


@router.get("")
async def view(request: Request) -> Response:
    room, seat = await visiting(request)
    with services(request).limits.metered(client_of(request)):
        return answer(views.whole(room.scene, seat))


@router.put("/fleet")
async def deploy(request: Request) -> Response:
    server, (room, seat) = services(request), await seated(request)
    match, body = room.match, await read_body(request, Deployment)
    fleet, computers = match.rules.check_fleet(body.fleet), None
    if match.level and match.game is None:
        computer = Computer(match.level)
        computers = await server.work.quick(client_of(request), computer.deploy, match.rules)
    deployment = partial(changes.deploy, seat=seat, fleet=fleet, computers=computers)
    await server.hall.change(room, deployment)
    return await view(request)


@router.delete("/fleet")
async def undeploy(request: Request) -> Response:
    room, seat = await seated(request)
    await services(request).hall.change(room, partial(changes.undeploy, seat=seat))
    return answer({})


@router.get("/draft")
async def draft(request: Request) -> Response:
    archive, (room, seat) = services(request).hall.archive, await seated(request)
    kept = await archive.run(archive.store.draft, room.match.id, seat)
    handed_in = room.match.seats[seat].fleet
    return answer({"fleet": (handed_in and str(handed_in)) if kept is None else kept})


@router.put("/draft")
async def keep_draft(request: Request) -> Response:
    archive, (room, seat) = services(request).hall.archive, await seated(request)
    text = (await read_body(request, Draft)).fleet
    await archive.keep_draft(room.match.id, seat, text and one_line(text))
    return answer({})


@router.put("/name")
async def rename(request: Request) -> Response:
    (room, seat), body = await seated(request), await read_body(request, Naming)
    await services(request).hall.change(room, partial(changes.rename, seat=seat, name=body.name))
    return answer({})


@router.post("/chat")
async def chat(request: Request) -> Response:
    (room, seat), body = await seated(request), await read_body(request, Chat)
    await services(request).hall.change(room, partial(changes.say, seat=seat, text=body.text))
    return answer({})


@router.get("/record")
async def record(request: Request) -> Response:
    room, _ = await visiting(request)
    text = await services(request).work.quick(client_of(request), str, room.match.record())
    return answer({"record": text})


@router.post("/rematch")
async def offer_rematch(request: Request) -> Response:
    server, (room, seat) = services(request), await seated(request)
    server.limits.games.take(client_of(request))
    await server.hall.change(room, partial(changes.offer_rematch, seat=seat))
    return answer({"game": room.match.rematch})


@router.delete("/rematch")
async def withdraw_rematch(request: Request) -> Response:
    room, seat = await seated(request)
    await services(request).hall.change(room, partial(changes.withdraw_rematch, seat=seat))
    return answer({})
