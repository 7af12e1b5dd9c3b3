"""What the page needs that belongs to no one game."""

from typing import Annotated

import segno
from fastapi import Request
from pydantic import Field

from battleship import __version__
from battleship.computer import LEVELS
from battleship.match.guide import guide, layout
from battleship.match.wire import Layout
from battleship.rules import DEFAULT_PRESET, PRESETS, Rules
from battleship.rules.fleet_rules import MAX_SHIPS
from battleship.server import wire
from battleship.server.hosting.data_folder import fingerprint
from battleship.server.http.bodies import Body, Ruled, read_body, read_rules
from battleship.server.http.responses import routes_under
from battleship.server.http.services import in_thread, services
from battleship.server.limits import MAX_CHAT, MAX_NAME

router = routes_under("/api")


class Design(Ruled):
    lengths: Annotated[list[int], Field(min_length=1, max_length=MAX_SHIPS)] | None = None


class Placed(Ruled):
    fleet: str


class Link(Body):
    text: Annotated[str, Field(min_length=1, max_length=500)]


@router.get("/about")
async def about(request: Request) -> wire.About:
    """A health check, and how a second start knows that a copy is running on its games."""
    games = fingerprint(services(request).games.database.store.name)
    return {"name": "battleship", "version": __version__, "database": games}


@router.get("/setup")
async def setup(_: Request) -> wire.Setup:
    return {
        "version": __version__,
        "default": DEFAULT_PRESET,
        "presets": [
            {"key": key, "name": rules.name, "description": rules.description}
            for key, rules in zip(PRESETS, map(Rules.preset, PRESETS), strict=True)
        ],
        "levels": list(LEVELS),
        "limits": {"name": MAX_NAME, "chat": MAX_CHAT},
    }


@router.post("/guide")
async def explain(request: Request) -> wire.Explained:
    rules = await read_rules(request, (await read_body(request, Ruled)).rules)
    return {"rules": rules.to_dict(), "guide": guide(rules)}


@router.post("/fleets/random")
async def random_fleet(request: Request) -> Layout:
    body = await read_body(request, Design)
    rules = await read_rules(request, body.rules)
    return layout(await in_thread(request, rules.random_fleet, None, body.lengths))


@router.post("/fleets/check")
async def check_fleet(request: Request) -> Layout:
    body = await read_body(request, Placed)
    rules = await read_rules(request, body.rules)
    return layout(await in_thread(request, rules.check_fleet, body.fleet))


@router.post("/qr")
async def qr_code(request: Request) -> wire.QrCode:
    code = await in_thread(request, segno.make_qr, (await read_body(request, Link)).text)
    return {"rows": ["".join(map(str, row)) for row in code.matrix]}


@router.get("/network")
async def network(request: Request) -> wire.Reach:
    return services(request).network.describe(request)


@router.post("/network/open")
async def open_network(request: Request) -> wire.Reach:
    services(request).network.open_for(request)
    return await network(request)
