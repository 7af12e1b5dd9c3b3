"""Torpedoes: weapons that enter at the edge, and run until something stops them."""

from dataclasses import dataclass, replace
from functools import lru_cache

from battleship.board import Board, Square, Squares
from battleship.board.squares import (
    each,
    rectangle,
    set_of,
    square_at,
    square_name,
)
from battleship.mechanics.base.ability import Ability, Aim, squares_on
from battleship.mechanics.base.keys import Key, Table, flag
from battleship.mechanics.base.mechanic import Mechanic, SideRules, ability_tables
from battleship.mechanics.base.problems import Problem, bad_rules
from battleship.mechanics.base.reports import Action
from battleship.mechanics.base.side import Side, Waters
from battleship.text import Text, named, sentences, t
from battleship.text.refusal import Refusal


@dataclass(frozen=True)
class Run(Aim):
    land: bool
    """Whether the board has any."""

    style = "run"

    def read(self, name: str, text: str, own: Side, enemy: Side) -> Action:
        board = enemy.board
        entry, *towards = squares_on(board, text)
        for start, end in _lanes(board):
            if (
                start == entry
                and len(towards) == 1
                and (rectangle(start, end) ^ 1 << start) >> towards[0] & 1
            ):
                if board.land >> entry & 1:
                    # Translators: {name} is a weapon's name. Its gender is unknown and it cannot be
                    # declined: put your word for "weapon" before it, and quote it.
                    reason = t("The {name} cannot enter at {square}, which is land.")
                    raise Refusal(
                        "on-land", reason.given(name=named(name), square=square_name(entry))
                    )
                return _launch(name, start, end, board)
        from_here = [str(run) for run in self.options(name, board) if run.origin == entry]
        raise self.misshapen(name, board, from_here)

    def words(self) -> Text:
        return t("a row or column, given by its square at the edge and then one further in")

    def order(self) -> Text:
        return t("Fire in from the edge, along a row or column.")

    def notes(self) -> Text:
        stops = t("It stops on the first thing not struck before, and strikes it.")
        return sentences(stops, t("Land stops it too.") if self.land else None)

    def options(self, name: str, board: Board) -> tuple[Action, ...]:
        return _options(name, board)

    def path(self, action: Action) -> list[Square]:
        squares = list(each(action.squares))
        return squares if squares[0] == action.origin else squares[::-1]

    def reach(self, action: Action, waters: Waters) -> Squares:
        ships = waters.fleet.squares & ~waters.damage
        return _until(self.path(action), ships | sum(squares for _, squares in waters.pieces()))


class Torpedoes(Mechanic):
    keys = (Key("weapons", "travels", flag, False, drops=("pattern", "diagonal", "overhang")),)

    def tidy(self, tables: Table) -> tuple[Problem, ...]:
        for key, _, table in ability_tables(tables):
            if table.get("travels"):
                if table["pattern"] not in (None, ["X"]):
                    reason = t("A weapon that travels has no pattern. Remove one or the other.")
                    raise bad_rules(f"{key}.pattern", reason)
                table["pattern"] = None
        return ()

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        return replace(ability, aim=Run(bool(own.board.land))) if table["travels"] else ability


def _lanes(board: Board) -> list[tuple[Square, Square]]:
    """Each row and column by its two ends, from either one."""
    lanes = [(square_at(0, y), square_at(board.width - 1, y)) for y in range(board.height)]
    lanes += [(square_at(x, 0), square_at(x, board.height - 1)) for x in range(board.width)]
    return [*lanes, *((end, start) for start, end in lanes)]


def _launch(name: str, start: Square, end: Square, board: Board) -> Action:
    path = sorted(each(rectangle(start, end)), reverse=end < start)
    spelling = f"{square_name(start)}-{square_name(end)}"
    return Action(name, _until(path, board.land) & board.water, spelling, start)


def _until(path: list[Square], obstacles: Squares) -> Squares:
    """The path as far as its first obstacle, that included."""
    stop = next((i for i, square in enumerate(path) if obstacles >> square & 1), len(path))
    return set_of(path[: stop + 1])


@lru_cache(maxsize=64)
def _options(name: str, board: Board) -> tuple[Action, ...]:
    runs = (_launch(name, start, end, board) for start, end in _lanes(board))
    return tuple(run for run in runs if run.squares)
