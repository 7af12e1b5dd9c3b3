"""The Admiral as a second way to win."""

from functools import cached_property

from battleship.computer.belief.fleets import Belief
from battleship.computer.choice.deadlines import turns_to_live
from battleship.computer.choice.reserves import reach
from battleship.computer.kernels.jit import Array
from battleship.mechanics import BOMB

_HOPELESS = 1.5


class AdmiralHunt:
    """`turns_left` is how long it should take to sink the fleet instead."""

    def __init__(self, belief: Belief, turns_left: float) -> None:
        self._belief, self._turns_left, view = belief, turns_left, belief.view
        admirals = [piece for piece in view.enemy.fleet_rules.pieces if piece.fatal]
        self._exposed = any(view.exposed(piece, view.enemy.player) for piece in admirals)
        # Where it cannot always be struck, it may lie under an old miss.
        under = view.enemy.misses.bit_count() * any(not piece.exposed(-1) for piece in admirals)
        self.water = max(1.0, belief.targets.bit_count() + under - belief.squares_left)
        """How many squares it could be on."""

    @cached_property
    def chances(self) -> Array:
        """The chance that an attack on each square would strike it."""
        belief = self._belief
        chances: Array = belief.unbombed * (1 - belief.chances) * (self._exposed / self.water)
        return chances

    @cached_property
    def first(self) -> bool:
        """Whether it is the quicker win, or the only one that could come in time."""
        if not self._exposed:
            return False
        # Going for the fleet finds the Admiral too, by accident.
        misses = min(self._turns_left - self._belief.squares_left, self.water)
        if (self.water + 1) / 2 < self._turns_left * (1 - misses / (2 * self.water)):
            return True
        view, fewest = self._belief.view, self._fewest_turns()
        if view.own.ammo and view.enemy.ammo is not None and fewest > view.own.ammo:
            # It will go by hits, and there may be too few left to be made.
            most = view.enemy.damage + view.own.ammo * self._belief.squares_left / fewest
            return most < view.own.damage
        return fewest > _HOPELESS * turns_to_live(view)

    def _fewest_turns(self) -> float:
        """The turns that sinking the fleet would take with the best of luck."""
        view, squares = self._belief.view, self._belief.squares_left
        if view.rules.again_on_hit:
            return 1
        for weapon in view.abilities.values():
            if weapon.name == BOMB or not weapon.effect.damages:
                continue
            most = view.enemy.fleet_rules.max_length if weapon.effect.sinks else reach(weapon)
            uses = view.own.uses[weapon.name]
            squares = squares / most if uses is None else squares - uses * (most - 1) / 2
        return squares / view.bombs
