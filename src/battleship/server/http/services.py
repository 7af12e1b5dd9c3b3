"""The running parts of one server, and how a route gets at them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from starlette.requests import HTTPConnection

from battleship import intel
from battleship.server.games.cache import Cache
from battleship.server.games.database import Database
from battleship.server.games.scheduler import Scheduler
from battleship.server.hosting.network import Network
from battleship.server.jobs.lanes import Jobs
from battleship.server.limits import Limits, client_of
from battleship.server.lobby import Lobby
from battleship.server.way_back import WayBack
from battleship.store import Store

T = TypeVar("T")

_WARM_UP_DELAY = 1.5
"""Seconds, in which the page has the machine to itself for its first load."""


@dataclass(frozen=True)
class Services:
    games: Cache
    scheduler: Scheduler
    jobs: Jobs
    limits: Limits
    network: Network
    way_back: WayBack
    lobby: Lobby | None
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when the server begins to stop, for the requests that take long."""


@asynccontextmanager
async def running(
    store: Store, limits: Limits, network: Network, *, lobby: bool = False
) -> AsyncIterator[Services]:
    games, jobs = Cache(Database(store), limits), Jobs(limits)
    await games.uptime.note()
    scheduler = Scheduler(games, jobs)
    warming = asyncio.create_task(_warm_up(jobs))
    try:
        way_back, listed = WayBack(games.database, network.tunnel), Lobby(games.database)
        yield Services(games, scheduler, jobs, limits, network, way_back, listed if lobby else None)
    finally:
        warming.cancel()
        await scheduler.close()
        await games.uptime.note()
        await games.database.close()
        jobs.close()


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.scope["state"]["services"]
    return found


def in_thread(request: HTTPConnection, job: Callable[..., T], *args: object) -> Awaitable[T]:
    """Do a quick job off the event loop, at the asker's expense."""
    return services(request).jobs.quick(client_of(request), job, *args)


async def _warm_up(jobs: Jobs) -> None:
    await asyncio.sleep(_WARM_UP_DELAY)
    jobs.wake_computer()
    await jobs.quick("", intel.warm_up)
