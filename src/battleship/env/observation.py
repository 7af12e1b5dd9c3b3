"""A View as one vector of numbers from 0 to 1. It is given nothing else, so it can leak nothing."""

from math import prod

import numpy as np
from numpy.typing import NDArray

from battleship.board import Squares
from battleship.board.squares import STRIDE
from battleship.env.actions import Actions
from battleship.game import View
from battleship.mechanics import Report, Side
from battleship.rules import Rules

Vector = NDArray[np.float32]

_PLANES = 11


class Observer:
    def __init__(self, rules: Rules, actions: Actions) -> None:
        self._rules, self._most = rules, max(side.fleet.max_ships for side in rules.sides)
        looks = {n for s in rules.sides for n, a in s.abilities.items() if not a.effect.damages}
        queries = (action for action in actions.all if action.name in looks)
        self._slots = {action: slot for slot, action in enumerate(queries)}
        self._shapes = {
            "planes": (_PLANES, rules.board.height, rules.board.width),
            "uses": (2, len(rules.uses)),
            "sunk": (2, max(side.fleet.max_length for side in rules.sides) + 1),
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
        vector = np.zeros(self.size, np.float32)
        parts, sides = self.split(vector), (view.own, view.enemy)
        parts["planes"][:] = [self._plane(squares) for squares in _layers(view, chosen)]
        for row, side in enumerate(sides):
            parts["uses"][row] = [self._left(side, name) for name in self._rules.uses]
            lengths = [sinking.length or 0 for sinking in side.sunk]
            parts["sunk"][row] = np.bincount(lengths, minlength=parts["sunk"].shape[1]) / self._most
        parts["state"][:] = (
            view.turn == view.you and not view.over,
            view.you == 0,
            (view.bombs - chosen.bit_count()) / self._most,
            *(
                any(p.fatal and view.exposed(p, s.player) for p in s.fleet_rules.pieces)
                for s in sides
            ),
        )
        for report in view.reports:
            if report.player == view.you and not report.covered:
                parts["answers"][self._slots[report.action]] = _answer(report, view)
        return vector

    def _plane(self, squares: Squares) -> NDArray[np.uint8]:
        board = self._rules.board
        packed = np.frombuffer(squares.to_bytes(board.height * STRIDE // 8, "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little").reshape(-1, STRIDE)[:, : board.width]

    def _left(self, side: Side, name: str) -> float:
        if not (left := side.uses.get(name, 0)):
            return left is None
        return left / (self._rules.sides[side.player].abilities[name].uses or 1)


def _answer(report: Report, view: View) -> float:
    """Above 0, which stands for never asked, and 1 for the most that could be found."""
    fleet, found = view.enemy.fleet_rules, next(iter(report.told().values()))
    most = {"ships": fleet.max_ships, "squares": fleet.max_squares}
    return (1 + int(found)) / (1 + most.get(view.abilities[report.action.name].effect.measure, 1))


def _layers(view: View, chosen: Squares) -> tuple[Squares, ...]:
    assert view.fleet
    enemy, own, admiral, sinking_shots = view.enemy, view.own, view.fleet.admiral, 0
    for report in view.reports:
        if report.player == view.you and report.hits and report.told().get("sunk"):
            sinking_shots |= report.hits
    return (
        enemy.hits,
        enemy.misses,
        enemy.shown,
        0 if enemy.last_hit is None else 1 << enemy.last_hit,
        sinking_shots,
        view.crosses(enemy.player),
        chosen,
        view.fleet.squares,
        0 if admiral is None else 1 << admiral,
        own.hits,
        own.misses,
    )
