"""The application: its routes, and how their errors become answers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import unquote, urlsplit

from fastapi import APIRouter, FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from battleship.server.answers import refuse
from battleship.server.files import Files
from battleship.server.guard import Guard
from battleship.server.limits import Limits
from battleship.server.network import Network
from battleship.server.routes import aids, battle, lab, live, lobby, review, table, workshop
from battleship.server.services import Services, running
from battleship.store import Store
from battleship.text.refusal import Refusal

# Routes are tried in order, so the busiest come first.
ROUTERS: list[APIRouter] = [
    battle.router,
    table.router,
    live.router,
    lobby.router,
    aids.router,
    workshop.router,
    lab.router,
    review.router,
]


def create_app(store: Store, limits: Limits, network: Network) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with running(store, limits, network) as services:
            yield {"services": services}

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    for router in ROUTERS:
        app.include_router(router)
    app.add_route("/{file:path}", Files().serve)
    for kind in (Refusal, HTTPException, Exception):
        app.add_exception_handler(kind, _answer_error)
    return Guard(app, limits, unquote(urlsplit(network.public_url or "").path).rstrip("/"))


async def _answer_error(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            refusal = error
        case HTTPException(status_code=404 | 405):
            refusal = Refusal("not-found", f"There is nothing to {request.method} at this address.")
        case HTTPException():
            refusal = Refusal("bad-request", "The request could not be read.")
        case _:
            refusal = Refusal("server-error", "The server failed at that. Its log says why.")
    return refuse(request, refusal)
