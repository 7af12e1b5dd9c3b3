"""The store, seen from the event loop. Changes that arrive together share one commit."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import ParamSpec, TypeVar

from battleship.match import Event
from battleship.store import Notice, Store, Unavailable

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(4, "reader")
        self._changes: list[tuple[Sequence[Event], asyncio.Future[bool]]] = []
        self._notices: list[Notice] = []
        self._flushing: asyncio.Task[None] | None = None
        self._version: int | None = None

    def append(self, change: Sequence[Event]) -> asyncio.Future[bool]:
        """True once the change is durable; False if it lost a race for its number."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._changes.append((change, stored))
        self._wake()
        return stored

    def announce(self, notice: Notice) -> None:
        self._notices.append(notice)
        self._wake()

    async def read(self, query: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Read from the store, without waiting behind the writer."""
        return await asyncio.wrap_future(self._readers.submit(query, *args, **kwargs))

    def write(self, call: Callable[..., T], *args: object) -> asyncio.Future[T]:
        """Call one of the store's methods that are for one thread at a time."""
        return asyncio.get_running_loop().run_in_executor(self._writer, call, *args)

    async def written_by_others(self) -> bool:
        """Whether an SQLite file has had another writer, such as `prune`, since last asked."""
        before = self._version
        with suppress(Unavailable):
            self._version = await self.write(self.store.outside_version)
        return before is not None and before != self._version

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown(cancel_futures=True)

    def _wake(self) -> None:
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())

    async def _flush(self) -> None:
        while self._changes or self._notices:
            if self._changes:
                await self._commit()
            if notices := self._notices:
                self._notices = []
                # The feed's next GAP has them all sent again.
                with suppress(Unavailable):
                    await self.write(self.store.announce, notices)

    async def _commit(self) -> None:
        batch, self._changes = self._changes, []
        try:
            results = await self.write(self.store.append, [change for change, _ in batch])
        except Exception as error:
            for _, stored in batch:
                if not stored.cancelled():
                    stored.set_exception(error)
        else:
            for (_, stored), result in zip(batch, results, strict=True):
                if not stored.cancelled():
                    stored.set_result(result)
