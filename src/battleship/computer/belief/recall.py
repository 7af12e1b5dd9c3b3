"""Fleets seen in earlier games, for as long as they fit this one."""

from collections.abc import Mapping

import numpy as np

from battleship.board import Fleet
from battleship.board.squares import each
from battleship.computer.belief.problem import Puzzle
from battleship.computer.belief.ship_table import is_decoy, overlaps, ship_table
from battleship.computer.kernels import sampler
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import KIND, LENGTH
from battleship.mechanics import Side
from battleship.mechanics.facts import Answer, Count

# About how many bits it takes to foretell a hit, a miss, and a scan or a question.
_HIT, _MISS, _LOOK = 1.3, 0.25, 1.0
_MOST_BITS = 40
_FAINTEST, _SUREST = 0.01, 0.99


def recall(
    waters: Side, puzzle: Puzzle, fleets: Mapping[Fleet, float]
) -> list[tuple[Array, float]]:
    """Those that fit, as the sampler holds a fleet, each with its chance now."""
    plausible = (f for f in fleets if not (f.squares & waters.misses or waters.hits & ~f.squares))
    rows = ((_row(fleet, waters, puzzle), fleets[fleet]) for fleet in plausible)
    fitting = [(row, chance) for row, chance in rows if row is not None and _fits(row, puzzle)]
    looks = sum(isinstance(fact, Count | Answer) for fact in waters.facts)
    bits = _HIT * waters.damage + _MISS * waters.misses.bit_count() + _LOOK * looks
    by_luck = (1 - sum(fleets.values())) / 2 ** min(bits, _MOST_BITS)
    total = by_luck + sum(chance for _, chance in fitting)
    return [(row, _SUREST * odds / total) for row, odds in fitting if odds > _FAINTEST * total]


def _row(fleet: Fleet, waters: Side, puzzle: Puzzle) -> Array | None:
    """None if it has a ship that is ruled out, or lacks one that is certain."""
    table, vacancies = puzzle.problem.ships, ship_table(waters.fleet_rules, waters.board).vacancies
    decoys = [1 << decoy for decoy in each(fleet.decoys & ~waters.bombed)]
    if len(decoys) != len(puzzle.decoy_slots):
        decoys = []
    shared = overlaps(table, [*(ship.squares for ship in fleet.ships), *decoys])
    matches = [
        np.flatnonzero((row == ship.length) & (table[LENGTH] == ship.length))
        for ship, row in zip(fleet.ships, shared, strict=False)
    ]
    matches.sort(key=len)
    matches += [np.flatnonzero(row * is_decoy(table)) for row in shared[len(matches) :]]
    # Ships of one shape may have swapped names, so each takes any name that is left.
    chosen, left = [], vacancies.copy()
    for ships in matches:
        if not len(named := ships[left[table[KIND, ships]] > 0]):
            return None
        chosen.append(named[0])
        left[table[KIND, named[0]]] -= 1
    if not set(puzzle.start) <= {0, *chosen}:
        return None
    row = np.zeros_like(puzzle.start)
    row[puzzle.ship_slots[: len(fleet.ships)]] = chosen[: len(fleet.ships)]
    row[puzzle.decoy_slots[: len(decoys)]] = chosen[len(fleet.ships) :]
    return row


def _fits(row: Array, puzzle: Puzzle) -> bool:
    """A sweep that redraws no slot only counts the evidence broken."""
    still = puzzle.problem._replace(kinds=puzzle.problem.kinds[:0])
    chain, broken = puzzle.fresh_chain()._replace(fleet=row), np.empty(1, np.int32)
    sampler.run(still, puzzle.program, chain, np.empty((1, 0, 2)), 0.0, row[None].copy(), broken)
    return not broken[0]
