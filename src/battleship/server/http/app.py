"""The application: its routes, behind the middleware."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import unquote, urlsplit

from starlette import routing
from starlette.types import ASGIApp

from battleship.server.hosting.network import Network
from battleship.server.http.middleware import Middleware
from battleship.server.http.routes import (
    battle,
    daily,
    fleets,
    lab,
    language,
    listings,
    lobby,
    network,
    practice,
    profile,
    review,
    seat,
    site,
    socket,
    workshop,
)
from battleship.server.http.routing import Router
from battleship.server.http.services import Services, running
from battleship.server.http.static_files import StaticFiles
from battleship.server.limits import Limits
from battleship.store import Store

# Routes are tried in order, so the busiest come first.
ROUTERS: list[Router] = [
    battle.router,
    seat.router,
    socket.router,
    lobby.router,
    site.router,
    listings.router,
    network.router,
    fleets.router,
    workshop.router,
    lab.router,
    review.router,
    practice.router,
    profile.router,
    daily.router,
    language.router,
]


def create_app(store: Store, limits: Limits, network: Network, *, lobby: bool = False) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[dict[str, Services]]:
        async with running(store, limits, network, lobby=lobby) as services:
            yield {"services": services}

    routes = [route for router in ROUTERS for route in router.routes]
    routes.append(routing.Route("/{file:path}", StaticFiles().serve))
    app = routing.Router(routes, redirect_slashes=False, lifespan=lifespan)
    return Middleware(app, limits, unquote(urlsplit(network.public_url or "").path).rstrip("/"))
