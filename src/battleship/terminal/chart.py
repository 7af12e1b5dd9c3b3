"""One side's waters, three characters to a square. Every mark shows without colour too."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rich.text import Text

from battleship.board import Board, Fleet, Ship, Square, Squares
from battleship.board.squares import (
    STRIDE,
    column_name,
    column_of,
    each,
    first,
    last,
    row_of,
    square_at,
)
from battleship.game import View
from battleship.mechanics import FleetRules, Mark, Piece
from battleship.mechanics.base.colours import ink
from battleship.stdio import in_words
from battleship.text import Words, lettered, named, t

_BRACKETS = ("()", "[]", "{}", "::", "++", "!!", ";;", "&&", "@@", "$$", '""', "??")
_WASH = "#10243a on #b5d3f2"
_RED, _GOLD = "bold #d9332b", "bold #b88a00"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Sign(NamedTuple):
    """What is drawn, and what the key says of it."""

    shown: str
    meaning: Words
    style: str = ""
    sample: str = ""
    """For the key, where what is drawn differs from square to square."""


WATER = Sign(".", "", "dim")
SHIP = Sign("#", t("ship"), "bold")
HIT = Sign("X", t("hit"), _RED)
MISS = Sign("o", t("miss"))
NO_SHIP = Sign("-", t("no ship"), "dim")
SCANNED = Sign("~", t("scanned"), _WASH)
LAND = Sign("%%%", t("land"), "#3f8f4f")
RING = Sign("+", t("at that distance"), _WASH)
CENTRE = Sign("", t("distance to the nearest ship"), f"bold {_WASH}", "2")
# Translators: in the key to the boards, after the sample “3²”.
VOLLEY = Sign("", t("volley 3, with 2 hits"), "bold", "3²")
_KEY_ORDER = (SHIP, HIT, MISS, NO_SHIP, SCANNED)


@dataclass
class Chart:
    title: Words
    board: Board
    signs: dict[Square, Sign] = field(default_factory=dict)
    hulls: dict[Square, str] = field(default_factory=dict)
    """The characters on either side of a ship's square."""
    outlines: dict[Square, Sign] = field(default_factory=dict)
    """Those of the last special weapon to cover each square, which go over a hull's."""
    washed: Squares = 0
    latest: Squares = 0

    def put(self, squares: Squares, sign: Sign) -> None:
        self.signs |= dict.fromkeys(each(squares), sign)

    def add_fleet(self, fleet: Fleet, rules: FleetRules) -> None:
        for ship in fleet.ships:
            self.add_ship(ship)
        for piece in rules.pieces:
            self.put(piece.squares(fleet), Sign(piece.word[0].upper(), piece.name, _GOLD))

    def add_ship(self, ship: Ship) -> None:
        self.hulls |= {square: _hull(ship.squares, square) for square in each(ship.squares)}
        self.put(ship.squares, SHIP)

    def lines(self) -> list[Text]:
        self.put(self.board.land, LAND)
        columns = range(self.board.width)
        heading = "  " + "".join(
            f" {in_words(lettered(column_name(column)))} " for column in columns
        )
        rows = [
            Text.assemble(f"{row + 1:>2}", *(self._square(square_at(x, row)) for x in columns))
            for row in range(self.board.height)
        ]
        return [Text(in_words(self.title), "bold"), Text(heading), *rows]

    def _square(self, square: Square) -> Text:
        sign = self.signs.get(square, WATER)
        style = f"{sign.style} reverse" if self.latest >> square & 1 else sign.style
        wash = _WASH if self.washed >> square & 1 else ""
        if len(sign.shown) > 1:
            return Text.assemble((sign.shown.rjust(3), style), style=wash)
        sides = self.outlines.get(square, Sign(self.hulls.get(square, "  "), ""))
        left, right = ((character, sides.style) for character in sides.shown)
        return Text.assemble(left, (sign.shown, style), right, style=wash)


def waters(view: View, owner: int, title: Words) -> Chart:
    """All that the view holds about that player's waters. Later signs go over earlier ones."""
    chart, side = Chart(title, view.rules.board), view.sides[owner]
    reports = [report for report in view.reports if report.player != owner]
    marks = [(report.action.name, mark) for report in reports if (mark := report.mark())]
    chart.latest = next((r.covered for r in reversed(reports) if r.action.squares), 0)
    for _, mark in marks:
        if mark.style in ("area", "ring"):
            chart.washed |= mark.squares
            chart.put(mark.squares, SCANNED if mark.style == "area" else RING)
    fleet = view.fleets[owner] if view.fleets else view.fleet if owner == view.you else None
    if not fleet:
        chart.put(view.crosses(owner), NO_SHIP)
    for _, mark in marks:
        if mark.style == "ring" and mark.origin is not None:
            chart.put(1 << mark.origin, CENTRE._replace(shown=mark.label))
    volleys = [mark for _, mark in marks if mark.style == "volley"]
    for number, mark in reversed(list(enumerate(volleys, 1))):
        label = f"{number}{mark.label.translate(_RAISED)}"
        chart.put(mark.squares, VOLLEY._replace(shown=label[:3]))
    if fleet:
        chart.add_fleet(fleet, side.fleet_rules)
        chart.put(side.bombed & fleet.squares, HIT)
    else:
        for wreck in view.wrecks(owner):
            chart.add_ship(Ship(wreck.squares))
    chart.put(side.hits | view.fatal(owner), HIT)
    chart.put(side.misses, MISS)
    for piece in side.fleet_rules.pieces:
        chart.put(side.found.get(piece.word, 0), _struck(piece))
    _outline(chart, view, owner, marks)
    return chart


def legend(charts: list[Chart]) -> list[Text]:
    """A key to the signs that these charts hold."""
    signs = {sign for chart in charts for sign in chart.signs.values()}
    others = sorted(
        signs.difference(_KEY_ORDER), key=lambda s: (s.shown == "*", s.sample or s.shown)
    )
    used = {sign for chart in charts for sign in chart.outlines.values()}
    outlines = sorted(used, key=lambda sign: (*_BRACKETS, ">>").index(sign.sample))
    keys = {
        (sign.sample or sign.shown, sign.style): in_words(sign.meaning)
        for sign in (*filter(signs.__contains__, _KEY_ORDER), *others, *outlines)
    }
    return [Text.assemble(drawn, f" {meaning}") for drawn, meaning in keys.items()]


def arrange(charts: list[Chart], width: int) -> list[Text]:
    """Side by side where they fit; else one above the other, the first nearest the prompt."""
    drawn = [chart.lines() for chart in charts]
    column = max(line.cell_len for lines in drawn for line in lines) + 4
    if column * len(charts) - 4 > width:
        return [line for lines in reversed(drawn) for line in lines]
    rows = []
    for *left, right in zip(*drawn, strict=True):
        for line in left:
            line.pad_right(column - line.cell_len)
        rows.append(Text().join([*left, right]))
    return rows


def _hull(ship: Squares, square: Square) -> str:
    """Bows and sterns are drawn, so that touching ships stay apart."""

    def has(across: int, down: int) -> bool:
        neighbour = square + across + down * STRIDE
        return neighbour >= 0 and bool(ship >> neighbour & 1)

    if has(-1, 0) or has(1, 0):
        return "<="[has(-1, 0)] + ">="[has(1, 0)]
    if has(0, -1) or has(0, 1):
        return "||" if has(0, -1) and has(0, 1) else "/\\" if has(0, 1) else "\\/"
    if has(-1, -1) or has(1, 1):
        return "\\\\"
    return "//" if has(1, -1) or has(-1, 1) else "<>"


def _struck(piece: Piece) -> Sign:
    meaning = t("{piece} struck", piece=piece.name)
    return Sign("*" if piece.fatal else piece.word[0], meaning, _RED)


def _outline(chart: Chart, view: View, owner: int, marks: list[tuple[str, Mark]]) -> None:
    abilities = view.rules.sides[1 - owner].abilities
    # Under uneven rules too, a weapon has the same brackets on both charts.
    coloured = {name: 0 for s in view.rules.sides for name, a in s.abilities.items() if a.colour}
    brackets = dict(zip(coloured, _BRACKETS * 2, strict=False))
    for name, mark in marks:
        if colour := abilities[name].colour:
            sides = _arrows(mark, chart.board) if mark.style == "run" else brackets[name]
            sample = ">>" if mark.style == "run" else sides
            sign = Sign(sides, named(name), f"bold {ink(colour)}", sample)
            chart.outlines |= dict.fromkeys(each(mark.squares), sign)


def _arrows(run: Mark, board: Board) -> str:
    """They point away from the edge that it came in by."""
    start, end = first(run.squares), last(run.squares)
    across = row_of(start) == row_of(end)
    if start == end:
        across = column_of(start) in (0, board.width - 1)
    assert run.origin is not None
    if across:
        return "<<" if column_of(run.origin) else ">>"
    return "^^" if row_of(run.origin) else "vv"
