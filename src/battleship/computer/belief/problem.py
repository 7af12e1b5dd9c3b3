"""Laying the evidence out for the sampler."""

from dataclasses import dataclass

import numpy as np

from battleship.board import Touching
from battleship.computer.belief import prior
from battleship.computer.belief.evidence import Evidence
from battleship.computer.belief.favourites import favour
from battleship.computer.belief.habits import Habits
from battleship.computer.belief.ship_table import overlaps
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.narrow import narrow
from battleship.computer.kernels.sampler import BLOCK, Chain, Problem
from battleship.computer.kernels.ships import APART, CORNER, KIND, LENGTH, OVERLAP, SIDE
from battleship.computer.kernels.truth import Program
from battleship.mechanics import Side

_CLEARANCE = {Touching.ALLOWED: SIDE, Touching.CORNERS: CORNER, Touching.NEVER: APART}
_QUESTION_PRICE = 1.0
_LENIENCY, _TIGHT_LENIENCY = 1.2, 3.0
_STARTING_MARKUP = 1.5
_CELL_WORK, _FACT_WORK = 10, 50_000


@dataclass(frozen=True)
class Puzzle:
    problem: Problem
    program: Program
    start: Array
    """A fleet of the certain ships alone."""
    ship_slots: list[int]
    decoy_slots: list[int]
    names: tuple[str | None, ...]
    habits: Array
    habit_shares: Array
    unfound: Array
    """Which ships have no hit on them."""
    tight: bool
    setup: int
    """What posing it cost, in ships weighed."""
    questioning: int
    """What one run of the program costs."""

    @property
    def work(self) -> int:
        """What a sweep costs, in ships weighed."""
        width, slots = self.problem.ships.shape[1], max(len(self.problem.kinds), 1)
        pricing = width * len(self.problem.tallies) // 24
        return int(slots * (width + pricing + 2 * self.questioning))

    def fresh_chain(self) -> Chain:
        problem, slots = self.problem, len(self.start)
        width, tallies = problem.ships.shape[1], len(problem.tallies)
        return Chain(
            fleet=self.start.copy(),
            prices=problem.cheapest + _STARTING_MARKUP,
            sums=np.zeros(tallies, np.int16),
            shadows=np.zeros((slots, width), np.int16),
            crowd=np.zeros(width, np.int16),
            costs=np.zeros((slots, width), np.int16),
            costed=np.zeros((slots, tallies, 2), np.int16),
            odds=np.zeros(width, np.float32),
            kind_odds=np.zeros((len(problem.starts), 2)),
            seen=np.zeros((slots, width), np.float32),
        )


def pose(waters: Side, learnt: Habits | None = None, *, favourites: bool = False) -> Puzzle:
    fleet, evidence = waters.fleet_rules, Evidence(waters)
    tallies = np.array(evidence.tallies, np.int16)
    low, high, cheapest = np.array(evidence.bounds).T
    low, high = low.astype(np.int16), high.astype(np.int16)
    possible, vacancies = evidence.possible, evidence.table.vacancies.copy()
    vacancies[-1], decoy = evidence.decoys, len(vacancies) - 1
    certain, scratch = np.zeros(fleet.max_ships + evidence.decoys, np.int64), vacancies.copy()
    known = narrow(evidence.ships, tallies, low, high, possible, vacancies, certain, scratch)

    order, starts, kinds = _arrange(evidence.ships[KIND], possible, certain[:known])
    ships, tallies = evidence.ships.take(order, axis=1), tallies.take(order, axis=1)
    tallies[:, : starts[0]] = 0  # The certain ships are already out of the bounds.
    free = len(certain) - known
    breakable = (low > 0) | (high < free * tallies.max(axis=1).astype(np.int64))
    slots = [(at, at + 1) for at, kind in enumerate(kinds) for _ in range(vacancies[kind])]
    if fleet.designed:  # Any slot for a ship may hold any kind but the decoy.
        any_ship = 0, len(kinds) - (decoy in kinds)
        slots = [any_ship] * (free - vacancies[decoy]) + [s for s in slots if kinds[s[0]] == decoy]
    holds = [kinds[start] if start < stop else 0 for start, stop in slots]
    holds += ships[KIND, 1 : known + 1].tolist()

    program = evidence.questions.program()
    habits, shares = prior.habits(evidence.table, waters.board), prior.RIM_SHARE
    design, contact, near = prior.designs_given(waters), prior.CONTACT, SIDE
    if learnt:
        habits, shares = learnt.weights, learnt.shares
        design = design * learnt.sizes[:, : design.shape[1]]
        if learnt.contact < contact:
            contact, near = learnt.contact, CORNER if learnt.gap is Touching.NEVER else SIDE
    favoured = favour(fleet, waters.board)[:, : design.shape[1]] if favourites else 1.0
    habits = habits.take(evidence.columns[order], axis=1)
    problem = Problem(
        ships=ships,
        box=ships.astype(np.int16),
        weights=habits[0].copy(),
        starts=starts,
        kinds=np.array(slots, np.int64).reshape(-1, 2),
        design=design[..., None] * favoured,
        tallies=tallies[breakable],
        low=low[breakable],
        high=high[breakable],
        cheapest=np.append(cheapest[breakable], [_QUESTION_PRICE] * len(program.results)),
        berths=np.where(ships[LENGTH], _CLEARANCE[fleet.touching], OVERLAP + 1).astype(np.int16),
        leniency=_TIGHT_LENIENCY if evidence.tight else _LENIENCY,
        contact=contact,
        near=near,
    )
    return Puzzle(
        problem,
        program._replace(leaves=program.leaves.take(order, axis=1)),
        np.array([0] * len(slots) + [*range(1, known + 1)], np.int32),
        [slot for slot, kind in enumerate(holds) if kind != decoy],
        [slot for slot, kind in enumerate(holds) if kind == decoy],
        evidence.table.names,
        habits,
        shares,
        (overlaps(ships, [waters.hits])[0] == 0) & (ships[LENGTH] > 0),
        evidence.tight,
        _CELL_WORK * evidence.cells + _FACT_WORK * (len(waters.facts) + 20),
        evidence.questions.work,
    )


def _arrange(kinds: Array, possible: Array, certain: Array) -> tuple[Array, Array, list[int]]:
    """The sampler's order of ships, where each kind starts in it, and which kinds those are.

    First comes no ship, then the certain ones. Blocks are filled up with no ship.
    """
    candidates = np.flatnonzero(possible)
    counts = {k: count for k, count in enumerate(np.bincount(kinds[candidates]).tolist()) if count}
    starts = [BLOCK + len(certain) - len(certain) % BLOCK]
    for count in counts.values():
        starts.append(starts[-1] + count + -count % BLOCK)
    order, taken = np.zeros(starts[-1], np.int64), 0
    order[1 : len(certain) + 1] = certain
    for start, count in zip(starts, counts.values(), strict=False):
        order[start : start + count] = candidates[taken : taken + count]
        taken += count
    return order, np.array(starts, np.uint32), list(counts)
