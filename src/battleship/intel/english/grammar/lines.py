"""Rows and columns. Letters are columns and numbers are rows, whatever the asker calls them."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from battleship.board import Squares
from battleship.intel import regions
from battleship.intel.checks import off_board
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.claims import Join
from battleship.intel.english.meaning.places import Where
from battleship.intel.english.parser.chart import Doubt, Nonsense, need
from battleship.intel.tree import Amount
from battleship.text import t


class Axis(Enum):
    ROWS = ("top", "bottom")
    COLUMNS = ("left", "right")

    def size(self, setting: Setting) -> int:
        return setting.board.height if self is Axis.ROWS else setting.board.width

    def squares(self, setting: Setting, lines: Iterable[int]) -> Squares:
        """Of these lines, counted from 0."""
        found = (regions.rows if self is Axis.ROWS else regions.columns)(setting.board, lines)
        need(found, "there is no such line")
        return found

    def numbered(self, setting: Setting, amount: Amount) -> Squares:
        return self.squares(setting, (n for n in range(self.size(setting)) if n + 1 in amount))


class Run(NamedTuple):
    """Lines counted from 1 or, if negative, from the far side. The axis may not be known yet."""

    axis: Axis | None
    first: int
    last: int


class Runs(NamedTuple):
    each: tuple[Run, ...]
    join: Join = Join.LIST

    @property
    def several(self) -> bool:
        return len(self.each) > 1 or self.each[0].first != self.each[0].last

    @property
    def ends(self) -> bool:
        """Whether each is the first or last line."""
        return all(abs(run.first) == abs(run.last) == 1 for run in self.each)

    @property
    def countable(self) -> bool:
        """Beside another noun, one number is a count or a length: "3 squares"."""
        return self.each[0].axis is Axis.ROWS and self.each[0].first == self.each[0].last

    def deepened(self, depth: int) -> "Runs":
        return self._replace(each=tuple(run._replace(last=run.first * depth) for run in self.each))


def line(number: int, axis: Axis | None = None) -> Run:
    return Run(axis, number, number)


means(
    one_axis={
        "row | [horizontal] line": Axis.ROWS,
        "column | vertical line/row": Axis.COLUMNS,
        "TERSE: horizontal row": Axis.ROWS,
        "TERSE: vertical column": Axis.COLUMNS,
    },
    many_axis={
        "rows | [horizontal] lines": Axis.ROWS,
        "columns | vertical lines/rows": Axis.COLUMNS,
        "TERSE: numbers | horizontal rows": Axis.ROWS,
        "TERSE: letters | vertical columns": Axis.COLUMNS,
    },
    list_joint={"or": Join.OR, "and | plus": Join.LIST},
    outermost={"topmost | uppermost | highest": "top", "bottommost | lowest": "bottom"},
    row_label={"<digits> | <digits:one>": lambda digits: line(digits, Axis.ROWS)},
    column_label={"<letter>": lambda letter: line(letter + 1, Axis.COLUMNS)},
    nth={
        "[very] <number:ordinal>": line,
        "[very] last/final": line(-1),
        "IDIOM: <ordinal> [to | from] [the] last/end": lambda ordinal: line(-ordinal),
        "IDIOM: next to [the] last | penultimate": line(-2),
    },
)
means(outermost={"leftmost": "left", "rightmost": "right"})
joins("axis", "<one_axis> | <many_axis>")
joins("label", "[[of] number | numbered] <row_label>")
joins("label", "[[of | with] [the] letter | numbered] <column_label>")


@rule("nth", "[very | far | most | extreme | furthest] <side> [most] | <side:outermost>")
@rule("nth", "IDIOM: <ordinal> [from/to [the]] <side> [most]")
def _from_side(side: str, ordinal: int = 1) -> Run:
    axis = Axis.ROWS if side in Axis.ROWS.value else Axis.COLUMNS
    return line(ordinal if side == axis.value[0] else -ordinal, axis)


@rule("label_run", "[from] <one:label> [[up] to [and including] [LINE] <other:label> [inclusive]]")
@rule("label_run", "between <one:label> and/to [LINE] <other:label> [inclusive]")
@rule("nth_run", "<one:nth> [to [the] <other:nth>]")
def run_of(one: Run, other: Run | None = None) -> Run:
    other = other or one
    need(None in (one.axis, other.axis) or one.axis is other.axis, "from a row to a column")
    return Run(one.axis or other.axis, one.first, other.last)


@rule("labels", "<label_run> [[<list_joint>] <rest:labels>]")
@rule("nths", "<nth_run> [[<list_joint>] [the] <rest:nths>]")
def _runs(run: Run, joint: Join | None = None, rest: Runs = Runs(())) -> Runs:
    need(len({each.axis for each in (run, *rest.each)} - {None}) < 2, "rows listed with columns")
    return Runs((run, *rest.each), joint or rest.join)


@rule("lines", "[whole | numbered | number | letter] <called:axis> [either] <runs:labels>")
@rule("lines", "<runs:labels-countable> <called:many_axis>")
@rule("lines", "TERSE: (area | range | square | letter) <runs:labels-countable>")
@rule("lines", "TERSE: <runs:labels-countable> ('s | area | range | square | letters)")
@rule("zone", "TERSE: the <runs:labels> <called:axis> [OFBOARD]")
@rule("spot", "TERSE: IN the <runs:labels> 's")
@rule("stretch", "IDIOM: under/below [the] letter/column <runs:labels>")
@rule("bare_lines", "^ <runs:labels>")
def lines(setting: Setting, runs: Runs, called: Axis | None = None) -> Where | Doubt:
    if not (axis := next((run.axis for run in runs.each if run.axis), called)):
        raise Nonsense("rows or columns?")
    size = axis.size(setting)

    def index(line: int) -> int:
        return min(max(line - 1 if line >= 0 else size + line, 0), size - 1)

    ends = (sorted(map(index, run[1:])) for run in runs.each)
    parts = tuple(axis.squares(setting, range(low, high + 1)) for low, high in ends)
    where = Where(parts, runs.join, labelled=True)
    for off in (abs(end) for run in runs.each for end in run[1:] if not 0 < abs(end) <= size):
        return Doubt(off_board(setting.board, off - 1, rows=axis is Axis.ROWS), [where])
    return where


@rule("lines", "<labels> [numbered] <_:one_axis>")
def _label_first(setting: Setting, labels: Runs) -> Where | Doubt:
    need(labels.several or not labels.ends, "“one row” and “a column” are not labels")
    return lines(setting, labels)


@rule("lines", "<nths> <called:one_axis> | <nths+several> <called:many_axis>")
@rule("lines", "<nths+ends> <depth:number> [most] <called:axis>")
@rule("lines", "<depth:number> <nths+ends> <called:many_axis>")
@rule("lines", "<depth:number> <called:many_axis> TOWARD the <nths+ends> [side | edge]")
def _counted(setting: Setting, nths: Runs, called: Axis, depth: int | None = None) -> Where | Doubt:
    need(called is Axis.ROWS or nths.each[0].axis is not Axis.ROWS or depth, "no column is on top")
    return lines(setting, nths if depth is None else nths.deepened(depth), called)


@rule("lines", "STRAINED: <side> <number>")
def _top_three(setting: Setting, side: str, number: int) -> Doubt:
    return doubts.ambiguous(lines(setting, Runs((_from_side(side),)).deepened(number)))


@rule("lines", "<nths+ends-several> <called:many_axis>")
def _some_outer(setting: Setting, nths: Runs, called: Axis) -> Doubt:
    guesses = (_counted(setting, nths, called, depth) for depth in (5, 3, 2))
    return doubts.unsure(t("Say how many rows or columns you mean."), *guesses)


@rule("lines", "<ordinal> <called:one_axis> [down | up | in] from/on/at [the] <side> [edge | side]")
@rule("lines", "<ordinal> <called:one_axis> down/across")
@rule("lines", "IDIOM: <called:one_axis> (furthest [to/on the] | at/on the very/far) <side>")
def _so_far_in(setting: Setting, called: Axis, ordinal: int = 1, side: str = "") -> Where | Doubt:
    return lines(setting, Runs((_from_side(side, ordinal) if side else line(ordinal),)), called)


@rule("lines", "(centre/inner [<number>] | <number> centre/inner) <many_axis>")
def _middle(setting: Setting, axis: Axis, number: int | None = None) -> Where | Doubt:
    size = axis.size(setting)
    found = regions.middle(size) if number is None else regions.central(size, number)
    if found or number is None:
        return Where((axis.squares(setting, found),), labelled=True)
    nearest = _middle(setting, axis, number + 1 if number < size else None)
    return doubts.unsure(t("That many lines cannot lie at the very middle of this board."), nearest)


means(lines={"centre <one_axis>": lambda setting, axis: _middle(setting, axis, 1)})


@rule("lines", "outer/edge [2] <many_axis>")
def _outermost(setting: Setting, axis: Axis) -> Where | Doubt:
    return lines(setting, Runs((line(1), line(-1))), axis)


@rule("lines", "IDIOM: <parity> [and <other:parity>] [numbered | number] <axis>")
@rule("lines", "<axis> (with [a] <parity> number | THAT is <parity> [numbered])")
@rule("lines", "STRAINED: <parity> number")
def _odd_or_even(
    setting: Setting, parity: Amount, axis: Axis = Axis.ROWS, other: Amount | None = None
) -> Where:
    parts = tuple(axis.numbered(setting, each) for each in (parity, other) if each)
    return Where(parts, Join.BOTH if other else Join.OR, labelled=True)
