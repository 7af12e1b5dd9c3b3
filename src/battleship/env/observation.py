"""A View as one vector of numbers from 0 to 1. It is given nothing else, so it can leak nothing."""

from math import prod

import numpy as np

from battleship.board import Squares
from battleship.env.actions import Actions
from battleship.env.planes import AIMED, Vector, drawn, planes
from battleship.game import View
from battleship.game.public_state import PublicState
from battleship.mechanics import Report, Side
from battleship.rules import Rules


class Observer:
    def __init__(self, rules: Rules, actions: Actions) -> None:
        self._rules, self.planes = rules, planes(rules)
        opening = [View(PublicState(rules), player, None, None) for player in (0, 1)]
        self._opening = opening[0].sides
        self._most_ships = max(side.fleet.max_ships for side in rules.sides)
        self._most_bombs = max(self._most_ships, *(view.bombs for view in opening))
        looks = {
            action: number
            for side, numbered in zip(rules.sides, actions.numbered, strict=True)
            for name, aims in numbered.items()
            if not side.abilities[name].effect.damages
            for action, number in aims.items()
        }
        slots = {number: slot for slot, number in enumerate(sorted(set(looks.values())))}
        self._slots = {action: slots[number] for action, number in looks.items()}
        self._shapes = {
            "planes": (len(self.planes), rules.board.height, rules.board.width),
            "uses": (2, len(rules.uses)),
            "sunk": (2, max(side.fleet.max_length for side in rules.sides) + 1),
            "state": (5,),
            "answers": (len(slots),),
        }
        if rules.counted or any(map(_has_means, self._opening)):
            self._shapes["means"] = 2, 4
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
        for place, (name, plane) in enumerate(self.planes.items()):
            squares = chosen if name == AIMED else plane(view)
            parts["planes"][place] = drawn(squares, self._rules.board)
        for row, side in enumerate(sides):
            parts["uses"][row] = [self._uses_left(side, name) for name in self._rules.uses]
            for sinking in side.sunk:
                parts["sunk"][row, sinking.length or 0] += 1
            if "means" in parts:
                parts["means"][row] = self._means(side)
        parts["sunk"] /= self._most_ships
        parts["state"][:] = (
            view.turn == view.you and not view.over,
            view.you == 0,
            (view.bombs - chosen.bit_count()) / self._most_bombs,
            *(_admiral_exposed(view, side) for side in sides),
        )
        for report in view.reports:
            if report.player == view.you and report.action in self._slots:
                parts["answers"][self._slots[report.action]] = _answer(report, view)
        return vector

    def _uses_left(self, side: Side, name: str) -> float:
        left = side.uses.get(name, 0)
        return 1 if left is None else left / (self._opening[side.player].uses.get(name) or 1)

    def _means(self, side: Side) -> tuple[float, ...]:
        """A purse has no limit, so it is drawn towards 1, and is half at the dearest price."""
        dearest = max(1, *(a.cost for a in self._rules.sides[side.player].abilities.values()))
        points, ammo = side.points or 0, self._opening[side.player].ammo
        return (
            points / (points + dearest),
            (side.ammo or 0) / ammo if ammo else 1,
            side.turns_lost,
            side.damage / side.fleet_rules.max_squares,
        )


def _has_means(side: Side) -> bool:
    mined = any(piece.costs_turn for piece in side.fleet_rules.pieces)
    return mined or side.points is not None or side.ammo is not None


def _admiral_exposed(view: View, side: Side) -> bool:
    return any(p.fatal and view.exposed(p, side.player) for p in side.fleet_rules.pieces)


def _answer(report: Report, view: View) -> float:
    """Above 0, which stands for never asked, and 1 for the most that could be found."""
    fleet, board = view.enemy.fleet_rules, view.rules.board
    decoys = sum(piece.count for piece in fleet.pieces if piece.fools_scans)
    most = {
        "ships": fleet.max_ships + decoys,
        "squares": fleet.max_squares + decoys,
        "distance": max(board.width, board.height) - 1,
    }.get(view.abilities[report.action.name].effect.measure, 1)
    found = next((told for told in report.told().values() if isinstance(told, int)), most)
    return (1 + min(found, most)) / (1 + most)
