"""Opening the server to others, and bringing back a player whose address has closed."""

import asyncio
from typing import Annotated

from pydantic import Field
from starlette.requests import Request

from battleship.server import wire
from battleship.server.hosting.network import Network
from battleship.server.http.access import seated
from battleship.server.http.bodies import Body, read_body
from battleship.server.http.routing import Router
from battleship.server.http.services import services

router = Router(prefix="/api")


class Opening(Body):
    address: str | None = None
    """The one to put first."""


class Proven(Body):
    proof: Annotated[str, Field(pattern="^[ -~]*$")]


@router.get("/network")
async def reach(request: Request) -> wire.Reach:
    return services(request).network.describe(request)


@router.post("/network/open")
async def open_home(request: Request) -> wire.Reach:
    _guarded(request).open_home((await read_body(request, Opening)).address)
    return await reach(request)


@router.delete("/network/open")
async def close_home(request: Request) -> wire.Reach:
    _guarded(request).close_home()
    return await reach(request)


@router.post("/network/tunnel")
async def open_tunnel(request: Request) -> wire.Reach:
    _guarded(request).open_tunnel()
    return await reach(request)


@router.delete("/network/tunnel")
async def close_tunnel(request: Request) -> wire.Reach:
    await asyncio.to_thread(_guarded(request).tunnel.close)
    return await reach(request)


@router.get("/games/{game}/way-back")
async def way_back(request: Request) -> wire.WayBack:
    visit, seat = await seated(request)
    return await services(request).way_back.offer(visit.match, 1 - seat)


@router.post("/games/{game}/way-back")
async def last_address(request: Request) -> wire.LastAddress:
    server, body = services(request), await read_body(request, Proven)
    game = await server.games.find(request.path_params["game"])
    return {"address": await server.way_back.last_address(game.match, body.proof)}


def _guarded(request: Request) -> Network:
    network = services(request).network
    network.check_host(request)
    return network
