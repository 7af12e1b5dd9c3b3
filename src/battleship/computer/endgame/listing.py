"""Every fleet that fits what is known."""

from dataclasses import dataclass

import numpy as np

from battleship.computer.belief.problem import Puzzle
from battleship.computer.kernels.endgame.listing import FOUND, WORK_LEFT, Lister, extend
from battleship.computer.kernels.jit import Array


@dataclass(frozen=True)
class Listing:
    fleets: Array
    """Rows of indices into the puzzle's ships, decoys among them."""
    weights: Array
    """They add up to 1, unless the least likely fleets have been left out."""

    def merged(self, keys: Array) -> "Listing":
        """With one fleet for all those whose ships' `keys` have the same sum: their likeliest."""
        sums = keys[self.fleets].sum(axis=1)
        order = np.argsort(sums)
        sums, weights = sums[order], self.weights[order]
        firsts = np.append(True, sums[1:] != sums[:-1])
        starts, groups = np.flatnonzero(firsts), np.cumsum(firsts) - 1
        heaviest = weights == np.maximum.reduceat(weights, starts)[groups]
        chosen = np.minimum.reduceat(np.where(heaviest, order, len(order)), starts)
        kept = np.argsort(chosen)
        return Listing(self.fleets[chosen[kept]], np.add.reduceat(weights, starts)[kept])

    def likeliest(self, most: int) -> "Listing":
        if len(self.weights) <= most:
            return self
        kept = np.sort(np.argsort(-self.weights, kind="stable")[:most])
        return Listing(self.fleets[kept], self.weights[kept])


def list_fleets(puzzle: Puzzle, most: int, work: int) -> tuple[Listing | None, int]:
    """None if there are more than `most`, or too much work to find them; and the work done."""
    problem, slots = puzzle.problem, len(puzzle.start)
    certain, (pools, vacancies) = slots - len(problem.kinds), _pools(puzzle)
    candidates = np.zeros((slots + 1, len(pools)), np.int32)
    ships = np.flatnonzero((problem.weights > 0) & (vacancies[pools] > 0))
    candidates[0, : len(ships)] = ships
    lister = Lister(
        certain=certain,
        adds=problem.tallies.T.copy(),
        pools=pools,
        vacancies=vacancies,
        fleet=np.zeros(slots, np.int32),
        sums=np.zeros(len(problem.tallies), np.int16),
        candidates=candidates,
        fleets=np.empty((most, slots), np.int32),
        weights=np.empty(most),
        progress=np.array([0, work]),
    )
    extend(problem, puzzle.program, lister, 0, len(ships), 1.0)
    found, left = lister.progress[[FOUND, WORK_LEFT]].tolist()
    if left < 0 or not found:
        return None, work - left
    weights = lister.weights[:found]
    return Listing(lister.fleets[:found], weights / weights.sum()), work - left


def _pools(puzzle: Puzzle) -> tuple[Array, Array]:
    """Slots that take the same kinds make a pool. Return each ship's pool, and each pool's size.

    Pool 0 is empty, and pool 1 is for the certain ships.
    """
    problem = puzzle.problem
    certain = len(puzzle.start) - len(problem.kinds)
    kinds, sizes = np.unique(problem.kinds, axis=0, return_counts=True)
    pools = np.zeros(problem.ships.shape[1], np.int32)
    pools[1 : certain + 1] = 1
    for pool, (first, last) in enumerate(kinds.tolist(), 2):
        pools[problem.starts[first] : problem.starts[last]] = pool
    return pools, np.array([0, certain, *sizes])
