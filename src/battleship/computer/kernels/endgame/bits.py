"""Sets of the few squares that still matter, each as two words. No word uses its sign bit."""

from typing import TypeAlias

import numpy as np

from battleship.computer.kernels.jit import Array, helper
from battleship.computer.kernels.ships import popcount

Bits: TypeAlias = tuple[int, int]

WORD = 63
MOST_SQUARES = 2 * WORD


@helper
def bits(row: Array) -> Bits:
    """The set with which a row begins."""
    return row[0], row[1]


@helper
def single(square: int) -> Bits:
    return (1 << square, 0) if square < WORD else (0, 1 << square - WORD)


@helper
def both(one: Bits, other: Bits) -> Bits:
    return one[0] & other[0], one[1] & other[1]


@helper
def either(one: Bits, other: Bits) -> Bits:
    return one[0] | other[0], one[1] | other[1]


@helper
def without(one: Bits, other: Bits) -> Bits:
    return one[0] & ~other[0], one[1] & ~other[1]


@helper
def some(squares: Bits) -> bool:
    return squares[0] | squares[1] != 0


@helper
def size(squares: Bits) -> int:
    return popcount(squares[0]) + popcount(squares[1])


@helper
def lowest(squares: Bits) -> Bits:
    low, high = squares
    return (low & -low, 0) if low else (0, high & -high)


@helper
def highest(squares: Bits) -> Bits:
    while size(squares) > 1:
        squares = without(squares, lowest(squares))
    return squares


@helper
def add_to_each(counts: Array, squares: Bits, amount: int) -> None:
    for word, left in enumerate(squares):
        while left:
            counts[np.uint64(word * WORD + popcount((left & -left) - 1))] += amount
            left &= left - 1


@helper
def scramble(one: int, other: int) -> int:
    """A hash of two numbers, small enough that many can be added up."""
    wide = np.uint64
    mixed = wide(one) * wide(0x9E3779B97F4A7C15)
    mixed = ((mixed ^ mixed >> wide(32)) + wide(other)) * wide(0xD6E8FEB86659FD93)
    mixed = (mixed ^ mixed >> wide(32)) * wide(0xD6E8FEB86659FD93)
    return int(np.int64(mixed >> wide(8)))
