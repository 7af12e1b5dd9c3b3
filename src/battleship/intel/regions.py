"""The places that have names, on a board of any size."""

from collections.abc import Iterable
from functools import lru_cache

from battleship.board import Board, Squares
from battleship.board.squares import around
from battleship.intel.places import Area

SIDES = ("top", "bottom", "left", "right")


def rows(board: Board, which: Iterable[int]) -> Squares:
    lines = tuple(which)
    return Area(rows=lines).squares & board.squares if lines else 0


def columns(board: Board, which: Iterable[int]) -> Squares:
    lines = tuple(which)
    return Area(columns=lines).squares & board.squares if lines else 0


def strip(board: Board, side: str, depth: int) -> Squares:
    """The `depth` lines nearest to a side."""
    lines, size = (rows, board.height) if side in SIDES[:2] else (columns, board.width)
    depth = min(depth, size)
    return lines(board, range(depth) if side in ("top", "left") else range(size - depth, size))


def half(board: Board, side: str) -> Squares:
    """The middle line of an odd board is in neither half."""
    return strip(board, side, (board.height if side in SIDES[:2] else board.width) // 2)


def middle(size: int) -> range:
    """The lines of the centre: 4 to 7 of 10, and in proportion on other boards."""
    margin = size * 3 // 10
    return range(margin, size - margin)


def central(size: int, count: int) -> range:
    """That many lines at the very middle, or none if they cannot be centred."""
    margin, uneven = divmod(size - count, 2)
    return range(0) if uneven or margin < 0 else range(margin, size - margin)


def centre(board: Board) -> Squares:
    return rows(board, middle(board.height)) & columns(board, middle(board.width))


def corners(board: Board) -> Squares:
    return rows(board, (0, board.height - 1)) & columns(board, (0, board.width - 1))


@lru_cache(maxsize=16)
def halves(board: Board) -> dict[str, Squares]:
    return {f"the {side} half": half(board, side) for side in SIDES}


@lru_cache(maxsize=16)
def quadrants(board: Board) -> dict[str, Squares]:
    return {
        f"the {level} {side} quadrant": half(board, level) & half(board, side)
        for level in SIDES[:2]
        for side in SIDES[2:]
    }


@lru_cache(maxsize=16)
def families(board: Board) -> dict[str, tuple[Squares, ...]]:
    """The sets of places that "every" and "any" can range over."""
    return {
        "row": tuple(map(board.row, range(board.height))),
        "column": tuple(map(board.column, range(board.width))),
        "quadrant": tuple(quadrants(board).values()),
        "edge": tuple(strip(board, side, 1) for side in SIDES),
    }


def widened(board: Board, squares: Squares) -> Squares:
    """With the squares next to them."""
    return around(squares) & board.squares
