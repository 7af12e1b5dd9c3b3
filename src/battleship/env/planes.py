"""The pictures of the board in an observation: eleven for any rules, then what these rules add."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from battleship.board import Board, Squares
from battleship.board.squares import STRIDE, set_of
from battleship.game import View
from battleship.mechanics import Piece
from battleship.rules import Rules

Vector = NDArray[np.float32]
Plane = Callable[[View], Squares | Vector]

AIMED = "aimed"
"""The volley so far, which is no part of a view."""


def planes(rules: Rules) -> dict[str, Plane]:
    found: dict[str, Plane] = {
        "enemy hits": lambda view: view.enemy.hits,
        "enemy misses": lambda view: view.enemy.misses,
        "enemy shown": lambda view: view.enemy.shown,
        "enemy last hit": lambda view: _alone(view.enemy.last_hit),
        "enemy sinkings": _sinking_shots,
        "enemy empty": lambda view: view.crosses(view.enemy.player),
        AIMED: lambda view: 0,
        "own ships": lambda view: view.fleet.squares if view.fleet else 0,
        "own admiral": lambda view: _alone(view.fleet.admiral if view.fleet else None),
        "own hits": lambda view: view.own.hits,
        "own misses": lambda view: view.own.misses,
    }
    if rules.board.land:
        found["land"] = lambda view: view.rules.board.land
    for piece in (each for side in rules.sides for each in side.fleet.pieces if not each.fatal):
        found[f"enemy {piece.key}"] = partial(_found, piece)
        found[f"own {piece.key}"] = partial(_hidden, piece)
    if rules.counted:
        found |= {"enemy bombed": lambda view: view.enemy.bombed, "enemy counts": _counts}
    if rules.sides[0].tables["turn"]["hits"] == "named":
        names = (name for side in rules.sides for name in side.fleet.names)
        found |= {f"hits on {name}": partial(_named, name) for name in names}
    return found


def drawn(squares: Squares | Vector, board: Board) -> Vector:
    if not isinstance(squares, int):
        return squares
    packed = np.frombuffer(squares.to_bytes(board.height * STRIDE // 8, "little"), np.uint8)
    bits = np.unpackbits(packed, bitorder="little").reshape(-1, STRIDE)
    return bits[:, : board.width].astype(np.float32)


def _alone(square: int | None) -> Squares:
    return 0 if square is None else 1 << square


def _sinking_shots(view: View) -> Squares:
    """Under a count, all that such an attack covered and that may have been a hit."""
    shots = 0
    for report in view.reports:
        struck = report.covered & ~view.enemy.misses if report.player == view.you else 0
        if struck and report.told().get("sunk"):
            shots |= report.hits or struck
    return shots


def _found(piece: Piece, view: View) -> Squares:
    return view.enemy.found.get(piece.word, 0)


def _hidden(piece: Piece, view: View) -> Squares:
    return piece.squares(view.fleet) if view.fleet else 0


def _named(name: str, view: View) -> Squares:
    return set_of(square for square, ship in view.names(view.enemy.player).items() if ship == name)


def _counts(view: View) -> Vector:
    """On each square, the share of hits among those that were first bombed along with it."""
    board, bombed = view.rules.board, 0
    shares = drawn(0, board)
    for report in view.reports:
        if report.player == view.you and (fresh := report.covered & ~bombed):
            shares += drawn(fresh, board) * report.told()["count"] / fresh.bit_count()
            bombed |= fresh
    return shares
