"""Feeding trials to a runner, and handing them what comes back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from heapq import merge
from threading import Lock
from typing import NamedTuple, Protocol

from battleship.lab.run.one_game import Outcome, Plan
from battleship.lab.run.players import Entrant
from battleship.rules import Rules
from battleship.text import Words

TICK = 0.1
_KINDS_KEPT = 50


@dataclass
class Forfeits:
    """Like forfeits by one side, with the reason given for the earliest."""

    count: int
    number: int
    reason: Words


class Trial(ABC):
    """It deals a series of games and counts them. Its sides are numbered by `entrants`."""

    def __init__(
        self, rules: Rules, entrants: tuple[Entrant, Entrant], planned: int, seed: int
    ) -> None:
        self.rules, self.entrants, self.planned, self.seed = rules, entrants, planned, seed
        self.games = 0
        self.forfeits: dict[tuple[int, str], Forfeits] = {}

    @abstractmethod
    def plan(self, number: int) -> Plan:
        """It depends on nothing but the trial's settings and `number`."""

    def add(self, number: int, outcome: Outcome) -> None:
        self.games += 1
        if forfeit := outcome.forfeit:
            side = self._side(number, forfeit.seat)
            known = (side, forfeit.kind) in self.forfeits or len(self.forfeits) < _KINDS_KEPT
            like = self.forfeits.setdefault(
                (side, forfeit.kind if known else ""), Forfeits(0, number, forfeit.reason)
            )
            like.count += 1
            if number < like.number:
                like.number, like.reason = number, forfeit.reason
        self._count(number, outcome)

    @abstractmethod
    def _count(self, number: int, outcome: Outcome) -> None: ...

    def _side(self, number: int, seat: int) -> int:
        return seat


class Ticket(NamedTuple):
    trial: Trial
    number: int

    @property
    def plan(self) -> Plan:
        return self.trial.plan(self.number)


Results = Generator[list[tuple[Ticket, Outcome]], None, None]


class Runner(Protocol):
    def play(self, tickets: Iterator[Ticket], entrants: Sequence[Entrant]) -> Results:
        """Yield each game once, in any order, and an empty list after a `TICK` with none.

        It draws only the few tickets that it can start. Closing it abandons those under way.
        """


class Run:
    def __init__(self, trials: Sequence[Trial]) -> None:
        self.trials = trials
        self.total = sum(trial.planned for trial in trials)
        self.done = 0
        self.lock = Lock()
        """Held while the figures change, for readers in other threads."""

    def play(self, runner: Runner, go_on: Callable[[], bool] = lambda: True) -> None:
        """Play every game, or until `go_on`, which is asked at least every `TICK`, says no."""
        entrants = list(dict.fromkeys(each for trial in self.trials for each in trial.entrants))
        with closing(runner.play(self._tickets(), entrants)) as results:
            for finished in results:
                with self.lock:
                    for ticket, outcome in finished:
                        ticket.trial.add(ticket.number, outcome)
                    self.done += len(finished)
                if not go_on():
                    return

    def _tickets(self) -> Iterator[Ticket]:
        """All trials advance in step, so that a run cut short has something to say of each."""

        def of(trial: Trial) -> Iterator[Ticket]:
            return (Ticket(trial, number) for number in range(trial.planned))

        return merge(*map(of, self.trials), key=lambda ticket: ticket.number / ticket.trial.planned)
