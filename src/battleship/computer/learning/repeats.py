"""Whether the opponent uses a fleet again, as it was or turned round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from battleship.board import Board, Fleet, Ship, Squares
from battleship.board.packing import mirror
from battleship.board.squares import column_of, each, row_of, set_of, square_at
from battleship.computer.learning.memory import Meeting
from battleship.computer.learning.trust import FADING
from battleship.mechanics import FleetRules
from battleship.text.refusal import Refusal

_HUNCH = 0.03
"""The chance of a repeat from someone who has had no occasion for one yet."""


def novel(games: Sequence[Meeting]) -> list[Meeting]:
    """Each fleet's latest game. A repeat is no further evidence of any other habit."""
    latest = {_layout(game.fleet): game for game in games}
    return [game for game in games if latest[_layout(game.fleet)] is game]


def likely_fleets(games: Sequence[Meeting], rules: FleetRules, board: Board) -> dict[Fleet, float]:
    """The earlier fleets that these rules allow, each with its chance of being the next."""
    same, turned = dict[Fleet, float](), dict[Fleet, float]()
    repeats, turns, occasions = _HUNCH, 0.0, 0.0
    for number, game in enumerate(games):
        layout = _layout(game.fleet)
        # A game on another board was no occasion to repeat anything.
        if any(earlier.board == game.board for earlier in games[:number]):
            repeats = FADING * repeats + (layout in same)
            turns = FADING * turns + (layout in turned and layout not in same)
            occasions = FADING * occasions + 1
        weight = FADING**-number
        same[layout] = same.get(layout, 0) + weight
        for other in _turned(layout, game.board):
            turned[other] = turned.get(other, 0) + weight
    chances = Counter[Fleet]()
    for fleets, times in ((same, repeats), (turned, turns)):
        legal = {f: weight for f, weight in fleets.items() if times and _allowed(f, rules, board)}
        share = times / (occasions + 1) / (sum(legal.values()) or 1)
        chances.update({fleet: share * weight for fleet, weight in legal.items()})
    return dict(chances)


def _layout(fleet: Fleet) -> Fleet:
    """What the attacker's belief is about, in one order however it was typed."""
    return Fleet(tuple(sorted(fleet.ships, key=lambda ship: ship.squares)), decoys=fleet.decoys)


def _turned(fleet: Fleet, board: Board) -> Iterator[Fleet]:
    swaps = (False, True) if board.width == board.height else (False,)
    for way in product((False, True), (False, True), swaps):
        if any(way):
            ships = tuple(Ship(_moved(ship.squares, board, *way)) for ship in fleet.ships)
            yield _layout(Fleet(ships, decoys=_moved(fleet.decoys, board, *way)))


def _moved(squares: Squares, board: Board, flip_x: bool, flip_y: bool, swap: bool) -> Squares:
    mirrored = mirror(squares, board, flip_x, flip_y)
    return set_of(square_at(row_of(s), column_of(s)) for s in each(mirrored)) if swap else mirrored


def _allowed(fleet: Fleet, rules: FleetRules, board: Board) -> bool:
    with suppress(Refusal):
        return bool(replace(rules, known_pieces=()).check(Fleet(fleet.ships), board))
    return False
