"""What the sampled fleets say about the enemy's waters."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from battleship.board import Fleet, Ship
from battleship.computer.belief.evidence import UNBOUNDED, count_tallies
from battleship.computer.belief.programs import Assembler, Moment
from battleship.computer.belief.sampling import Draws
from battleship.computer.belief.ship_table import flags, hidden, overlaps, squares_of
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.outcomes import DECOY
from battleship.computer.kernels.ships import KIND, LEFT, LENGTH, STRIDE, TOP, occupy, spread
from battleship.computer.kernels.truth import answer_all
from battleship.game import View
from battleship.intel import Question
from battleship.mechanics.facts import Answer, Count, Fact


class Belief:
    """Arrays by square are indexed by `Square`; arrays by ship follow `ships`."""

    def __init__(self, view: View, draws: Draws) -> None:
        self.view, self.board, self.draws = view, view.rules.board, draws
        self.ships, self.fleets, self.decoys = draws.ships, draws.fleets, draws.decoys
        real = self.ships[LENGTH] > 0
        self.shares, self._decoy_shares = draws.shares * real, draws.shares * ~real
        self.exact, self.work = draws.exact, draws.work
        self._names = draws.names
        self.targets = self.board.water & ~view.enemy.bombed
        self.unbombed = flags(self.targets, self.board)
        self.unhit: Array = overlaps(self.ships, [self.targets])[0] * real
        """For each ship, its squares not yet hit."""
        self.unfound: Array = (self.unhit == self.ships[LENGTH]) & (self.unhit > 0)

    @cached_property
    def chances(self) -> Array:
        """Each unbombed square's chance of a ship; 0 elsewhere."""
        chances: Array = np.minimum(self.spread(self.shares), 1) * self.unbombed
        # Each slot's chances are estimated apart, so a certainty can add up to a little less.
        nearly = np.flatnonzero(chances > 0.8)
        if len(nearly):
            chances[nearly[self.occupants[nearly].all(axis=1)]] = 1 if self.exact else 0.95
        return chances

    @cached_property
    def cover(self) -> Array:
        """Each square's chance of a ship, bombed or not."""
        return np.where(self.unbombed, self.chances, np.minimum(self.spread(self.shares), 1))

    @cached_property
    def mine_chances(self) -> Array:
        """Each square's chance of a mine. They are taken to lie evenly on the open water."""
        waters = self.view.enemy
        mines = hidden(waters, (piece for piece in waters.fleet_rules.pieces if piece.costs_turn))
        if not mines:
            return np.zeros(len(self.unbombed))
        water = np.maximum(self.unbombed - self.chances - self.spread(self._decoy_shares), 0)
        chances: Array = water * mines / max(water.sum(), mines)
        return chances

    @cached_property
    def squares_left(self) -> float:
        return float((self.shares * self.unhit).sum())

    @cached_property
    def doubt(self) -> float:
        """Roughly how many bits are still to be learnt."""
        shares = self.shares[(self.shares > 0) & (self.unhit > 0)]
        return max(0.0, float(-(shares * np.log2(shares)).sum()))

    @cached_property
    def occupants(self) -> Array:
        occupants = np.zeros((len(self.unbombed), len(self.fleets)), np.int32)
        occupy(self.ships, self.fleets, occupants)
        return occupants

    @cached_property
    def echoes(self) -> Array:
        """As `occupants`, with the decoys."""
        if not self.decoys.size:
            return self.occupants
        echoes, (columns, rows) = self.occupants.copy(), self.ships[[LEFT, TOP]][:, self.decoys]
        # A decoy that was left out of a fleet is put beside the board.
        squares = np.where(self.decoys, rows * STRIDE + columns, STRIDE - 2)
        echoes[squares, np.arange(len(self.fleets))[:, None]] = DECOY
        return echoes

    def chance_of(self, facts: Sequence[Fact]) -> float:
        """That these counts and answers, none of them known yet, are all true."""
        counts = [fact for fact in facts if isinstance(fact, Count)]
        fits = np.ones(len(self.fleets), np.bool_)
        for count, adds in count_tallies(self.ships, counts):
            sums = adds[self.fleets].sum(axis=1) + adds[self.decoys].sum(axis=1)
            fits &= (count.least <= sums) & (
                sums <= (UNBOUNDED if count.most is None else count.most)
            )
        for fact in facts:
            if isinstance(fact, Answer):
                fits &= self.answers([fact.question])[0] == fact.truth
        return float(fits.mean())

    def some_fleets(self, most: int) -> list[Fleet]:
        """A few of the samples, as the referee would hold them."""
        step = 1 + len(self.fleets) // most
        rows, decoys = self.fleets[::step].tolist(), self.decoys[::step].tolist()
        ships = {
            ship: Ship(squares_of(self.ships, ship), self._names[self.ships[KIND, ship]])
            for ship in set().union(*rows, *decoys)
        }
        return [
            Fleet(tuple(ships[s] for s in row if s), decoys=sum(ships[d].squares for d in others))
            for row, others in zip(rows, decoys, strict=True)
        ]

    def spread(self, by_ship: Array) -> Array:
        """For each square, the sum over the ships that cover it."""
        by_square = np.zeros(len(self.unbombed))
        spread(self.ships, by_ship, by_square)
        return by_square

    def answers(self, questions: Sequence[Question]) -> Array:
        """For each question and fleet, 1 for yes and 0 for no."""
        moment = Moment(self.ships, self._names, self.view.enemy.hits, self.view.enemy.last_hit)
        assembler = Assembler(self.ships, self.fleets.shape[1])
        for question in questions:
            assembler.add(question, moment)
        answers = np.empty((len(questions), len(self.fleets)), np.int32)
        answer_all(assembler.program(), self.ships, self.fleets, answers)
        return answers
