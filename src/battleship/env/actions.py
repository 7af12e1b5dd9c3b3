"""Every action of a rule set under a fixed number, and which are allowed now."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from battleship import intel
from battleship.board import Board, Squares
from battleship.board.squares import rectangle, square_at
from battleship.game import Attack, Intel, Scan, View
from battleship.rules import BOMB, INTEL, Rules, Weapon
from battleship.text.refusal import Refusal


class Actions:
    """Bombs come first, row by row; then each weapon's places, each scan's, and the questions."""

    def __init__(self, rules: Rules) -> None:
        self.all: list[Attack | Scan | Intel] = []
        self.spans: dict[str, slice] = {}
        self._aims: dict[str, tuple[Squares, ...]] = {}
        for name, ability in rules.abilities.items():
            shape, kind = ability.shape, Attack if isinstance(ability, Weapon) else Scan
            aims = self._aims[name] = (shape.placements if shape else _rectangles)(rules.board)
            self._add(name, [kind(name, squares) for squares in aims])
        questions = intel.menu(rules) if rules.intel else ()
        if questions:
            self._add(INTEL, [Intel(question) for question in questions])
        self._askable = {
            any_hit: [_askable(question, intel.Context(rules, any_hit)) for question in questions]
            for any_hit in (False, True)
        }

    def mask(self, view: View, chosen: Squares) -> NDArray[np.int8]:
        """`chosen` are the squares of a salvo that has been begun, and must be finished."""
        mask = np.zeros(len(self.all), np.int8)
        if view.over or view.turn != view.you:
            return mask
        for name, span in self.spans.items():
            if view.own.uses[name] == 0 or (chosen and name != BOMB.name):
                continue
            if name == INTEL:
                mask[span] = self._askable[view.intel_context.any_hit]
            elif isinstance(weapon := view.rules.abilities[name], Weapon):
                wanted = view.targets(weapon) & ~chosen
                mask[span] = [bool(squares & wanted) for squares in self._aims[name]]
            else:
                mask[span] = 1
        return mask

    def _add(self, name: str, actions: list[Attack | Scan | Intel]) -> None:
        self.spans[name] = slice(len(self.all), len(self.all) + len(actions))
        self.all += actions


def _rectangles(board: Board) -> tuple[Squares, ...]:
    return tuple(
        rectangle(square_at(left, top), square_at(right, bottom))
        for top, bottom in combinations_with_replacement(range(board.height), 2)
        for left, right in combinations_with_replacement(range(board.width), 2)
    )


def _askable(question: intel.Question, context: intel.Context) -> bool:
    try:
        intel.check(question, context)
    except Refusal:
        return False
    return True
