"""Choosing the squares of a volley together."""

import numpy as np

from battleship.board import Squares
from battleship.computer.belief.ship_table import overlaps
from battleship.computer.choice.worth import Valuer
from battleship.computer.kernels.jit import Array


def best_volley(valuer: Valuer, worth: Array) -> Squares:
    """Each bomb goes where it adds most, given that the others will find what they cover."""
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
