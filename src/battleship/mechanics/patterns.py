"""Aiming a weapon or a scan by its pattern, which may be turned, mirrored or hung over the edge."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from battleship.board import Board, Shape, Square, Squares
from battleship.board.shapes import Offsets, middle
from battleship.board.squares import (
    MAX_SIDE,
    column_of,
    diagonal,
    each,
    rectangle,
    set_of,
    square_at,
    square_name,
)
from battleship.mechanics.base.ability import Ability, Aim, squares_on
from battleship.mechanics.base.keys import Key, Table, flag, pattern
from battleship.mechanics.base.mechanic import Mechanic, SideRules, ability_tables
from battleship.mechanics.base.problems import Problem
from battleship.mechanics.base.reports import Action
from battleship.mechanics.base.side import Side
from battleship.text import Text, named, t, tn
from battleship.text.refusal import Refusal

_AT = re.compile(r"\s*at\b")


@dataclass(frozen=True)
class Pattern(Aim):
    shape: Shape
    overhang: bool = False

    style = "pattern"

    def read(self, name: str, text: str, own: Side, enemy: Side) -> Action:
        """All its squares listed, two that span it, or `at` its middle."""
        board, at = enemy.board, _AT.match(text)
        typed = squares_on(board, text[at.end() :] if at else text)
        if at and len(typed) == 1:
            return self._centred(name, typed[0], board)
        readings = [set_of(typed)] if len(set(typed)) == len(typed) else []
        if len(typed) == 2:
            readings += [rectangle(*typed), diagonal(*typed)]
        for squares in sorted(readings, key=self.shape.matches, reverse=True):
            if self.shape.matches(squares) or squares in _clipped(self, board):
                return self.at(name, squares)
        centred = [f"{name} at {square_name(typed[0])}"]
        fits = len(typed) == 1 and (
            self.overhang or self.shape.matches(self._laid(typed[0], board))
        )
        raise self.misshapen(name, board, centred if fits else [])

    def words(self) -> Text:
        shape = self.shape
        if shape.size == 1:
            # Translators: this and the next few fill {shape} or {area}, as in "Fire at one square."
            # Use the nominative.
            return t("one square")
        if not shape.solid:
            return tn(
                "{count} square in its pattern, turned or mirrored as you like",
                "{count} squares in its pattern, turned or mirrored as you like",
                shape.size,
            )
        if not shape.straight:
            return t("a {width}×{height} block", width=shape.width, height=shape.height)
        if shape.diagonal:
            return tn(
                "{count} square in a line, across, down or diagonally",
                "{count} squares in a line, across, down or diagonally",
                shape.size,
            )
        return tn(
            "{count} square in a line, across or down",
            "{count} squares in a line, across or down",
            shape.size,
        )

    def notes(self) -> Text | None:
        if not self.overhang or self.shape.size == 1:
            return None
        return t("It may reach past the edge, if its middle is on the board.")

    def options(self, name: str, board: Board) -> tuple[Action, ...]:
        return _options(self, name, board)

    def at(self, name: str, squares: Squares) -> Action:
        # What is left of a pattern at the edge is listed in full: its two ends could mean another.
        return Action(name, squares, listed=squares.bit_count() < self.shape.size)

    def example(self, name: str, board: Board) -> str | None:
        places = self.shape.placements(board)
        return str(self.at(name, next((p for p in places if p & board.water), places[0])))

    def _laid(self, centre: Square, board: Board) -> Squares:
        return next(_lay(self.shape.offsets, [centre], board))

    def _centred(self, name: str, centre: Square, board: Board) -> Action:
        squares = self._laid(centre, board)
        if squares.bit_count() < (1 if self.overhang else self.shape.size):
            # Translators: {name} is a weapon or a scan, of any gender: quote it.
            reason = t("With its middle on {square}, the {name} would reach off the board.")
            raise Refusal("off-board", reason.given(square=square_name(centre), name=named(name)))
        return self.at(name, squares)


@dataclass(frozen=True)
class Rectangle(Aim):
    """What is aimed with no pattern."""

    style = "rectangle"

    def read(self, name: str, text: str, own: Side, enemy: Side) -> Action:
        typed = squares_on(enemy.board, _AT.sub("", text, count=1))
        squares = rectangle(min(typed), max(typed))
        if len(typed) > 2 and (set_of(typed) != squares or len(typed) != squares.bit_count()):
            wanted = t("a rectangle, given by two opposite corners")
            raise self.misshapen(name, enemy.board, wanted=wanted)
        return Action(name, squares)

    def words(self) -> Text:
        return t("any rectangle")

    def example(self, name: str, board: Board) -> str | None:
        return f"{name} A1-B2"


class Patterns(Mechanic):
    keys = (
        Key("weapons", "pattern", pattern, ["X"]),
        Key("weapons", "diagonal", flag, False),
        Key("weapons", "overhang", flag, False),
        Key("scans", "pattern", pattern),
        Key("scans", "overhang", flag, False),
    )

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        if not table["pattern"]:
            return ability
        shape = Shape.from_pattern(table["pattern"], diagonal=table.get("diagonal", False))
        return replace(ability, aim=Pattern(shape, table["overhang"]))

    def problems(self, own: SideRules, enemy: SideRules) -> Iterator[Problem]:
        for key, name, table in ability_tables(own.tables):
            shape = own.abilities[name].aim.shape
            if shape and not shape.fits(own.board):
                reason = t("Is larger than the {board} board. Shrink it, or remove it.")
                yield Problem(f"{key}.pattern", reason.given(board=own.board))
            if table.get("diagonal") and not (shape and shape.straight):
                yield Problem(f"{key}.diagonal", t("Only a straight line can lie diagonally."))
            if table.get("overhang") and not table["pattern"]:
                yield Problem(f"{key}.overhang", t("Only a pattern can reach past the edge."))


def _lay(offsets: Offsets, centres: Iterable[Square], board: Board) -> Iterator[Squares]:
    """The part that is on the board, with the middle on each of `centres`."""
    drawn, origin = sum(1 << square_at(x, y) for x, y in offsets), square_at(*middle(offsets))
    down_the_side = rectangle(square_at(0, 0), square_at(0, MAX_SIDE - 1))
    for centre in centres:
        # The columns that would fall off go first, or the shift would carry them to another row.
        left = column_of(origin) - column_of(centre)
        columns = (1 << min(MAX_SIDE, board.width + left)) - (1 << max(0, left))
        yield (drawn & columns * down_the_side) << centre >> origin & board.squares


@lru_cache(maxsize=64)
def _clipped(aim: Pattern, board: Board) -> frozenset[Squares]:
    """What it can cover when it hangs over the edge."""
    ways, whole = aim.shape.orientations if aim.overhang else (), aim.shape.size
    laid = (squares for way in ways for squares in _lay(way, each(board.squares), board))
    return frozenset(squares for squares in laid if 0 < squares.bit_count() < whole)


@lru_cache(maxsize=64)
def _options(aim: Pattern, name: str, board: Board) -> tuple[Action, ...]:
    sets = (*aim.shape.placements(board), *sorted(_clipped(aim, board)))
    return tuple(aim.at(name, squares) for squares in sets)
