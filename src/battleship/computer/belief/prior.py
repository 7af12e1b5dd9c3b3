"""What to expect of a fleet before any evidence: its design, and its hider's habits."""

from functools import lru_cache
from math import comb

import numpy as np

from battleship.board import Board
from battleship.computer.belief.ship_table import ship_table
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import BOTTOM, KIND, LEFT, LENGTH, RIGHT, TOP
from battleship.mechanics import FleetRules, Side

CONTACT = 0.8
"""Some hiders keep their ships apart, so a fleet in which any touch is this much less likely."""

# How many times likelier a ship is to lie along the rim, and the share of hiders with that habit.
_RIM_LIKING = np.array([1.0, 3.0, 60.0])
_RIM_SHARE = np.array([0.86, 0.12, 0.02])

# The shares of designers who spend every square allowed, and who build only the smallest ships.
_LARGEST, _SMALLEST = 0.2, 0.1
_MOST_CROWDING = 3.0


@lru_cache(maxsize=16)
def designs(fleet: FleetRules, board: Board) -> Array:
    """The weight of one choice of lengths for the fleet's slots, by its ships and its squares.

    Designs with too few of either get a weight too, since the sampler passes through them.
    """
    weights = np.ones((fleet.max_ships + 1, fleet.max_squares + 1))
    if not fleet.designed:
        return weights
    totals = np.arange(fleet.max_squares + 1)
    one_ship = ((fleet.min_length <= totals) & (totals <= fleet.max_length)).astype(float)
    ways = (totals == 0).astype(float)
    for count in range(1, fleet.max_ships + 1):
        ways = np.convolve(ways, one_ship)[: len(totals)]
        if not len(reached := np.flatnonzero(ways)):
            break
        share = (1 - _LARGEST - _SMALLEST) * totals / reached.sum()
        share[reached[-1]] += _LARGEST
        share[reached[0]] += _SMALLEST
        # Large fleets overlap more often, which must not count against their being chosen.
        crowding = np.minimum(0.375 * totals**2 * (1 - 1 / count) / board.area, _MOST_CROWDING)
        orders = np.maximum(ways, 1) * comb(fleet.max_ships, count)
        weights[count] = count * share * np.exp(crowding) / orders
    return weights


def designs_given(waters: Side) -> Array:
    """The same, now that the Admiral has been spared: less likely the less water there is."""
    fleet = waters.fleet_rules
    design = designs(fleet, waters.board)
    if not fleet.admiral:
        return design
    water = waters.board.area - np.arange(design.shape[1])
    spared = water - waters.misses.bit_count() * fleet.pieces[0].exposed(-1)
    fitting = int(np.count_nonzero(spared > 0))
    weighted: Array = design[:, :fitting] * (spared[:fitting] / water[:fitting])
    return weighted


def along_rim(ships: Array, board: Board) -> Array:
    across = (ships[BOTTOM] == 0) | (ships[TOP] == board.height - 1)
    on_rim: Array = across | (ships[RIGHT] == 0) | (ships[LEFT] == board.width - 1)
    return on_rim


def habit_weights(ships: Array, fleet: FleetRules, board: Board) -> Array:
    """Each ship's chance among those of its kind (across), under each habit (down).

    The first habit is to have none.
    """
    chances = _chances(fleet, board).take(2 * ships[KIND] + along_rim(ships, board), axis=1)
    weights: Array = chances * (ships[LENGTH] > 0)
    return weights


def learn_habits(weights: Array, seen: Array, unfound: Array) -> Array:
    """Each ship's weight, given each slot's chances as sampled with no habit in mind."""
    ratios = np.divide(weights, weights[0], out=np.ones_like(weights), where=weights[0] > 0)
    belief = _RIM_SHARE * np.einsum("hs,ns->hn", ratios, seen).prod(axis=1, dtype=float)
    hidden = seen.sum(axis=0) * unfound
    if hidden.any():
        # The sampler will weigh the evidence on a hidden ship itself, so take that much back out.
        belief /= np.einsum("hs,s->h", ratios, hidden)
    learnt: Array = np.einsum("h,hs->s", (belief / belief.sum()).astype(np.float32), weights)
    return learnt


@lru_cache(maxsize=16)
def _chances(fleet: FleetRules, board: Board) -> Array:
    """For each habit and kind, the chance of one place off the rim, then of one along it."""
    ships = ship_table(fleet, board).ships[:, 1:]
    classes = 2 * ships[KIND] + along_rim(ships, board)
    places = np.bincount(classes, minlength=2 * ships[KIND].max() + 2).reshape(-1, 2)
    liking = np.stack([np.ones_like(_RIM_LIKING), _RIM_LIKING], axis=1)[:, None, :]
    chances: Array = liking / (liking * places).sum(axis=2, keepdims=True)
    return chances.reshape(len(_RIM_LIKING), -1).astype(np.float32)
