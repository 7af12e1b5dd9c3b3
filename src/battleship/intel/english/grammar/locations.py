"""Saying that a ship is in a place."""

from battleship.board import Squares
from battleship.intel import regions
from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.lines import COLUMNS, Lines
from battleship.intel.english.grammar.places import Where
from battleship.intel.english.senses import Each, Join, Mark, Scope
from battleship.intel.logic import both
from battleship.intel.places import columns_of, rows_of
from battleship.intel.tree import ANY, In, Not, Test, Trait


def located(scope: Scope, where: Where) -> list[Test]:
    """The rival meanings of being there."""
    anywhere = In(scope.place(where.squares))
    if where.join in (Join.OR, Join.LIST) or len(where.parts) == 1:
        return [anywhere]
    tests = tuple(In(scope.place(part)) for part in where.parts)
    each = Each(tests, where.join is not Join.SOME, or_one_ship=where.join is Join.BOTH)
    return [each, anywhere] if where.join is Join.AND else [each]


def as_where(lines: Lines) -> Where:
    return Where(lines.parts, lines.join)


rule("spot", "<lines:stretch>")(as_where)
passes(
    "spot",
    "IN [like] <where>",
    "up/down/over in/on/at <where>",
    "[IN] [THE] area/square <where:stretched>",
)
passes("spot", "IN <where:stretched>", cost=1)
rule("stretched", "<lines:stretch>")(as_where)


@rule("spot", "in/on/at/within <lines:bare_lines>", cost=1)
def _bare_lines(lines: Lines) -> Where:
    return as_where(lines)


@rule("spot", "up [at/on the] top")
def _up_top(scope: Scope) -> Where:
    return Where((regions.half(scope.board, "top"),))


@rule("spot", "<one:stretch> and/but <other:stretch>", cost=-1)
def _both_stretches(one: Lines, other: Lines) -> Where | None:
    shared = as_where(one).squares & as_where(other).squares
    return Where((shared,)) if shared else None


@rule("location", "<where:spot>")
def _in(scope: Scope, where: Where) -> list[Test]:
    return located(scope, where)


@rule(
    "location",
    "(touch [to | on] | reach [to | as far as] | MOVE as far as | along [on] | in contact with) "
    "<where>",
)
def touching(scope: Scope, where: Where) -> list[Test]:
    return located(scope, Where((where.touched,)) if _as_edge(where) else where)


def _as_edge(where: Where) -> bool:
    return bool(where.touched) and where.join in (Join.OR, Join.LIST)


@rule("location", "(TOUCH | round | around | hit/hits/hitting) <where>", cost=1)
def _against(scope: Scope, where: Where) -> list[Test] | None:
    """ "Next to the wall" is on the edge, but "next to row 5" is not in it."""
    return touching(scope, where) if where.wall else None


@rule(
    "location",
    "(cross [into | over | to | with] | cover | covering | take up | use | enter/enters) <where>",
    "(MOVE | reach | stick/sticks/poke/pokes) ([in | on] to | into | onto) <where>",
    "(part | member) of <where>",
)
def _entering(scope: Scope, where: Where) -> list[Test] | None:
    """ "Does it go to the left?" is about the square beside the last hit, not about a half."""
    return None if where.bare else located(scope, where)


@rule("location", "across <where>")
def _across(scope: Scope, where: Where) -> list[Test]:
    return [each for test in located(scope, where) for each in (test, both(Trait.HORIZONTAL, test))]


@rule("location", "(off | outside [of] | out of | EXCEPT [IN]) <where>", cost=1)
def _outside(scope: Scope, where: Where) -> list[Test]:
    place = scope.place(where.squares)
    return [Not(In(place))] if where.thin else [Not(In(place)), Not(In(place, wholly=True))]


@rule("location", "away from <where>")
def _away(scope: Scope, where: Where) -> Test | None:
    return Not(In(scope.place(where.squares))) if where.thin else None


@rule("location", "entirely (outside [of] | off | out of | away from) <where>", cost=-1)
@rule(
    "location",
    "(avoid/avoids/avoiding | clear of | absent from "
    "| stay/stays/staying/keep (out of | off | clear of | away from)) <where>",
    cost=-1,
)
@rule("location", "[IN | touch] <where:neither>")
def _wholly_outside(scope: Scope, where: Where) -> Test:
    return Not(In(scope.place(where.squares)))


@rule("location", "[at least] partly (outside [of] | off | out of) <where>", cost=-1)
@rule("location", "IN (any | a | some | another) [other] LINE EXCEPT <where:numbered>", cost=-2)
def _partly_outside(scope: Scope, where: Where) -> Test:
    return Not(In(scope.place(where.squares), wholly=True))


@rule("location", "(cross | MOVE | reach) from <one:patch> ([in] to | into) <other:patch>")
@rule("location", "cross [the edge | the line] between <one:patch> and <other:patch>")
def _crossing(scope: Scope, one: Where, other: Where) -> Test | None:
    return None if one.bare else both(*(In(scope.place(each.squares)) for each in (one, other)))


@rule(
    "location", "(span | straddle/straddles/straddling | cross | bridge/bridges) <where>", cost=-1
)
def _straddling(scope: Scope, where: Where) -> Test | None:
    if len(where.parts) != 2 or where.join in (Join.OR, Join.SOME):
        return None
    return _crossing(scope, *(Where((part,)) for part in where.parts))


@rule("location", "(cross | span) the centre line", "in both halves")
def _astride(scope: Scope) -> list[Test]:
    pairs = (regions.SIDES[:2], regions.SIDES[2:])
    halves: list[list[Squares]] = [[regions.half(scope.board, s) for s in pair] for pair in pairs]
    return [Each(tuple(In(scope.place(h)) for h in pair), or_one_ship=True) for pair in halves]


means("extent", {"[contained] entirely [contained] | 100 %": True, "only": Mark.ONLY})
means(
    "extent",
    {
        "[at least | even [only]] partly [or entirely] | entirely or partly "
        "| [at least] in part": False
    },
)


def wholly(test: Test) -> Test | None:
    match test:
        case In(place):
            return In(place, wholly=True)
        case Each(tests, False):
            return Each(tuple(In(t.place, wholly=True) for t in tests if isinstance(t, In)), False)
    return None


@rule("placement", "<extent> [LIE | MOVE | contained] <location>", '"(" <extent> ")" <location>')
@rule("placement", "<location> <extent>", '<location> "(" <extent> ")"')
def _to_an_extent(extent: bool | Mark, location: Test) -> Test | None:
    inside = wholly(location) if extent else location
    return inside and both(inside, Mark.ONLY if extent is Mark.ONLY else ANY)


@rule(
    "placement",
    "(confined | limited | restricted) to <where>",
    "fit/fits [all | entirely] IN <where>",
)
@rule("placement", "(stay/stays/staying | keep | all the way) within/inside <where>", cost=-1)
def _confined(scope: Scope, where: Where) -> Test:
    return In(scope.place(where.squares), wholly=True)


@rule("placement", "on BOARD", cost=2)
def _anywhere(scope: Scope) -> Test:
    return In(scope.place(scope.board.squares))


passes("placement", "[contained] <location>")
passes("placement", "(right | directly) <location>", cost=3)


@rule("placement", "all the way <location>", cost=3)
def _all_the_way(scope: Scope, location: Test) -> list[Test | None]:
    """In a broad place it means wholly. Of a line or an edge it may mean "as far as"."""
    if not isinstance(location, In):
        return []
    squares = location.place.squares
    broad = squares in (
        *regions.halves(scope.board).values(),
        *regions.quadrants(scope.board).values(),
    )
    return [wholly(location), None if broad else location]


@rule("placement", "[either] <one:spot> or <other:spot>", cost=-1)
@rule("placement", "<one:spot> or is it <other:spot>", cost=-1)
def _one_half_or_the_other(scope: Scope, one: Where, other: Where) -> list[Test] | None:
    return located(scope, scope.choose(one, other)) if _opposite(scope, one, other) else None


@rule("placement", "IN <where>", cost=-1)
def _which_half(scope: Scope, where: Where) -> list[Test] | None:
    if where.join is not Join.OR or len(where.parts) != 2 or where.numbered:
        return None
    one, other = (Where((part,)) for part in where.parts)
    return _one_half_or_the_other(scope, one, other)


def _opposite(scope: Scope, one: Where, other: Where) -> bool:
    halves = regions.halves(scope.board).values()
    return one.squares in halves and other.squares in halves and not one.squares & other.squares


@rule("numbered", "<where>")
def _numbered(where: Where) -> Where | None:
    return where if where.numbered else None


@rule("bare_place", "<lines:bare_lines>", cost=3)
def _bare_range(scope: Scope, lines: Lines) -> list[Test] | None:
    """ "Any ships H-J"."""
    ranged = lines.axis == COLUMNS and len(columns_of(lines.parts[0])) > 1
    return located(scope, as_where(lines)) if ranged else None


@rule("bare_place", "<where>")
def _bare_place(scope: Scope, where: Where) -> list[Test] | None:
    return None if where.bare else _which_half(scope, where) or located(scope, where)


# What may follow a verb of motion, as in "runs along the top" and "goes past column C".
rule("location", "through <where>", cost=2)(_entering)
rule("passage", "through/by <where:numbered>", cost=1)(_in)
rule("passage", "IN <where>", "<where:stretched>")(_in)
rule("passage", "along <where>")(touching)
rule("passage", "<extent> <location:passage>")(_to_an_extent)


@rule("location", "down <where>")
def _somewhere_down(scope: Scope, where: Where) -> list[Test] | None:
    lengthwise = _down(scope, where)
    return lengthwise and [*located(scope, where), *lengthwise]


@rule("location", "MOVE down <where>", cost=-1)
def _down(scope: Scope, where: Where) -> list[Test] | None:
    """ "Running down column C"."""
    upright = len(rows_of(where.squares)) == scope.board.height and not where.bare
    return [both(Trait.VERTICAL, test) for test in located(scope, where)] if upright else None
