"""What an action is worth, in turns, from the rule data and the belief alone.

Winning takes a turn for each ship square, and more turns to learn where those are. So an action is
worth the squares that it hits, plus the bits that it tells over the going rate of bits a turn,
less what a limited ability would have been worth if it had been kept, and the turn that a mine may
cost.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from battleship.board.squares import first
from battleship.computer.belief.fleets import Belief
from battleship.computer.belief.outcomes import entropies, foresee, has_kernel, paths, ship_bits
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
_FORESIGHT = 6
"""The turns that it takes to profit fully by what is learnt."""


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
    mine: float = 0.0
    """The chance that it strikes a mine."""
    reserve: float = 0.0
    """What keeping the ability for later was worth; it has been taken off `worth`."""
    surprise: float = 0.0
    """All the bits in a look's answer, of which `bits` are those that bear on the ships afloat."""


class Valuer:
    """Weighs actions for a player who has `abilities` besides the bomb, or may yet buy them."""

    def __init__(self, belief: Belief, abilities: Sequence[Ability]) -> None:
        self.belief, self.view, self.abilities = belief, belief.view, abilities
        self.weapons = [ability for ability in abilities if ability.effect.damages]
        view, ammo = belief.view, belief.view.own.ammo
        endless = {a.name for a in abilities if not (a.effect.damages or a.cost) and a.uses is None}
        self._bombing_blind = not endless or view.bombs > 1
        self.rate = _SCANNING_RATE if endless - {INTEL} and view.bombs == 1 else _PLAIN_RATE
        self.turns_left = belief.squares_left + belief.doubt / self.rate
        self.admiral = AdmiralHunt(belief, self.turns_left)
        self.reserves = Reserves(belief, abilities, self.turns_left)
        # When ammo will run out first, only hits count, and a turn lost to a mine uses none.
        short = ammo is not None and ammo * view.bombs < self.turns_left
        self._foresight = min(1.0, (ammo - 1) / _FORESIGHT) if ammo and short else 1.0
        self.lost_turn = 0 if short else view.bombs
        self.bit = self._foresight / self.rate
        """The worth of a bit."""

    @cached_property
    def bombs(self) -> Array:
        """The worth of a bomb on each square; -1 where there can be nothing to hit."""
        chances = counted = self.belief.chances
        if self._foresight == 1 and (
            self.view.rules.sinking is not Sinking.SILENT or not self.weapons
        ):
            # A near certainty tells little itself, but may sink a ship or end the game, which
            # tells a lot. So the likelier goes first, unless a weapon might take it at no cost.
            counted = np.minimum(chances, 1 / (1 + 2**-self.rate))
        hits = counted + 0.2 * (chances - counted) - self.reserves.claimed
        if self._bombing_blind:
            hits += _LATTICE * self._foresight * lattice_chances(self.belief)
        admiral = self.admiral.chances
        worth = self._worth(hits, hits, _entropy(counted), admiral, self.belief.mine_chances)
        return np.where(
            (chances > 0) | (admiral > 0), np.maximum(worth, 1e-4 + 1e-3 * chances), -1.0
        )

    def bomb(self, square: int) -> Option:
        chance, admiral = float(self.belief.chances[square]), float(self.admiral.chances[square])
        worth, bits = max(0.0, float(self.bombs[square])), float(_entropy(np.array(chance)))
        action, mine = self.view.abilities[BOMB].at(1 << square), self.belief.mine_chances[square]
        return Option(action, worth, bits, chance, chance, admiral, float(mine))

    def aimed(self, ability: Ability, actions: Sequence[Action], aims: Array) -> list[Option]:
        """The best few of these ways to use an ability, whose paths are `aims`."""
        belief, effect = self.belief, ability.effect
        found, damage = foresee(belief, ability, actions, aims)
        bits = entropies(found)
        if not effect.damages:
            told = ship_bits(belief, ability, actions, aims, found)
            return [
                self.look(actions[i], float(told[i]), 0, float(bits[i])) for i in _few_best(told)
            ]
        chance, ships = (damage > 0).mean(axis=1), belief.chances[aims]
        by_square = self._by_square[:, aims]
        if runs := ability.aim.style == "run":  # A square counts as far as it will be reached.
            clear = np.maximum(1 - ships - by_square[0], 0)
            by_square[:, :, 1:] *= clear.cumprod(axis=1)[:, :-1]
        mines, admiral, claimed = by_square.sum(axis=2)
        mine = mines if runs or not mines.any() else 1 - (1 - by_square[0]).prod(axis=1)
        if effect.sinks or not has_kernel(ability):
            hits = needed = damage.mean(axis=1)
        else:
            hits = chance * (1 - mine) if runs else ships.sum(axis=1)
            needed = hits - claimed
        reserve = 0.0 if self.admiral.first else self.reserves.of(ability)
        useful = bits * _MISSILE_BITS if effect.sinks else bits
        worth = self._worth(needed, chance, useful, admiral, mine) - reserve
        figures = np.array([worth, bits, hits, chance, admiral, mine, np.full(len(aims), reserve)])
        return [Option(actions[best], *figures[:, best].tolist()) for best in _few_best(worth)]

    def questions(self, questions: Sequence[Question]) -> list[Option]:
        answers = self.belief.answers(questions)
        bits, chances = relevance(self.belief, answers).tolist(), answers.mean(axis=1).tolist()
        surprises = entropies(answers).tolist()
        return list(map(self.look, map(Intel, questions), bits, chances, surprises))

    def look(
        self, action: Action, bits: float, chance: float = 0.0, surprise: float = 0.0
    ) -> Option:
        reserve = self.reserves.of(self.view.abilities[action.name])
        worth = 0.0 if self.admiral.first else bits * self.bit
        return Option(
            action, worth - reserve, bits, chance=chance, reserve=reserve, surprise=surprise or bits
        )

    def weigh(self, action: Action) -> Option:
        if isinstance(action, Intel):
            return self.questions([action.question])[0]
        if action.name == BOMB and action.squares.bit_count() == 1:
            return self.bomb(first(action.squares))
        ability = self.view.abilities[action.name]
        return self.aimed(ability, [action], paths(ability, [action], self.belief.board))[0]

    @cached_property
    def _by_square(self) -> Array:
        return np.array([self.belief.mine_chances, self.admiral.chances, self.reserves.claimed])

    def _worth(self, hits: Array, chance: Array, bits: Array, admiral: Array, mine: Array) -> Array:
        worth: Array
        if self.admiral.first:
            worth = admiral * self.admiral.water + 0.05 * hits
        else:
            # Where a hit earns another turn, it is only missing that costs one.
            progress = chance if self.view.rules.again_on_hit else hits
            worth = (
                progress
                + bits * self.bit
                + admiral * _ADMIRAL * self.turns_left
                - mine * self.lost_turn
            )
        return worth


def _few_best(worth: Array) -> list[int]:
    best: list[int] = np.argsort(-worth)[:3].tolist()
    return best


def _entropy(chance: Array) -> Array:
    yes = np.minimum(np.maximum(chance, 1e-12), 1 - 1e-12)  # `clip` is slower.
    bits: Array = -yes * np.log2(yes) - (1 - yes) * np.log2(1 - yes)
    return bits
