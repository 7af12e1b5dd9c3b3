"""What an action is worth, in turns, from the rule data and the belief alone.

Winning takes a turn for each ship square, and more turns to learn where those are. So an action is
worth the squares that it hits, plus the bits that it tells over the going rate of bits a turn,
less what a limited ability would have been worth if it had been kept.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from battleship.board.squares import first
from battleship.computer.belief.fleets import Belief
from battleship.computer.belief.outcomes import entropies, foresee, has_kernel, paths
from battleship.computer.choice.admiral import AdmiralHunt
from battleship.computer.choice.lattice import lattice_chances
from battleship.computer.choice.questions import relevance
from battleship.computer.choice.reserves import Reserves
from battleship.computer.kernels.jit import Array
from battleship.intel import Question
from battleship.mechanics import BOMB, INTEL, Ability, Action, Intel, Sinking

# Bits a turn, with scans to spare and without. These and the next two were found by simulation.
_SCANNING_RATE, _PLAIN_RATE = 1.68, 1.1
_LATTICE = 0.8
_MISSILE_BITS = 0.85
"""The share of what a missile tells that counts: bombing that ship would have told some of it."""
_ADMIRAL = 0.75
"""The share of the turns left that striking the Admiral now saves: it might be struck later."""


@dataclass(frozen=True)
class Option:
    action: Action
    worth: float
    """In turns saved."""
    bits: float
    hits: float = 0.0
    """The ship squares that it is expected to destroy."""
    chance: float = 0.0
    """That an attack hits, or that the answer to a question is yes."""
    admiral: float = 0.0
    """The chance that it strikes the Admiral."""
    reserve: float = 0.0
    """What keeping the ability for later was worth; it has been taken off `worth`."""
    surprise: float = 0.0
    """All the bits in a look's answer, of which `bits` are those that bear on the ships afloat."""


class Valuer:
    """Weighs actions for a player who has `abilities` besides the bomb."""

    def __init__(self, belief: Belief, abilities: Sequence[Ability]) -> None:
        self.belief, self.view, self.abilities = belief, belief.view, abilities
        self.weapons = [ability for ability in abilities if ability.effect.damages]
        endless = [a.name for a in abilities if not a.effect.damages and a.uses is None]
        self._bombing_blind = not endless
        self.rate = _SCANNING_RATE if set(endless) - {INTEL} else _PLAIN_RATE
        self.turns_left = belief.squares_left + belief.doubt / self.rate
        self.admiral = AdmiralHunt(belief, self.turns_left)
        self._reserves = Reserves(belief, self.weapons, self.turns_left)

    @cached_property
    def bombs(self) -> Array:
        """The worth of a bomb on each square; -1 where there can be nothing to hit."""
        chances = counted = self.belief.chances
        if self.view.rules.sinking is not Sinking.SILENT or not self.weapons:
            # A near certainty tells little itself, but may sink a ship or end the game, which
            # tells a lot. So the likelier goes first, unless a weapon might take it at no cost.
            counted = np.minimum(chances, 1 / (1 + 2**-self.rate))
        hits = counted + 0.2 * (chances - counted) - self._reserves.claimed
        if self._bombing_blind:
            hits += _LATTICE * lattice_chances(self.belief)
        worth = self._worth(hits, hits, _entropy(counted), self.admiral.chances)
        return np.where((chances > 0) | (self.admiral.chances > 0), np.maximum(worth, 1e-4), -1.0)

    def bomb(self, square: int) -> Option:
        chance, admiral = float(self.belief.chances[square]), float(self.admiral.chances[square])
        worth, bits = max(0.0, float(self.bombs[square])), float(_entropy(np.array(chance)))
        return Option(
            self.view.abilities[BOMB].at(1 << square), worth, bits, chance, chance, admiral
        )

    def aimed(self, ability: Ability, actions: Sequence[Action], aims: Array) -> list[Option]:
        """The best few of these ways to use an ability, whose paths are `aims`."""
        found, damage = foresee(self.belief, ability, actions, aims)
        bits = entropies(found)
        if not ability.effect.damages:
            return [self.look(actions[best], float(bits[best])) for best in _few_best(bits)]
        chance = (damage > 0).mean(axis=1)
        if ability.effect.sinks or not has_kernel(ability):
            hits = needed = damage.mean(axis=1)
        else:
            hits = self.belief.chances[aims].sum(axis=1)
            needed = hits - self._reserves.claimed[aims].sum(axis=1)
        admiral = self.admiral.chances[aims].sum(axis=1)
        reserve = 0.0 if self.admiral.first else self._reserves.of(ability)
        useful = bits * _MISSILE_BITS if ability.effect.sinks else bits
        worth = self._worth(needed, chance, useful, admiral) - reserve
        figures = np.array([worth, bits, hits, chance, admiral, np.full(len(aims), reserve)]).T
        return [Option(actions[best], *figures[best].tolist()) for best in _few_best(worth)]

    def questions(self, questions: Sequence[Question]) -> list[Option]:
        answers = self.belief.answers(questions)
        bits, chances = relevance(self.belief, answers).tolist(), answers.mean(axis=1).tolist()
        return list(
            map(self.look, map(Intel, questions), bits, chances, entropies(answers).tolist())
        )

    def look(
        self, action: Action, bits: float, chance: float = 0.0, surprise: float = 0.0
    ) -> Option:
        reserve = self._reserves.of(self.view.abilities[action.name])
        worth = 0.0 if self.admiral.first else bits / self.rate
        return Option(action, worth - reserve, bits, 0.0, chance, 0.0, reserve, surprise or bits)

    def weigh(self, action: Action) -> Option:
        if isinstance(action, Intel):
            return self.questions([action.question])[0]
        if action.name == BOMB and action.squares.bit_count() == 1:
            return self.bomb(first(action.squares))
        ability = self.view.abilities[action.name]
        return self.aimed(ability, [action], paths(ability, [action]))[0]

    def _worth(self, hits: Array, chance: Array, bits: Array, admiral: Array) -> Array:
        worth: Array
        if self.admiral.first:
            worth = admiral * self.admiral.water + 0.05 * hits
        else:
            # Where a hit earns another turn, it is only missing that costs one.
            progress = chance if self.view.rules.again_on_hit else hits
            worth = progress + bits / self.rate + admiral * _ADMIRAL * self.turns_left
        return worth


def _few_best(worth: Array) -> list[int]:
    best: list[int] = np.argsort(-worth)[:3].tolist()
    return best


def _entropy(chance: Array) -> Array:
    yes = np.clip(chance, 1e-12, 1 - 1e-12)
    bits: Array = -yes * np.log2(yes) - (1 - yes) * np.log2(1 - yes)
    return bits
