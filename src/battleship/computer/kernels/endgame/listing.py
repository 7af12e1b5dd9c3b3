"""Listing every fleet that fits the evidence, with the weight that the sampler would give it.

Ships are added one at a time. Each is taken from those that could meet the neediest tally, and is
then barred from the rest of that level's search, so that no fleet is listed twice.
"""

from typing import NamedTuple

import numpy as np

from battleship.computer.kernels.jit import Array, helper, kernel
from battleship.computer.kernels.sampler import Problem, design_weight
from battleship.computer.kernels.ships import APART, LENGTH, distance, runs, sides
from battleship.computer.kernels.truth import Program, execute

FOUND, WORK_LEFT = range(2)


class Lister(NamedTuple):
    certain: int
    """Ships 1 to this are in every fleet."""
    adds: Array
    """What each ship (down) adds to each tally."""
    pools: Array
    """For each ship, the pool of slots that it takes one from."""
    vacancies: Array
    """For each pool."""
    fleet: Array
    sums: Array
    candidates: Array
    """For each depth, the ships that could still be added."""
    fleets: Array
    weights: Array
    progress: Array
    """The work left goes below 0 when that, or the room in `fleets`, runs out."""


@kernel
def extend(
    problem: Problem, program: Program, lister: Lister, depth: int, count: int, weight: float
) -> None:
    """List the fleets that go on from the first `depth` ships with any of `count` candidates."""
    candidates, choices, short = lister.candidates[depth], 1, True
    if depth >= lister.certain:
        tally, short = _neediest(problem, lister, depth, count)
        choices = 0 if tally < 0 else _put_first(lister.adds[:, tally], candidates, count)
    if not short:
        _record(problem, program, lister, weight)
        choices = count
    lister.progress[WORK_LEFT] -= (count + 4) * (len(lister.sums) + 1)
    for choice in range(choices):
        ship = candidates[choice]
        odds = problem.weights[ship] * lister.vacancies[lister.pools[ship]]
        _place(lister, depth, ship, 1)
        left = _narrow(problem, lister, depth, choice + 1, count)
        extend(problem, program, lister, depth + 1, left, weight * odds)
        _place(lister, depth, ship, -1)
        if lister.progress[WORK_LEFT] < 0:
            return


@helper
def _neediest(problem: Problem, lister: Lister, depth: int, count: int) -> tuple[int, bool]:
    """Of the tallies that fall short, the one with fewest ships to add to it, and if there are any.

    It is -1 if none falls short, or if one can no longer be made up.
    """
    neediest, fewest = -1, count + 1
    for tally in range(len(lister.sums)):
        need = problem.low[tally] - lister.sums[tally]
        if need > 0:
            ships = most = 0
            for index in range(count):
                adds = lister.adds[lister.candidates[depth, index], tally]
                ships, most = ships + (adds > 0), max(most, adds)
            if most * (len(lister.fleet) - depth) < need:
                return -1, True
            if ships < fewest:
                neediest, fewest = tally, ships
    return neediest, neediest >= 0


@helper
def _put_first(adds: Array, candidates: Array, count: int) -> int:
    first = 0
    for index in range(count):
        ship = candidates[index]
        if adds[ship] > 0:
            candidates[index], candidates[first] = candidates[first], ship
            first += 1
    return first


@helper
def _place(lister: Lister, depth: int, ship: int, sign: int) -> None:
    lister.fleet[depth] = ship * (sign > 0)
    lister.vacancies[lister.pools[ship]] -= sign
    for tally in range(len(lister.sums)):
        lister.sums[tally] += sign * lister.adds[ship, tally]


@helper
def _narrow(problem: Problem, lister: Lister, depth: int, start: int, stop: int) -> int:
    """Hand down those of these candidates that can join the newest ship. Return how many."""
    if depth + 1 == len(lister.fleet):
        return 0
    newest, spare, kept = lister.fleet[depth], problem.design.shape[1] - 1, 0
    for ship in lister.fleet:
        spare -= problem.ships[LENGTH, ship]
    for index in range(start, stop):
        ship = lister.candidates[depth, index]
        if lister.vacancies[lister.pools[ship]] and problem.ships[LENGTH, ship] <= spare:
            berth = min(problem.berths[newest], problem.berths[ship])
            fits = _gap(problem.box, newest, ship) >= berth
            for tally in range(len(lister.sums)):
                fits &= lister.sums[tally] + lister.adds[ship, tally] <= problem.high[tally]
            lister.candidates[depth + 1, kept] = ship
            kept += fits
    lister.progress[WORK_LEFT] -= (stop - start) * (len(lister.sums) + 4)
    return kept


@helper
def _gap(box: Array, one: int, other: int) -> np.int16:
    gap = np.int16(APART)
    for its in runs(box):
        for theirs in runs(box):
            gap = min(gap, distance(sides(box, one, its), sides(box, other, theirs)))
    return gap


@helper
def _record(problem: Problem, program: Program, lister: Lister, weight: float) -> None:
    fleet, found, lengths = lister.fleet, lister.progress[FOUND], problem.ships[LENGTH]
    if len(program.results):
        execute(program, problem.ships, fleet)
        lister.progress[WORK_LEFT] -= 4 * len(program.code) * len(fleet)
        for result in program.results:
            if not program.registers[result]:
                return
    if found == len(lister.fleets):
        lister.progress[WORK_LEFT] = -1
        return
    ships, squares, powers, touching = 0, 0, 0, False
    for slot, ship in enumerate(fleet):
        lister.fleets[found, slot] = ship
        if lengths[ship]:
            ships, squares = ships + 1, squares + lengths[ship]
            powers += lengths[ship] ** 2
            for other in range(0 if touching else slot):
                if lengths[fleet[other]]:
                    touching |= bool(_gap(problem.box, ship, fleet[other]) <= problem.near)
    weight *= design_weight(problem, ships, squares, powers) * (
        problem.contact if touching else 1.0
    )
    lister.weights[found] = weight
    lister.progress[FOUND] += weight > 0
