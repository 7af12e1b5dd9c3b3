"""Series of games that each answer one question."""

from collections import Counter
from collections.abc import Sequence

from battleship.board import Fleet
from battleship.computer import LEVELS
from battleship.lab.run.designs import Design
from battleship.lab.run.one_game import Outcome, Plan
from battleship.lab.run.players import Entrant
from battleship.lab.run.schedule import Trial
from battleship.lab.stats.intervals import Figure, Sample, rate
from battleship.rules import Rules


class Mirror(Trial):
    """A level against itself: how the game goes between equals."""

    def __init__(self, rules: Rules, entrant: Entrant, planned: int, seed: int) -> None:
        super().__init__(rules, (entrant, entrant), planned, seed)
        self.turns = Sample()
        self.actions = {name: Sample() for name in rules.uses}
        self.pieces = {p.key: p.name for s in rules.sides for p in s.fleet.pieces if not p.fatal}
        self.struck = {key: Sample() for key in self.pieces}
        self.endings = Counter[str]()
        self.wins = Counter[int | None]()
        self.with_leader = 0
        """Games in which someone led at half time."""
        self.comebacks = Counter[str]()
        """By ending."""

    def plan(self, number: int) -> Plan:
        return Plan(self.rules, self.entrants, f"mirror {self.seed} {number}")

    def _count(self, number: int, outcome: Outcome) -> None:
        self.endings[outcome.ending] += 1
        self.wins[outcome.winner] += 1
        if outcome.forfeit:
            return
        self.turns.add(sum(outcome.turns))
        for name, sample in self.actions.items():
            sample.add(outcome.actions[name])
        for key, sample in self.struck.items():
            sample.add(outcome.struck[key])
        if outcome.behind is not None:
            self.with_leader += 1
            self.comebacks[outcome.ending] += outcome.behind == outcome.winner


class Duel(Trial):
    """Two players, in pairs of games with the seats swapped.

    As in duplicate bridge, the seeds stay with the seats, so much of the luck cancels in a pair.
    """

    def __init__(
        self, rules: Rules, entrants: tuple[Entrant, Entrant], planned: int, seed: int
    ) -> None:
        super().__init__(rules, entrants, planned, seed)
        self.wins = [0, 0]
        self.turns = Sample(), Sample()
        """Each side's own turns in the games that it won, forfeits aside."""

    def plan(self, number: int) -> Plan:
        swapped, seed = bool(number % 2), f"duel {self.seed} {number // 2}"
        if self.match > 1:  # Players who remember must not be dealt the same fleets twice.
            seed = f"match {self.seed} {number}"
        first, second = int(swapped), int(not swapped)
        seats = self.entrants[first], self.entrants[second]
        names = self.names and (self.names[first], self.names[second])
        return Plan(self.rules, seats, seed, swapped=swapped, names=names)

    def win_rate(self, side: int = 0) -> Figure:
        return rate(self.wins[side], self.games)

    def _count(self, number: int, outcome: Outcome) -> None:
        if outcome.winner is not None:
            side = self._side(number, outcome.winner)
            self.wins[side] += 1
            if not outcome.forfeit:
                self.turns[side].add(outcome.turns[outcome.winner])

    def _side(self, number: int, seat: int) -> int:
        return seat ^ number % 2


class Siege(Trial):
    """How many turns of attack a design survives."""

    def __init__(
        self, rules: Rules, entrant: Entrant, design: Design, planned: int, seed: int
    ) -> None:
        super().__init__(rules, (entrant, entrant), planned, seed)
        self.design = design
        self.turns = Sample()

    def plan(self, number: int) -> Plan:
        seed = f"siege {self.seed} {number}"
        return Plan(self.rules, self.entrants, seed, besieged=self.design)

    def _count(self, number: int, outcome: Outcome) -> None:
        if not outcome.forfeit:
            self.turns.add(outcome.turns[0])


class Solo(Trial):
    """How many turns one player takes to sink each of some fleets, with no return fire."""

    def __init__(self, rules: Rules, entrant: Entrant, fleets: Sequence[Fleet], seed: int) -> None:
        super().__init__(rules, (entrant, Entrant(LEVELS[0])), len(fleets), seed)
        self.fleets = fleets
        self.turns = Sample()
        self.by_fleet: list[int | None] = [None] * len(fleets)
        """None where the fleet was not beaten."""

    def plan(self, number: int) -> Plan:
        seed = f"solo {self.seed} {number}"
        return Plan(self.rules, self.entrants, seed, self.fleets[number], names=self.names)

    def _count(self, number: int, outcome: Outcome) -> None:
        if outcome.winner == 0 and not outcome.forfeit:
            self.turns.add(outcome.turns[0])
            self.by_fleet[number] = outcome.turns[0]
