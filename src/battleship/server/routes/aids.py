"""What the page needs that belongs to no one game."""

from typing import Annotated

import segno
from fastapi import APIRouter, Request
from pydantic import Field

from battleship import __version__
from battleship.computer import LEVELS
from battleship.rules import DEFAULT_PRESET, PRESETS, Rules
from battleship.rules.fleet_rules import MAX_SHIPS
from battleship.server.answers import Route
from battleship.server.bodies import Body, RulesGiven, read_body, read_rules
from battleship.server.folder import fingerprint
from battleship.server.guide import check_record, guide, layout
from battleship.server.limits import MAX_CHAT, MAX_NAME
from battleship.server.services import client_of, services

router = APIRouter(prefix="/api", route_class=Route)

_USUAL_RECORD = 16 * 1024


class Ruled(Body):
    rules: RulesGiven


class Design(Ruled):
    lengths: Annotated[list[int], Field(min_length=1, max_length=MAX_SHIPS)] | None = None


class Placed(Ruled):
    fleet: str


class Written(Body):
    record: str


class Link(Body):
    text: Annotated[str, Field(min_length=1, max_length=500)]


@router.get("/about")
async def about(request: Request) -> object:
    """A health check, and how a second start knows that a copy is running on its games."""
    games = fingerprint(services(request).hall.archive.store.name)
    return {"name": "battleship", "version": __version__, "database": games}


@router.get("/setup")
async def setup(_: Request) -> object:
    presets = [
        {"key": key, "name": rules.name, "description": rules.description}
        for key, rules in zip(PRESETS, map(Rules.preset, PRESETS), strict=True)
    ]
    return {
        "version": __version__,
        "default": DEFAULT_PRESET,
        "presets": presets,
        "levels": LEVELS,
        "limits": {"name": MAX_NAME, "chat": MAX_CHAT},
    }


@router.post("/guide")
async def explain(request: Request) -> object:
    rules = await read_rules(request, (await read_body(request, Ruled)).rules)
    return {"rules": rules.to_dict(), "guide": guide(rules)}


@router.post("/fleets/random")
async def random_fleet(request: Request) -> object:
    body = await read_body(request, Design)
    rules, work = await read_rules(request, body.rules), services(request).work
    fleet = await work.quick(client_of(request), rules.random_fleet, None, body.lengths)
    return layout(fleet)


@router.post("/fleets/check")
async def check_fleet(request: Request) -> object:
    body = await read_body(request, Placed)
    return layout((await read_rules(request, body.rules)).check_fleet(body.fleet))


@router.post("/records/check")
async def records(request: Request) -> object:
    work, text = services(request).work, (await read_body(request, Written)).record
    lane = work.quick if len(text) <= _USUAL_RECORD else work.long
    return await lane(client_of(request), check_record, text)


@router.post("/qr")
async def qr_code(request: Request) -> object:
    body = await read_body(request, Link)
    code = await services(request).work.quick(client_of(request), segno.make_qr, body.text)
    return {"rows": ["".join(map(str, row)) for row in code.matrix]}


@router.get("/network")
async def network(request: Request) -> object:
    return services(request).network.describe(request)


@router.post("/network/open")
async def open_network(request: Request) -> object:
    services(request).network.open_for(request)
    return await network(request)
