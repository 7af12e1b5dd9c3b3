"""Workers on a Dask cluster. Dask itself plays a lost worker's games again elsewhere."""

import logging
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

from battleship.lab.run.one_game import Outcome, Plan, play
from battleship.lab.run.players import Entrant, describe, prepare
from battleship.lab.run.schedule import TICK, Results, Ticket
from battleship.text import quote, sentences, t
from battleship.text.refusal import Refusal

if TYPE_CHECKING:
    from distributed import Client

_CONNECT_SECONDS = 10
_BATCH_SECONDS = 0.5
_LARGEST_BATCH = 100
_RETRIES = 3


@dataclass(frozen=True)
class Cluster:
    address: str

    def play(self, tickets: Iterator[Ticket], entrants: Sequence[Entrant]) -> Results:
        client = self._connect()
        try:
            yield from _feed(client, tickets, entrants)
        except (Exception, CancelledError) as error:
            message = t(
                "The cluster failed. Check that the scheduler is up, and that every worker has "
                "this version of tactical-battleship.\n{error}",
                error=describe(error),
            )
            raise Refusal("worker-failed", message) from None
        finally:
            client.close()

    def _connect(self) -> "Client":
        try:
            from distributed import Client
            from distributed.comm.addressing import get_address_host_port
        except ImportError:
            how = t("In the project's folder, run: {command}", command='pip install ".[dask]"')
            need = t("--scheduler needs Dask's distributed.")
            raise Refusal("no-extra", sentences(need, how)) from None
        port, typed = 0, quote(self.address, 200)
        with suppress(ValueError, NotImplementedError):
            _, port = get_address_host_port(self.address)
        if not 0 < port < 2**16:
            message = t("{typed} is not an address such as tcp://HOST:8786.", typed=typed)
            raise Refusal("no-scheduler", message)
        # Its log would bury the one-line reason that is given here under tracebacks.
        for name in ("distributed", "distributed.client"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        try:
            return Client(self.address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            message = t("No Dask scheduler answers at {address}.", address=typed)
            raise Refusal("no-scheduler", sentences(message, describe(error))) from None


def _feed(client: "Client", tickets: Iterator[Ticket], entrants: Sequence[Entrant]) -> Results:
    running: dict[Any, list[Ticket]] = {}
    # The first game goes alone: its worker compiles the kernels for the others on that disk.
    room, size = 1, 1
    while True:
        while len(running) < room and (batch := list(islice(tickets, size))):
            plans = _Batch([ticket.plan for ticket in batch], entrants)
            running[client.submit(_play, plans, pure=False, retries=_RETRIES)] = batch
        if not running:
            return
        finished: list[tuple[Ticket, Outcome]] = []
        for future in [future for future in running if future.done()]:
            try:
                outcomes, seconds = future.result(timeout=1)
            except TimeoutError:
                continue  # Its worker died holding the result, which is being made again.
            finished += zip(running.pop(future), outcomes, strict=True)
            size = max(1, min(_LARGEST_BATCH, int(_BATCH_SECONDS * len(outcomes) / seconds)))
        if finished:
            room = 2 * sum(client.nthreads().values()) + 1
        else:
            time.sleep(TICK / 4)
        yield finished


@dataclass(frozen=True)
class _Batch:
    plans: list[Plan]
    entrants: Sequence[Entrant]


def _play(batch: _Batch) -> tuple[list[Outcome], float]:
    prepare(batch.entrants)
    start = time.perf_counter()
    return [play(plan) for plan in batch.plans], time.perf_counter() - start
