"""One side's waters, three characters to a square. Every mark shows without colour too."""

from dataclasses import dataclass, field

from rich.text import Text

from battleship.board import Board, Fleet, Ship, Square, Squares
from battleship.board.squares import column_name, each, first, last, square_at
from battleship.game import AttackReport, ScanReport, View
from battleship.game.deduce import proved_empty
from battleship.mechanics.base.colours import ink
from battleship.rules import Rules

_BRACKETS = ("()", "[]", "{}", "::", "++", "!!", "%%", "&&", "@@", "$$", "^^", "??")
_WASH = "#10243a on #b5d3f2"
_MARKS = {
    "#": ("ship", "bold"),
    "X": ("hit", "bold #d9332b"),
    "o": ("miss", ""),
    "-": ("no ship", "dim"),
    "~": ("scanned", ""),
    "A": ("Admiral", "bold #b88a00"),
    "*": ("Admiral struck", "bold #d9332b"),
}


@dataclass
class Chart:
    title: str
    board: Board
    marks: dict[Square, str] = field(default_factory=dict)
    hulls: dict[Square, str] = field(default_factory=dict)
    outlines: dict[Square, tuple[str, str]] = field(default_factory=dict)
    """The brackets and the ink of the last special weapon to cover each square."""
    scanned: Squares = 0
    latest: Squares = 0

    @property
    def width(self) -> int:
        return 2 + 3 * self.board.width

    def add_fleet(self, fleet: Fleet) -> None:
        for ship in fleet.ships:
            self.add_ship(ship)
        if fleet.admiral is not None:
            self.marks[fleet.admiral] = "A"

    def add_ship(self, ship: Ship) -> None:
        """Bows and sterns are drawn, so that touching ships stay apart."""
        bow, stern = first(ship.squares), last(ship.squares)
        for square in each(ship.squares):
            if ship.vertical:
                self.hulls[square] = (
                    "/#\\" if square == bow else "\\#/" if square == stern else "|#|"
                )
            else:
                self.hulls[square] = f"{'=<'[square == bow]}#{'=>'[square == stern]}"
            self.marks[square] = "#"

    def mark(self, squares: Squares, mark: str) -> None:
        self.marks |= dict.fromkeys(each(squares), mark)

    def lines(self) -> list[Text]:
        columns = range(self.board.width)
        heading = "  " + "".join(f" {column_name(column)} " for column in columns)
        rows = [
            Text.assemble(f"{row + 1:>2}", *(self._square(square_at(x, row)) for x in columns))
            for row in range(self.board.height)
        ]
        return [Text(self.title, "bold"), Text(heading), *rows]

    def _square(self, square: Square) -> Text:
        mark = self.marks.get(square, ".")
        hull = self.hulls.get(square, "   ")
        brackets, colour = self.outlines.get(square, (hull[::2], ""))
        style = _MARKS[mark][1] if mark in _MARKS else "dim"
        return Text.assemble(
            (brackets[0], colour),
            (mark, f"{style} reverse" if self.latest >> square & 1 else style),
            (brackets[1], colour),
            style=_WASH if self.scanned >> square & 1 else "",
        )


def waters(view: View, owner: int, title: str) -> Chart:
    """All that the view holds about that player's waters."""
    chart, side, styles = Chart(title, view.rules.board), view.sides[owner], _outlines(view.rules)
    attacks = []
    for report in view.reports:
        if report.player != owner and isinstance(report, AttackReport | ScanReport):
            chart.latest = report.action.squares
            if isinstance(report, ScanReport):
                chart.scanned |= report.action.squares
            else:
                attacks.append(report)
    chart.mark(chart.scanned, "~")
    fleet = view.fleets[owner] if view.fleets else view.fleet if owner == view.you else None
    if fleet:
        chart.add_fleet(fleet)
    else:
        chart.mark(proved_empty(view, owner), "-")
        for wreck in side.sunk:
            if wreck.squares:
                chart.add_ship(Ship(wreck.squares))
    chart.mark(side.hits, "X")
    chart.mark(side.misses, "o")
    for report in attacks:
        if style := styles.get(report.action.name):
            chart.outlines |= dict.fromkeys(each(report.action.squares), style)
        if report.admiral is not None:
            chart.marks[report.admiral] = "*"
    # A whole rectangle in reverse would hide its wash.
    chart.latest &= side.bombed
    return chart


def legend(charts: list[Chart], rules: Rules) -> Text:
    """A key to the marks that these charts hold."""
    marks = {mark for chart in charts for mark in chart.marks.values()}
    drawn = {outline for chart in charts for outline in chart.outlines.values()}
    keys = [
        Text.assemble((mark, _WASH if mark == "~" else style), f" {meaning}")
        for mark, (meaning, style) in _MARKS.items()
        if mark in marks
    ]
    keys += [
        Text.assemble(way, f" {name}") for name, way in _outlines(rules).items() if way in drawn
    ]
    return Text("  ").join(keys)


def arrange(charts: list[Chart], width: int) -> list[Text]:
    """Side by side where they fit; else one above the other, the first nearest the prompt."""
    column = max(max(chart.width, Text(chart.title).cell_len) for chart in charts) + 4
    if column * len(charts) - 4 > width:
        return [line for chart in reversed(charts) for line in chart.lines()]
    rows = []
    for *left, right in zip(*(chart.lines() for chart in charts), strict=True):
        for line in left:
            line.pad_right(column - line.cell_len)
        rows.append(Text().join([*left, right]))
    return rows


def _outlines(rules: Rules) -> dict[str, tuple[str, str]]:
    return {
        weapon.name: (brackets, f"bold {ink(str(weapon.colour))}")
        for weapon, brackets in zip(rules.weapons, _BRACKETS, strict=False)
    }
