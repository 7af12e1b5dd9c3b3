"""What a limited ability is worth if it is kept for a better moment."""

from collections.abc import Sequence
from functools import cached_property
from math import inf

import numpy as np

from battleship.computer.belief.fleets import Belief
from battleship.computer.kernels.jit import Array
from battleship.game import View
from battleship.mechanics import Ability

# In turns, as found by simulation: what a well-chosen moment gains by each square of a weapon past
# the first, by each square of the ship that a missile is kept for, by what a missile shows, and by
# a scan or a question.
_SQUARE, _PREY, _SHOWING, _LOOK = 0.68, 0.83, 0.7, 0.3
_CLAIM = 0.65
_LONG_WAIT = 14.0
_TURNS_TO_FIND = 5


class Reserves:
    """A missile here is any weapon that sinks what it hits."""

    def __init__(self, belief: Belief, weapons: Sequence[Ability], turns_left: float) -> None:
        self._belief, view = belief, belief.view
        self._uses = view.own.uses
        self._turns = min(turns_left / view.bombs, turns_to_live(view))
        self._waiting = sum(self._uses[weapon.name] or 0 for weapon in weapons)
        # Where a hit earns another turn, a missile's prey could be bombed at no cost anyway.
        missiles = [
            weapon for weapon in weapons if weapon.effect.sinks and not view.rules.again_on_hit
        ]
        self._missiles = sum(self._uses[weapon.name] or 0 for weapon in missiles)

    def of(self, ability: Ability) -> float:
        patience, effect = self._patience(ability.name), ability.effect
        if not effect.damages:
            return _LOOK * patience
        size = ability.aim.shape.size if ability.aim.shape else 1
        reserve = (_SQUARE * (size - 1) + _SHOWING * effect.sinks) * patience
        if effect.sinks and self._missiles and ability.uses is not None:
            reserve += _PREY * float(np.maximum(self._largest(self._missiles) - 1, 0).mean())
        return reserve

    @cached_property
    def claimed(self) -> Array:
        """For each square, how much of a hit there is wasted on a ship that a missile will take."""
        belief = self._belief
        if not self._missiles:
            return np.zeros(len(belief.unbombed))
        next_best = np.maximum(self._largest(self._missiles + 1), 1)
        prey = belief.fleets[belief.unhit[belief.fleets] > next_best[:, None]]
        shares = np.bincount(prey, minlength=len(belief.unhit)) / len(belief.fleets)
        return belief.spread(_CLAIM * shares)

    def _patience(self, name: str) -> float:
        """From 1 while there is time to wait for a better moment, to 0 when it is now or never."""
        if (uses := self._uses[name]) is None:
            return 0.0
        spare = self._turns - 1.5 * max(self._waiting, uses)
        return min(1.0, max(0.0, spare / _LONG_WAIT))

    def _largest(self, rank: int) -> Array:
        """In each fleet, the unhit squares of the ship that has the `rank`-th most."""
        unhit = self._sorted_unhit
        return unhit[:, -rank] if rank <= unhit.shape[1] else np.zeros(len(unhit))

    @cached_property
    def _sorted_unhit(self) -> Array:
        return np.sort(self._belief.unhit[self._belief.fleets], axis=1)


def turns_to_live(view: View) -> float:
    """Roughly how long the other player needs to win, once they have begun to hit."""
    if view.fleet is None or not view.own.hits:
        return inf
    unfound = sum(not ship.squares & view.own.hits for ship in view.fleet.ships)
    return (view.fleet.squares & ~view.own.hits).bit_count() + _TURNS_TO_FIND * unfound
