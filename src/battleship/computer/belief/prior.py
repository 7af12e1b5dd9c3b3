"""What to expect of a fleet before any evidence: its design, and its hider's habits."""

from collections.abc import Iterator
from functools import lru_cache
from math import comb

import numpy as np

from battleship.board import Board
from battleship.computer.belief.ship_table import ShipTable, hidden, ship_table
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import BOTTOM, KIND, LEFT, LENGTH, RIGHT, TOP
from battleship.mechanics import FleetRules, Side

CONTACT = 0.8
"""Some hiders keep their ships apart, so a fleet in which any touch is this much less likely."""

# How many times likelier a ship is to lie along the rim, and the share of hiders with that habit.
_RIM_LIKING = np.array([1.0, 3.0, 60.0])
RIM_SHARE = np.array([0.86, 0.12, 0.02])

# The shares of designers who spend every square allowed, and who build only the smallest ships.
_LARGEST, _SMALLEST = 0.2, 0.1
_MOST_CROWDING = 3.0
_TINY = np.float32(1e-20)


def lengths(fleet: FleetRules, board: Board) -> list[int]:
    """Those that a ship can have."""
    return sorted(set(ship_table(fleet, board).ships[LENGTH].tolist()) - {0})


def sizes(fleet: FleetRules, board: Board) -> Array:
    """The chance that a designed fleet has each number of ships (down) and of squares."""
    shares = np.zeros((fleet.max_ships + 1, fleet.max_squares + 1))
    for count, ways, share in _sizes(fleet, board):
        shares[count] = share * (ways > 0)
    shares[: fleet.min_ships] = shares[:, : fleet.min_squares] = 0
    return shares / (shares.sum() or 1)


@lru_cache(maxsize=16)
def designs(fleet: FleetRules, board: Board) -> Array:
    """The weight of one choice of lengths for the fleet's slots, by its ships and its squares.

    Designs with too few of either get a weight too, since the sampler passes through them.
    """
    weights = np.ones((fleet.max_ships + 1, fleet.max_squares + 1))
    totals = np.arange(fleet.max_squares + 1)
    for count, ways, share in _sizes(fleet, board) if fleet.designed else ():
        # Large fleets overlap more often, which must not count against their being chosen.
        overlap = 0.375 * totals**2 * (1 - 1 / count) / board.water.bit_count()
        crowding = np.minimum(overlap, _MOST_CROWDING)
        orders = np.maximum(ways, 1) * comb(fleet.max_ships, count)
        weights[count] = share * np.exp(crowding) / orders
    return weights


def _sizes(fleet: FleetRules, board: Board) -> Iterator[tuple[int, Array, Array]]:
    """For each number of ships: the ways to make up each number of squares, and its share."""
    totals = np.arange(fleet.max_squares + 1)
    one_ship = np.isin(totals, lengths(fleet, board)).astype(float)
    ways = (totals == 0).astype(float)
    for count in range(1, fleet.max_ships + 1):
        ways = np.convolve(ways, one_ship)[: len(totals)]
        if not len(reached := np.flatnonzero(ways)):
            break
        share = (1 - _LARGEST - _SMALLEST) * totals / reached.sum()
        share[reached[-1]] += _LARGEST
        share[reached[0]] += _SMALLEST
        yield count, ways, count * share


def designs_given(waters: Side) -> Array:
    """The same, given that the pieces not yet struck have been missed: likelier with more water."""
    fleet, design = waters.fleet_rules, designs(waters.fleet_rules, waters.board)
    if not (fleet.designed and fleet.pieces):
        return design
    water = waters.board.water.bit_count() - np.arange(design.shape[1], dtype=float)
    placed = sum(piece.count for piece in fleet.pieces)
    decoys = hidden(waters, (piece for piece in fleet.pieces if piece.fools_scans))
    # The sampler places the decoys itself. An Admiral that is not always exposed may be anywhere.
    missed = hidden(waters, (piece for piece in fleet.pieces if piece.exposed(-1))) - decoys
    anywhere = hidden(waters, fleet.pieces) - decoys - missed
    unbombed = water - (waters.bombed.bit_count() - waters.damage) - decoys
    ways = _ways(unbombed, missed) * _ways(water - placed + anywhere, anywhere)
    fitting = max(1, int(np.count_nonzero((ways > 0) & (water >= placed))))
    weighted: Array = design[:, :fitting] * ways[:fitting] / _ways(water[:fitting], placed)
    return weighted


def _ways(squares: Array, pieces: int) -> Array:
    """To put that many pieces on squares of their own."""
    ways: Array = np.maximum(squares[:, None] - np.arange(pieces), 0).prod(axis=1)
    return ways


@lru_cache(maxsize=16)
def habits(table: ShipTable, board: Board) -> Array:
    """Each ship's chance among those of its kind (across), under each habit (down).

    The first habit is to have none.
    """
    ships = table.ships[:, 1:]
    kinds, lengths = ships[KIND], ships[LENGTH]
    across = (ships[BOTTOM] == 0) | (ships[TOP] == board.height - 1)
    along_rim = across | (ships[RIGHT] == 0) | (ships[LEFT] == board.width - 1)
    liking = np.where(along_rim & (lengths > 0), _RIM_LIKING[:, None], 1.0)
    chances = np.array([row / np.bincount(kinds, row)[kinds] for row in liking])
    if table.designed:  # Shapes of one length share that length's chance.
        chances /= np.bincount(lengths, chances[0])[lengths]
    return np.insert(chances, 0, 0, axis=1).astype(np.float32)


def learn_habits(weights: Array, shares: Array, seen: Array, unfound: Array) -> Array:
    """Each ship's weight, given each slot's chances as sampled with no habit in mind."""
    ratios = (weights + _TINY) / (weights[0] + _TINY)  # An empty slot fits any habit alike.
    belief = shares * np.einsum("hs,ns->hn", ratios, seen).prod(axis=1, dtype=float)
    unseen = seen.sum(axis=0) * unfound
    if unseen.any():
        # The sampler will weigh the evidence on a hidden ship itself, so take that much back out.
        belief /= np.einsum("hs,s->h", ratios, unseen)
    learnt: Array = np.einsum("h,hs->s", (belief / belief.sum()).astype(np.float32), weights)
    return learnt
