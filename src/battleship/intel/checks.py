"""Which trees may be asked. Nothing here can see a fleet, so a refusal tells nothing."""

from dataclasses import dataclass

from battleship.board import Board, Squares
from battleship.board.squares import column_name
from battleship.intel import regions
from battleship.intel.pinpoint import pinpointed
from battleship.intel.places import Area, Place
from battleship.intel.soundness import check_form
from battleship.intel.tree import (
    Named,
    Question,
    Trait,
    walk,
)
from battleship.phrases import listed, quote
from battleship.rules import Rules
from battleship.text.refusal import Refusal

MAX_LENGTH = 300


@dataclass(frozen=True)
class Context:
    """All that the asker knows that bears on whether a question is accepted."""

    rules: Rules
    any_hit: bool

    @property
    def board(self) -> Board:
        return self.rules.board

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for name in self.rules.fleet.names or () if name))

    @property
    def places(self) -> bool:
        return self.rules.intel is None or self.rules.intel.places


def check(question: Question, context: Context) -> None:
    """Raise a Refusal unless this tree may be asked, however it was made."""
    check_form(question)
    nodes = list(walk(question))
    places = [node for node in nodes if isinstance(node, Place)]
    if places and not context.places:
        raise no_places(context)
    for area in (area for place in places for area in place.areas):
        _check_area(area, context)
    if places and (square := pinpointed(question, context.board)):
        raise names_square(context, square)
    for node in nodes:
        if isinstance(node, Named) and node.name not in context.names:
            known = f"The ships are {listed(context.names)}." if context.names else "None has one."
            raise Refusal("not-understood", f"No ship has the name {quote(node.name)}. {known}")
    if Trait.LAST in nodes and not context.any_hit:
        raise Refusal(
            "not-understood",
            "That asks about the ship hit last, and you have not hit one yet. "
            "Ask about any ship, or the longest.",
            ["Is at least one ship vertical?", "Is the longest ship vertical?"],
        )


def no_places(context: Context) -> Refusal:
    message = "Under these rules Intel may not speak of squares, rows, columns or regions."
    return Refusal("names-square", message + _scan_hint(context), _placeless(context))


def names_square(context: Context, square: Squares = 0) -> Refusal:
    """The refusal for pointing at one square, with what may be asked instead."""
    if not context.places:
        return no_places(context)
    around = [
        f"Is there a ship in {name}?"
        for name, squares in regions.quadrants(context.board).items()
        if squares & square and squares.bit_count() > 1
    ]
    message = "Intel may not point at one square. Ask about a row, a column or a quadrant"
    message += ", or about the ship hit last." if context.any_hit else "."
    return Refusal("names-square", message + _scan_hint(context), around[:1] + _placeless(context))


def _scan_hint(context: Context) -> str:
    scans = [scan.name for scan in context.rules.scans]
    return f" To look at particular squares, use {listed(scans, 'or')}." if scans else ""


def _placeless(context: Context) -> list[str]:
    if context.any_hit:
        return ["Is the ship hit last vertical?", "Is the ship hit last sunk?"]
    return ["Is at least one ship vertical?"]


def _check_area(area: Area, context: Context) -> None:
    board = context.board
    if area.squares.bit_count() == 1:
        raise names_square(context, area.squares)
    if area.rows and area.rows[-1] >= board.height:
        raise off_board(f"row {area.rows[-1] + 1}", board)
    if area.columns and area.columns[-1] >= board.width:
        raise off_board(f"column {column_name(area.columns[-1])}", board)


def off_board(line: str, board: Board) -> Refusal:
    extent = f"rows 1 to {board.height} and columns A to {column_name(board.width - 1)}"
    return Refusal("not-understood", f"There is no {line}: the board has {extent}.")
