"""Rows and columns. Letters are columns and numbers are rows, whatever the asker calls them."""

from collections.abc import Iterable
from typing import NamedTuple

from battleship.board import Squares
from battleship.intel import regions
from battleship.intel.checks import off_board
from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.senses import Amounts, Join, Scope
from battleship.intel.tree import Amount

ROWS, COLUMNS = "rows", "columns"
_AXES = {"top": ROWS, "bottom": ROWS, "left": COLUMNS, "right": COLUMNS}


class Run(NamedTuple):
    """Lines counted from 1 or, if negative, from the far side. The axis may not be known yet."""

    axis: str | None
    first: int
    last: int


class Runs(NamedTuple):
    each: tuple[Run, ...]
    join: Join = Join.OR


class Lines(NamedTuple):
    axis: str
    parts: tuple[Squares, ...]
    join: Join = Join.OR


def size_of(scope: Scope, axis: str) -> int:
    return scope.board.height if axis == ROWS else scope.board.width


def squares_of(scope: Scope, axis: str, lines: Iterable[int]) -> Squares:
    return (regions.rows if axis == ROWS else regions.columns)(scope.board, lines)


def _index(scope: Scope, axis: str, line: int) -> int:
    size = size_of(scope, axis)
    if not 0 < abs(line) <= size:
        raise off_board(scope.board, abs(line) - 1, rows=axis == ROWS)
    return line - 1 if line > 0 else size + line


def _made(scope: Scope, runs: Runs, called: str | None = None) -> Lines | None:
    axes = {run.axis or called for run in runs.each}
    axis = axes.pop()
    if axes or axis is None:
        return None
    ends = (sorted(_index(scope, axis, n) for n in (run.first, run.last)) for run in runs.each)
    parts = tuple(squares_of(scope, axis, range(low, high + 1)) for low, high in ends)
    return Lines(axis, parts, runs.join)


means("axis", {"row | rows": ROWS, "column | columns": COLUMNS})
means("one_axis", {"ROW | horizontal line/row": ROWS, "column | vertical line/row/column": COLUMNS})
means("many_axis", {"ROWS": ROWS, "columns": COLUMNS})
passes("any_axis", "<one_axis>", "<many_axis>")


@rule("label", "[[of] number | numbered] <number>")
def _row(number: int) -> Run:
    return Run(ROWS, number, number)


@rule("label", "[[of | with] [the] letter | numbered | lettered] <letter>")
def _column(letter: int) -> Run:
    return Run(COLUMNS, letter + 1, letter + 1)


@rule("nth", "<ordinal>")
def _nth(ordinal: int) -> Run:
    return Run(None, ordinal, ordinal)


@rule("nth", "[very] last/final")
@rule("nth", "<ordinal> [to | from] [the] last", cost=-1)
def _from_last(ordinal: int = 1) -> Run:
    return Run(None, -ordinal, -ordinal)


@rule(
    "nth", "[very | far | most | extreme | furthest | farthest] <side> [most]", "<side:outermost>"
)
@rule("nth", "<ordinal> from/to [the] <side>", cost=-1)
def _from_side(side: str, ordinal: int = 1) -> Run:
    line = ordinal if side in ("top", "left") else -ordinal
    return Run(_AXES[side], line, line)


means("nth", {"very first": Run(None, 1, 1), "next to last | penultimate": Run(None, -2, -2)})
means("outermost", {"topmost | uppermost | highest": "top", "bottommost | lowest": "bottom"})
means("outermost", {"leftmost": "left", "rightmost": "right"})


@rule("label_run", "<one:label> [[up] to [LINE] <other:label> [inclusive]]")
@rule("label_run", "between <one:label> and/to [LINE] <other:label> [inclusive]")
@rule("label_run", "from <one:label> [up] to [LINE] <other:label> [inclusive]")
@rule("nth_run", "<one:nth> [to [the] <other:nth>]")
def _run(one: Run, other: Run | None = None) -> Run | None:
    if other is None:
        return one
    return Run(one.axis, one.first, other.last) if one.axis == other.axis else None


@rule("labels", "<run:label_run> [[<list_joint>] <rest:labels>]")
@rule("nths", "<run:nth_run> [[<list_joint>] [the] <rest:nths>]")
def _runs(run: Run, list_joint: Join | None = None, rest: Runs | None = None) -> Runs | None:
    if rest is None:
        return Runs((run,))
    if run.axis and rest.each[0].axis and run.axis != rest.each[0].axis:
        return None
    later = rest.join if len(rest.each) > 1 else Join.LIST
    return Runs((run, *rest.each), list_joint or later)


@rule("lines", "<called:any_axis> [either] <labels>", "the <labels> <called:one_axis>")
def _labelled(scope: Scope, called: str, labels: Runs) -> Lines | None:
    return _made(scope, labels)


@rule("lines", "<labels> <called:one_axis>")
def _label_first(scope: Scope, labels: Runs, called: str) -> Lines | None:
    """ "C column", but "one row" and "a column" are not labels."""
    return None if [run[1:] for run in labels.each] == [(1, 1)] else _made(scope, labels)


@rule("lines", "<labels> <called:many_axis>")
def _labels_first(scope: Scope, labels: Runs, called: str) -> Lines | None:
    """ "The A to C columns", but "in 2 rows" counts them."""
    run = labels.each[0]
    counted = run.axis == ROWS and (len(labels.each) > 1 or run.first == run.last)
    return None if counted else _made(scope, labels)


@rule("lines", "<nths> <called:one_axis>")
def _counted(scope: Scope, nths: Runs, called: str) -> Lines | None:
    return _made(scope, nths, called) if called != COLUMNS or nths.each[0].axis != ROWS else None


@rule("lines", "<nths> <called:many_axis>")
def _several_counted(scope: Scope, nths: Runs, called: str) -> Lines | None:
    """ "The top rows" does not say how many."""
    vague = len(nths.each) == 1 and nths.each[0].first == nths.each[0].last
    return None if vague else _counted(scope, nths, called)


@rule("lines", "<ordinal> <called:one_axis> (from/on/at [the] <side> | down | across)")
@rule(
    "lines",
    "<called:one_axis> (furthest/farthest [to/on the] | at/on the very/far) <side>",
    cost=-1,
)
def _counted_from(scope: Scope, called: str, ordinal: int = 1, side: str = "") -> Lines | None:
    run = _from_side(side, ordinal) if side else _nth(ordinal)
    return _made(scope, Runs((run,)), called)


@rule(
    "lines",
    "<side:end> <number> [most] <called:any_axis>",
    "<number> <side:end> <called:many_axis>",
)
@rule("lines", "<number> <called:many_axis> (on/at/from | closest/nearest to) the <side:end>")
def _outer(scope: Scope, side: Run, number: int, called: str) -> Lines | None:
    if not number:
        return None
    return _made(scope, Runs((side._replace(last=side.first * number),)), called)


@rule("lines", "<one:end> <number> <called:many_axis> <list_joint> [the] <other:end> <more:number>")
@rule("lines", "<one:end> <list_joint> [the] <other:end> <number> <called:many_axis>", cost=-2)
def _both_ends(
    scope: Scope, one: Run, other: Run, number: int, called: str, list_joint: Join, more: int = 0
) -> Lines | None:
    runs = (
        one._replace(last=one.first * number),
        other._replace(last=other.first * (more or number)),
    )
    return _made(scope, Runs(runs, list_joint), called) if number else None


@rule("end", "<nth>")
def _end(nth: Run) -> Run | None:
    return nth if abs(nth.first) == 1 else None


@rule("lines", "centre [<number>] <called:many_axis>", "<number> centre <called:many_axis>")
def _middle(scope: Scope, called: str, number: int | None = None) -> Lines | None:
    size = size_of(scope, called)
    lines = regions.middle(size) if number is None else regions.central(size, number)
    return Lines(called, (squares_of(scope, called, lines),)) if lines else None


@rule("lines", "centre <called:one_axis>")
def _middle_line(scope: Scope, called: str) -> Lines | None:
    return _middle(scope, called, 1)


@rule("lines", "outer/outermost/outside/edge [2] <called:many_axis>")
def _outermost(scope: Scope, called: str) -> Lines | None:
    return _made(scope, Runs((Run(called, 1, 1), Run(called, -1, -1))))


def _numbered(scope: Scope, axis: str, amounts: Amounts) -> Lines | None:
    lines = [n for n in range(size_of(scope, axis)) if any(n + 1 in each for each in amounts)]
    return Lines(axis, (squares_of(scope, axis, lines),)) if lines else None


@rule("lines", "<parity> [numbered | number | lettered] <called:any_axis>")
@rule("lines", "<called:any_axis> (with [a/an] <parity> number | THAT is <parity>)")
def _odd_or_even(scope: Scope, parity: Amount, called: str) -> Lines | None:
    return _numbered(scope, called, (parity,))


@rule("lines", "<one:parity> or [a/an] <other:parity> [numbered] <called:any_axis>")
def _odd_or_even_choice(scope: Scope, one: Amount, other: Amount, called: str) -> Lines | None:
    return _numbered(scope, called, (scope.choose(one, other),))


@rule(
    "lines",
    "LINE [number | numbered] (MORE/longer than <above:number> | LESS/shorter than <below:number>)",
)
def _compared(scope: Scope, above: int = 0, below: int = 27) -> Lines | None:
    return _numbered(scope, ROWS, (Amount(above + 1, below - 1),))


@rule("lines", "letter <letter>", cost=1)
@rule("stretch", "under/below/beneath [the] letter/column <letter>")
def _lettered(scope: Scope, letter: int) -> Lines | None:
    return _made(scope, Runs((_column(letter),)))


@rule("bare_lines", "[either] <labels>")
def _bare(scope: Scope, labels: Runs) -> Lines | None:
    return _made(scope, labels)


@rule("stretch", "between [the] <one:line_end> and/to [the] <other:later_end> [inclusive]")
@rule("stretch", "from [the] <one:line_end> to [the] <other:later_end> [inclusive]")
@rule("lines", "<one:nth_line> to [the] <other:nth_line>")
def _stretch(scope: Scope, one: Run, other: Run) -> Lines | None:
    run = _run(one, other)
    return run and _made(scope, Runs((run,)))


@rule("stretch", "between [the] <one:nth> and [the] <other:nth> <called:any_axis>")
def _stretch_of(scope: Scope, one: Run, other: Run, called: str) -> Lines | None:
    return _stretch(scope, _nth_line(one, called), _nth_line(other, called))


@rule("nth_line", "<nth> <called:one_axis>")
def _nth_line(nth: Run, called: str) -> Run:
    return nth._replace(axis=nth.axis or called)


@rule("lines", "LINE (MORE than <after:letter> | LESS than <before:letter>)")
def _compared_columns(scope: Scope, after: int = -1, before: int = 26) -> Lines | None:
    return _numbered(scope, COLUMNS, (Amount(after + 2, before),))


passes("line_end", "LINE <label>", "<label> row/column", "<nth_line>")
rule("line_end", "[letter] <letter>")(_column)
# A bare number may as well be a length, as in "any ship above 5".
rule("line_end", "<number>", cost=3)(_row)
passes("later_end", "<line_end>", "<label>")

Way = tuple[str | None, int]
"""The axis that a direction suits, if only one does, and its sign."""

means(
    "way",
    {
        "above [of] | over | higher [up] [OFBOARD] than | further/farther up/north than | north of "
        "| up from | on top of": (
            ROWS,
            -1,
        ),
        "below/under [of] | underneath | beneath | lower [down] [OFBOARD] than "
        "| further/farther down/south than | south of | down from": (
            ROWS,
            1,
        ),
        "[to/on/at/in the] left/west [side] of/from/than/to | further/farther/more left than": (
            COLUMNS,
            -1,
        ),
        "[to/on/at/in the] right/east [side] of/from/than/to | further/farther/more right than": (
            COLUMNS,
            1,
        ),
        "before | earlier than": (None, -1),
        "after | past | beyond | later than": (None, 1),
    },
)
means(
    "onward",
    {
        "or/and (above [it | that] | up | upward/upwards | higher up)": (ROWS, -1),
        "or/and (below/under/beneath [it | that] | down | downward/downwards)": (ROWS, 1),
        "or/and [to the | further] left [of it]": (COLUMNS, -1),
        "or/and [to the | further] right [of it]": (COLUMNS, 1),
        "or/and (before [it | that] | earlier | less)": (None, -1),
        "or/and (after [it | that] | later | beyond | greater | more) | [and] onward/onwards "
        "| plus": (
            None,
            1,
        ),
        # A higher row may be nearer the top, or have a higher number.
        "or/and higher/lower": [(ROWS, -1), (ROWS, 1)],
    },
)


means("onward", {"or higher OFBOARD": (ROWS, -1), "or lower OFBOARD": (ROWS, 1)}, cost=-1)


def _past(scope: Scope, line: Run, way: Way, included: bool) -> Lines | None:
    axis, sign = line.axis, way[1]
    if axis is None or way[0] not in (None, axis):
        return None
    start = _index(scope, axis, line.first) + sign * (not included)
    lines = range(start, size_of(scope, axis)) if sign > 0 else range(start + 1)
    if not lines:
        raise off_board(scope.board, size_of(scope, axis), rows=axis == ROWS)
    return Lines(axis, (squares_of(scope, axis, lines),))


@rule("stretch", "<way> [the] <line:line_end>")
@rule("lines", "LINE <way> [LINE] <line:label>")
def beyond(scope: Scope, way: Way, line: Run) -> Lines | None:
    return _past(scope, line, way, included=False)


@rule("stretch", "IN or <way> [the] <line:line_end>", "from [the] <line:line_end> <way:onward>")
@rule("lines", "LINE <line:label> <way:onward>", "<line:nth_line> <way:onward>", cost=-1)
def _onward(scope: Scope, way: Way, line: Run) -> Lines | None:
    return _past(scope, line, way, included=True)


@rule("stretch", "from [the] <line:line_end> (down | downward/downwards | on)")
def _down_from(scope: Scope, line: Run) -> Lines | None:
    return _past(scope, line, (None, 1), included=True)


@rule("stretch", "<way> [the] (centre | halfway | midline | equator) [line | point] [OFBOARD]")
def _past_the_middle(scope: Scope, way: Way) -> Lines | None:
    axis, sign = way
    if axis is None:
        return None
    side = {ROWS: ("top", "bottom"), COLUMNS: ("left", "right")}[axis][sign > 0]
    return Lines(axis, (regions.half(scope.board, side),))


@rule("stretch", "<one:way> or <other:way> [the] <line:line_end>")
def _which_way(scope: Scope, one: Way, other: Way, line: Run) -> Lines | None:
    return beyond(scope, scope.choose(one, other), line)
