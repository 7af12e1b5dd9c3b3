"""What an action is worth, in turns, from the rule data and the belief alone.

Winning takes a turn for each ship square, and more turns to learn where those are. So an action is
worth the squares that it hits, plus the bits that it tells over the going rate of bits a turn,
less what a limited ability would have been worth if it had been kept.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from battleship.board import Squares
from battleship.board.squares import first
from battleship.computer.belief.fleets import Belief, as_aims, entropies
from battleship.computer.choice.admiral import AdmiralHunt
from battleship.computer.choice.lattice import lattice_chances
from battleship.computer.choice.questions import relevance
from battleship.computer.choice.reserves import Reserves
from battleship.computer.kernels.jit import Array
from battleship.game import Action, Attack, Intel, Scan
from battleship.intel import Question
from battleship.rules import BOMB, INTEL, Scanner, Sinking, Weapon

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


class Scales:
    """Weighs actions for a player who has the abilities named in `usable`."""

    def __init__(self, belief: Belief, usable: frozenset[str]) -> None:
        self.belief, self.view, self.usable = belief, belief.view, usable
        rules, uses = self.view.rules, self.view.own.uses
        self.weapons = [weapon for weapon in rules.weapons if weapon.name in usable]
        self.scanners = [scanner for scanner in rules.scans if scanner.name in usable]
        scanning = any(uses[scanner.name] is None for scanner in self.scanners)
        self._bombing_blind = not scanning and (INTEL not in usable or uses[INTEL] is not None)
        self.rate = _SCANNING_RATE if scanning else _PLAIN_RATE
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
        return Option(Attack(BOMB.name, 1 << square), worth, bits, chance, chance, admiral)

    def attacks(self, weapon: Weapon, sets: Sequence[Squares], keep: int = 1) -> list[Option]:
        """The best few of these ways to aim a weapon."""
        aims = as_aims(sets)
        found, damage = self.belief.aim(weapon, aims)
        bits, chance = entropies(found), (damage > 0).mean(axis=1)
        if weapon.sinks:
            hits = needed = damage.mean(axis=1)
        else:
            hits = self.belief.chances[aims].sum(axis=1)
            needed = hits - self._reserves.claimed[aims].sum(axis=1)
        admiral = self.admiral.chances[aims].sum(axis=1)
        reserve = 0.0 if self.admiral.first else self._reserves.of_weapon(weapon)
        useful = bits * _MISSILE_BITS if weapon.sinks else bits
        worth = self._worth(needed, chance, useful, admiral) - reserve
        figures = np.array([worth, bits, hits, chance, admiral, np.full(len(sets), reserve)]).T
        return [
            Option(Attack(weapon.name, sets[best]), *figures[best].tolist())
            for best in np.argsort(-worth)[:keep].tolist()
        ]

    def scans(self, scanner: Scanner, sets: Sequence[Squares]) -> list[Option]:
        bits = entropies(self.belief.aim(scanner, as_aims(sets))[0]).tolist()
        return list(map(self.look, (Scan(scanner.name, squares) for squares in sets), bits))

    def questions(self, questions: Sequence[Question]) -> list[Option]:
        answers = self.belief.answers(questions)
        bits, chances = relevance(self.belief, answers).tolist(), answers.mean(axis=1).tolist()
        return list(map(self.look, map(Intel, questions), bits, chances))

    def look(self, action: Scan | Intel, bits: float, chance: float = 0.0) -> Option:
        reserve = self._reserves.of_look(action.name if isinstance(action, Scan) else INTEL)
        worth = 0.0 if self.admiral.first else bits / self.rate
        return Option(action, worth - reserve, bits, chance=chance, reserve=reserve)

    def weigh(self, action: Attack | Scan | Intel) -> Option:
        if isinstance(action, Intel):
            return self.questions([action.question])[0]
        ability = self.view.rules.abilities[action.name]
        if isinstance(ability, Scanner):
            return self.scans(ability, [action.squares])[0]
        if ability == BOMB and action.squares.bit_count() == 1:
            return self.bomb(first(action.squares))
        return self.attacks(ability, [action.squares])[0]

    def _worth(self, hits: Array, chance: Array, bits: Array, admiral: Array) -> Array:
        worth: Array
        if self.admiral.first:
            worth = admiral * self.admiral.water + 0.05 * hits
        else:
            # Where a hit earns another turn, it is only missing that costs one.
            progress = chance if self.view.rules.again_on_hit else hits
            worth = progress + bits / self.rate + admiral * _ADMIRAL * self.turns_left
        return worth


def _entropy(chance: Array) -> Array:
    yes = np.clip(chance, 1e-12, 1 - 1e-12)
    bits: Array = -yes * np.log2(yes) - (1 - yes) * np.log2(1 - yes)
    return bits
