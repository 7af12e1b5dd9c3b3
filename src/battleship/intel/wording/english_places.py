"""Places in plain English."""

from battleship.board import Board
from battleship.board.squares import column_name
from battleship.intel import regions
from battleship.intel.places import Area, Lines, Place, runs
from battleship.text import listed


def at(place: Place, board: Board) -> str:
    named = name(place, board)
    return f"{'on' if named == 'the edge' else 'in'} {named}"


def name(place: Place, board: Board) -> str:
    squares = place.squares & board.squares
    if squares == board.edge:
        return "the edge"
    if squares == regions.corners(board):
        return "the corners"
    spelt = " or ".join(map(_area, place.areas))
    known = regions.halves(board) | regions.quadrants(board) | {"the centre": regions.centre(board)}
    for region, its_squares in known.items():
        if its_squares == squares:
            return f"{region} ({spelt})"
    if len(place.areas) > 1 and any(area.rows and area.columns for area in place.areas):
        return " or ".join(f"({_area(area)})" for area in place.areas)
    return spelt


def _area(area: Area) -> str:
    both = (("row", area.rows), ("column", area.columns))
    return " crossed with ".join(_lines(noun, lines) for noun, lines in both if lines)


def _lines(noun: str, lines: Lines) -> str:
    def label(line: int) -> str:
        return str(line + 1) if noun == "row" else column_name(line)

    spans: list[str] = []
    for low, high in runs(lines):
        each = [label(line) for line in range(low, high + 1)]
        spans += [f"{each[0]} to {each[-1]}"] if len(each) > 2 or lines == (low, high) else each
    return f"{noun}{'s' * (len(lines) > 1)} {listed(spans, 'or')}"
