"""Trying actions against every listed fleet, within a budget."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest

import numpy as np

from battleship.computer.endgame import menu
from battleship.computer.endgame.position import Position
from battleship.computer.endgame.table import lay_out
from battleship.computer.kernels.endgame.bits import MOST_SQUARES
from battleship.computer.kernels.endgame.moves import WEIGHT, Desk
from battleship.computer.kernels.endgame.playout import BY_RULE, OUTCOMES, play_out
from battleship.computer.kernels.endgame.solver import ANY, Notes, solve
from battleship.computer.kernels.jit import Array
from battleship.mechanics import BOMB, Action

TIE = 1e-6
"""Turns that differ by less are the same."""
_MOST_SOLVED = 40
_MOST_TRIED, _MOST_TRIED_IF_ARMED = 8, 24
_DEPTH, _NOTES = 2 * MOST_SQUARES, 50_021


class OutOfWorkError(Exception):
    pass


class Trial:
    """A position with its actions, and the kernels' working space."""

    def __init__(self, position: Position, likely: Sequence[Action], wanted: Sequence[Action]):
        view, weapons = position.view, position.valuer.weapons
        bombs, found = menu.bombs(position), dict[Action, Array]()
        for ability in position.looks:
            found |= menu.looks(position, ability)
        for action in (*likely, *wanted):
            if not view.abilities[action.name].effect.damages:
                found[action] = menu.findings(position, action)
        # The likeliest bomb is what the rule would play, so the best of these is no worse than it.
        pairs = zip_longest(likely, bombs[:_MOST_TRIED])
        tried = [action for pair in pairs for action in pair if action]
        if view.bombs > 1:
            tried += menu.neighbours(position, next(a for a in tried if a.name == BOMB))
        aims = [action for weapon in weapons for action in menu.aims(position, weapon)]
        most = _MOST_TRIED_IF_ARMED if weapons else _MOST_TRIED
        self._tried = list(dict.fromkeys(tried))[:most]
        actions = list(dict.fromkeys([*self._tried, *bombs, *aims, *found, *wanted]))
        self._rows = {action: row for row, action in enumerate(actions)}
        self._playable = [action for action in actions if view.can_use(action.name)]
        self._table, self._state = lay_out(position, actions, found)
        self._mass = int(self._table.hulls[:, WEIGHT].sum())
        self._last_turn = float(view.rules.again_on_hit)
        fleets, slots = position.fleets.shape
        self._desk = Desk(
            order=np.empty(fleets, np.int32),
            outcomes=np.empty(fleets, np.int64),
            states=np.empty((_DEPTH, len(self._state)), np.int64),
            counts=np.empty((_DEPTH, len(position.squares)), np.int64),
            unhit=np.empty(slots, np.int64),
            work_left=np.zeros(1, np.int64),
        )
        self._notes = Notes(
            np.empty((_DEPTH, len(actions))), np.zeros(_NOTES, np.int64), np.empty(_NOTES)
        )
        self.solvable = fleets <= _MOST_SOLVED and menu.has_every_bomb(position)
        self.work = 1_000_000 + 5_000_000 * len(position.looks) + 20_000 * len(actions)

    def compare(self, budget: int) -> dict[Action, float]:
        """Play out as many actions as the budget allows; none if that is not two."""
        turns, end, last = dict[Action, float](), self.work + budget, 0
        with suppress(OutOfWorkError):
            for action in self._tried:
                if (before := self.work) + last > end:
                    break
                turns[action] = self.play_out(action, end - before)
                last = self.work - before
        return turns if len(turns) >= min(2, len(self._tried)) else {}

    def improve(self, turns: dict[Action, float], budget: int) -> dict[Action, float]:
        """The same, with the first action tried of those that are truly the quickest."""
        end = self.work + budget
        least = self.solve(None, min(turns.values()), budget)
        for action in self._playable:
            if self.solve(action, least + 2 * TIE, end - self.work) < least + TIE:
                return turns | {action: least}
        return turns

    def play_out(self, action: Action | None, budget: int) -> float:
        """The turns if the simple rule takes over after an action, or at once."""
        first, fleets = BY_RULE if action is None else self._rows[action], self._begin(budget)
        total = play_out(self._table, self._desk, np.zeros(OUTCOMES, np.int64), 0, 0, fleets, first)
        return self._turns(total, budget)

    def solve(self, action: Action | None, most: float, budget: int) -> float:
        """The turns with the best play after an action, or after any; but no more than `most`."""
        first, fleets = ANY if action is None else self._rows[action], self._begin(budget)
        bound = (most - self._last_turn) * self._mass
        total = solve(self._table, self._desk, self._notes, 0, 0, fleets, first, bound)
        return self._turns(total, budget)

    def _begin(self, budget: int) -> int:
        desk = self._desk
        desk.order[:] = np.arange(len(desk.order))
        desk.states[0], desk.work_left[0] = self._state, budget
        return len(desk.order)

    def _turns(self, total: float, budget: int) -> float:
        left = int(self._desk.work_left[0])
        self.work += budget - left + 20_000
        if left < 0:
            raise OutOfWorkError
        return total / self._mass + self._last_turn
