"""“Test these rules”: a lab job that lasts only as long as the connection that follows it.

There is no job to look up later, so it works whichever of several servers is asked; to hang up is
to cancel, and a closed tab leaves nothing running. The page uses the socket, since a quick tunnel
carries no server-sent events.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from battleship.lab import Job, stylesheet
from battleship.server import wire
from battleship.server.encoding import refused, to_json
from battleship.server.http.bodies import Ruled, RulesGiven, parse_body, read_body, read_rules
from battleship.server.http.middleware import BODY_SECONDS, too_large, too_slow
from battleship.server.http.responses import language_of, status_of
from battleship.server.http.routing import Router
from battleship.server.http.services import in_thread, services
from battleship.server.limits import MAX_BODY, Quota, client_of
from battleship.text import Language, t
from battleship.text.languages import accepted
from battleship.text.refusal import Refusal

router = Router(prefix="/api/workshop")

MAX_GAMES = 1000
MAX_SECONDS = 180
MAX_JOBS = 2

_START_SECONDS = 5
"""Charged to the client for each job. The games are not, as they only use time that is spare."""
_PROGRESS_SECONDS, _REPORT_SECONDS = 0.4, 1
_HEADERS = [(b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no")]

_each_client = Quota(1, t("You have a test running already. Cancel it, or let it finish."))
_everyone = Quota(MAX_JOBS, t("The lab is busy with other people's tests. Try again in a minute."))


class Trial(Ruled):
    beside: RulesGiven = None
    games: Annotated[int, Field(ge=1, le=MAX_GAMES)] = 200
    worth: bool = False
    fleets: bool = False


@router.get("/report.css")
async def report_styles(_: Request) -> Response:
    return Response(stylesheet(), media_type="text/css")


@router.post("/lab")
async def run_lab(request: Request) -> Response:
    return _Events(await _plan(request, await read_body(request, Trial)))


@router.websocket("/lab/live")
async def follow_lab(socket: WebSocket) -> None:
    limits, client = services(socket).limits, client_of(socket)
    language = accepted(socket.query_params.get("language", ""))
    await socket.accept()
    # Starlette and uvicorn raise RuntimeError for a send after the socket has closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            limits.requests.take(client)
            _check_site(socket)
            with limits.sockets.hold(client):
                job = await _plan(socket, parse_body(await _gather(socket), Trial))
                with _running(socket, job):
                    await _follow(socket, job, language, socket.receive, socket.send_text)
            await socket.close()
        except Refusal as refusal:
            await socket.send_text(to_json({"refusal": refused(refusal)}, language))
            await socket.close(4000 + status_of(refusal), refusal.code)


class _Events(Response):
    """Runs a job, and tells how it stands as server-sent events."""

    def __init__(self, job: Job) -> None:
        super().__init__()
        self._job = job

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def tell(news: str) -> None:
            event = f"data: {news}\n\n".encode()
            await send({"type": "http.response.body", "body": event, "more_body": True})

        request = Request(scope)
        headers = [*_HEADERS, *(pair for pair in self.raw_headers if pair[0] != b"content-length")]
        with _running(request, self._job):
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            await _follow(request, self._job, language_of(request), receive, tell)
        await send({"type": "http.response.body"})


def _check_site(socket: WebSocket) -> None:
    """Any site's page may open a socket, and this one asks for no token."""
    headers, public = socket.headers, services(socket).network.public_url
    own = [f"//{headers.get(name)}" for name in ("host", "x-forwarded-host") if name in headers]
    with suppress(ValueError):
        origin = headers.get("origin")
        names = {urlsplit(url).hostname for url in [*own, public] if url}
        if origin is None or urlsplit(origin).hostname in names:
            return
    message = t("Only this server's own page may use its lab. Behind a proxy, set --public-url.")
    raise Refusal("cross-site", message)


async def _gather(socket: WebSocket) -> bytes:
    """A body may be larger than a message, so it comes in pieces. An empty one ends it."""
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while True:
                message = await socket.receive()
                if message["type"] == "websocket.disconnect":
                    raise WebSocketDisconnect
                if not (piece := message.get("bytes") or (message.get("text") or "").encode()):
                    return bytes(body)
                services(socket).limits.requests.take(client_of(socket))
                body += piece
                if len(body) > MAX_BODY:
                    raise too_large(MAX_BODY)
    except TimeoutError:
        raise too_slow() from None


async def _plan(connection: HTTPConnection, trial: Trial) -> Job:
    compared = [trial.rules] if trial.beside is None else [trial.rules, trial.beside]
    sets = [await read_rules(connection, given) for given in compared]

    def plan() -> Job:
        return Job(
            sets, games=trial.games, worth=trial.worth, fleets=trial.fleets, seconds=MAX_SECONDS
        )

    return await in_thread(connection, plan)


@contextmanager
def _running(connection: HTTPConnection, job: Job) -> Iterator[None]:
    client = client_of(connection)
    with _each_client.hold(client), _everyone.hold(""):
        services(connection).limits.work.charge(client, _START_SECONDS)
        job.start()
        try:
            yield
        finally:
            job.cancel()


async def _follow(
    connection: HTTPConnection,
    job: Job,
    language: Language,
    receive: Receive,
    tell: Callable[[str], Awaitable[None]],
) -> None:
    stopping, reported = services(connection).stopping, -float("inf")
    # A client that has stopped reading must not keep its place.
    with suppress(TimeoutError):
        async with asyncio.timeout(MAX_SECONDS + 30):
            while True:
                state, done = job.state, job.done
                ended = state not in ("starting", "running")
                news: wire.LabNews = {
                    "state": state,
                    "done": done,
                    "total": job.total,
                    "error": job.error,
                }
                if done and (ended or time.monotonic() - reported >= _REPORT_SECONDS):
                    news["html"], news["page"] = await asyncio.to_thread(
                        lambda: (job.html(language), job.page(language))
                    )
                    reported = time.monotonic()
                await tell(to_json(news, language))
                if ended or stopping.is_set() or await _hangs_up(receive):
                    return


async def _hangs_up(receive: Receive) -> bool:
    """Wait until the next news is due, unless the client leaves first. To speak is to leave."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_PROGRESS_SECONDS):
            await receive()
            return True
    return False
