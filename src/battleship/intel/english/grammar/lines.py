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
from battleship.intel.english.meaning.numbers import bounded
from battleship.intel.english.meaning.phrases import Degree, Join
from battleship.intel.english.meaning.places import Where
from battleship.intel.english.parser.chart import Doubt, Nonsense, need
from battleship.intel.english.parser.costs import IDIOM, STRAINED, TERSE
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


class Run(NamedTuple):
    """Lines counted from 1 or, if negative, from the far side. The axis may not be known yet."""

    axis: Axis | None
    first: int
    last: int


class Runs(NamedTuple):
    each: tuple[Run, ...]
    join: Join = Join.LIST


class Way(NamedTuple):
    """A direction from a line, with the axis that it suits if only one does."""

    axis: Axis | None
    sign: int
    included: bool = False


means(
    "one_axis", {"row | [horizontal] line": Axis.ROWS, "column | vertical line/row": Axis.COLUMNS}
)
means(
    "many_axis",
    {"rows | [horizontal] lines": Axis.ROWS, "columns | vertical lines/rows": Axis.COLUMNS},
)
means("many_axis", {"numbers": Axis.ROWS, "letters": Axis.COLUMNS}, TERSE)
means("one_axis", {"horizontal row": Axis.ROWS, "vertical column": Axis.COLUMNS}, TERSE)
means("many_axis", {"horizontal rows": Axis.ROWS, "vertical columns": Axis.COLUMNS}, TERSE)
joins("axis", "<one_axis>", "<many_axis>")
means("list_joint", {"or": Join.OR, "and | plus": Join.LIST})


@rule("label", "[[of] number | numbered] <number:row_number>")
def _row(number: int) -> Run:
    return Run(Axis.ROWS, number, number)


joins("row_number", "<digits>", "<digits:one>")


@rule("label", "[[of | with] [the] letter | numbered] <letter>")
def _column(letter: int) -> Run:
    return Run(Axis.COLUMNS, letter + 1, letter + 1)


@rule("nth", "[very] <ordinal>")
def _nth(ordinal: int) -> Run:
    return Run(None, ordinal, ordinal)


@rule("nth", "[very] last/final")
@rule("nth", "<ordinal> [to | from] [the] last/end", cost=IDIOM)
def _from_last(ordinal: int = 1) -> Run:
    return Run(None, -ordinal, -ordinal)


@rule("nth", "[very | far | most | extreme | furthest] <side> [most]", "<side:outermost>")
@rule("nth", "<ordinal> [from/to [the]] <side> [most]", cost=IDIOM)
def _from_side(side: str, ordinal: int = 1) -> Run:
    axis = Axis.ROWS if side in Axis.ROWS.value else Axis.COLUMNS
    line = ordinal if side == axis.value[0] else -ordinal
    return Run(axis, line, line)


means("nth", {"next to [the] last | penultimate": Run(None, -2, -2)}, IDIOM)
means("outermost", {"topmost | uppermost | highest": "top", "bottommost | lowest": "bottom"})
means("outermost", {"leftmost": "left", "rightmost": "right"})


@rule("label_run", "[from] <one:label> [[up] to [and including] [LINE] <other:label> [inclusive]]")
@rule("label_run", "between <one:label> and/to [LINE] <other:label> [inclusive]")
@rule("nth_run", "<one:nth> [to [the] <other:nth>]")
def _run(one: Run, other: Run | None = None) -> Run:
    if other is None:
        return one
    need(None in (one.axis, other.axis) or one.axis is other.axis, "from a row to a column")
    return Run(one.axis or other.axis, one.first, other.last)


@rule("labels", "<run:label_run> [[<list_joint>] <rest:labels>]")
@rule("nths", "<run:nth_run> [[<list_joint>] [the] <rest:nths>]")
def _runs(run: Run, list_joint: Join | None = None, rest: Runs = Runs(())) -> Runs:
    need(len({each.axis for each in (run, *rest.each)} - {None}) < 2, "rows listed with columns")
    return Runs((run, *rest.each), list_joint or rest.join)


@rule("lines", "<called:axis> [either] <runs:labels>")
@rule("lines", "(whole | numbered | number | letter) <called:axis> <runs:labels>")
@rule("lines", "(area | range | square | letter) <runs:lettered>", cost=TERSE)
@rule("lines", "<runs:lettered> ('s | area | range | square | letters)", cost=TERSE)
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
    for line in (abs(line) for run in runs.each for line in run[1:]):
        if not 0 < line <= size:
            return Doubt(off_board(setting.board, line - 1, rows=axis is Axis.ROWS), [where])
    return where


@rule("lettered", "<labels>")
def _not_a_count(labels: Runs) -> Runs:
    """Beside another noun, one number is a count or a length: "3 squares"."""
    run = labels.each[0]
    need(run.axis is Axis.COLUMNS or run.first != run.last, "a number of things")
    return labels


@rule("lines", "<labels> [numbered] <called:one_axis>")
def _label_first(setting: Setting, labels: Runs, called: Axis) -> Where | Doubt:
    need([run[1:] for run in labels.each] != [(1, 1)], "“one row” and “a column” are not labels")
    return lines(setting, labels)


rule("lines", "<runs:lettered> <called:many_axis>")(lines)
rule("zone", "the <runs:labels> <called:axis> [OFBOARD]", cost=TERSE)(lines)
rule("spot", "IN the <runs:labels> 's", cost=TERSE)(lines)


@rule("lines", "<nths> <called:one_axis>", "<nths:several_nths> <called:many_axis>")
def _counted(setting: Setting, nths: Runs, called: Axis) -> Where | Doubt:
    need(called is Axis.ROWS or nths.each[0].axis is not Axis.ROWS, "no column is at the top")
    return lines(setting, nths, called)


@rule("several_nths", "<nths>")
def _several(nths: Runs) -> Runs | Doubt:
    (run, *more) = nths.each
    if more or run.first != run.last:
        return nths
    need(abs(run.first) == 1, "one line is not several")
    guesses = (Runs((run._replace(last=run.first * n),)) for n in (5, 3, 2))
    return doubts.unsure(t("Say how many rows or columns you mean."), *guesses)


@rule(
    "lines",
    "<ordinal> <called:one_axis> ([down | up | in] from/on/at [the] <side> [edge | side] | down "
    "| across)",
)
@rule("lines", "<called:one_axis> (furthest [to/on the] | at/on the very/far) <side>", cost=IDIOM)
def _counted_from(
    setting: Setting, called: Axis, ordinal: int = 1, side: str = ""
) -> Where | Doubt:
    return lines(setting, Runs((_from_side(side, ordinal) if side else _nth(ordinal),)), called)


@rule(
    "lines",
    "<ends:nths> <number> [most] <called:axis>",
    "<number> <ends:nths> <called:many_axis>",
    "<number> <called:many_axis> (on/at/from/to | closest/nearest to) the <ends:nths> [side "
    "| edge]",
)
def _outer(setting: Setting, ends: Runs, number: int, called: Axis) -> Where | Doubt:
    need(number and all(abs(run.first) == abs(run.last) == 1 for run in ends.each), "not an end")
    runs = tuple(run._replace(last=run.first * number) for run in ends.each)
    return lines(setting, ends._replace(each=runs), called)


@rule("lines", "centre/inner [<number>] <axis:many_axis>", "<number> centre/inner <axis:many_axis>")
def _middle(setting: Setting, axis: Axis, number: int | None = None) -> Where | Doubt:
    size = axis.size(setting)
    found = regions.middle(size) if number is None else regions.central(size, number)
    if found or number is None:
        return Where((axis.squares(setting, found),), labelled=True)
    nearest = _middle(setting, axis, number + 1) if number < size else _middle(setting, axis)
    return doubts.unsure(t("That many lines cannot lie at the very middle of this board."), nearest)


@rule("lines", "centre <axis:one_axis>")
def _middle_line(setting: Setting, axis: Axis) -> Where | Doubt:
    return _middle(setting, axis, 1)


@rule("lines", "outer/edge [2] <axis:many_axis>")
def _outermost(setting: Setting, axis: Axis) -> Where | Doubt:
    return lines(setting, Runs((Run(axis, 1, 1), Run(axis, -1, -1))))


def _numbered(setting: Setting, axis: Axis, amount: Amount) -> Squares:
    return axis.squares(setting, (n for n in range(axis.size(setting)) if n + 1 in amount))


@rule("lines", "<parity> [and <other:parity>] [numbered | number] <axis>", cost=IDIOM)
@rule("lines", "<axis> (with [a] <parity> number | THAT is <parity> [numbered])")
@rule("lines", "<parity> number", cost=STRAINED)
def _odd_or_even(
    setting: Setting, parity: Amount, axis: Axis = Axis.ROWS, other: Amount | None = None
) -> Where:
    parts = tuple(_numbered(setting, axis, each) for each in (parity, other) if each)
    return Where(parts, Join.BOTH if other else Join.OR, labelled=True)


@rule("lines", "LINE [number | numbered | letter] <degree:order> <line:label>")
@rule("stretch", "<degree:order> (LINE <line:label> | <line:letter_label>)")
def _compared(setting: Setting, degree: Degree, line: Run) -> Where:
    axis = line.axis or Axis.ROWS
    return Where((_numbered(setting, axis, bounded(degree, line.first)[0]),), labelled=True)


rule("letter_label", "<letter>")(_column)
means(
    "order",
    {
        "more/greater/longer than": Degree(1, strict=True),
        "less/shorter than": Degree(-1, strict=True),
        "at least | more/greater than or equal to": Degree(1),
        "at most | less than or equal to | up to": Degree(-1),
        "equal to": Degree(0),
    },
)


@rule("line", "<nth> <called:one_axis>")
def _nth_line(nth: Run, called: Axis) -> Run:
    return nth._replace(axis=nth.axis or called)


joins(
    "line",
    "LINE <label>",
)
rule("line", "[letter] <letter>")(_column)
rule("line", "[number] <number:digits>", cost=TERSE)(_row)


@rule("stretch", "between [the] <one:line> and/to [the] (<other:line> | <other:label>) [inclusive]")
@rule(
    "stretch",
    "from [the] <one:line> [down | up] to [the] (<other:line> | <other:label>) [inclusive]",
)
@rule("stretch", "between [the] <one:nth> and [the] <other:nth> <called:axis>")
def _stretch(setting: Setting, one: Run, other: Run, called: Axis | None = None) -> Where | Doubt:
    return lines(setting, Runs((_run(one, other),)), called)


_UP, _DOWN = Way(Axis.ROWS, -1), Way(Axis.ROWS, 1)
_LEFT, _RIGHT = Way(Axis.COLUMNS, -1), Way(Axis.COLUMNS, 1)
means(
    "way",
    {
        "above [of] | higher (up [OFBOARD] | OFBOARD) than | further up/north than | north of "
        "| up from "
        "| on top of": _UP,
        "below [of] | lower (down [OFBOARD] | OFBOARD) than | further down/south than | south of "
        "| down from": _DOWN,
        "[to/on/at/in the] left/west [side] of/from/than/to | further/more left than": _LEFT,
        "[to/on/at/in the] right/east [side] of/from/than/to | further/more right than": _RIGHT,
        "before | earlier than | prior to": Way(None, -1),
        "after | past | beyond | later than": Way(None, 1),
    },
)
# Before a bare number these speak of length: "any ship over 5".
means("weak_way", {"over | higher than": _UP, "under [of] | lower than": _DOWN})
means(
    "onward",
    {
        "or/and (above [it | that] | up | higher up)": _UP,
        "or/and (below/under [it | that] | down | lower down)": _DOWN,
        "or/and [to the | further] left [of it]": _LEFT,
        "or/and [to the | further] right [of it]": _RIGHT,
        "or/and (before [it | that] | earlier | less)": Way(None, -1),
        "or/and (after [it | that] | later | beyond | greater | more) | [and] onward/onwards "
        "| plus": Way(None, 1),
        # A higher row may be nearer the top, or have a higher number.
        "or/and higher/lower": [_UP, _DOWN],
    },
)
means("onward", {"or higher OFBOARD": _UP, "or lower OFBOARD": _DOWN}, IDIOM)


@rule("stretch", "strictly <way> [the] <line>", cost=IDIOM)
@rule(
    "stretch",
    "<way> (<line> | the <line:named_line> | the letter <line:letter_label>)",
    "<way:weak_way> [the] <line:named_line>",
)
@rule("lines", "LINE <way> [LINE] <line:label>")
def beyond(setting: Setting, way: Way, line: Run) -> Where | Doubt:
    axis = line.axis or Axis.ROWS
    size = axis.size(setting)
    at = line.first - 1 if line.first > 0 else size + line.first
    if not 0 <= at < size:
        return lines(setting, Runs((line,)))

    def past(axis: Axis) -> Where:
        start = at + way.sign * (not way.included)
        found = range(start, axis.size(setting)) if way.sign > 0 else range(start + 1)
        return Where((axis.squares(setting, found),), labelled=True)

    if way.axis is None or way.axis is axis:
        return past(axis)
    return doubts.turned(past(axis), past(way.axis))


@rule("lines", "LINE [number | numbered] <way:weak_way> <line:label>")
def _higher_line(setting: Setting, way: Way, line: Run) -> Doubt:
    """A row higher than 4 may be nearer the top, or have a higher number."""
    sides = (beyond(setting, Way(None, sign), line) for sign in (-way.sign, way.sign))
    return doubts.ambiguous(*(side for side in sides if isinstance(side, Where)))


joins("named_line", "LINE <label>", "<label> row/column/line")
rule("named_line", "<nth> <called:one_axis>")(_nth_line)


@rule("stretch", "IN or <way> [the] <line>", "from [the] <line> <way:onward>")
@rule("lines", "<line:named_line> <way:onward>", cost=IDIOM)
@rule("bare_lines", "^ <line:label> <way:onward>")
@rule("stretch", "from [the] <line> (down | on)")
def _onward(setting: Setting, line: Run, way: Way = Way(None, 1)) -> Where | Doubt:
    return beyond(setting, way._replace(included=True), line)


@rule(
    "stretch",
    "(<way> | <way:weak_way>) [the] (centre | halfway | midline | equator) [line | point "
    "| mark] [OFBOARD]",
)
def _past_the_middle(setting: Setting, way: Way) -> Where:
    if way.axis is None:
        raise Nonsense("past the middle, but which way?")
    return Where((regions.half(setting.board, way.axis.value[way.sign > 0]),))


@rule("stretch", "<one:way> or <other:way> [the] <line>")
def _which_way(setting: Setting, one: Way, other: Way, line: Run) -> Doubt:
    sides = (beyond(setting, way, line) for way in (one, other))
    return doubts.choice(*(side.guesses[0] if isinstance(side, Doubt) else side for side in sides))


rule("stretch", "under/below [the] letter/column <runs:labels>", cost=IDIOM)(lines)
