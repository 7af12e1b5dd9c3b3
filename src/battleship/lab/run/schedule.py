"""Feeding trials to a runner, and handing them what comes back."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from heapq import merge
from threading import Lock
from typing import NamedTuple, Protocol

from battleship.lab.run.one_game import Outcome, Plan
from battleship.lab.run.players import Entrant

TICK = 0.1


class Trial(Protocol):
    """A numbered series of games."""

    entrants: tuple[Entrant, Entrant]
    planned: int

    def plan(self, number: int) -> Plan: ...

    def add(self, number: int, outcome: Outcome) -> None: ...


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
