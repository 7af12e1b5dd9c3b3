"""Intel questions as straight-line programs, run on sampled fleets.

Each instruction leaves one number in the register of its own index: a test leaves the set of the
fleet's slots that pass it, a measure its value, and a question 1 or 0. What can be said of one
ship alone was worked out beforehand, and is looked up in `leaves`.
"""

from typing import NamedTuple

import numpy as np

from battleship.computer.kernels.jit import Array, helper, kernel
from battleship.computer.kernels.ships import (
    APART,
    BOTTOM,
    CORNER,
    LEFT,
    LENGTH,
    RIGHT,
    SIDE,
    TOP,
    distance,
    popcount,
    runs,
    sides,
)

OP, A, B, LOW, HIGH, STEP = range(6)
"""The fields of an instruction: two operands, and the amount that a count must be within."""

NUMBER, AND, OR, PLUS, TIMES, WITHIN = range(6)
LEAF, TOTAL, LENGTH_OF, ROWS, COLUMNS = range(6, 11)
LENGTHS, RELATED, LONGEST, SHORTEST = range(11, 15)
"""The instructions: those that look at no ship, at each ship, and at each two."""

TOUCHES, MEETS, CORNERS, LONGER, SHORTER, AS_LONG, DOUBLE, HALF, PARALLEL, CROSSWISE = range(10)
ABOVE, BELOW, LEFT_OF, RIGHT_OF, SAME_ROW, SAME_COLUMN = range(10, 16)


class Program(NamedTuple):
    code: Array
    leaves: Array
    results: Array
    """The register in which each question's answer ends up."""
    registers: Array


@kernel
def answer_all(program: Program, ships: Array, fleets: Array, answers: Array) -> None:
    """Each question's answer for each fleet."""
    for fleet in range(len(fleets)):
        execute(program, ships, fleets[fleet])
        for question in range(len(program.results)):
            answers[question, fleet] = program.registers[program.results[question]]


@kernel
def execute(program: Program, ships: Array, fleet: Array) -> None:
    code, leaves, _, registers = program
    for at in range(len(code)):
        op, a, b = code[at, OP], code[at, A], code[at, B]
        value = 0
        if op == NUMBER:
            value = a
        elif op == LEAF:
            for slot in range(len(fleet)):
                value |= (leaves[a, fleet[slot]] > 0) << slot
        elif op == AND:
            value = registers[a] & registers[b]
        elif op == OR:
            value = registers[a] | registers[b]
        elif op == PLUS:
            value = registers[a] + registers[b]
        elif op == TIMES:
            value = registers[a] * b
        elif op == WITHIN:
            value = int(_within(registers[a], code, at))
        elif op == TOTAL:
            for slot in range(len(fleet)):
                value += leaves[b, fleet[slot]] * (registers[a] >> slot & 1)
        elif op <= LENGTHS:
            value = _measure(ships, fleet, registers[a], op)
        elif op == RELATED:
            for slot in range(len(fleet)):
                if ships[LENGTH, fleet[slot]]:
                    count = _relatives(ships, fleet, slot, registers[a], b)
                    value |= _within(count, code, at) << slot
        else:
            value = _ranked(ships, fleet, registers[a], b, 1 if op == LONGEST else -1)
        registers[at] = value


@helper
def _within(number: int, code: Array, at: int) -> bool:
    low, high, step = code[at, LOW], code[at, HIGH], code[at, STEP]
    return bool(low <= number <= high and (number - low) & (step - 1) == 0)


@helper
def _measure(ships: Array, fleet: Array, among: int, op: int) -> int:
    longest = lengths = rows = columns = 0
    for slot in range(len(fleet)):
        if among >> slot & 1:
            ship, new = fleet[slot], 1
            for other in range(slot if op == LENGTHS else 0):
                new &= ~(among >> other) | (ships[LENGTH, fleet[other]] != ships[LENGTH, ship])
            longest, lengths = max(longest, ships[LENGTH, ship]), lengths + new
            rows |= (2 << ships[BOTTOM, ship]) - (1 << ships[TOP, ship])
            columns |= (2 << ships[RIGHT, ship]) - (1 << ships[LEFT, ship])
    if op in (ROWS, COLUMNS):
        return popcount(rows if op == ROWS else columns)
    return longest if op == LENGTH_OF else lengths


@helper
def _ranked(ships: Array, fleet: Array, among: int, rank: int, sign: int) -> int:
    passing = 0
    for slot in range(len(fleet)):
        ahead = level = 0
        for other in range(len(fleet)):
            if among >> other & 1:
                lead = sign * (ships[LENGTH, fleet[other]] - ships[LENGTH, fleet[slot]])
                ahead += lead > 0
                level += lead == 0
        passing |= (ahead < rank <= ahead + level) << slot
    return passing & among


@helper
def _relatives(ships: Array, fleet: Array, slot: int, among: int, relation: int) -> int:
    count = 0
    for other in range(len(fleet)):
        if other != slot and among >> other & 1:
            count += _relations(ships, fleet[slot], fleet[other]) >> relation & 1
    return count


@helper
def _relations(ships: Array, one: int, other: int) -> int:
    """One bit for each relation in which a ship stands to another."""
    gap, length, others = np.int16(APART), ships[LENGTH, one], ships[LENGTH, other]
    for its in runs(ships):
        for theirs in runs(ships):
            gap = min(gap, distance(sides(ships, one, its), sides(ships, other, theirs)))
    turn = _heading(ships, one) * _heading(ships, other)
    above, below = ships[BOTTOM, one] < ships[TOP, other], ships[TOP, one] > ships[BOTTOM, other]
    left, right = ships[RIGHT, one] < ships[LEFT, other], ships[LEFT, one] > ships[RIGHT, other]
    return int(
        (gap <= SIDE) << TOUCHES
        | (gap <= CORNER) << MEETS
        | (gap == CORNER) << CORNERS
        | (length > others) << LONGER
        | (length < others) << SHORTER
        | (length == others) << AS_LONG
        | (length == 2 * others) << DOUBLE
        | (2 * length == others) << HALF
        | (turn > 0) << PARALLEL
        | (turn < 0) << CROSSWISE
        | above << ABOVE
        | below << BELOW
        | left << LEFT_OF
        | right << RIGHT_OF
        | (above == below) << SAME_ROW
        | (left == right) << SAME_COLUMN
    )


@helper
def _heading(ships: Array, ship: int) -> int:
    """1 for a horizontal ship, -1 for a vertical one, and 0 for any other."""
    wide, tall = ships[RIGHT, ship] > ships[LEFT, ship], ships[BOTTOM, ship] > ships[TOP, ship]
    return int(wide) - int(tall)
