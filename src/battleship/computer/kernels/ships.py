"""Tables of ships, one to a column, and how they lie on bitboards.

A ship is a set of squares, cut into straight runs: one, unless it is bent. A run is a line of the
board and a mask of bits along it. Lines 0 to 31 are the rows and lines 32 to 63 the columns, so
that testing any run against a set of squares is a single AND.
"""

import numpy as np

from battleship.computer.kernels.jit import Array, helper, kernel

LEFT, TOP, RIGHT, BOTTOM, LENGTH, KIND = range(6)
"""The first fields of a table. Ship 0 has no squares and stands for none. A decoy has no length."""

LINE, MASK, RUN = 4, 5, 6
"""Then come RUN fields for each run: its own four sides, its line and its mask."""

NO_RUN = (99, 99, -99, -99, 0, 0)
"""What fills the fields of a ship that has fewer runs than others. It is far from everything."""

Sides = tuple[np.int16, np.int16, np.int16, np.int16]

STRIDE = 32
OVERLAP, SIDE, CORNER, APART = 0, 2, 3, 4
"""The values of `distance`; runs further off give more than APART."""


@helper
def popcount(bits: int) -> int:
    count = 0
    while bits:  # LLVM turns this into one instruction.
        bits &= bits - 1
        count += 1
    return count


@helper
def runs(ships: Array) -> range:
    return range(RUN, len(ships), RUN)


@helper
def sides(ships: Array, ship: int, run: int) -> Sides:
    short = np.int16
    left, top = short(ships[run + LEFT, ship]), short(ships[run + TOP, ship])
    return left, top, short(ships[run + RIGHT, ship]), short(ships[run + BOTTOM, ship])


@helper
def distance(one: Sides, other: Sides) -> np.int16:
    """How near two runs are. The casts keep a loop over ships in 16-bit lanes."""
    short, zero = np.int16, np.int16(0)
    across = max(short(one[0] - other[2]), short(other[0] - one[2]), zero)
    down = max(short(one[1] - other[3]), short(other[1] - one[3]), zero)
    return short(across + down + max(across, down))


@helper
def squares_of(ships: Array, ship: int, run: int) -> range:
    start = ships[run + TOP, ship] * STRIDE + ships[run + LEFT, ship]
    end = ships[run + BOTTOM, ship] * STRIDE + ships[run + RIGHT, ship]
    return range(start, end + 1, 1 if ships[run + LINE, ship] < STRIDE else STRIDE)


@kernel
def count_squares(ships: Array, boards: Array, lines: Array, counts: Array) -> None:
    """Add up each ship's squares on each bitboard, given as its rows. `lines` is scratch."""
    for board in range(len(boards)):
        for line in range(STRIDE):
            lines[line], lines[STRIDE + line] = boards[board, line], 0
        for row in range(STRIDE):
            bits = lines[row]
            while bits:
                lines[STRIDE + popcount((bits & -bits) - 1)] |= 1 << row
                bits &= bits - 1
        for run in runs(ships):
            along, masks = ships[run + LINE], ships[run + MASK]
            for ship in range(len(masks)):
                counts[board, ship] += popcount(lines[np.uint32(along[ship])] & masks[ship])


@kernel
def spread(ships: Array, amounts: Array, by_square: Array) -> None:
    """Add each ship's amount to every square that it covers."""
    for run in runs(ships):
        for ship in range(len(amounts)):
            if amounts[ship]:
                for square in squares_of(ships, ship, run):
                    by_square[square] += amounts[ship]


@kernel
def occupy(ships: Array, fleets: Array, occupants: Array) -> None:
    """For each square and fleet, set the bit of the slot whose ship is there."""
    for run in runs(ships):
        for fleet in range(len(fleets)):
            for slot in range(fleets.shape[1]):
                for square in squares_of(ships, fleets[fleet, slot], run):
                    occupants[square, fleet] = 1 << slot
