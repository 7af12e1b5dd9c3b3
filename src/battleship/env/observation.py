"""A View as one vector of numbers from 0 to 1. It is given nothing else, so it can leak nothing."""

from math import prod

import numpy as np
from numpy.typing import NDArray

from battleship.board import Squares
from battleship.board.squares import STRIDE
from battleship.env.actions import Actions
from battleship.game import Attack, AttackReport, IntelReport, ScanReport, Side, View
from battleship.game.deduce import proved_empty
from battleship.rules import Reports, Rules, Scanner

Vector = NDArray[np.float32]

_PLANES = 11


class Observer:
    def __init__(self, rules: Rules, actions: Actions) -> None:
        self._rules = rules
        queries = (action for action in actions.all if not isinstance(action, Attack))
        self._slots = {action: slot for slot, action in enumerate(queries)}
        self._shapes = {
            "planes": (_PLANES, rules.board.height, rules.board.width),
            "uses": (2, len(rules.uses)),
            "sunk": (2, rules.fleet.max_length + 1),
            "state": (5,),
            "answers": (len(self._slots),),
        }
        self.size = sum(map(prod, self._shapes.values()))

    def split(self, vector: Vector) -> dict[str, Vector]:
        """Its parts, each in its own shape and sharing the vector's memory."""
        parts, start = {}, 0
        for name, shape in self._shapes.items():
            parts[name] = vector[start : start + prod(shape)].reshape(shape)
            start += prod(shape)
        return parts

    def encode(self, view: View, chosen: Squares) -> Vector:
        assert view.you is not None
        vector = np.zeros(self.size, np.float32)
        parts, most = self.split(vector), self._rules.fleet.max_ships
        parts["planes"][:] = [self._plane(squares) for squares in _layers(view, chosen)]
        for row, side in enumerate((view.own, view.enemy)):
            parts["uses"][row] = self._uses(side)
            lengths = [sinking.length or 0 for sinking in side.sunk]
            parts["sunk"][row] = np.bincount(lengths, minlength=parts["sunk"].shape[1]) / most
        parts["state"][:] = (
            view.turn == view.you and not view.over,
            view.you == 0,
            (view.bombs - chosen.bit_count()) / most,
            view.admiral_exposed(view.you),
            view.admiral_exposed(1 - view.you),
        )
        for report in view.reports:
            if report.player == view.you and isinstance(report, ScanReport | IntelReport):
                parts["answers"][self._slots[report.action]] = self._answer(report)
        return vector

    def _plane(self, squares: Squares) -> NDArray[np.uint8]:
        board = self._rules.board
        packed = np.frombuffer(squares.to_bytes(board.height * STRIDE // 8, "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little").reshape(-1, STRIDE)[:, : board.width]

    def _uses(self, side: Side) -> list[float]:
        given = self._rules.uses
        return [
            1 if left is None else left / (given[name] or 1) for name, left in side.uses.items()
        ]

    def _answer(self, report: ScanReport | IntelReport) -> float:
        """Above 0, which stands for never asked, and 1 for the most that could be found."""
        if isinstance(report, IntelReport):
            return (1 + report.answer) / 2
        scanner, fleet = self._rules.abilities[report.action.name], self._rules.fleet
        assert isinstance(scanner, Scanner)
        most = {Reports.SHIPS: fleet.max_ships, Reports.SQUARES: fleet.max_squares, Reports.ANY: 1}
        return (1 + report.found) / (1 + most[scanner.reports])


def _layers(view: View, chosen: Squares) -> tuple[Squares, ...]:
    assert view.fleet
    assert view.you is not None
    enemy, own, admiral = view.enemy, view.own, view.fleet.admiral
    return (
        enemy.hits,
        enemy.misses,
        enemy.shown,
        0 if enemy.last_hit is None else 1 << enemy.last_hit,
        _sinking_shots(view),
        proved_empty(view, 1 - view.you),
        chosen,
        view.fleet.squares,
        0 if admiral is None else 1 << admiral,
        own.hits,
        own.misses,
    )


def _sinking_shots(view: View) -> Squares:
    shots = 0
    for report in view.reports:
        if report.player == view.you and isinstance(report, AttackReport) and report.sunk:
            shots |= report.hits
    return shots
