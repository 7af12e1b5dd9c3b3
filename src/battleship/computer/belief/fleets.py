"""What the sampled fleets say about the enemy's waters."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from battleship.board import Squares
from battleship.board.squares import each
from battleship.computer.belief.programs import Assembler, Moment
from battleship.computer.belief.sampling import Draws
from battleship.computer.belief.ship_table import flags, overlaps, ship_table
from battleship.computer.kernels import outcomes
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import LENGTH, occupy, spread
from battleship.computer.kernels.truth import answer_all
from battleship.game import View
from battleship.intel import Question
from battleship.rules import BOMB, Reports, Scanner, Weapon

_NONE = np.empty(0, np.int16)


class Belief:
    """Arrays by square are indexed by `Square`; arrays by ship follow `ships`."""

    def __init__(self, view: View, draws: Draws) -> None:
        self.view, self.board = view, view.rules.board
        self.ships, self.fleets, self.shares = draws.ships, draws.fleets, draws.shares
        self.exact, self.work = draws.exact, draws.work
        self.unbombed = flags(view.targets(BOMB), self.board)
        self.unhit: Array = overlaps(self.ships, [view.targets(BOMB)])[0]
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

    def chance_within(self, area: Squares) -> float:
        """The chance that a ship has an unhit square in the area."""
        inside = overlaps(self.ships, [area & self.view.targets(BOMB)])[0]
        return float(inside[self.fleets].any(axis=1).mean())

    def spread(self, by_ship: Array) -> Array:
        """For each square, the sum over the ships that cover it."""
        by_square = np.zeros(len(self.unbombed))
        spread(self.ships, by_ship, by_square)
        return by_square

    def aim(self, ability: Weapon | Scanner, aims: Array) -> tuple[Array, Array]:
        """For each row of squares and each fleet: the outcome, and the new squares hit."""
        codes, ship_codes, sinks = np.zeros((2, *aims.shape), np.int32), _NONE, _NONE
        reports = ability.reports if isinstance(ability, Scanner) else None
        if isinstance(ability, Weapon) and ability.sinks:
            ship_codes, sinks = (
                np.arange(len(self.unhit), dtype=np.int16) * (self.unhit > 0),
                self.unhit,
            )
        elif reports is Reports.SHIPS:
            ship_codes = np.ones_like(self.unhit)
        else:
            codes[0] = 1 if reports else [pow(2, step, 1021) for step in range(aims.shape[1])]
        found, damage = np.zeros((2, len(aims) + 1, len(self.fleets)), np.int32)
        outcomes.aim(
            aims,
            codes,
            reports is Reports.ANY,
            ship_codes,
            sinks,
            self.occupants,
            self.fleets,
            self.unbombed,
            found,
            damage,
        )
        return found[:-1], damage[:-1]

    def answers(self, questions: Sequence[Question]) -> Array:
        """For each question and fleet, 1 for yes and 0 for no."""
        waters, names = self.view.enemy, ship_table(self.view.rules.fleet, self.board).names
        moment = Moment(self.ships, names, waters.hits, waters.last_hit)
        assembler = Assembler(self.ships, self.fleets.shape[1])
        for question in questions:
            assembler.add(question, moment)
        answers = np.empty((len(questions), len(self.fleets)), np.int32)
        answer_all(assembler.program(), self.ships, self.fleets, answers)
        return answers

    def rectangles(
        self, reports: Reports, counted: Squares, least_area: int, starts: Array
    ) -> tuple[Array, Array]:
        """The most telling rectangles near `starts` (left, top, right, bottom), with their bits."""
        tables = 4 if reports is Reports.SHIPS else 1
        shape = tables, self.board.height + 1, self.board.width + 1, len(self.fleets)
        sums = np.zeros(shape, np.int16)
        marked = flags(counted, self.board)
        outcomes.accumulate(self.ships, self.fleets, marked, sums)
        most = 1 if reports is Reports.ANY else self.board.area
        boxes, bits = starts.copy(), np.empty(len(starts))
        found, counts = np.empty(len(self.fleets), np.int16), np.zeros(outcomes.OUTCOMES, np.int32)
        outcomes.climb(sums, most, least_area, boxes, found, counts, bits)
        return boxes, bits


def entropies(found: Array) -> Array:
    """How many bits each row of outcomes tells."""
    bits = np.empty(len(found))
    outcomes.entropies(found, np.zeros(outcomes.OUTCOMES, np.int32), bits)
    return bits


def as_aims(sets: Sequence[Squares]) -> Array:
    """Sets of equal size as rows of squares."""
    return np.array([[*each(squares)] for squares in sets], np.int32)
