"""A player who fires anywhere, and follows up a hit only while it is fresh in mind."""

from collections.abc import Collection
from functools import reduce
from operator import or_
from random import Random

from battleship.board import Squares
from battleship.board.squares import beside, each
from battleship.computer.choice.easy import fire, open_wounds
from battleship.game import View
from battleship.mechanics import BOMB, Action

_ATTENTION = 0.1, 1.0
"""The chance that it follows up a hit that it has in mind, on its worst day and on its best."""
_SPAN = 8
"""How many of its attacks it keeps in mind."""


def beginner_action(view: View, rng: Random, without: Collection[str] = ()) -> Action:
    """It sees neither that a gap is too small for a ship, nor which way a row of hits runs."""
    attention = Random(str(view.fleet)).uniform(*_ATTENTION)  # The same all through one game.
    leads = beside(_fresh(view)) if rng.random() < attention else 0
    crossed = view.crosses(view.enemy.player)
    squares = list(each(view.targets(view.abilities[BOMB])))
    rng.shuffle(squares)
    squares.sort(key=lambda square: (crossed >> square & 1, ~leads >> square & 1))
    return fire(view, squares, rng, without)


def _fresh(view: View) -> Squares:
    """Its latest hits, on ships that seem to be afloat."""
    attacks = [report for report in view.reports if report.player == view.player and report.covered]
    return reduce(or_, (report.hits for report in attacks[-_SPAN:]), 0) & open_wounds(view.enemy)
