"""Work that is too slow for the event loop, shared fairly and charged to whoever asked for it."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from battleship.server.jobs import computer
from battleship.server.jobs.worker import Worker, timed
from battleship.server.limits import Limits
from battleship.text.refusal import Refusal

T = TypeVar("T")


class Jobs:
    """Three lanes. In each a client has one job running, so that none can crowd out another."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._threads = ThreadPoolExecutor(4, "quick")
        self._computer = Worker(computer.prepare)
        self._workshop = Worker()
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def quick(self, client: str, job: Callable[..., T], *args: object) -> T:
        """In a thread: for pure Python that takes under a second."""
        self.check(client)
        with self._limits.jobs.hold(client):
            return await self._run(self._in_thread, client, job, args)

    async def long(self, client: str, job: Callable[..., T], *args: object) -> T:
        """In a process that games never wait for. The job and its arguments must pickle."""
        self.check(client)
        with self._limits.jobs.hold(client):
            return await self._run(self._workshop.run, client, job, args)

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
        self._computer.close()
        self._workshop.close()

    async def _run(
        self,
        lane: Callable[..., Awaitable[Any]],
        client: str,
        job: Callable[..., T],
        args: tuple[object, ...],
    ) -> T:
        async with self._turns.setdefault((lane, client), asyncio.Lock()):
            done: tuple[T | Refusal, float] = await lane(timed, job, args)
        outcome, seconds = done
        self._limits.work.charge(client, seconds)
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def _in_thread(self, job: Callable[..., T], *args: object) -> Awaitable[T]:
        return asyncio.wrap_future(self._threads.submit(job, *args))
