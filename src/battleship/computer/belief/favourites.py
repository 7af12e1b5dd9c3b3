"""The navies that designers come back to, far more often than chance would."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from battleship.board import Board
from battleship.computer.belief import prior
from battleship.computer.kernels.jit import Array
from battleship.mechanics import FleetRules

_FAMILIAR = (5, 4, 3, 3, 2), (6, 4, 3, 2, 1)
"""Classic's fleet, and the one that the page offers a newcomer."""
_EACH = 0.07
"""The share of designers who pick each favourite navy."""
_FULL, _EVEN = 0.1, 0.12
"""Of those who use every ship and square: with any lengths, and with nearly equal ones."""
_NEARLY_EQUAL = 6
_DEPTH = 9
"""Navies of this unevenness or more are not told apart."""
_MOST_ODDS = 500
"""The sampler could neither find nor leave a navy that stood out by more."""


def unevenness(lengths: Sequence[int]) -> int:
    """0 if the lengths are as equal as their sum allows, and more the further they are from it."""
    return sum(_excess(length, sum(lengths) // len(lengths)) for length in lengths)


@lru_cache(maxsize=16)
def favour(fleet: FleetRules, board: Board) -> Array:
    """What to multiply `prior.designs` by, for each number of ships, of squares and unevenness."""
    if not fleet.designed:
        return np.ones((1, 1, 1))
    usual, lengths = prior.sizes(fleet, board), prior.lengths(fleet, board)
    lifts = np.zeros((*usual.shape, _DEPTH + 1))
    if not usual.any():
        return lifts + 1
    count, squares = map(int, np.argwhere(usual)[-1])
    lifts[count, squares] += _FULL / usual[count, squares]
    chances = _unevenness_chances(count, squares, lengths)[: _NEARLY_EQUAL + 1]
    for uneven in (found := np.flatnonzero(chances).tolist()):
        lifts[count, squares, uneven] += (
            _EVEN / len(found) / usual[count, squares] / chances[uneven]
        )
    taken = _FULL + _EVEN * bool(len(found))
    for navy in set(_navies(fleet, count)):
        size, uneven = (len(navy), sum(navy)), min(unevenness(navy), _DEPTH)
        if size[0] <= count and size[1] <= squares and usual[size] and set(navy) <= set(lengths):
            lifts[*size, uneven] += (
                _EACH / usual[size] / _unevenness_chances(*size, lengths)[uneven]
            )
            taken += _EACH
    odds: Array = np.minimum(1 + lifts / (1 - taken), _MOST_ODDS)
    return odds


def _navies(fleet: FleetRules, most: int) -> Iterator[tuple[int, ...]]:
    """The familiar ones, all rowboats, and all giants."""
    yield from _FAMILIAR
    yield (fleet.min_length,) * most
    yield (fleet.max_length,) * max(1, min(most, fleet.max_squares // fleet.max_length))


def _excess(length: int, mean: int) -> int:
    return (length - mean) * (length - mean - 1) // 2


def _unevenness_chances(count: int, squares: int, lengths: Sequence[int]) -> Array:
    """Among all the ways to share that many squares between that many ships."""
    ways = np.zeros((squares + 1, _DEPTH + 1))
    ways[0, 0] = 1
    for _ in range(count):
        fewer, ways = ways, np.zeros(ways.shape)
        for length in (length for length in lengths if length <= squares):
            excess = min(_excess(length, squares // count), _DEPTH)
            ways[length:, excess:_DEPTH] += fewer[:-length, : _DEPTH - excess]
            ways[length:, _DEPTH] += fewer[:-length, _DEPTH - excess :].sum(axis=1)
    chances: Array = ways[squares] / ways[squares].sum()
    return chances
