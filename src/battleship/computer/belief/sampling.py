"""Running the sampler within a budget."""

from dataclasses import dataclass

import numpy as np

from battleship.computer.belief import prior
from battleship.computer.belief.habits import Habits
from battleship.computer.belief.problem import Puzzle, pose
from battleship.computer.belief.recall import recall
from battleship.computer.kernels import sampler
from battleship.computer.kernels.jit import Array
from battleship.mechanics import Side

# How fast prices adapt: quickly until a fleet fits, then so slowly that it biases nothing.
_SETTLING_PACE, _PILOT_PACE, _STEADY_PACE = 0.5, 0.25, 0.08
_FEWEST_SWEEPS, _SWEEPS_A_CHAIN = 48, 500
_ROUND, _PATIENCE = 16, 2000


@dataclass(frozen=True)
class Draws:
    ships: Array
    names: tuple[str | None, ...]
    """Of each kind of ship."""
    fleets: Array
    """Rows of indices into `ships`."""
    decoys: Array
    """The same for the decoys that go with each fleet."""
    shares: Array
    """The chance that each of `ships` is in the fleet."""
    exact: bool
    """Whether the fleets fit all the evidence. If none did, they are the nearest found."""
    work: int
    """What they cost, in ships weighed."""
    recalled: float
    """The chance that the fleet is one from an earlier game. That share of `fleets` are those."""
    puzzle: Puzzle


def sample(
    waters: Side,
    rng: np.random.Generator,
    *,
    sweeps: int,
    work: int,
    chains: int,
    learnt: Habits | None = None,
    favourites: bool = False,
) -> Draws:
    """See `Effort` for the budget."""
    puzzle = pose(waters, learnt, favourites=favourites)
    affordable = max(work // puzzle.work, _FEWEST_SWEEPS)
    sweeps = min(2 * sweeps if puzzle.tight else sweeps, affordable)
    chains = max(1, min(chains, sweeps // _SWEEPS_A_CHAIN))
    ships = puzzle.problem.ships
    run = _Run(puzzle, rng, limit=min(sweeps + _PATIENCE, 3 * affordable // 2))
    fleets, shares = list[Array](), np.zeros(ships.shape[1])
    for _ in range(chains):
        if not run.settle():
            break
        kept, seen = run.collect(sweeps // chains, learn=not fleets)
        fleets.append(kept)
        shares += len(kept) * seen.sum(axis=0)
    exact = bool(fleets)
    found = np.concatenate(fleets) if exact else run.nearest()
    if not exact:
        shares = np.bincount(found.ravel(), minlength=len(shares)).astype(float)
    shares /= len(found)
    recalled = _mix_in(recall(waters, puzzle, learnt.fleets) if learnt else [], found, shares)
    shares[0] = 0
    real, decoys = (found.take(slots, axis=1) for slots in (puzzle.ship_slots, puzzle.decoy_slots))
    spent = puzzle.setup + puzzle.work * run.sweeps
    return Draws(ships, puzzle.names, real, decoys, shares, exact, spent, recalled, puzzle)


def _mix_in(recalled: list[tuple[Array, float]], fleets: Array, shares: Array) -> float:
    """Give each recalled fleet its share of the draws. Return how much they take together."""
    total, taken = sum(chance for _, chance in recalled), 0.0
    shares *= 1 - total
    for fleet, chance in recalled:
        fleets[int(taken * len(fleets)) : int((taken + chance) * len(fleets))] = fleet
        shares[fleet] += chance
        taken += chance
    return total


class _Run:
    def __init__(self, puzzle: Puzzle, rng: np.random.Generator, limit: int) -> None:
        self._puzzle, self._rng, self._left = puzzle, rng, limit
        self._chain = puzzle.fresh_chain()
        self._fleets: list[Array] = []
        self._broken: list[Array] = []
        self._fits: Array

    @property
    def sweeps(self) -> int:
        return sum(map(len, self._fleets))

    def settle(self) -> bool:
        """Start a chain, and run it until a fleet fits or the sweeps run out."""
        if self._fleets:
            self._chain = self._puzzle.fresh_chain()
        rounds, restart = 0, 6
        while self._left > 0:
            self._fits = self._sweep(_ROUND, _SETTLING_PACE)
            if len(self._fits):
                return True
            rounds += 1
            # A chain that has not found a fit by now has probably wedged itself.
            if rounds == restart and self._left > 4 * _ROUND * restart:
                self._chain, rounds, restart = self._puzzle.fresh_chain(), 0, 2 * restart
        return False

    def collect(self, sweeps: int, *, learn: bool) -> tuple[Array, Array]:
        """The fleets that fit, and each slot's chances."""
        puzzle, early = self._puzzle, self._fits
        early = np.concatenate([early, self._sweep(sweeps // 5, _PILOT_PACE)])
        early_shares, self._chain.seen[:] = self._shares(), 0
        if learn:
            weights = prior.learn_habits(
                puzzle.habits, puzzle.habit_shares, early_shares, puzzle.unfound
            )
            puzzle.problem.weights[:] = weights
        kept = self._sweep(sweeps * 3 // 4, _STEADY_PACE)
        for _ in range(2):
            if len(kept) < sweeps // 10 and self._left > 0:
                kept = np.concatenate([kept, self._sweep(sweeps // 2, _PILOT_PACE)])
        return (kept, self._shares()) if len(kept) else (early, early_shares)

    def nearest(self) -> Array:
        """The fleets that broke least."""
        fleets, broken = np.concatenate(self._fleets), np.concatenate(self._broken)
        nearest: Array = fleets[np.argsort(broken, kind="stable")[: len(fleets) // 2]]
        return nearest

    def _sweep(self, sweeps: int, pace: float) -> Array:
        puzzle, chain = self._puzzle, self._chain
        each = 2 if len(puzzle.program.results) else 1  # A program needs a die of its own.
        dice = self._rng.random((sweeps, len(puzzle.problem.kinds), each))
        fleets, broken = np.empty((sweeps, len(chain.fleet)), np.int32), np.empty(sweeps, np.int32)
        sampler.run(puzzle.problem, puzzle.program, chain, dice, pace, fleets, broken)
        self._fleets.append(fleets)
        self._broken.append(broken)
        self._left -= sweeps
        fits: Array = fleets[broken == 0]
        return fits

    def _shares(self) -> Array:
        seen = self._chain.seen
        shares: Array = seen / seen.sum(axis=1, keepdims=True)
        return shares
