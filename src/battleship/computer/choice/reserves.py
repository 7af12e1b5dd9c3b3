"""What an ability limited by its uses or its cost is worth, if it is kept for a better moment."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from battleship.computer.belief.fleets import Belief
from battleship.computer.choice.deadlines import turns_to_live, turns_to_use
from battleship.computer.kernels.jit import Array
from battleship.mechanics import Ability
from battleship.mechanics.turns.points import purse

# In turns, as found by simulation: what a well-chosen moment gains by each square of a weapon past
# the first, by each square of the ship that a missile is kept for, by what a missile shows, and by
# a scan or a question.
_SQUARE, _PREY, _SHOWING, _LOOK = 0.68, 0.83, 0.7, 0.3
_CLAIM = 0.65
_LONG_WAIT, _LAST_CALL = 14.0, 4.0
_RUN_SIZE = 2
"""A weapon with no pattern, such as a torpedo, gains about as much as a pattern this large."""
_IN_TIME = 0.8
"""The share of the points still to come that come in time to be of use."""


class Reserves:
    """A missile here is any weapon that sinks what it hits."""

    def __init__(self, belief: Belief, abilities: Sequence[Ability], turns_left: float) -> None:
        self._belief, view, self._bombs = belief, belief.view, belief.view.bombs
        self.turns = min(turns_left / self._bombs, turns_to_live(view), view.own.ammo or turns_left)
        """How many more turns the player can expect to take."""
        self.budget = float(view.own.points or 0)
        """The points that there will be to spend in that time."""
        if income := purse(view.rules.sides[view.player]):
            per_turn = (
                income.per_turn + income.per_hit * belief.squares_left * self._bombs / turns_left
            )
            self.budget += _IN_TIME * per_turn * max(0, self.turns - 1)
        self.uses = {ability.name: self._uses(ability) for ability in abilities}
        """How often each could be used, if nothing else were bought."""
        weapons = [ability for ability in abilities if ability.effect.damages]
        self._waiting = sum(self.uses[weapon.name] or 0 for weapon in weapons if not weapon.cost)
        # Where a hit earns another turn, a missile's prey could be bombed at no cost anyway.
        missiles = [w for w in weapons if w.effect.sinks and not view.rules.again_on_hit]
        self._missiles = sum(self.uses[missile.name] or 0 for missile in missiles)
        # No ship is left for a missile whose points may well be spent on something else.
        rivals = sum(ability.cost > 0 for ability in abilities) > 1
        sure = [missile for missile in missiles if not (missile.cost and rivals)]
        self._missile_wait = max(map(self._can_wait, sure), default=0.0)

    def of(self, ability: Ability) -> float:
        if (uses := self.uses.get(ability.name)) is None:
            return 0.0
        # From 1 while there is time to wait for a better moment, to 0 when it is now or never.
        turns = min(self.turns, turns_to_use(self._belief.view, ability))
        patience = min(1.0, max(0.0, (turns - 1.5 * max(self._waiting, uses)) / _LONG_WAIT))
        if uses != self._belief.view.own.uses[ability.name]:
            patience = 0.0  # It is points that are short, and the purse puts a price on those.
        if not ability.effect.damages:
            return _LOOK * patience
        extra = max(0, reach(ability) - self._bombs)
        reserve = (_SQUARE * extra + _SHOWING * ability.effect.sinks) * patience
        if ability.effect.sinks and self._missiles:
            prey = np.maximum(self._largest(self._missiles) - self._bombs, 0)
            reserve += _PREY * self._can_wait(ability) * float(prey.mean())
        return reserve

    @cached_property
    def claimed(self) -> Array:
        """For each square, how much of a hit there is wasted on a ship that a missile will take."""
        belief = self._belief
        if not (self._missiles and self._missile_wait):
            return np.zeros(len(belief.unbombed))
        next_best = np.maximum(self._largest(self._missiles + 1), 1)
        prey = belief.fleets[belief.unhit[belief.fleets] > next_best[:, None]]
        shares = np.bincount(prey, minlength=len(belief.unhit)) / len(belief.fleets)
        return belief.spread(_CLAIM * self._missile_wait * shares)

    def _uses(self, ability: Ability) -> int | None:
        uses = self._belief.view.own.uses[ability.name]
        if not ability.cost:
            return uses
        affordable = int(self.budget // ability.cost)
        return affordable if uses is None else min(uses, affordable)

    def _can_wait(self, ability: Ability) -> float:
        """1, but for the last few turns before the rules take it away."""
        return min(1.0, max(0.0, (turns_to_use(self._belief.view, ability) - 1) / _LAST_CALL))

    def _largest(self, rank: int) -> Array:
        """In each fleet, the unhit squares of the ship that has the `rank`-th most."""
        unhit = self._sorted_unhit
        return unhit[:, -rank] if rank <= unhit.shape[1] else np.zeros(len(unhit))

    @cached_property
    def _sorted_unhit(self) -> Array:
        return np.sort(self._belief.unhit[self._belief.fleets], axis=1)


def reach(weapon: Ability) -> int:
    """How many plain bombs a weapon stands for."""
    return weapon.aim.shape.size if weapon.aim.shape else _RUN_SIZE
