"""Feeding trials to a runner, and handing them what comes back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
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

    def to_dict(self) -> dict[str, object]:
        return {"games": self.count, "reason": str(self.reason)}


class Trial(ABC):
    """It deals a series of games and counts them. Its sides are numbered by `entrants`."""

    def __init__(
        self, rules: Rules, entrants: tuple[Entrant, Entrant], planned: int, seed: int
    ) -> None:
        self.rules, self.entrants, self.planned, self.seed = rules, entrants, planned, seed
        self.games = 0
        self.match = 1
        """How many games in a row the same players play."""
        self.names: tuple[str, str] | None = None
        """What records call its sides, if records are wanted."""
        self.forfeits: dict[tuple[int, str], Forfeits] = {}

    @abstractmethod
    def plan(self, number: int) -> Plan:
        """It depends on nothing but the trial's settings and `number`."""

    def numbers(self, opening: int) -> range:
        """The games of the match that opens with this one."""
        return range(opening, min(opening + self.match, self.planned))

    def unfold(self, opening: int, outcome: Outcome) -> dict[int, Outcome]:
        """Each game of a match by its number. Whoever killed the worker forfeits them all."""
        numbers = self.numbers(opening)
        if outcome.sequels or not (forfeit := outcome.forfeit) or len(numbers) == 1:
            return dict(zip(numbers, (outcome, *outcome.sequels), strict=True))
        side = self._side(opening, forfeit.seat)
        return {n: Outcome.forfeited(forfeit._replace(seat=self._side(n, side))) for n in numbers}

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
    """One game, or the match that opens with it."""

    trial: Trial
    number: int

    @property
    def plan(self) -> Plan:
        first, *later = map(self.trial.plan, self.trial.numbers(self.number))
        return replace(first, sequels=tuple(later))


Results = Generator[list[tuple[Ticket, Outcome]], None, None]


class Runner(Protocol):
    def play(self, tickets: Iterator[Ticket], entrants: Sequence[Entrant]) -> Results:
        """Yield each game once, in any order, and an empty list after a `TICK` with none.

        It draws only the few tickets that it can start. Closing it abandons those under way.
        """


class Run:
    """`keep` is handed each game's outcome, with its trial and its number there."""

    def __init__(
        self, trials: Sequence[Trial], keep: Callable[[Trial, int, Outcome], None] | None = None
    ) -> None:
        self.trials, self._keep = trials, keep
        self.total = sum(trial.planned for trial in trials)
        self.done = 0
        self.lock = Lock()
        """Held while the figures change, for readers in other threads."""

    def play(self, runner: Runner, go_on: Callable[[], bool] = lambda: True) -> None:
        """Play every game, or until `go_on`, which is asked at least every `TICK`, says no."""
        entrants = list(dict.fromkeys(each for trial in self.trials for each in trial.entrants))
        with closing(runner.play(self._tickets(), entrants)) as results:
            for finished in results:
                for (trial, opening), outcome in finished:
                    for number, game in trial.unfold(opening, outcome).items():
                        self._add(trial, number, game)
                if not go_on():
                    return

    def _add(self, trial: Trial, number: int, outcome: Outcome) -> None:
        with self.lock:
            trial.add(number, outcome)
            self.done += 1
        if self._keep:
            self._keep(trial, number, outcome)

    def _tickets(self) -> Iterator[Ticket]:
        """All trials advance in step, so that a run cut short has something to say of each."""

        def of(trial: Trial) -> Iterator[Ticket]:
            return (Ticket(trial, number) for number in range(0, trial.planned, trial.match))

        return merge(*map(of, self.trials), key=lambda ticket: ticket.number / ticket.trial.planned)
