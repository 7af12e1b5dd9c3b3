"""The running parts of one server, and how a route gets at them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from battleship import intel
from battleship.server.archive import Archive
from battleship.server.hall import Hall
from battleship.server.limits import Limits, client_of
from battleship.server.network import Network
from battleship.server.steward import Steward
from battleship.server.work import Work
from battleship.store import Store

__all__ = ["Services", "client_of", "running", "services"]

_WARM_UP_DELAY = 1.5
"""Seconds, in which the page has the machine to itself for its first load."""


@dataclass(frozen=True)
class Services:
    hall: Hall
    steward: Steward
    work: Work
    limits: Limits
    network: Network
    stopping: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when the server begins to stop, for the requests that take long."""


@asynccontextmanager
async def running(store: Store, limits: Limits, network: Network) -> AsyncIterator[Services]:
    hall, work = Hall(Archive(store), limits), Work(limits)
    await hall.uptime.note()
    steward = Steward(hall, work)
    warming = asyncio.create_task(_warm_up(work))
    try:
        yield Services(hall, steward, work, limits, network)
    finally:
        warming.cancel()
        await steward.close()
        await hall.uptime.note()
        await hall.archive.close()
        work.close()


def services(connection: HTTPConnection) -> Services:
    found: Services = connection.scope["state"]["services"]
    return found


async def _warm_up(work: Work) -> None:
    await asyncio.sleep(_WARM_UP_DELAY)
    work.wake_computer()
    await work.quick("", intel.warm_up)
