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
from battleship.computer.belief import Belief, as_aims, entropies
from battleship.computer.kernels.jit import Array
from battleship.computer.lattice import lattice_chances
from battleship.computer.questions import relevance
from battleship.computer.seats import foe
from battleship.game import Action, Attack, Intel, Scan
from battleship.intel import Question
from battleship.rules import BOMB, INTEL, Scanner, Sinking, Weapon

P = dict(
    rate=1.6,
    rate_intel=1.1,
    sink=0.7,
    sinkc=0.5,
    line=0.15,
    area=0.55,
    patience=12.0,
    prey=0.6,
    sure=1,
    lattice=0.8,
    dyn=0.0,
    claim2=0.0,
)
_TURNS_TO_FIND = 5


@dataclass(frozen=True)
class Option:
    action: Action
    worth: float
    """In turns saved; a bomb on a known ship square is worth 1."""
    bits: float
    hits: float = 0.0
    """The ship squares that it is expected to destroy."""
    chance: float = 0.0
    """That an attack hits, that a scan finds something, or that the answer is yes."""
    admiral: float = 0.0
    """The chance that it strikes the Admiral."""
    reserve: float = 0.0
    """What keeping the ability for later was worth; it has been taken off `worth`."""


class Scales:
    def __init__(self, belief: Belief, usable: frozenset[str]) -> None:
        self.belief, self.view = belief, belief.view
        rules, uses = self.view.rules, self.view.own.uses
        self.usable = usable
        self.weapons = [weapon for weapon in rules.weapons if weapon.name in usable]
        self.scanners = [scanner for scanner in rules.scans if scanner.name in usable]
        scans = [scanner for scanner in self.scanners if uses[scanner.name] is None]
        self.rate: float = P["rate"] if scans else P["rate_intel"]
        """The bits that a turn spent on looking usually buys."""
        self.turns_left = belief.squares_left + belief.doubt / self.rate
        self._can_look = bool(scans) or (INTEL in usable and uses[INTEL] is None)
        self._exposed = self.view.admiral_exposed(foe(self.view))

    @cached_property
    def bombs(self) -> Array:
        """The worth of a bomb on each square; below 0 where there can be nothing to hit."""
        chances = counted = self.belief.chances
        if self.view.rules.sinking is not Sinking.SILENT or (not self.weapons and P["sure"]):
            # A near certainty tells little itself, but may sink a ship or end the game, which
            # tells a lot. So it goes first, unless a weapon might take it at no cost.
            peak = 1 / (1 + 2**-self.rate)
            counted = np.minimum(chances, peak + 0.1 * (chances - peak))
        worth = self._worth(counted, counted, _entropy(counted), self._admiral)
        worth += 0.2 * (chances - counted)
        if not self._can_look and not self.admiral_first:
            worth += P["lattice"] * lattice_chances(self.belief)
        worth -= self._claimed
        if P["claim2"]:
            for w in self.weapons:
                if not w.sinks and (uses := self.view.own.uses[w.name]):
                    worth -= P["claim2"] * self._claims(
                        self._missiles, self._missiles + uses, _longest_run(w)
                    )
        return np.where((chances > 0) | (self._admiral > 0), worth, -1.0)

    def bomb(self, square: int) -> Option:
        chance, admiral = float(self.belief.chances[square]), float(self._admiral[square])
        worth, bits = max(0.0, float(self.bombs[square])), float(_entropy(np.array(chance)))
        return Option(Attack(BOMB.name, 1 << square), worth, bits, chance, chance, admiral)

    def attacks(self, weapon: Weapon, sets: Sequence[Squares], keep: int = 1) -> list[Option]:
        aims = as_aims(sets)
        found, damage = self.belief.aim(weapon, aims)
        bits, chance = entropies(found), (damage > 0).mean(axis=1)
        hits = damage.mean(axis=1) if weapon.sinks else self.belief.chances[aims].sum(axis=1)
        admiral, reserve = self._admiral[aims].sum(axis=1), self._reserve(weapon)
        worth = self._worth(hits, chance, bits, admiral) - reserve
        if not weapon.sinks:
            worth -= self._claimed[aims].sum(axis=1)
        figures = np.array([worth, bits, hits, chance, admiral]).T
        return [
            Option(Attack(weapon.name, sets[best]), *figures[best].tolist(), reserve=reserve)
            for best in np.argsort(-worth)[:keep].tolist()
        ]

    def questions(self, questions: Sequence[Question]) -> list[Option]:
        answers = self.belief.answers(questions)
        bits, chances = relevance(self.belief, answers).tolist(), answers.mean(axis=1).tolist()
        return list(map(self.look, map(Intel, questions), bits, chances))

    def weigh(self, action: Attack | Scan | Intel) -> Option:
        if isinstance(action, Intel):
            return self.questions([action.question])[0]
        ability = self.view.rules.abilities[action.name]
        if isinstance(ability, Scanner):
            return self.scans(ability, [action.squares])[0]
        if ability == BOMB and self.view.bombs == 1:
            return self.bomb(first(action.squares))
        return self.attacks(ability, [action.squares])[0]

    def look(self, action: Scan | Intel, bits: float, chance: float = 0.0) -> Option:
        name = action.name if isinstance(action, Scan) else INTEL
        reserve = 0.3 * self._patience(name)
        worth = (
            0.0 if self.admiral_first else bits / self.rate + P["dyn"] * (1.5 - bits) * (bits > 0.7)
        )
        return Option(action, worth - reserve, bits, chance=chance, reserve=reserve)

    def scans(self, scanner: Scanner, sets: Sequence[Squares]) -> list[Option]:
        found, _ = self.belief.aim(scanner, as_aims(sets))
        figures = zip(sets, entropies(found).tolist(), (found > 0).mean(axis=1), strict=True)
        return [self.look(Scan(scanner.name, aim), bits, chance) for aim, bits, chance in figures]

    @cached_property
    def admiral_first(self) -> bool:
        """Whether to hunt the Admiral rather than the fleet."""
        if not self._exposed:
            return False
        water, belief = self._water, self.belief
        # Going for the fleet finds the Admiral by accident too, in one miss out of so many.
        misses = min(self.turns_left - belief.squares_left, water)
        if (water + 1) / 2 < self.turns_left * (1 - misses / (2 * water)):
            return True
        return self._fewest_turns() > 1.5 * self._foes_turns()

    def _worth(self, hits: Array, chance: Array, bits: Array, admiral: Array) -> Array:
        worth: Array
        if self.admiral_first:
            worth = admiral * self._water + 0.05 * hits
        else:
            # Where a hit earns another turn, it is only missing that costs one.
            progress = chance if self.view.rules.again_on_hit else hits
            worth = progress + bits / self.rate + admiral * 0.75 * self.turns_left
        return worth

    @cached_property
    def _water(self) -> float:
        """How many squares the Admiral could be on."""
        unbombed = self.view.targets(BOMB).bit_count()
        spent = self.view.enemy.misses.bit_count() if self.view.rules.fleet.admiral_lead else 0
        return max(1.0, unbombed + spent - self.belief.squares_left)

    @cached_property
    def _admiral(self) -> Array:
        if not self._exposed:
            return np.zeros(len(self.belief.unbombed))
        chances: Array = self.belief.unbombed * (1 - self.belief.chances) / self._water
        return chances

    def _fewest_turns(self) -> float:
        """The turns that sinking the fleet would take with the best of luck."""
        view = self.view
        if view.rules.again_on_hit:
            return 1
        squares = self.belief.squares_left
        for weapon in view.rules.weapons:
            reach = view.rules.fleet.max_length if weapon.sinks else _longest_run(weapon)
            uses = view.own.uses[weapon.name]
            squares = squares / reach if uses is None else squares - uses * (reach - 1) / 2
        return squares / view.bombs

    def _foes_turns(self) -> float:
        view = self.view
        if view.fleet is None:
            return np.inf
        unfound = sum(not ship.squares & view.own.hits for ship in view.fleet.ships)
        return (view.fleet.squares & ~view.own.hits).bit_count() + _TURNS_TO_FIND * unfound

    def _patience(self, name: str) -> float:
        """From 1 while there is time to wait for a better moment, to 0 when it is now or never."""
        uses = self.view.own.uses
        if uses[name] is None or self.admiral_first:
            return 0.0
        waiting = sum(uses[weapon.name] or 0 for weapon in self.view.rules.weapons)
        turns = min(self.turns_left / self.view.bombs, self._foes_turns())
        spare = turns - 1.5 * max(waiting, uses[name] or 0)
        return float(min(1.0, max(0.0, spare / P["patience"])))

    def _reserve(self, weapon: Weapon) -> float:
        uses = self.view.own.uses[weapon.name]
        if uses is None or self.admiral_first:
            return 0.0
        patience = self._patience(weapon.name)
        reserve = P["area"] * (weapon.shape.size - 1) * patience
        if self.view.rules.again_on_hit:
            return reserve + P["sinkc"] * patience * weapon.sinks
        prey = self._prey[
            :, -min(uses + (0 if weapon.sinks else self._missiles), self._prey.shape[1])
        ]
        if weapon.sinks:
            return (
                reserve + P["sink"] * float(np.maximum(prey - 1, 0).mean()) + P["sinkc"] * patience
            )
        run = np.clip(prey, 1, _longest_run(weapon))
        return reserve + P["line"] * float(run.mean() - 1)

    @cached_property
    def _missiles(self) -> int:
        return sum(self.view.own.uses[w.name] or 0 for w in self.weapons if w.sinks)

    @cached_property
    def _claimed(self) -> Array:
        if not self._missiles or self.admiral_first or self.view.rules.again_on_hit:
            return np.zeros(len(self.belief.unbombed))
        return P["prey"] * self._claims(0, self._missiles, 99)

    def _claims(self, start, stop, reach):
        b = self.belief
        unhit = b.unhit[b.fleets]
        padded = np.pad(self._prey, ((0, 0), (stop + 1, 0)))
        top = unhit > np.maximum(padded[:, -stop - 1, None], 1)
        if start:
            top &= unhit <= padded[:, -start - 1, None]
        top &= unhit <= reach
        return b.spread(np.bincount(b.fleets[top], minlength=len(b.unhit)) / len(b.fleets))

    @cached_property
    def _prey(self) -> Array:
        """For each fleet, its ships' unhit squares in rising order."""
        return np.sort(self.belief.unhit[self.belief.fleets], axis=1)


def _longest_run(weapon: Weapon) -> int:
    """The most squares of one ship that a weapon can cover."""
    rows = weapon.shape.pattern
    return max(line.count("X") for line in [*rows, *zip(*rows, strict=True)])


def _entropy(chance: Array) -> Array:
    yes = np.clip(chance, 1e-12, 1 - 1e-12)
    bits: Array = -yes * np.log2(yes) - (1 - yes) * np.log2(1 - yes)
    return bits
