"""Every action of a rule set under a fixed number, and which are allowed now."""

from collections.abc import Iterable
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from battleship import intel
from battleship.board import Board, Squares
from battleship.board.squares import each, rectangle, square_at
from battleship.game import View
from battleship.mechanics import BOMB, INTEL, Ability, Action, Intel
from battleship.mechanics.looks.intel import setting
from battleship.rules import Rules
from battleship.text.refusal import Refusal


class Actions:
    """Bombs come first, row by row; then each weapon's places, each scan's, and the questions.

    Both sides share one numbering, in which what only the other has is masked.
    """

    def __init__(self, rules: Rules) -> None:
        numbers: dict[str, int] = {}
        self.numbered: tuple[dict[str, dict[Action, int]], ...] = {}, {}
        """By player and ability."""
        for name in rules.uses:
            for side, numbered in zip(rules.sides, self.numbered, strict=True):
                if name in side.abilities:
                    aims = _every_aim(side.abilities[name], rules)
                    numbered[name] = {a: numbers.setdefault(str(a), len(numbers)) for a in aims}
        self.notations = list(numbers)
        self._askable: dict[intel.Context, list[bool]] = {}

    def mask(self, view: View, chosen: Squares) -> NDArray[np.int8]:
        """`chosen` are the squares of a volley that has been begun, and must be finished."""
        mask = np.zeros(len(self.notations), np.int8)
        if view.over or view.turn != view.you:
            return mask
        for name, aims in self.numbered[view.player].items():
            if not view.can_use(name) or (chosen and name != BOMB):
                continue
            numbers = list(aims.values())
            if name == INTEL:
                if (context := view.intel_context) not in self._askable:
                    self._askable[context] = [_allowed(view, question) for question in aims]
                mask[numbers] = self._askable[context]
            else:
                wanted = view.targets(view.abilities[name]) & ~chosen
                mask[numbers] = [bool(aim.squares & wanted) for aim in aims]
        return mask


def _every_aim(ability: Ability, rules: Rules) -> Iterable[Action]:
    match ability.aim.style:
        case "volley":
            return (ability.at(1 << square) for square in each(rules.board.squares))
        case "rectangle":
            return map(ability.at, _rectangles(rules.board))
        case "question":
            settings = setting(*rules.sides), setting(*reversed(rules.sides))
            return (Intel(question) for known in settings for question in intel.menu(known))
    return ability.options(rules.board)


def _rectangles(board: Board) -> Iterable[Squares]:
    for top, bottom in combinations_with_replacement(range(board.height), 2):
        for left, right in combinations_with_replacement(range(board.width), 2):
            yield rectangle(square_at(left, top), square_at(right, bottom))


def _allowed(view: View, action: Action) -> bool:
    try:
        return bool(view.read(action))
    except Refusal:
        return False
