"""Which trees may be asked. Nothing here can see a fleet, so a refusal tells nothing."""

from battleship.board import Board, Squares
from battleship.board.squares import MAX_SIDE, column_name
from battleship.intel import regions
from battleship.intel.context import Context
from battleship.intel.logic import both
from battleship.intel.pinpoint import pinpointed
from battleship.intel.places import Area, Place, columns_of, rows_of
from battleship.intel.soundness import check_form
from battleship.intel.tree import (
    ANY,
    Count,
    In,
    Named,
    Question,
    Ranked,
    Ships,
    Span,
    Test,
    Trait,
    walk,
)
from battleship.intel.wording import in_words
from battleship.text import Text, lettered, listed, named, quote, sentences, t
from battleship.text.refusal import Refusal

MAX_LENGTH = 300


def check(question: Question, context: Context) -> None:
    """Raise a Refusal unless this tree may be asked, however it was made."""
    check_form(question)
    nodes, setting = list(walk(question)), context.setting
    places = [node for node in nodes if isinstance(node, Place)]
    if not setting.places and (places or any(isinstance(node, Span) for node in nodes)):
        raise no_places(context)
    for area in (area for place in places for area in place.areas):
        _check_area(area, context)
    if places and (square := pinpointed(question, setting)):
        raise names_square(context, square)
    for node in nodes:
        if isinstance(node, Named) and not any(map(node.fits, setting.names)):
            raise _no_such_name(node.name, setting.distinct_names)
    if Trait.LAST in nodes and not context.any_hit:
        message = t(
            "That asks about the ship hit last, and you have not hit one yet. "
            "Ask about any ship, or the longest."
        )
        instead = [asking(context, ship, Trait.VERTICAL) for ship in (ANY, Ranked(True, 1, ANY))]
        raise Refusal("not-understood", message, instead)


def asking(context: Context, *tests: Test) -> Text:
    """The question, to offer, whether some ship passes all these tests."""
    return in_words(Count(Ships(both(*tests))), context.setting)


def no_places(context: Context) -> Refusal:
    message = t("Under these rules Intel may not speak of squares, rows, columns or regions.")
    return Refusal("names-square", sentences(message, _scan_hint(context)), _placeless(context))


def names_square(context: Context, square: Squares = 0) -> Refusal:
    """The refusal for pointing at one square, with what may be asked instead."""
    if not context.setting.places:
        return no_places(context)
    if square.bit_count() > 1:
        place = Place.of(square, context.board)
        advice = t("Intel may not name squares. Ask about their rows and columns.")
        return Refusal("names-square", advice, _around(place, context))
    around = [
        asking(context, In(Place.of(squares, context.board)))
        for squares in regions.quadrants(context.board).values()
        if squares & square and squares.bit_count() > 1
    ]
    advice = (
        t("Ask about a row, a column or a quadrant, or about the ship hit last.")
        if context.any_hit
        else t("Ask about a row, a column or a quadrant.")
    )
    message = sentences(t("Intel may not point at one square."), advice, _scan_hint(context))
    return Refusal("names-square", message, around[:1] + _placeless(context))


def _around(place: Place, context: Context) -> list[Text]:
    """For a range of squares: where its rows and columns cross, and each by themselves."""
    squares = place.squares & context.board.squares
    lines = (
        regions.rows(context.board, rows_of(squares)),
        regions.columns(context.board, columns_of(squares)),
    )
    places = dict.fromkeys(
        Place.of(each, context.board) for each in (squares, *lines) if context.board.squares & ~each
    )
    return [asking(context, In(each)) for each in places]


def _no_such_name(name: str, names: tuple[str, ...]) -> Refusal:
    known = (
        t("The ships are {names}.", names=listed(map(named, names)))
        if names
        else t("None has one.")
    )
    message = sentences(t("No ship has the name {name}.", name=quote(name)), known)
    return Refusal("not-understood", message)


def _scan_hint(context: Context) -> Text | None:
    if not (scans := context.setting.scans):
        return None
    return t("To look at particular squares, use {scans}.", scans=listed(map(named, scans), "or"))


def _placeless(context: Context) -> list[Text]:
    if context.any_hit:
        return [asking(context, Trait.LAST, trait) for trait in (Trait.VERTICAL, Trait.SUNK)]
    return [asking(context, Trait.VERTICAL)]


def _check_area(area: Area, context: Context) -> None:
    board = context.board
    if area.squares.bit_count() == 1:
        raise names_square(context, area.squares)
    if area.rows and area.rows[-1] >= board.height:
        raise off_board(board, area.rows[-1], rows=True)
    if area.columns and area.columns[-1] >= board.width:
        raise off_board(board, area.columns[-1], rows=False)


def off_board(board: Board, line: int, *, rows: bool) -> Refusal:
    message = (
        t("There is no row {line}: the board has rows 1 to {height} and columns {first} to {last}.")
        if rows
        else t(
            "There is no column {line}: the board has rows 1 to {height} and columns {first} to "
            "{last}."
        )
    ).given(
        line=line + 1 if rows or line >= MAX_SIDE else lettered(column_name(line)),
        height=board.height,
        first=lettered(column_name(0)),
        last=lettered(column_name(board.width - 1)),
    )
    return Refusal("not-understood", message)
