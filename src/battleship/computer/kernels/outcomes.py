"""What an action would find in each sampled fleet, and how much that would tell."""

import numpy as np

from battleship.computer.kernels.jit import Array, helper, kernel
from battleship.computer.kernels.ships import (
    BOTTOM,
    LEFT,
    RIGHT,
    STRIDE,
    TOP,
    popcount,
    runs,
    squares_of,
)

DECOY = 1 << 30
"""Among a square's occupants, the bit of any decoy."""

OUTCOMES = 1024
"""Outcomes are numbered below this. Actions with more kinds of outcome share numbers."""


@kernel
def aim(
    aims: Array,
    codes: Array,
    stops: bool,
    ship_codes: Array,
    sinks: Array,
    occupants: Array,
    fleets: Array,
    unbombed: Array,
    outcomes: Array,
    damage: Array,
) -> None:
    """For each aim (a list of squares) and fleet: the outcome, and how many new squares are hit.

    An outcome is a sum: the first of a square's two `codes` if a ship is on it, the second if a
    decoy is, and the `ship_codes`, if any, of the ships met. Where `sinks` is not empty, it has the
    damage done to a ship that is met. An aim that `stops` sees nothing past the first thing met.
    """
    for each in range(len(aims)):
        outcome, hits = outcomes[each], damage[each]
        met = outcomes[len(aims)]  # A spare row.
        for fleet in range(len(fleets)):
            met[fleet] = 0
        for step, square in enumerate(aims[each]):
            here, fresh = occupants[square], unbombed[square] and len(sinks) == 0
            if_ship, if_decoy, none = codes[0, each, step], codes[1, each, step], np.int32(0)
            for fleet in range(len(fleets)):
                there = none if stops & (met[fleet] != 0) else here[fleet]
                ship = (there != 0) & (there != DECOY)
                met[fleet] |= there
                outcome[fleet] += if_ship if ship else if_decoy if there else none
                hits[fleet] += ship & fresh
        for fleet in range(len(fleets) if len(ship_codes) else 0):
            slots = int(np.int64(met[fleet] & ~DECOY))
            while slots:
                struck = fleets[fleet, popcount((slots & -slots) - 1)]
                outcome[fleet] += ship_codes[struck]
                hits[fleet] += sinks[struck] if len(sinks) else 0
                slots &= slots - 1


@helper
def _entropy(counts: Array, kinds: int, samples: int) -> float:
    """The entropy of a histogram, in bits. It is left cleared for the next."""
    bits = 0.0
    for outcome in range(kinds):
        if counts[outcome]:
            share = counts[outcome] / samples
            bits -= share * np.log2(share)
            counts[outcome] = 0
    return bits


@kernel
def entropies(outcomes: Array, counts: Array, bits: Array) -> None:
    for each in range(len(outcomes)):
        most = 0
        for code in outcomes[each]:
            outcome = code & (OUTCOMES - 1)
            counts[outcome] += 1
            most = max(most, outcome)
        bits[each] = _entropy(counts, most + 1, outcomes.shape[1])


@kernel
def accumulate(ships: Array, fleets: Array, counted: Array, sums: Array) -> None:
    """Fill the summed-area tables from which any rectangle's count takes four look-ups.

    Squares (those `counted`) need one table. Ships need one for each of their corners: those
    that start before a rectangle's end, less those that end before its start. That takes a bent
    ship for the box around it.
    """
    for fleet in range(len(fleets)):
        for ship in fleets[fleet]:
            if len(sums) == 1:
                for run in runs(ships):
                    for square in squares_of(ships, ship, run):
                        sums[0, square // STRIDE + 1, square % STRIDE + 1, fleet] += counted[square]
            elif ship:
                for corner in range(4):
                    row = ships[BOTTOM if corner & 2 else TOP, ship]
                    column = ships[RIGHT if corner & 1 else LEFT, ship]
                    sums[corner, row + 1, column + 1, fleet] += 1
    for table in sums:
        for row in range(1, table.shape[0]):
            for column in range(1, table.shape[1]):
                here, both = table[row, column], table[row - 1, column - 1]
                above, before = table[row - 1, column], table[row, column - 1]
                for fleet in range(len(fleets)):
                    here[fleet] += above[fleet] + before[fleet] - both[fleet]


@kernel
def climb(
    sums: Array, most: int, least_area: int, boxes: Array, found: Array, counts: Array, bits: Array
) -> None:
    """Move the sides of each rectangle, one at a time, until none can be made to tell more.

    Counts above `most` are reported as `most`. `found` and `counts` are scratch.
    """
    for each in range(len(boxes)):
        box, best, side, settled = boxes[each], -1.0, 0, 0
        while settled < 4:
            limit = sums.shape[1 if side in (TOP, BOTTOM) else 2] - 1
            start, stop = (0, box[side + 2] + 1) if side < 2 else (box[side - 2], limit)
            chosen = box[side]
            settled += 1
            for line in range(start, stop):
                box[side] = line
                if (box[RIGHT] - box[LEFT] + 1) * (box[BOTTOM] - box[TOP] + 1) >= least_area:
                    told = _told(sums, box, most, found, counts)
                    if told > best + 1e-9:
                        best, chosen, settled = told, line, 1
            box[side], side = chosen, (side + 1) % 4
        bits[each] = best


@helper
def _told(sums: Array, box: Array, most: int, found: Array, counts: Array) -> float:
    left, top, right, bottom = box[LEFT], box[TOP], box[RIGHT] + 1, box[BOTTOM] + 1
    last = len(sums) - 1
    within, before = sums[0, bottom, right], sums[min(1, last), bottom, left]
    above, both = sums[min(2, last), top, right], sums[last, top, left]
    short, cap = np.int16, np.int16(most)
    fewest, largest = cap, short(0)
    for fleet in range(len(found)):
        count = min(short(within[fleet] - before[fleet] - above[fleet] + both[fleet]), cap)
        found[fleet] = count
        fewest, largest = min(fewest, count), max(largest, count)
    # A pass for each value is SIMD, and beats one pass that scatters.
    for value in range(fewest, largest + 1):
        same, wanted = short(0), short(value)
        for fleet in range(len(found)):
            same = short(same + (found[fleet] == wanted))
        counts[value - fewest] = same
    return _entropy(counts, int(largest - fewest + 1), len(found))
