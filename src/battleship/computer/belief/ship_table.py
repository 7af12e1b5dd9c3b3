"""Every ship that the rules allow, as a table for the kernels."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from battleship.board import Board, Shape, Squares
from battleship.board.shapes import ONE_SQUARE, Offsets
from battleship.board.squares import MAX_SIDE, STRIDE, rectangle, square_at
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import LENGTH, MASK, NO_RUN, RUN, count_squares
from battleship.mechanics import FleetRules, Piece, Side

_BOARD_BYTES = STRIDE * STRIDE // 8


@dataclass(frozen=True, eq=False)
class ShipTable:
    """Ships of one kind have the same shape and name, and stand together in the table.

    The last kind is the decoy.
    """

    ships: Array
    names: tuple[str | None, ...]
    designed: bool
    vacancies: Array
    """How many ships of each kind a fleet has; where it is designed, how many it may have."""


@lru_cache(maxsize=16)
def ship_table(fleet: FleetRules, board: Board) -> ShipTable:
    kinds: dict[tuple[Shape, str | None], int] = Counter((s.shape, s.name) for s in fleet.ships)
    if fleet.designed:
        lengths = range(fleet.min_length, min(fleet.max_length, fleet.max_squares, MAX_SIDE) + 1)
        kinds = {
            (shape, None): fleet.max_ships for shape in (*map(Shape.line, lengths), *fleet.shapes)
        }
    ships = [[0] * RUN]
    for kind, (shape, _) in enumerate(kinds):
        for offsets in shape.orientations:
            ships += _places(offsets, [shape.size, kind], board)
    if decoys := sum(piece.count for piece in fleet.pieces if piece.fools_scans):
        ships += _places(ONE_SQUARE.offsets, [0, len(kinds)], board)
    fields = max(map(len, ships))
    table = np.array([[*ship, *NO_RUN * ((fields - len(ship)) // RUN)] for ship in ships], np.int32)
    names = (*(name for _, name in kinds), None)
    vacancies = np.array([*kinds.values(), decoys], np.int64)
    afloat = overlaps(table.T.copy(), [board.land])[0] == 0
    return ShipTable(table[afloat].T.copy(), names, fleet.designed, vacancies)


def _places(offsets: Offsets, description: list[int], board: Board) -> Iterator[list[int]]:
    """The fields of a ship that lies this way round, in each place on the board."""
    right, bottom = map(max, zip(*offsets, strict=True))
    across, down = _cut(offsets), _cut([(y, x) for x, y in offsets])
    for y in range(board.height - bottom):
        for x in range(board.width - right):
            ship = [x, y, x + right, y + bottom, *description]
            if len(across) <= len(down):
                for row, start, end in across:
                    ship += x + start, y + row, x + end, y + row
                    ship += y + row, (2 << x + end) - (1 << x + start)
            else:
                for column, start, end in down:
                    ship += x + column, y + start, x + column, y + end
                    ship += STRIDE + x + column, (2 << y + end) - (1 << y + start)
            yield ship


def _cut(offsets: Sequence[tuple[int, int]]) -> list[tuple[int, int, int]]:
    """A shape as horizontal runs: each one's row, first column and last."""
    starts = sorted((y, x) for x, y in offsets if (x - 1, y) not in offsets)
    ends = sorted((y, x) for x, y in offsets if (x + 1, y) not in offsets)
    return [(row, start, end) for (row, start), (_, end) in zip(starts, ends, strict=True)]


def overlaps(ships: Array, sets: Sequence[Squares]) -> Array:
    """How many squares each ship (across) has in each set (down)."""
    packed = b"".join([squares.to_bytes(_BOARD_BYTES, "little") for squares in sets])
    boards = np.frombuffer(packed, "<u4").reshape(-1, STRIDE)
    counts = np.zeros((len(sets), ships.shape[1]), np.int16)
    count_squares(ships, boards, np.empty(2 * STRIDE, np.int64), counts)
    return counts


def is_decoy(ships: Array) -> Array:
    decoys: Array = (ships[LENGTH] == 0) & (ships[RUN + MASK] != 0)
    return decoys


def hidden(waters: Side, pieces: Iterable[Piece]) -> int:
    """How many of these pieces have not been struck."""
    return sum(piece.count - waters.found.get(piece.word, 0).bit_count() for piece in pieces)


def squares_of(ships: Array, ship: int) -> Squares:
    runs = ships[RUN:, ship].reshape(-1, RUN).tolist()
    return sum(rectangle(square_at(*run[:2]), square_at(*run[2:4])) for run in runs if run[MASK])


def flags(squares: Squares, board: Board) -> Array:
    """A set as an array of booleans, indexed by square."""
    packed = np.frombuffer(squares.to_bytes(_BOARD_BYTES, "little"), np.uint8)
    return np.unpackbits(packed, count=board.height * STRIDE, bitorder="little").view(np.bool_)
