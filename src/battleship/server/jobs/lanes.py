"""Work that is too slow for the event loop, shared fairly and charged to whoever asked for it."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from battleship.server.jobs import computer
from battleship.server.jobs.worker import Worker, timed
from battleship.server.limits import Limits
from battleship.text.refusal import Refusal

T = TypeVar("T")
_Lane: TypeAlias = Callable[..., Awaitable[Any]]
_Args: TypeAlias = tuple[object, ...]


class Jobs:
    """Four lanes. In each a client has one job running, so that none can crowd out another."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._threads = ThreadPoolExecutor(4, "quick")
        self._computer = Worker(computer.prepare)
        self._reader, self._reviewer = Worker(), Worker()
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def quick(self, client: str, job: Callable[..., T], *args: object) -> T:
        """In a thread: for pure Python that takes under a second."""
        return await self._admit(self._in_thread, client, job, args)

    async def apart(self, client: str, job: Callable[..., T], *args: object) -> T:
        """In a process: for what is usually quick, but can be made slow. It all must pickle."""
        return await self._admit(self._reader.run, client, job, args)

    async def long(self, client: str, job: Callable[..., T], *args: object) -> T:
        """In a process that nothing quick ever waits for."""
        return await self._admit(self._reviewer.run, client, job, args)

    async def think(self, client: str, job: Callable[..., T], *args: object) -> T:
        """In the computer's process. It is never refused, since a move may be owed."""
        return await self._run(self._computer.run, client, job, args)

    def check(self, client: str) -> None:
        """Refuse a client that has had its share."""
        self._limits.work.take(client, 0)

    def wake_computer(self) -> None:
        self._computer.start()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in (self._computer, self._reader, self._reviewer):
            worker.close()

    async def _admit(self, lane: _Lane, client: str, job: Callable[..., T], args: _Args) -> T:
        self.check(client)
        with self._limits.jobs.hold(client):
            return await self._run(lane, client, job, args)

    async def _run(self, lane: _Lane, client: str, job: Callable[..., T], args: _Args) -> T:
        async with self._turns.setdefault((lane, client), asyncio.Lock()):
            done: tuple[T | Refusal, float] = await lane(timed, job, args)
        outcome, seconds = done
        self._limits.work.charge(client, seconds)
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def _in_thread(self, job: Callable[..., T], *args: object) -> Awaitable[T]:
        return asyncio.wrap_future(self._threads.submit(job, *args))
