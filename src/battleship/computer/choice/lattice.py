"""Hunting on a lattice, so that the shortest ship is cornered with no shot wasted.

Bombing the likeliest square each time leaves odd gaps, each of which needs a bomb of its own.
"""

from functools import lru_cache

import numpy as np

from battleship.board.squares import STRIDE
from battleship.computer.belief.fleets import Belief
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import LENGTH

_LIKELY = 0.4


def lattice_chances(belief: Belief) -> Array:
    """The chance of a ship not yet found, on the lattice with least left to bomb; 0 off it."""
    hidden, lengths = belief.shares * belief.unfound, belief.ships[LENGTH]
    shortest = int(np.argmax(np.cumsum(np.bincount(lengths, hidden)) > _LIKELY))
    if shortest < 2:
        return np.zeros(len(belief.unbombed))
    lattices = _lattices(shortest, len(belief.unbombed))
    # Every lattice holds the same chance. The root favours the one that has it on fewest squares.
    effort = (lattices * np.sqrt(belief.spread(hidden * (lengths == shortest)))).sum(axis=1)
    chances: Array = belief.spread(hidden) * lattices[np.argmin(effort)]
    return chances


@lru_cache(maxsize=32)
def _lattices(length: int, squares: int) -> Array:
    """The sets of diagonals that every ship of this length crosses once."""
    rows, columns = np.divmod(np.arange(squares), STRIDE)
    slants = rows + columns, rows - columns
    return np.array([slant % length == offset for slant in slants for offset in range(length)])
