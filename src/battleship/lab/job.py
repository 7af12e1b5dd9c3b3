"""The lab as a bounded background job, for a server that has games to keep going."""

import time
from collections.abc import Sequence
from threading import Event, Thread
from typing import Literal

from battleship.lab.report import page
from battleship.lab.run.players import describe
from battleship.lab.run.pool import Pool
from battleship.lab.run.schedule import Run
from battleship.lab.stats.study import Settings, studies
from battleship.rules import Rules
from battleship.text import ENGLISH, Language, Words
from battleship.text.refusal import Refusal

State = Literal["starting", "running", "done", "cancelled", "failed"]


class Job:
    """The games are played in a process of the lowest priority; this one only counts them.

    After `seconds` it is done, with the games played by then. Any thread may use it.
    """

    def __init__(
        self,
        rules: Rules | Sequence[Rules],
        *,
        games: int = 200,
        seed: int = 1,
        worth: bool = False,
        fleets: bool = False,
        seconds: float = 180,
    ) -> None:
        named = [(each.name, each) for each in ([rules] if isinstance(rules, Rules) else rules)]
        self._studies = studies(named, Settings(games, seed, worth=worth, fleets=fleets))
        self._run = Run([trial for study in self._studies for trial in study.trials])
        self._cancelled = Event()
        self._thread = Thread(target=self._work, args=(seconds,), name="lab", daemon=True)
        self._ended: State | None = None
        self.total = games
        self.error: Words | None = None

    @property
    def done(self) -> int:
        """Of the games asked for. Those that the other figures need keep pace with them."""
        return min(study.mirror.games for study in self._studies)

    @property
    def state(self) -> State:
        return self._ended or ("running" if self.done else "starting")

    def start(self) -> None:
        self._thread.start()

    def cancel(self) -> None:
        self._cancelled.set()

    def wait(self, timeout: float | None = None) -> bool:
        """Whether its thread and process are gone."""
        if self._thread.is_alive():
            self._thread.join(timeout)
        return not self._thread.is_alive()

    def html(self, language: Language = ENGLISH) -> str:
        with self._run.lock:
            return page.fragment(self._studies, language)

    def page(self, language: Language = ENGLISH) -> str:
        with self._run.lock:
            return page.whole(self._studies, language)

    def _work(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        try:
            self._run.play(
                Pool(1, low_priority=True),
                lambda: not self._cancelled.is_set() and time.monotonic() < deadline,
            )
        # Whatever went wrong, a page that is waiting must hear of it.
        except Exception as error:
            self.error = error.words if isinstance(error, Refusal) else describe(error)
            self._ended = "failed"
        else:
            cut_short = self._cancelled.is_set() and self._run.done < self._run.total
            self._ended = "cancelled" if cut_short else "done"
