"""Choosing the squares of a volley together."""

import numpy as np

from battleship.board import Squares
from battleship.computer.belief.outcomes import entropies
from battleship.computer.belief.ship_table import overlaps
from battleship.computer.choice.worth import Valuer
from battleship.computer.kernels.jit import Array

_CANDIDATES = 100


def best_volley(valuer: Valuer, worth: Array) -> Squares:
    """Each bomb goes where it adds most, given that the others will find what they cover."""
    if valuer.view.rules.counted and not valuer.admiral.first:
        return _counted_volley(valuer, worth)
    belief, aimed = valuer.belief, 0
    shares, taken = belief.shares, ~belief.unbombed
    for _ in range(valuer.view.bombs):
        unclaimed = np.minimum(belief.spread(shares) / np.maximum(belief.chances, 1e-9), 1)
        gain = worth if valuer.admiral.first else (unclaimed + 1e-3) * worth
        square = int(np.argmax(np.where(taken, -np.inf, gain)))
        taken[square], aimed = True, aimed | 1 << square
        covered = overlaps(belief.ships, [1 << square])[0] > 0
        shares = np.where(covered, shares * belief.chances[square] ** 0.5, shares)
    return aimed


def _counted_volley(valuer: Valuer, worth: Array) -> Squares:
    """Only the sum will be told, so each bomb goes where it adds most to that and to its doubt."""
    belief, aimed = valuer.belief, 0
    open_squares = np.flatnonzero(belief.unbombed)
    squares = open_squares[np.argsort(-worth[open_squares])[:_CANDIDATES]]
    there = (belief.occupants[squares] != 0).astype(np.int32)
    hits = belief.chances[squares] + worth[squares]
    count = np.zeros(len(belief.fleets), np.int32)
    for _ in range(valuer.view.bombs):
        best = int(np.argmax(hits + valuer.bit * entropies(count + there)))
        count, hits[best], aimed = count + there[best], -np.inf, aimed | 1 << int(squares[best])
    return aimed
