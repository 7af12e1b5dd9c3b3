"""Where the opponent puts ships: how near the rim, in what part of the sea, and which way round."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from battleship.board import Board, Shape, Squares
from battleship.board.packing import positions
from battleship.board.squares import column_of, each, first, last, row_of
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import KIND, LENGTH
from battleship.computer.learning.memory import Meeting
from battleship.computer.learning.trust import FADING, trust

_TRAITS, _CLASSES = 4, 5
_DEPTH, _COLUMN, _ROW, _BEARING = range(_TRAITS)
_HABITS = [[_DEPTH], [_COLUMN, _ROW], [_BEARING], [_DEPTH, _COLUMN, _ROW, _BEARING]]
"""Each is a liking for some classes of these traits. One more is to put ships back as before."""

_DOUBT = 4
"""It starts as if it had seen this many ships placed at random."""
_PUT_BACK = 0.7


def place_habits(games: Sequence[Meeting], ships: Array, board: Board) -> tuple[Array, Array]:
    """Each habit's liking for each ship of a table, and the trust in that habit."""
    tally, record = _Tally(), []
    for game in games:
        record.append(tally.predicted(game))
        tally.add(game)
    likings = np.ones((len(_HABITS) + 1, ships.shape[1]))
    for kind in np.unique(ships[KIND, ships[LENGTH] > 0]):
        alike = (ships[KIND] == kind) & (ships[LENGTH] > 0)
        likings[:, alike] = tally.likings(ships[: LENGTH + 1, alike], board)
    return likings, np.array(trust(record, len(likings)))


class _Tally:
    """Ships are given as the first fields of a ship table: the box round each, and its length."""

    def __init__(self) -> None:
        self._seen, self._expected = np.zeros((2, _TRAITS, _CLASSES))
        self._earlier: list[tuple[Array, float]] = []

    def add(self, game: Meeting) -> None:
        self._seen *= FADING
        self._expected *= FADING
        self._earlier = [(ship, FADING * weight) for ship, weight in self._earlier]
        for ship in game.fleet.ships:
            boxes, places = _alternatives(Shape.of(ship.squares), game.board)
            classes = _classes(boxes, game.board)[:, :, None] == np.arange(_CLASSES)
            self._seen += classes[:, places[ship.squares]]
            self._expected += classes.mean(axis=1)
            self._earlier.append((boxes[:, places[ship.squares]], 1))

    def predicted(self, game: Meeting) -> list[float]:
        """How many times likelier each habit makes this fleet."""
        ratios = np.ones(len(_HABITS) + 1)
        for ship in game.fleet.ships:
            boxes, places = _alternatives(Shape.of(ship.squares), game.board)
            ratios *= self.likings(boxes, game.board)[:, places[ship.squares]]
        return [*map(float, ratios)]

    def likings(self, boxes: Array, board: Board) -> Array:
        """For each habit (down) and each place for one kind of ship (across). They average 1."""
        lift = self._seen * self._seen[0].sum() / np.maximum(self._expected, 1e-9) + _DOUBT
        by_trait = np.take_along_axis(lift, _classes(boxes, board), axis=1)
        again = np.zeros(boxes.shape[1])
        for ship, weight in self._earlier:
            if ship[LENGTH] == boxes[LENGTH, 0]:
                again += weight * (ship[:, None] == boxes).all(axis=0)
        again = _PUT_BACK * again / (again.mean() or 1) + 1 - _PUT_BACK
        rows = np.array([*(by_trait[traits].prod(axis=0) for traits in _HABITS), again])
        likings: Array = rows / rows.mean(axis=1, keepdims=True)
        return likings


def _classes(boxes: Array, board: Board) -> Array:
    """Each ship's class in each trait, which means the same on any board."""
    left, top, right, bottom, _ = boxes
    last_column, last_row = board.width - 1, board.height - 1
    along_rim = (bottom == 0) | (right == 0) | (top == last_row) | (left == last_column)
    inland = np.minimum.reduce([left, top, last_column - right, last_row - bottom])
    depth = np.where(along_rim, 0, np.minimum(1 + inland, _CLASSES - 1))
    column, row = 2 * (left + right + 1) // board.width, 2 * (top + bottom + 1) // board.height
    return np.array([depth, column, row, 1 + np.sign(right - left - (bottom - top))])


@lru_cache(maxsize=64)
def _alternatives(shape: Shape, board: Board) -> tuple[Array, dict[Squares, int]]:
    """Every place for a ship of this shape, and the number of each."""
    places = list(positions(shape, board.water))
    return np.array([*map(_box, places)]).T, {ship: at for at, ship in enumerate(places)}


def _box(ship: Squares) -> tuple[int, ...]:
    columns = [*map(column_of, each(ship))]
    return min(columns), row_of(first(ship)), max(columns), row_of(last(ship)), len(columns)
