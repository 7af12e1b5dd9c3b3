"""Setting the sampler up from the evidence, and running it."""

from dataclasses import dataclass

import numpy as np

from battleship.board import Touching
from battleship.computer import prior
from battleship.computer.catalogue import overlaps
from battleship.computer.evidence import Evidence
from battleship.computer.kernels import sampler
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.narrow import narrow
from battleship.computer.kernels.ships import APART, BOTTOM, CORNER, KIND, SIDE
from battleship.game import View

_CLEARANCE = {Touching.ALLOWED: SIDE, Touching.CORNERS: CORNER, Touching.NEVER: APART}
_QUESTION_PRICE = 1.0
_STARTING_MARKUP = 1.5
_SETTLING_PACE, _PILOT_PACE, _STEADY_PACE = 0.5, 0.25, 0.08
_PATIENCE, _RESTART = 60, 6


@dataclass(frozen=True)
class Draws:
    ships: Array
    fleets: Array
    """Fleets that fit the evidence, as rows of indices into `ships`. There may be none."""
    shares: Array
    """The chance that each of `ships` is in the fleet."""


def sample(
    evidence: Evidence, rng: np.random.Generator, *, sweeps: int, work: int, chains: int
) -> Draws:
    """See `Effort` for the budget."""
    run = _Sampling(evidence, rng)
    sweeps = max(min(sweeps, work // run.work_per_sweep), 40)
    chains = max(1, min(chains, sweeps // 500))
    fleets, shares = [], np.zeros(run.problem.ships.shape[1])
    for index in range(chains):
        kept, seen = run.chain(sweeps // chains, learn=index == 0)
        fleets.append(kept)
        shares += len(kept) * seen.sum(axis=0)
    found = np.concatenate(fleets)
    shares[0] = 0
    return Draws(run.problem.ships, found, shares / max(len(found), 1))


class _Sampling:
    def __init__(self, evidence: Evidence, rng: np.random.Generator) -> None:
        self.rng, self.view = rng, evidence.view
        rules = evidence.view.rules
        tallies = np.array(evidence.tallies, np.int16)
        low, high, cheapest = np.array(evidence.bounds).T
        low, high = low.astype(np.int16), high.astype(np.int16)
        possible, vacancies = evidence.possible.copy(), evidence.catalogue.vacancies.copy()
        certain = np.zeros(rules.fleet.max_ships, np.int64)
        known = narrow(evidence.ships, tallies, low, high, possible, vacancies, certain)

        order, starts, kinds = _arrange(evidence.ships[KIND], possible, certain[:known])
        ships, tallies = evidence.ships.take(order, axis=1), tallies.take(order, axis=1)
        tallies[:, : sampler.BLOCK] = 0
        free = rules.fleet.max_ships - known
        open_ = (low > 0) | (high < free * tallies.max(axis=1).astype(np.int64))
        if rules.fleet.designed:
            slots = [(0, len(kinds))] * free
        else:
            slots = [(at, at + 1) for at, kind in enumerate(kinds) for _ in range(vacancies[kind])]

        program = evidence.questions.program()
        self.program = program._replace(leaves=program.leaves.take(order, axis=1))
        self.habits = prior.habit_weights(ships, rules.fleet, rules.board)
        self.start = np.array([0] * len(slots) + [*range(1, known + 1)], np.int32)
        self.problem = sampler.Problem(
            ships=ships,
            box=ships[: BOTTOM + 1].astype(np.int16),
            weights=self.habits[0].astype(np.float32),
            starts=starts,
            kinds=np.array(slots, np.int64).reshape(-1, 2),
            design=_design(evidence.view),
            tallies=tallies[open_],
            low=low[open_],
            high=high[open_],
            cheapest=np.append(cheapest[open_], [_QUESTION_PRICE] * len(program.results)),
            clearance=_CLEARANCE[rules.fleet.touching],
            contact=prior.CONTACT,
        )
        # A program's instruction takes about as long as weighing a few ships for each slot.
        asking = 8 * len(program.code) * len(self.start)
        self.work_per_sweep = max(len(slots), 1) * (len(order) + asking)

    def chain(self, sweeps: int, *, learn: bool) -> tuple[Array, Array]:
        """Run a fresh chain. Return the fleets that fitted, and each slot's chances."""
        settled: Array = np.empty((0, len(self.start)), np.int32)
        for attempt in range(_PATIENCE):
            # A chain that has not found a fit by now has probably wedged itself.
            if attempt % _RESTART == 0:
                chain = self._fresh_chain()
            if len(settled := self._run(chain, max(sweeps // 12, 16), _SETTLING_PACE)):
                break
        else:
            return settled, chain.seen
        pilot = self._run(chain, sweeps // 6, _PILOT_PACE)
        if learn and len(pilot):
            unfound = overlaps(self.problem.ships, [self.view.enemy.hits])[0] == 0
            unfound[0] = False
            self.problem.weights[:] = prior.learn_habits(self.habits, _shares(chain), unfound)
        early, chain.seen[:] = _shares(chain), 0
        kept = self._run(chain, sweeps * 3 // 4, _STEADY_PACE)
        for _ in range(2):
            if len(kept) < sweeps // 10:
                kept = np.concatenate([kept, self._run(chain, sweeps // 2, _PILOT_PACE)])
        if not len(kept):
            return np.concatenate([settled, pilot]), early
        return kept, _shares(chain)

    def _fresh_chain(self) -> sampler.Chain:
        problem, slots = self.problem, len(self.start)
        width, tallies = problem.ships.shape[1], len(problem.tallies)
        return sampler.Chain(
            fleet=self.start.copy(),
            prices=problem.cheapest + _STARTING_MARKUP,
            sums=np.zeros(tallies, np.int16),
            crowd=np.zeros(width, np.int16),
            costs=np.zeros((slots, width), np.int16),
            costed=np.zeros((slots, tallies, 2), np.int16),
            odds=np.zeros(width, np.float32),
            kind_odds=np.zeros((len(problem.starts), 2)),
            seen=np.zeros((slots, width), np.float32),
        )

    def _run(self, chain: sampler.Chain, sweeps: int, pace: float) -> Array:
        dice = self.rng.random((sweeps, len(self.problem.kinds), 2))
        kept = np.empty((sweeps, len(chain.fleet)), np.int32)
        return kept[: sampler.run(self.problem, self.program, chain, dice, pace, kept)]


def _shares(chain: sampler.Chain) -> Array:
    shares: Array = chain.seen / np.maximum(chain.seen.sum(axis=1, keepdims=True), 1e-30)
    return shares


def _arrange(kinds: Array, possible: Array, certain: Array) -> tuple[Array, Array, list[int]]:
    """The sampler's order of ships, where each kind starts in it, and which kinds those are.

    The first block holds no ship, then the certain ones. Blocks are filled up with no ship.
    """
    candidates = np.flatnonzero(possible)
    counts = {k: count for k, count in enumerate(np.bincount(kinds[candidates]).tolist()) if count}
    starts = [sampler.BLOCK]
    for count in counts.values():
        starts.append(starts[-1] + count + -count % sampler.BLOCK)
    order, taken = np.zeros(starts[-1], np.int64), 0
    order[1 : len(certain) + 1] = certain
    for start, count in zip(starts, counts.values(), strict=False):
        order[start : start + count] = candidates[taken : taken + count]
        taken += count
    return order, np.array(starts, np.uint32), list(counts)


def _design(view: View) -> Array:
    rules = view.rules
    design = prior.designs(rules.fleet, rules.board)
    if not rules.fleet.admiral:
        return design
    # The Admiral needs water, and the less there is, the less likely that every miss spared it.
    water = rules.board.area - np.arange(design.shape[1])
    spared = water - (0 if rules.fleet.admiral_lead else view.enemy.misses.bit_count())
    fitting = int(np.count_nonzero(spared > 0))
    weighted: Array = design[:, :fitting] * (spared[:fitting] / water[:fitting])
    return weighted
