"""A shortcut for the commonest action of all: one plain bomb that falls on empty water.

Its report is the same in every game, so it is made once. A test holds it to the long way round.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from battleship.board import Board, Squares
from battleship.mechanics import BOMB, Ability, Report
from battleship.mechanics.attacks.report import AttackReport
from battleship.mechanics.attacks.volley import Volley
from battleship.mechanics.attacks.weapons import Strike
from battleship.rules import Rules

_PLAIN_BOMB = Ability(BOMB, Volley(), Strike())


class PlainMiss(NamedTuple):
    square: Squares
    reports: tuple[Report, Report]
    """By player."""


def plain_misses(rules: Rules) -> Mapping[str, PlainMiss]:
    """By the text typed. There are none where any mechanic has a say in a miss."""
    plain = all(s.abilities[BOMB] == _PLAIN_BOMB and not s.turn_rules for s in rules.sides)
    return _misses(rules.board) if plain else {}


@lru_cache(maxsize=16)
def _misses(board: Board) -> dict[str, PlainMiss]:
    found = {}
    for action in _PLAIN_BOMB.options(board):
        first, second = (AttackReport(player, action, 0, action.squares) for player in (0, 1))
        found[str(action)] = found[action.target] = PlainMiss(action.squares, (first, second))
    return found
