"""The application: its routes, and how their errors become answers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import unquote, urlsplit

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from battleship.server.hosting.network import Network
from battleship.server.http.middleware import Middleware
from battleship.server.http.responses import refuse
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
from battleship.server.http.services import Services, running
from battleship.server.http.static_files import StaticFiles
from battleship.server.limits import Limits
from battleship.store import Store
from battleship.text import t
from battleship.text.refusal import Refusal

# Routes are tried in order, so the busiest come first.
ROUTERS: list[APIRouter] = [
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
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with running(store, limits, network, lobby=lobby) as services:
            yield {"services": services}

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    for router in ROUTERS:
        app.router.routes += router.routes
    app.add_route("/{file:path}", StaticFiles().serve)
    for kind in (Refusal, HTTPException, Exception):
        app.add_exception_handler(kind, _answer_error)
    return Middleware(app, limits, unquote(urlsplit(network.public_url or "").path).rstrip("/"))


async def _answer_error(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            refusal = error
        case HTTPException(status_code=404 | 405):
            message = t("There is nothing to {method} at this address.", method=request.method)
            refusal = Refusal("not-found", message)
        case HTTPException():
            refusal = Refusal("bad-request", t("The request could not be read."))
        case _:
            refusal = Refusal("server-error", t("The server failed at that. Its log says why."))
    return refuse(request, refusal)
