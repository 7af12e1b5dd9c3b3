"""Every ship that the rules allow, as a table for the kernels."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from battleship.board import Board, Squares
from battleship.board.squares import STRIDE
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import count_squares
from battleship.rules import FleetRules

_BOARD_BYTES = STRIDE * STRIDE // 8


@dataclass(frozen=True, eq=False)
class ShipTable:
    """Ships of one kind have the same length and name, and stand together in the table."""

    ships: Array
    names: tuple[str | None, ...]
    vacancies: Array
    """How many ships of each kind a fleet has; where it is designed, how many it may have."""


@lru_cache(maxsize=16)
def ship_table(fleet: FleetRules, board: Board) -> ShipTable:
    kinds: dict[tuple[int, str | None], int]
    if fleet.designed:
        lengths = range(fleet.min_length, min(fleet.max_length, fleet.max_squares) + 1)
        kinds = {(length, None): fleet.max_ships for length in lengths}
    else:
        kinds = Counter(zip(fleet.lengths, fleet.names or [None] * fleet.max_ships, strict=True))
    ships = [(0,) * 8]
    for kind, (length, _) in enumerate(kinds):
        run = (1 << length) - 1
        for y in range(board.height):
            for x in range(board.width):
                if x + length <= board.width:
                    ships.append((x, y, x + length - 1, y, length, kind, y, run << x))
                if length > 1 and y + length <= board.height:
                    ships.append((x, y, x, y + length - 1, length, kind, STRIDE + x, run << y))
    table = np.array(ships, np.int32).T.copy()
    return ShipTable(table, tuple(name for _, name in kinds), np.array([*kinds.values()], np.int64))


def overlaps(ships: Array, sets: Sequence[Squares]) -> Array:
    """How many squares each ship (across) has in each set (down)."""
    packed = b"".join([squares.to_bytes(_BOARD_BYTES, "little") for squares in sets])
    boards = np.frombuffer(packed, "<u4").reshape(-1, STRIDE)
    counts = np.empty((len(sets), ships.shape[1]), np.int16)
    count_squares(ships, boards, np.empty(2 * STRIDE, np.int64), counts)
    return counts


def flags(squares: Squares, board: Board) -> Array:
    """A set as an array of booleans, indexed by square."""
    packed = np.frombuffer(squares.to_bytes(_BOARD_BYTES, "little"), np.uint8)
    return np.unpackbits(packed, count=board.height * STRIDE, bitorder="little").view(np.bool_)
