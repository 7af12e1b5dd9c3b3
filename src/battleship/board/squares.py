"""Squares, and sets of them as integer bitboards.

A square is `row * STRIDE + column` on every board, so a value means the same under any rules, and
the spare columns keep a shifted set from wrapping into the next row. Low bits come first in
reading order.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from string import ascii_uppercase
from typing import NewType, TypeAlias

Square = NewType("Square", int)
Squares: TypeAlias = int

MAX_SIDE = 26
STRIDE = 32


def square_at(column: int, row: int) -> Square:
    """Columns and rows count from 0."""
    return Square(row * STRIDE + column)


def column_of(square: Square) -> int:
    return square % STRIDE


def row_of(square: Square) -> int:
    return square // STRIDE


def column_name(column: int) -> str:
    return ascii_uppercase[column]


@cache
def square_name(square: Square) -> str:
    return f"{column_name(square % STRIDE)}{square // STRIDE + 1}"


def set_of(squares: Iterable[Square]) -> Squares:
    found = 0
    for square in squares:
        found |= 1 << square
    return found


def each(squares: Squares) -> Iterator[Square]:
    """The squares of a set, row by row from the top left."""
    while squares:
        lowest = squares & -squares
        yield Square(lowest.bit_length() - 1)
        squares ^= lowest


def first(squares: Squares) -> Square:
    return Square((squares & -squares).bit_length() - 1)


def last(squares: Squares) -> Square:
    return Square(squares.bit_length() - 1)


def names(squares: Squares) -> list[str]:
    found: list[str] = []
    while squares:
        start = (squares.bit_length() - 1) // STRIDE * STRIDE
        row = squares >> start
        found[:0] = _names_in_row(start, row)
        squares ^= row << start
    return found


@lru_cache(maxsize=16384)  # Every push names every square bombed, and rows repeat.
def _names_in_row(start: int, row: int) -> tuple[str, ...]:
    return tuple(map(square_name, each(row << start)))


def rectangle(corner: Square, opposite: Square) -> Squares:
    left, right = sorted((column_of(corner), column_of(opposite)))
    top, bottom = sorted((row_of(corner), row_of(opposite)))
    line = (1 << right + 1) - (1 << left)
    first_column = ((1 << (bottom + 1) * STRIDE) - (1 << top * STRIDE)) // ((1 << STRIDE) - 1)
    return line * first_column


def diagonal(end: Square, other: Square) -> Squares:
    """The diagonal line between two squares; empty when they share none."""
    start, stop = sorted((end, other))
    across, down = column_of(stop) - column_of(start), row_of(stop) - row_of(start)
    if abs(across) != down:
        return 0
    step = STRIDE + (1 if across > 0 else -1)
    return sum(1 << start + i * step for i in range(down + 1))


_EVERYWHERE = rectangle(square_at(0, 0), square_at(MAX_SIDE - 1, MAX_SIDE - 1))


def beside(squares: Squares) -> Squares:
    """The set, with every square that shares a side with it. It may reach past a small board."""
    spread = squares | squares << 1 | squares >> 1 | squares << STRIDE | squares >> STRIDE
    return spread & _EVERYWHERE


def around(squares: Squares) -> Squares:
    """As `beside`, and with the squares that share only a corner."""
    wide = squares | squares << 1 | squares >> 1
    return (wide | wide << STRIDE | wide >> STRIDE) & _EVERYWHERE


def groups(seeds: Squares, within: Squares, spread: Callable[[Squares], Squares]) -> set[Squares]:
    """The parts of `within` that hold a seed, where `spread` is `beside` or `around`."""
    found = set()
    for square in each(seeds):
        group = 1 << square
        while (grown := spread(group) & within) != group:
            group = grown
        found.add(group)
    return found


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    land: Squares = 0

    def __str__(self) -> str:
        return f"{self.width}×{self.height}"

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def longest_side(self) -> int:
        return max(self.width, self.height)

    @cached_property
    def squares(self) -> Squares:
        return rectangle(square_at(0, 0), square_at(self.width - 1, self.height - 1))

    @cached_property
    def water(self) -> Squares:
        return self.squares & ~self.land

    @cached_property
    def edge(self) -> Squares:
        sides = self.column(0) | self.column(self.width - 1)
        return sides | self.row(0) | self.row(self.height - 1)

    def row(self, row: int) -> Squares:
        return rectangle(square_at(0, row), square_at(self.width - 1, row))

    def column(self, column: int) -> Squares:
        return rectangle(square_at(column, 0), square_at(column, self.height - 1))
