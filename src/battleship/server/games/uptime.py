"""When the servers were down, so that the clocks can give that time back.

Each server keeps noting in the database that it is still running. Whatever stops it, be it a kill,
a laptop's lid or a full disk, leaves a gap in those notes.
"""

import time
from contextlib import suppress
from itertools import accumulate

from battleship.match.clock import Outage
from battleship.server.games.database import Database
from battleship.store import Unavailable

_BRISK_SECONDS = 1.0
_IDLE_SECONDS = 60.0
"""With no clock running in memory, the disk is left to rest."""
_LATE_SECONDS = 2.0


class Uptime:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._spans: dict[float, float] = {}
        self._outages: list[Outage] = []
        self._began = self._tried = 0.0
        self._last_up = time.time()
        self._failing = False

    @property
    def outages(self) -> list[Outage]:
        """In order. One that has not been noted yet is taken to last until now."""
        now = time.time()
        if self._is_interrupted(now):
            return [*self._outages, Outage(self._last_up, now)]
        return self._outages

    async def tick(self, *, clocks_running: bool) -> None:
        """To be called several times a second."""
        now = time.time()
        interrupted = self._is_interrupted(now)
        # Servers that share a database must never take each other's rest for an outage.
        brisk = clocks_running or self._database.store.shared
        if now - self._tried >= (_BRISK_SECONDS if brisk else _IDLE_SECONDS):
            await self.note()
        elif not interrupted:
            self._last_up = now
        elif not self._failing:
            await self.note()

    async def note(self) -> None:
        now = self._tried = time.time()
        with suppress(Unavailable):
            if self._began and self._is_interrupted(now):
                await self._keep(self._began, self._last_up)
                self._began = 0.0
            await self._keep(self._began or now, now)
            self._began, self._last_up = self._began or now, now
        self._failing = self._last_up < now

    async def _keep(self, began: float, ended: float) -> None:
        store, known = self._database.store, max(self._spans, default=0.0)
        self._spans.update(await self._database.write(store.note_uptime, began, ended, known))
        starts = sorted(self._spans)
        reached = accumulate((self._spans[start] for start in starts), max)
        gaps = map(Outage, reached, starts[1:])
        self._outages = [gap for gap in gaps if gap.began < gap.ended]

    def _is_interrupted(self, now: float) -> bool:
        return self._failing or now - self._last_up > _BRISK_SECONDS + _LATE_SECONDS
