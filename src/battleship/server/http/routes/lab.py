"""“Test these rules”: a lab job that lasts only as long as the request that streams it.

There is no job to look up later, so it works whichever of several servers is asked; to hang up is
to cancel, and a closed tab leaves nothing running.
"""

import asyncio
import time
from contextlib import suppress
from typing import Annotated

from fastapi import Request, Response
from pydantic import Field
from starlette.types import Receive, Scope, Send

from battleship.lab import Job, stylesheet
from battleship.server import wire
from battleship.server.encoding import to_json
from battleship.server.http.bodies import Ruled, RulesGiven, read_body, read_rules
from battleship.server.http.responses import Router
from battleship.server.http.services import in_thread, services
from battleship.server.limits import Quota, client_of
from battleship.text import t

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
    body = await read_body(request, Trial)
    compared = [body.rules] if body.beside is None else [body.rules, body.beside]
    sets = [await read_rules(request, given) for given in compared]

    def plan() -> Job:
        return Job(
            sets, games=body.games, worth=body.worth, fleets=body.fleets, seconds=MAX_SECONDS
        )

    return _Progress(await in_thread(request, plan))


class _Progress(Response):
    """Runs a job, and tells how it stands as server-sent events."""

    def __init__(self, job: Job) -> None:
        super().__init__()
        self._job = job

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        client = client_of(request)
        headers = [*_HEADERS, *(pair for pair in self.raw_headers if pair[0] != b"content-length")]
        with _each_client.hold(client), _everyone.hold(""):
            services(request).limits.work.charge(client, _START_SECONDS)
            await send({"type": "http.response.start", "status": 200, "headers": headers})
            self._job.start()
            try:
                # A client that has stopped reading must not keep its place.
                with suppress(TimeoutError):
                    async with asyncio.timeout(MAX_SECONDS + 30):
                        await self._follow(receive, send, services(request).stopping)
            finally:
                self._job.cancel()
        await send({"type": "http.response.body"})

    async def _follow(self, receive: Receive, send: Send, stopping: asyncio.Event) -> None:
        job, reported = self._job, -float("inf")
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
                    lambda: (job.html(), job.page())
                )
                reported = time.monotonic()
            event = f"data: {to_json(news)}\n\n".encode()
            await send({"type": "http.response.body", "body": event, "more_body": True})
            if ended or stopping.is_set() or await _hangs_up(receive):
                return


async def _hangs_up(receive: Receive) -> bool:
    """Wait until the next news is due, unless the client leaves first."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_PROGRESS_SECONDS):
            return bool((await receive())["type"] == "http.disconnect")
    return False
