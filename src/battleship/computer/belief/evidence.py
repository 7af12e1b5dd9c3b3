"""All that is known of a fleet, in the form that the sampler takes."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from battleship.board import Touching
from battleship.board.squares import each
from battleship.computer.belief.programs import Assembler, Moment, bounds
from battleship.computer.belief.ship_table import hidden, is_decoy, overlaps, ship_table
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import KIND, LENGTH
from battleship.intel.logic import negate
from battleship.intel.tree import And, Question
from battleship.mechanics import Side, Sinking
from battleship.mechanics.facts import Answer, Belongs, Count, Holds, Lies, Meets, Sank

UNBOUNDED = 10_000
"""More than any fleet can count to, and small enough for 16-bit sums."""

# The least price, in bits, at which the sampler may break a clue, and what is beyond doubt.
_CLUE, _LAW = 2.0, 8.0

# Past these, which takes hundreds of scans or questions on a large board, the oldest are forgotten.
_MOST_CELLS, _MOST_PROGRAM = 6_000_000, 150_000


class Evidence:
    """A fleet fits if its ships are `possible`, each tally is in bounds and the program agrees."""

    def __init__(self, waters: Side) -> None:
        self._waters, self.table = waters, ship_table(waters.fleet_rules, waters.board)
        counts = [fact for fact in waters.facts if isinstance(fact, Count)]
        self.decoys = hidden(waters, (p for p in waters.fleet_rules.pieces if p.fools_scans))
        self.columns = _not_ruled_out(self.table.ships, waters, counts)
        """Where each of `ships` stands in the whole table."""
        self.ships = self.table.ships.take(self.columns, axis=1)
        self._decoy = is_decoy(self.ships)
        self.possible = (self.ships[LENGTH] > 0) | self._decoy
        self.tallies: list[Array] = []
        self.bounds: list[tuple[int, int, float]] = []
        """For each tally, its least and greatest sum and its least price."""
        self.questions = Assembler(self.ships, waters.fleet_rules.max_ships)
        afloat = overlaps(self.ships, [waters.bombed])[0] < self.ships[LENGTH]

        self._fleet_rules(afloat)
        self._hits()
        if waters.sinking is not Sinking.SILENT:
            self._sinkings(afloat)
        counts = [fact for fact in counts if fact.most != 0][-_MOST_CELLS // len(afloat) :]
        self.tight = any(count.decoys or isinstance(count, Holds) for count in counts)
        """Whether ships and decoys must often move together to keep the counts, which is slow."""
        for count, adds in count_tallies(self.ships, counts):
            self._require(adds, count.least, count.most)
        for fact in reversed(waters.facts):
            match fact:
                case Lies(squares, name):
                    shared, length = overlaps(self.ships, [squares])[0], squares.bit_count()
                    same = (shared == length) & self._described(name, length)
                    self.possible &= same | (shared == 0)
                    self._require(same, 1, 1, _LAW)
                case Belongs(squares, name):
                    self.possible &= self._described(name) | (
                        overlaps(self.ships, [squares])[0] == 0
                    )
                case Answer() if (
                    self.cells < 2 * _MOST_CELLS and self.questions.work < _MOST_PROGRAM
                ):
                    self._answer(fact)

    @property
    def cells(self) -> int:
        return len(self.tallies) * len(self.possible) + self.questions.cells

    def _require(self, adds: Array, low: int, high: int | None, price: float = _CLUE) -> None:
        self.tallies.append(adds)
        most = UNBOUNDED if high is None else min(high, UNBOUNDED)
        self.bounds.append((min(low, UNBOUNDED), most, price))

    def _fleet_rules(self, afloat: Array) -> None:
        fleet, lengths = self._waters.fleet_rules, self.ships[LENGTH]
        self._require(lengths > 0, fleet.min_ships, None, _LAW)
        if fleet.designed and fleet.min_squares > fleet.min_ships * fleet.min_length:
            self._require(lengths, fleet.min_squares, None)
        if self.decoys:
            self._require(self._decoy, self.decoys, None, _LAW)
        self._require(afloat, 1, None)  # The game is not over.

    def _hits(self) -> None:
        waters, touching = self._waters, self._waters.fleet_rules.touching
        for covers in overlaps(self.ships, [1 << hit for hit in each(waters.hits & ~waters.shown)]):
            self._require(covers, 1, 1)
        if touching is not Touching.ALLOWED:
            # No ship comes near a hit that is not its own.
            hits = [1 << hit for hit in each(waters.hits)]
            near = overlaps(self.ships, [*map(touching.berth, hits)]) > 0
            self.possible &= (near == overlaps(self.ships, hits)).all(axis=0) | self._decoy

    def _sinkings(self, afloat: Array) -> None:
        """Each sinking happened just when it was told, and there were no others."""
        lengths, accounted = self.ships[LENGTH], afloat | self._decoy
        for fact in self._waters.facts:
            if isinstance(fact, Sank):
                then, now = overlaps(self.ships, [fact.before, fact.after])
                sank = (then < lengths) & (now == lengths)
                # A ship that was not described may be like one that a missile showed with it.
                vague = not all(ship.length for ship in fact.ships)
                told = Counter((None, None) if vague else (s.name, s.length) for s in fact.ships)
                for (name, length), count in told.items():
                    described = sank & self._described(name, length)
                    accounted |= described
                    self._require(described, count, count)
        self.possible &= accounted

    def _described(self, name: str | None, length: int | None = None) -> Array:
        """The ships that could be told of in these words."""
        fitting: Array = self.ships[LENGTH] == length if length else self.ships[LENGTH] > 0
        if name is not None and name in self.table.names:
            fitting &= self.ships[KIND] == self.table.names.index(name)
        return fitting

    def _answer(self, fact: Answer) -> None:
        moment = Moment(self.ships, self.table.names, fact.hits, fact.last_hit)
        for claim in _claims(fact.question if fact.truth else negate(fact.question)):
            if tally := moment.tally(claim):
                self._require(tally[0], *bounds(tally[1])[:2])
            else:
                self.questions.add(claim, moment)


def count_tallies(ships: Array, counts: Sequence[Count]) -> Iterator[tuple[Count, Array]]:
    """Each count, with what each ship adds to it."""
    if not counts:
        return
    inside, real = overlaps(ships, [count.squares for count in counts]), ships[LENGTH] > 0
    for count, squares in zip(counts, inside, strict=True):
        adds = squares > 0 if isinstance(count, Meets) else squares
        yield count, adds if count.decoys else adds * real


def _not_ruled_out(ships: Array, waters: Side, counts: Sequence[Count]) -> Array:
    """The columns of those that lie on no miss, and nowhere that a count found nothing."""
    no_ship, no_decoy = waters.misses, waters.bombed
    for count in counts:
        if count.most == 0:
            no_ship, no_decoy = no_ship | count.squares, no_decoy | count.squares * count.decoys
    as_ships, as_decoys = overlaps(ships, [no_ship, no_decoy])
    return np.flatnonzero(np.where(ships[LENGTH], as_ships, as_decoys) == 0)


def _claims(question: Question) -> Iterator[Question]:
    if isinstance(question, And):
        for part in question.parts:
            yield from _claims(part)
    else:
        yield question
