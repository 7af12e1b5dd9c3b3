"""All that lies one way from a line, or between two: "above row 4", "from C onwards"."""

from typing import NamedTuple

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.lines import Axis, Run, Runs, lines, run_of
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.places import Where
from battleship.intel.english.parser.chart import Doubt, need


class Way(NamedTuple):
    """A direction from a line, with the axis that it suits if only one does."""

    axis: Axis | None
    sign: int
    included: bool = False


_UP, _DOWN = Way(Axis.ROWS, -1), Way(Axis.ROWS, 1)
_LEFT, _RIGHT = Way(Axis.COLUMNS, -1), Way(Axis.COLUMNS, 1)
_BEFORE, _AFTER = Way(None, -1), Way(None, 1)
means(
    way={
        "above [of] | higher (up [OFBOARD] | OFBOARD) than | further up/north than | north of "
        "| up from | on top of": _UP,
        "below [of] | lower (down [OFBOARD] | OFBOARD) than | further down/south than | south of "
        "| down from": _DOWN,
        "[to/on/at/in the] left/west [side] of/from/than/to | further/more left than": _LEFT,
        "[to/on/at/in the] right/east [side] of/from/than/to | further/more right than": _RIGHT,
        "before | earlier than | prior to": _BEFORE,
        "after | past | beyond | later than": _AFTER,
    },
    # Before a bare number these speak of length: "any ship over 5".
    weak_way={"over | higher than": _UP, "under [of] | lower than": _DOWN},
    order={
        "more/greater/longer than": _AFTER,
        "less/shorter than": _BEFORE,
        "at least | more/greater than or equal to": Way(None, 1, included=True),
        "at most | less than or equal to | up to [and including]": Way(None, -1, included=True),
    },
    onward={
        "or/and (above [it | that] | up | higher up | higher OFBOARD)": _UP,
        "or/and (below/under [it | that] | down | lower down | lower OFBOARD)": _DOWN,
        "or/and [to the | further] left [of it]": _LEFT,
        "or/and [to the | further] right [of it]": _RIGHT,
        "or/and (before [it | that] | earlier | less)": _BEFORE,
        "or/and (after [it | that] | later | beyond | greater | more) | [and] onward/onwards "
        "| plus": _AFTER,
        # A higher row may be nearer the top, or have a higher number.
        "TERSE: or/and higher/lower": [_UP, _DOWN],
    },
    named_line={"<nth> <one_axis>": lambda nth, axis: nth._replace(axis=nth.axis or axis)},
    lines={"LINE [number] equal to <label>": lambda setting, label: lines(setting, Runs((label,)))},
)
joins("named_line", "LINE <label> | <label> row/column/line")
joins("line", "<named_line> | [letter] <column_label>", "LOOSE: [number] <row_label>")


@rule("line", "TERSE: [number] <row_label>")
def _bare_row(setting: Setting, label: Run) -> Run:
    """Where the enemy picks the lengths, "between 3 and 5" is as likely to be one of those."""
    need(setting.lengths, "it may be a length")
    return label


@rule("stretch", "between [the] <one:line> and/to [the] (<other:line> | <other:label>) [inclusive]")
@rule("stretch", "from [the] <one:line> [down/up] to [the] <other:line>/<other:label> [inclusive]")
@rule("stretch", "between [the] <one:nth> and [the] <other:nth> <called:axis>")
def _stretch(setting: Setting, one: Run, other: Run, called: Axis | None = None) -> Where | Doubt:
    return lines(setting, Runs((run_of(one, other),)), called)


@rule("stretch", "IDIOM: strictly <way> [the] <line>")
@rule("stretch", "<way> (<line> | the <named_line> | the letter <line:column_label>)")
@rule("stretch", "<weak_way> [the] <named_line>")
@rule("stretch", "<way:order> (LINE <line:label> | <line:column_label>)")
@rule("lines", "LINE (<way> [LINE] | [number | numbered | letter] <way:order>) <line:label>")
def beyond(setting: Setting, way: Way, line: Run) -> Where | Doubt:
    axis = line.axis or Axis.ROWS
    at = line.first - 1 if line.first > 0 else axis.size(setting) + line.first
    if not 0 <= at < axis.size(setting):
        return lines(setting, Runs((line,)))

    def past(axis: Axis) -> Where:
        start = at + way.sign * (not way.included)
        found = range(start, axis.size(setting)) if way.sign > 0 else range(start + 1)
        return Where((axis.squares(setting, found),), labelled=True)

    named = way.axis or axis
    return past(axis) if named is axis else doubts.turned(past(axis), past(named))


@rule("stretch", "IDIOM: right/just/directly/immediately <way> [the] <line>")
def _just_beyond(setting: Setting, way: Way, line: Run) -> Doubt:
    nearest = line._replace(first=line.first + way.sign, last=line.last + way.sign)
    return doubts.ambiguous(lines(setting, Runs((nearest,))), beyond(setting, way, line))


@rule("lines", "LINE [number | numbered] <weak_way> <line:label>")
def _higher_line(setting: Setting, way: Way, line: Run) -> Doubt:
    """A row higher than 4 may be nearer the top, or have a higher number."""
    return doubts.ambiguous(*(beyond(setting, Way(None, n * way.sign), line) for n in (-1, 1)))


@rule("stretch", "IN or <way> [the] <line> | from [the] <line> (<way:onward> | down | on)")
@rule("lines", "IDIOM: <named_line> <way:onward>")
@rule("bare_lines", "^ <line:label> <way:onward>")
def _onward(setting: Setting, line: Run, way: Way = _AFTER) -> Where | Doubt:
    return beyond(setting, way._replace(included=True), line)


@rule("stretch", "(<way+axis> | <weak_way>) [the] MIDLINE [OFBOARD]")
def _past_the_middle(setting: Setting, way: Way) -> Where:
    return Where((regions.half(setting.board, (way.axis or Axis.ROWS).value[way.sign > 0]),))


@rule("stretch", "<one:way> or <other:way> [the] <line>")
def _which_way(setting: Setting, one: Way, other: Way, line: Run) -> Doubt:
    return doubts.choice(beyond(setting, one, line), beyond(setting, other, line))
