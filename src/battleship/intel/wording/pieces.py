"""Messages for numbers and places, and the brackets that keep nested ones apart."""

from collections.abc import Callable, Iterable
from functools import lru_cache, reduce

from battleship.board import Board, Squares
from battleship.board.squares import column_name
from battleship.intel import regions
from battleship.intel.places import Area, Lines, Place, runs
from battleship.intel.tree import ODD, Amount
from battleship.text import Text, Words, lettered, listed, tc

HALVES = {
    # Translators: every "intel place" says where, and fills {where} in other messages, as in
    # "Is the longest ship entirely in the top half?". With a capital it is also a button.
    "the top half": tc("intel place", "in the top half"),
    "the bottom half": tc("intel place", "in the bottom half"),
    "the left half": tc("intel place", "in the left half"),
    "the right half": tc("intel place", "in the right half"),
}
QUADRANTS = {
    "the top left quadrant": tc("intel place", "in the top left quarter"),
    "the top right quadrant": tc("intel place", "in the top right quarter"),
    "the bottom left quadrant": tc("intel place", "in the bottom left quarter"),
    "the bottom right quadrant": tc("intel place", "in the bottom right quarter"),
}
# Translators: on any of the board's outermost squares.
EDGE = tc("intel place", "on the edge")
# Translators: on any of the board's four corner squares.
CORNERS = tc("intel place", "in a corner")
CENTRE = tc("intel place", "in the centre")


def detailed(words: Words, detail: Words) -> Text:
    # Translators: "in the top half (A1–J5)"; "number of ships (vertical, afloat)".
    return tc("intel", "{words} ({detail})", words=words, detail=detail)


def bracketed(words: Words) -> Text:
    # Translators: it groups part of a list: "afloat, (vertical or bent)".
    return tc("intel", "({words})", words=words)


def any_of(choices: Iterable[Text]) -> Text:
    """With "or" between every two, since a comma would mean "and"."""
    return reduce(lambda first, second: listed((first, second), "or"), choices)


def how_many(amount: Amount) -> Text:
    if amount.step == 2:
        # Translators: every "intel amount" stands alone, after a colon or in brackets, with no
        # noun to agree with: "Number of ships (sunk): an odd number?"
        odd = tc("intel amount", "an odd number")
        return odd if amount == ODD else tc("intel amount", "an even number")
    if amount.high is None:
        return tc("intel amount", "{number} or more", number=amount.low)
    if amount.low == amount.high:
        return tc("intel amount", "exactly {number}", number=amount.low)
    if amount.low:
        return tc("intel amount", "from {low} to {high}", low=amount.low, high=amount.high)
    return tc("intel amount", "{number} or fewer", number=amount.high)


def where(place: Place, board: Board) -> Text:
    squares = place.squares & board.squares
    if squares == board.edge:
        return EDGE
    if squares == regions.corners(board):
        return CORNERS
    if region := _regions(board).get(squares):
        area = place.areas[0]
        rows, columns = area.rows or range(board.height), area.columns or range(board.width)
        return detailed(region, _rectangle(Area(tuple(rows), tuple(columns))))
    areas = [_area(area) for area in place.areas]
    return bracketed(any_of(areas)) if len(areas) > 1 else areas[0]


@lru_cache(maxsize=16)
def _regions(board: Board) -> dict[Squares, Text]:
    known: dict[Squares, Text] = {regions.centre(board): CENTRE}
    known |= {squares: QUADRANTS[name] for name, squares in regions.quadrants(board).items()}
    return known | {squares: HALVES[name] for name, squares in regions.halves(board).items()}


def _area(area: Area) -> Text:
    rows = _lines(area.rows, lambda row: str(row + 1))
    columns = _lines(area.columns, column_name)
    if not area.columns:
        if len(area.rows) == 1:
            return tc("intel place", "in row {row}", row=rows)
        # Translators: {rows} is such as "1–3" or "2, 4 or 7".
        return tc("intel place", "in rows {rows}", rows=rows)
    if not area.rows:
        if len(area.columns) == 1:
            return tc("intel place", "in column {column}", column=columns)
        # Translators: {columns} is such as "A–C" or "B, D or G".
        return tc("intel place", "in columns {columns}", columns=columns)
    if len(runs(area.rows)) == len(runs(area.columns)) == 1:
        # Translators: {squares} is a rectangle, such as "A1–D4".
        return tc("intel place", "in the area {squares}", squares=_rectangle(area))
    # Translators: the squares where they cross: "in the area (rows: 1 or 3; columns: A–D)".
    crossing = tc("intel place", "in the area (rows: {rows}; columns: {columns})")
    return crossing.given(rows=rows, columns=columns)


def _rectangle(area: Area) -> Text:
    corners = (f"{column_name(area.columns[end])}{area.rows[end] + 1}" for end in (0, -1))
    return lettered("–".join(corners))


def _lines(lines: Lines, label: Callable[[int], str]) -> Text:
    spans = (label(a) if a == b else f"{label(a)}–{label(b)}" for a, b in runs(lines))
    return listed(map(lettered, spans), "or")
