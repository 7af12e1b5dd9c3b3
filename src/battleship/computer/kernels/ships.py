"""Tables of ships, one to a column, and how they lie on bitboards.

A ship is one line of the board and a mask of bits along it. Lines 0 to 31 are the rows and lines
32 to 63 the columns, so that testing any ship against a set of squares is a single AND.
"""

import numpy as np

from battleship.computer.kernels.jit import Array, helper, kernel

LEFT, TOP, RIGHT, BOTTOM, LENGTH, KIND, LINE, MASK = range(8)
"""The fields of a table. Its first ship, number 0, has no squares and stands for none."""

STRIDE = 32
OVERLAP, SIDE, CORNER, APART = 0, 2, 3, 4
"""The values of `distance`; ships further off give more than APART."""


@helper
def popcount(bits: int) -> int:
    count = 0
    while bits:  # LLVM turns this into one instruction.
        bits &= bits - 1
        count += 1
    return count


@helper
def distance(box: Array, one: int, other: int) -> np.int16:
    """How near two ships are. The casts keep a loop over ships in 16-bit lanes."""
    short, zero = np.int16, np.int16(0)
    across = max(short(box[LEFT, one] - box[RIGHT, other]), zero)
    across = max(short(box[LEFT, other] - box[RIGHT, one]), across)
    down = max(short(box[TOP, one] - box[BOTTOM, other]), zero)
    down = max(short(box[TOP, other] - box[BOTTOM, one]), down)
    return short(across + down + max(across, down))


@helper
def squares_of(ships: Array, ship: int) -> range:
    step = 1 if ships[LINE, ship] < STRIDE else STRIDE
    start = ships[TOP, ship] * STRIDE + ships[LEFT, ship]
    return range(start, start + ships[LENGTH, ship] * step, step)


@kernel
def count_squares(ships: Array, boards: Array, lines: Array, counts: Array) -> None:
    """How many squares each ship has on each bitboard, given as its rows. `lines` is scratch."""
    for board in range(len(boards)):
        for line in range(STRIDE):
            lines[line], lines[STRIDE + line] = boards[board, line], 0
        for row in range(STRIDE):
            bits = lines[row]
            while bits:
                lines[STRIDE + popcount((bits & -bits) - 1)] |= 1 << row
                bits &= bits - 1
        for ship in range(ships.shape[1]):
            counts[board, ship] = popcount(lines[np.uint32(ships[LINE, ship])] & ships[MASK, ship])


@kernel
def spread(ships: Array, amounts: Array, by_square: Array) -> None:
    """Add each ship's amount to every square that it covers."""
    for ship in range(ships.shape[1]):
        if amounts[ship]:
            for square in squares_of(ships, ship):
                by_square[square] += amounts[ship]


@kernel
def occupy(ships: Array, fleets: Array, occupants: Array) -> None:
    """For each square and fleet, set the bit of the slot whose ship is there."""
    for fleet in range(len(fleets)):
        for slot in range(fleets.shape[1]):
            for square in squares_of(ships, fleets[fleet, slot]):
                occupants[square, fleet] = 1 << slot
