"""Worker processes on this machine.

The standard pools cannot say which task killed a worker, nor end one that hangs, and a bot may do
either.
"""

import ctypes
import os
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from multiprocessing import get_context, resource_tracker
from multiprocessing.connection import wait

from battleship.lab.run.one_game import Forfeit, Outcome
from battleship.lab.run.players import Entrant
from battleship.lab.run.schedule import TICK, Results, Ticket
from battleship.lab.run.worker import serve
from battleship.text import Text, Words, sentences, t
from battleship.text.refusal import Refusal

# Forking would copy the server's threads and sockets, and Windows cannot.
_SPAWN = get_context("spawn")
_MOST_ON_WINDOWS = 60
_TRIES = 3


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@dataclass(frozen=True)
class Pool:
    workers: int | None = None
    """None is one for each core."""
    low_priority: bool = False
    move_seconds: float | None = None
    """A bot that thinks for longer forfeits."""

    def play(self, tickets: Iterator[Ticket], entrants: Sequence[Entrant]) -> Results:
        count = self.workers or cores()
        if sys.platform == "win32":
            count = min(count, _MOST_ON_WINDOWS)
        crew = _Crew(self, tickets, entrants)
        try:
            for ticket in islice(tickets, count):
                crew.hire(ticket)
            while crew.workers:
                yield crew.step()
        finally:
            for worker in crew.workers:
                worker.end()


class _Worker:
    """A process and the one game that it is to play."""

    def __init__(self, ticket: Ticket, low_priority: bool) -> None:
        self.ticket = ticket
        self.loading = False
        self.pipe, far_end = _SPAWN.Pipe()
        self._pulse = _SPAWN.RawValue(ctypes.c_longlong)
        self._at_start = self._seen = 0
        self._checked, self._thought = time.monotonic(), 0.0
        self.process = _SPAWN.Process(
            target=serve, args=(far_end, self._pulse, low_priority), daemon=True
        )
        with _sheltered(), far_end:
            self.process.start()

    def load(self, entrants: Sequence[Entrant]) -> None:
        self.loading = True
        self._send(entrants)

    def play(self, ticket: Ticket) -> None:
        self.ticket, self._at_start = ticket, self._pulse.value
        self._send(ticket.plan)

    def bot_seat(self) -> int | None:
        """The seat of the bot whose code is running, if one's is."""
        pulse: int = self._pulse.value
        if pulse == self._at_start or not self.ticket.plan.entrants[pulse & 1].is_bot:
            return None
        return pulse & 1

    def thinking(self) -> float:
        """Seconds since a player was last called, as near as these checks can tell."""
        now, pulse = time.monotonic(), self._pulse.value
        # A longer gap between checks means that the run was suspended, or the laptop asleep.
        self._thought = self._thought + min(now - self._checked, 1) if pulse == self._seen else 0
        self._checked, self._seen = now, pulse
        return self._thought

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()

    def _send(self, message: object) -> None:
        # If the process has died, reading its pipe will tell.
        with suppress(OSError):
            self.pipe.send(message)


class _Crew:
    def __init__(self, pool: Pool, tickets: Iterator[Ticket], entrants: Sequence[Entrant]) -> None:
        self.pool, self.tickets, self.entrants = pool, tickets, entrants
        self.workers: list[_Worker] = []
        self._compiled = False
        self._deaths = Counter[Ticket]()

    def hire(self, ticket: Ticket) -> None:
        try:
            self.workers.append(_Worker(ticket, self.pool.low_priority))
        except OSError as error:
            raise _failed(t("Cannot start a worker process: {why}.", why=error.strerror)) from None

    def step(self) -> list[tuple[Ticket, Outcome]]:
        # One worker compiles the kernels into the cache on disk, where the others then find them.
        for worker in self.workers if self._compiled else self.workers[:1]:
            if not worker.loading:
                worker.load(self.entrants)
        ready = wait([worker.pipe for worker in self.workers], TICK)
        finished = []
        for worker in list(self.workers):
            ticket = worker.ticket
            if outcome := self._hear(worker) if worker.pipe in ready else self._check(worker):
                finished.append((ticket, outcome))
        return finished

    def _hear(self, worker: _Worker) -> Outcome | None:
        try:
            message: Outcome | str = worker.pipe.recv()
        except (EOFError, OSError):
            worker.process.join(1)
            return self._replace(worker, "exit", t("ended its process ({why})", why=_cause(worker)))
        if isinstance(message, str):
            if message:
                raise _failed(t("A worker could not load the players."), message)
            self._compiled = True
            worker.play(worker.ticket)
            return None
        if following := next(self.tickets, None):
            worker.play(following)
        else:
            self._dismiss(worker)
        return message

    def _check(self, worker: _Worker) -> Outcome | None:
        limit = self.pool.move_seconds
        if limit and worker.thinking() > limit and worker.bot_seat() is not None:
            reason = t("took more than {seconds} s over one move", seconds=f"{limit:g}")
            return self._replace(worker, "time", reason)
        return None

    def _replace(self, worker: _Worker, kind: str, reason: Text) -> Outcome | None:
        """A bot that was running forfeits. Otherwise the game is played again."""
        self._dismiss(worker)
        seat = worker.bot_seat()
        if seat is None:
            self._deaths[worker.ticket] += 1
            if self._deaths[worker.ticket] >= _TRIES:
                told = {"times": _TRIES, "why": _cause(worker)}
                raise _failed(t("A worker process died {times} times running ({why}).", **told))
            self.hire(worker.ticket)
            return None
        if following := next(self.tickets, None):
            self.hire(following)
        return Outcome.forfeited(Forfeit(seat, kind, reason))

    def _dismiss(self, worker: _Worker) -> None:
        self.workers.remove(worker)
        worker.end()


@contextmanager
def _sheltered() -> Iterator[None]:
    """Hold Ctrl-C back, so that a process started meanwhile is deaf to it while it imports."""
    if sys.platform == "win32":
        yield
        return
    # Starting the tracker lets the signal through again, so that must come first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _cause(worker: _Worker) -> Text:
    code = worker.process.exitcode or 0
    return t("signal {code}", code=-code) if code < 0 else t("exit code {code}", code=code)


def _failed(*why: Words) -> Refusal:
    return Refusal("worker-failed", sentences(*why))
