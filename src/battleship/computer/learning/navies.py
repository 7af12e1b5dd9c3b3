"""Which navies the opponent designs: how many ships, how many squares, and of what lengths."""

from collections.abc import Sequence
from math import comb

import numpy as np

from battleship.board import Board
from battleship.computer.belief import prior
from battleship.computer.belief.ship_table import ship_table
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import LENGTH
from battleship.computer.learning.memory import Meeting
from battleship.computer.learning.trust import FADING, trust
from battleship.mechanics import FleetRules

_DOUBT = 1.0
"""It starts as if it had seen this many navies designed as anyone's are."""
_UNSEEN_LENGTH = 0.3


def navy_habits(games: Sequence[Meeting], rules: FleetRules, board: Board) -> tuple[Array, Array]:
    """What to multiply by: a ship's weight by its length, and a design's by its size."""
    tally = _Tally(rules, board)
    navies = [[ship.length for ship in game.fleet.ships] for game in games if game.designed]
    of_sizes, of_lengths = [], []
    for navy in filter(tally.allows, navies if rules.designed else ()):
        size, liking = (len(navy), sum(navy)), tally.lengths()
        of_sizes.append([float(tally.sizes()[size])])
        of_lengths.append([float(liking[navy].prod() * tally.evened(liking)[size])])
        tally.add(navy)
    [sizes_trusted], [lengths_trusted] = trust(of_sizes, 1), trust(of_lengths, 1)
    liking = tally.lengths() ** lengths_trusted
    return liking, (1 - sizes_trusted + sizes_trusted * tally.sizes()) * tally.evened(liking)


class _Tally:
    """A size is a number of ships (down) and of squares (across)."""

    def __init__(self, rules: FleetRules, board: Board) -> None:
        self._rules, lengths = rules, ship_table(rules, board).ships[LENGTH]
        self._possible = np.isin(np.arange(rules.max_squares + 1), lengths[lengths > 0])
        self._plain_ways = self._ways(np.ones(len(self._possible)))
        slots = [comb(rules.max_ships, count) for count in range(rules.max_ships + 1)]
        usual = prior.designs(rules, board) * self._plain_ways * np.array(slots)[:, None]
        usual[: rules.min_ships] = usual[:, : rules.min_squares] = 0
        self._usual = usual / usual.sum()
        self._sizes, self._lengths = np.zeros(usual.shape), np.zeros(len(self._possible))

    def allows(self, navy: list[int]) -> bool:
        if len(navy) > self._rules.max_ships or sum(navy) > self._rules.max_squares:
            return False
        return bool(self._usual[len(navy), sum(navy)] and self._possible[navy].all())

    def add(self, navy: list[int]) -> None:
        self._sizes *= FADING
        self._sizes[len(navy), sum(navy)] += 1
        self._lengths = FADING * self._lengths + np.bincount(navy, minlength=len(self._lengths))

    def sizes(self) -> Array:
        """How many times likelier than usual each size is."""
        ships, squares = (
            self._sizes.sum(axis, keepdims=True) / (self._usual.sum(axis, keepdims=True) + 1e-9)
            for axis in (1, 0)
        )
        lift = (ships + _DOUBT) * (squares + _DOUBT)
        lifted: Array = lift / (lift * self._usual).sum()
        return lifted

    def lengths(self) -> Array:
        """The liking for each length. A decoy, of none, is left as it is."""
        liking: Array = self._lengths + _UNSEEN_LENGTH
        liking /= liking[self._possible].mean()
        liking[0] = 1
        return liking

    def evened(self, liking: Array) -> Array:
        """For each size, what undoes the effect that a liking for lengths has on its chance."""
        ways = self._ways(liking)
        return np.divide(self._plain_ways, ways, out=np.ones(ways.shape), where=ways > 0)

    def _ways(self, liking: Array) -> Array:
        ways = [np.eye(1, len(liking))[0]]
        for _ in range(self._rules.max_ships):
            ways.append(np.convolve(ways[-1], liking * self._possible)[: len(liking)])
        return np.array(ways)
