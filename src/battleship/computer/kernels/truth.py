"""Intel questions as straight-line programs, run on sampled fleets.

Each instruction leaves one number in the register of its own index: a test leaves the set of the
fleet's slots that pass it, a measure its value, and a question 1 or 0. What can be said of one
ship alone was worked out beforehand, and is looked up in `leaves`.
"""

from typing import NamedTuple

from battleship.computer.kernels.jit import Array, helper, kernel
from battleship.computer.kernels.ships import (
    BOTTOM,
    CORNER,
    LEFT,
    LENGTH,
    RIGHT,
    SIDE,
    TOP,
    distance,
    popcount,
)

OP, A, B, LOW, HIGH, STEP = range(6)
"""The fields of an instruction: two operands, and the amount that a count must be within."""

LEAF, AND, OR, MINUS, WITHIN, TOTAL, LENGTHS, RELATED, LONGEST, SHORTEST = range(10)
TOUCHES, MEETS, CORNERS, LONGER, SHORTER, AS_LONG, PARALLEL, CROSSWISE = range(8)
ABOVE, BELOW, LEFT_OF, RIGHT_OF, SAME_ROW, SAME_COLUMN = range(8, 14)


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
        if op == LEAF:
            for slot in range(len(fleet)):
                value |= (leaves[a, fleet[slot]] > 0) << slot
        elif op == AND:
            value = registers[a] & registers[b]
        elif op == OR:
            value = registers[a] | registers[b]
        elif op == MINUS:
            value = registers[a] - registers[b]
        elif op == WITHIN:
            value = int(_within(registers[a], code, at))
        elif op == TOTAL:
            for slot in range(len(fleet)):
                value += leaves[b, fleet[slot]] * (registers[a] >> slot & 1)
        elif op == LENGTHS:
            for slot in range(len(fleet)):
                value |= (registers[a] >> slot & 1) << ships[LENGTH, fleet[slot]]
            value = popcount(value)
        elif op == RELATED:
            for slot in range(len(fleet)):
                if fleet[slot]:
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
    gap, lead = distance(ships, one, other), ships[LENGTH, one] - ships[LENGTH, other]
    turn = _heading(ships, one) * _heading(ships, other)
    above, below = ships[BOTTOM, one] < ships[TOP, other], ships[TOP, one] > ships[BOTTOM, other]
    left, right = ships[RIGHT, one] < ships[LEFT, other], ships[LEFT, one] > ships[RIGHT, other]
    return int(
        (gap <= SIDE) << TOUCHES
        | (gap <= CORNER) << MEETS
        | (gap == CORNER) << CORNERS
        | (lead > 0) << LONGER
        | (lead < 0) << SHORTER
        | (lead == 0) << AS_LONG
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
    """Above 0 for a horizontal ship, below 0 for a vertical one."""
    return int(ships[RIGHT, ship] - ships[LEFT, ship] - ships[BOTTOM, ship] + ships[TOP, ship])
