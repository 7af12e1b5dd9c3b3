"""Worker processes, so that long work never holds the server's interpreter lock."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from battleship.text import t
from battleship.text.refusal import Refusal

T = TypeVar("T")

_NICENESS = 5


class Worker:
    """A process that starts when needed, is replaced if it dies, and never outlives the server."""

    def __init__(self, prepare: Callable[[], None] | None = None) -> None:
        self._prepare = prepare
        self._context = multiprocessing.get_context("spawn")
        self._lifeline, self._held_end = self._context.Pipe(duplex=False)
        self._pool: ProcessPoolExecutor | None = None

    def start(self) -> ProcessPoolExecutor:
        if self._pool is None:
            given = self._lifeline, self._prepare
            self._pool = ProcessPoolExecutor(1, self._context, _begin, given)
            self._pool.submit(int)  # A pool starts no process until it has a job.
        return self._pool

    async def run(self, job: Callable[..., T], *args: object) -> T:
        pool = self.start()
        try:
            return await asyncio.wrap_future(pool.submit(job, *args))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise Refusal("busy", t("The server's worker stopped. Try again.")) from None

    def close(self) -> None:
        self._held_end.close()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._lifeline.close()


def timed(job: Callable[..., T], args: tuple[object, ...]) -> tuple[T | Refusal, float]:
    """What the job gives or refuses, and the processor seconds that it took."""
    began = time.thread_time()
    outcome: T | Refusal
    try:
        outcome = job(*args)
    except Refusal as refusal:
        outcome = refusal
    return outcome, time.thread_time() - began


def _begin(lifeline: Connection, prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_die_with_server, args=(lifeline,), daemon=True).start()
    if prepare:
        prepare()


def _die_with_server(lifeline: Connection) -> None:
    """The pipe's other end closes when the server ends, even by SIGKILL."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
