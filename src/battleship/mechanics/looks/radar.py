"""Radar: a scan of one square that tells how far off the nearest ship is."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from battleship.board import Board, Squares
from battleship.board.shapes import ONE_SQUARE
from battleship.board.squares import around, first
from battleship.mechanics.base.ability import Ability, Aim
from battleship.mechanics.base.keys import Key, Table
from battleship.mechanics.base.mechanic import Mechanic, SideRules, ability_tables
from battleship.mechanics.base.problems import Problem, bad_rules
from battleship.mechanics.base.reports import Action, Mark
from battleship.mechanics.base.side import Side, Waters
from battleship.mechanics.facts import Fact, Holds
from battleship.mechanics.looks.scans import Scan, seen
from battleship.mechanics.patterns import Pattern
from battleship.text import Text, named, t, tn


@dataclass(frozen=True)
class Distance(Scan):
    board: Board

    measure = key = "distance"

    def find(self, squares: Squares, waters: Waters) -> int:
        echoes, distance = waters.fleet.squares & ~waters.damage | waters.decoys, 0
        while echoes and not squares & echoes:
            squares, distance = around(squares), distance + 1
        return distance

    def facts(self, squares: Squares, found: int, enemy: Side) -> Iterable[Fact]:
        inside, ring = self._ring(squares, found)
        intact = ~enemy.bombed
        return [
            seen(Holds, inside & intact, 0, 0, enemy),
            seen(Holds, ring & intact, 1, None, enemy),
        ]

    def outcome(self, found: int) -> Text:
        if not found:
            return t("something is right there")
        return tn(
            "the nearest is {count} square away", "the nearest is {count} squares away", found
        )

    def summary(self, aim: Aim) -> Text:
        return t("Learn how far one square is from the nearest ship square not yet hit.")

    def notes(self) -> Text:
        if self.board.land:
            return t("A step across, down or diagonally counts as one, over land too.")
        return t("A step across, down or diagonally counts as one.")

    def mark(self, action: Action, found: int) -> Mark:
        words = t("{scan} on {square} found a distance of {distance}")
        words = words.given(scan=named(action.name), square=action.target, distance=found)
        _, ring = self._ring(action.squares, found)
        return Mark("ring", ring, str(found), words, first(action.squares))

    def _ring(self, centre: Squares, distance: int) -> tuple[Squares, Squares]:
        """The squares nearer than that, and those at that distance."""
        inside, reached = 0, centre
        for _ in range(distance):
            inside, reached = reached, around(reached) & self.board.squares
        return inside, reached ^ inside


class Radar(Mechanic):
    keys = (Key("scans", "reports", (Distance.measure,), drops=("pattern", "overhang")),)

    def tidy(self, tables: Table) -> tuple[Problem, ...]:
        for key, _, table in ability_tables(tables):
            if table.get("reports") == Distance.measure and table["pattern"]:
                reason = t(
                    "A scan that reports distance is aimed at one square, and has no pattern."
                )
                raise bad_rules(f"{key}.pattern", reason)
        return ()

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        if table["reports"] != Distance.measure:
            return ability
        return replace(ability, aim=Pattern(ONE_SQUARE), effect=Distance(own.board))
