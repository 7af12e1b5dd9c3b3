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
    squares_of,
)

STRIKE, SINK, SHIPS, SQUARES, ANY = range(5)
"""What is done to the squares aimed at: two kinds of attack, and three of scan."""

OUTCOMES = 1021
"""Outcomes are numbered below this prime. Attacks with more kinds of outcome share numbers."""


@kernel
def aim(
    effect: int,
    aims: Array,
    occupants: Array,
    fleets: Array,
    unhit: Array,
    unbombed: Array,
    outcomes: Array,
    damage: Array,
) -> None:
    """For each aim (a list of squares) and fleet: the outcome, and how many new squares are hit."""
    for each in range(len(aims)):
        outcome, hits = outcomes[each], damage[each]
        for square in aims[each]:
            there, fresh = occupants[square], unbombed[square]
            if effect in (SINK, SHIPS):
                for fleet in range(len(fleets)):
                    outcome[fleet] |= there[fleet]
            else:
                radix = 2 if effect == STRIKE else 1
                for fleet in range(len(fleets)):
                    grown = outcome[fleet] * radix + (there[fleet] != 0)
                    outcome[fleet] = grown - OUTCOMES if grown >= OUTCOMES else grown
                    hits[fleet] += (there[fleet] != 0) & fresh
        for fleet in range(len(fleets)):
            if effect == SHIPS:
                outcome[fleet] = popcount(outcome[fleet])
            elif effect == ANY:
                outcome[fleet] = outcome[fleet] > 0
            elif effect == SINK:
                struck, shown = int(np.int64(outcome[fleet])), 0
                while struck:
                    ship = fleets[fleet, popcount((struck & -struck) - 1)]
                    hits[fleet] += unhit[ship]
                    shown += ship if unhit[ship] else 0
                    struck &= struck - 1
                outcome[fleet] = shown % OUTCOMES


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
        for outcome in outcomes[each]:
            counts[outcome] += 1
            most = max(most, outcome)
        bits[each] = _entropy(counts, most + 1, outcomes.shape[1])


@kernel
def accumulate(ships: Array, fleets: Array, counted: Array, effect: int, sums: Array) -> None:
    """Fill the summed-area tables from which any rectangle's count takes four look-ups.

    Squares (those `counted`) need one table. Ships need one for each of their corners: those
    that start before a rectangle's end, less those that end before its start.
    """
    for fleet in range(len(fleets)):
        for ship in fleets[fleet]:
            if effect != SHIPS:
                for square in squares_of(ships, ship):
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
