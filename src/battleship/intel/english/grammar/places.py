"""Places: lines, named regions, and what they come to when crossed or joined."""

from collections.abc import Iterable
from functools import reduce
from math import isqrt
from operator import or_
from typing import NamedTuple

from battleship.board import Squares
from battleship.board.squares import each
from battleship.intel import regions
from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.lines import COLUMNS, Lines
from battleship.intel.english.senses import Join, Scope
from battleship.intel.places import columns_of, is_crossing, rows_of


class Where(NamedTuple):
    parts: tuple[Squares, ...]
    join: Join = Join.OR
    touched: Squares = 0
    """Where it differs, what touching it means: a side is a half to be in, but an edge to touch."""
    bare: bool = False
    """Only a side, such as "the left", with no noun."""
    wall: bool = False
    """A side or an edge, which a ship can lie against."""

    numbered: bool = False
    """Lines given by their labels, which are never a choice between halves."""

    @property
    def thin(self) -> bool:
        return self.wall and self.touched in (0, self.squares)

    @property
    def squares(self) -> Squares:
        return union(self.parts)


class Sides(NamedTuple):
    """ "Top", "left or right", "top left and bottom right"."""

    each: tuple[tuple[str, ...], ...]
    join: Join = Join.OR


def union(parts: Iterable[Squares]) -> Squares:
    return reduce(or_, parts, 0)


means("level", {"top": "top", "bottom": "bottom"})
means("bearing", {"ne": ("top", "right"), "nw": ("top", "left")})
means("bearing", {"se": ("bottom", "right"), "sw": ("bottom", "left")})
means("height", {"up | above": "top", "down | below": "bottom"})
means(
    "named_sides",
    {"up | high | above": Sides((("top",),)), "down | low | under | below": Sides((("bottom",),))},
)
passes("named_sides", "<sides>")
means("hand", {"left/west [hand]": "left", "right/east [hand]": "right"})
passes("side", "<level>", "<hand>")


@rule("bearing", "<level>", "<hand>", "<hand> <level>")
@rule("bearing", "<level> <hand>", cost=-1)
@rule("bearing", "<level:height> [at/on/to [the]] <hand>", "<hand> <level:height>")
@rule("bearing", "<level> at/on/to [the] <hand>", cost=1)
def _bearing(level: str | None = None, hand: str | None = None) -> tuple[str, ...]:
    return tuple(side for side in (level, hand) if side)


means("list_joint", {"or": Join.OR, "and": Join.LIST})


@rule("sides", "<bearing>")
@rule("sides", "<bearing> <list_joint> [the] <rest:sides>", cost=-1)
def _sides(
    bearing: tuple[str, ...], list_joint: Join = Join.OR, rest: Sides | None = None
) -> Sides | None:
    if rest is None:
        return Sides((bearing,))
    return Sides((bearing, *rest.each), list_joint) if len(rest.each[0]) == len(bearing) else None


def _strips(scope: Scope, sides: Sides, depth: int | None) -> tuple[Squares, ...]:
    """For each side, the lines nearest to it; with no depth, its half."""
    board = scope.board
    found = []
    for bearing in sides.each:
        squares = board.squares
        for side in bearing:
            squares &= regions.strip(board, side, depth) if depth else regions.half(board, side)
        found.append(squares)
    return tuple(found)


def _straight(sides: Sides) -> bool:
    return len(sides.each[0]) == 1


@rule("region", "<sides:named_sides> side/sides/end [area]", "side [of] [the] <sides>")
def _side(scope: Scope, sides: Sides, bare: bool = False) -> Where:
    if not _straight(sides):
        return _half(scope, sides)
    touched = union(_strips(scope, sides, 1))
    return Where(_strips(scope, sides, None), sides.join, touched, bare, wall=True)


@rule("region", "<sides>")
def _bare_side(scope: Scope, sides: Sides) -> Where:
    return _side(scope, sides, bare=True)


@rule(
    "region",
    "<sides:named_sides> [side] (half | area | part)",
    "half/part [of | on | at] [the] <sides:named_sides>",
)
def _half(scope: Scope, sides: Sides) -> Where:
    return Where(_strips(scope, sides, None), sides.join)


@rule(
    "region",
    "<sides> ([corner] quadrant | corner area/part)",
    "quadrant [of | on | at | in] [the] <sides>",
)
def _quadrant(scope: Scope, sides: Sides) -> Where | None:
    if _straight(sides):
        return None
    return _half(scope, sides)


@rule("region", "<sides> [2] quadrants/quarters")
def _two_quadrants(scope: Scope, sides: Sides) -> Where | None:
    return _half(scope, sides) if _straight(sides) else None


@rule(
    "region",
    "[very | far] <sides:named_sides> [most] [side | outer | outside] edge",
    "edge (of | on | at) [the] <sides>",
    cost=-1,
)
def _edge(scope: Scope, sides: Sides) -> Where | None:
    return Where(_strips(scope, sides, 1), sides.join, wall=True) if _straight(sides) else None


@rule(
    "region",
    "[very | far | 2] <sides> [most] [2] corner/corners [square]",
    "corner/corners (of | on | at | in) [the] <sides>",
)
def _corner(scope: Scope, sides: Sides) -> Where:
    corners = regions.corners(scope.board)
    return Where(tuple(strip & corners for strip in _strips(scope, sides, 1)), sides.join)


@rule("region", "corner <sides>")
def _corner_first(scope: Scope, sides: Sides) -> Where | None:
    return None if _straight(sides) else _corner(scope, sides)


@rule("region", "<sides> <width:number> x/by <height:number> [square | area | corner | quadrant]")
def _block(scope: Scope, sides: Sides, width: int, height: int) -> Where | None:
    if _straight(sides) or not 0 < width == height:
        return None
    return Where(_strips(scope, sides, width), sides.join)


@rule("region", "centre [area | part | squares/tiles/cells]", "very centre")
def _centre(scope: Scope) -> Where:
    return Where((regions.centre(scope.board),))


@rule("region", "centre <width:number> x/by <height:number> [square | area]")
def _centre_block(scope: Scope, width: int, height: int) -> Where | None:
    board = scope.board
    rows, columns = regions.central(board.height, height), regions.central(board.width, width)
    found = regions.rows(board, rows) & regions.columns(board, columns)
    return Where((found,)) if found and width == height else None


@rule("region", "centre <number> square", "<number> centre square")
def _centre_squares(scope: Scope, number: int) -> Where | None:
    side = isqrt(number)
    return _centre_block(scope, side, side) if side * side == number else None


@rule(
    "region",
    "[outer | outside | outermost | very | 4 | board ['s]] edge [square]",
    "outer/outside/outermost (ring | square | rows and/or columns | row and/or column)",
    "outside",
)
def _rim(scope: Scope) -> Where:
    return Where((scope.board.edge,), wall=True)


@rule("region", "[4] side/sides")
def _any_side(scope: Scope) -> list[Where]:
    board = scope.board
    flanks = regions.columns(board, (0, board.width - 1))
    return [Where((each,), touched=board.edge, wall=True) for each in (board.edge, flanks)]


@rule("region", "[4] (corners | corner squares/tiles/cells/spaces/spots)")
def _corners(scope: Scope) -> Where:
    return _any_corner(scope)._replace(join=Join.LIST)


@rule("region", "corner [square]", cost=1)
def _any_corner(scope: Scope) -> Where:
    return Where(tuple(1 << square for square in each(regions.corners(scope.board))))


@rule("region", "first half [of the <axis>]")
def _first_half(scope: Scope, axis: str | None = None) -> list[Where]:
    sides = {"rows": ["top"], "columns": ["left"], None: ["top", "left"]}[axis]
    return [Where((regions.half(scope.board, side),)) for side in sides]


@rule("region", "second/last half [of the <axis>]")
def _second_half(scope: Scope, axis: str | None = None) -> list[Where]:
    sides = {"rows": ["bottom"], "columns": ["right"], None: ["bottom", "right"]}[axis]
    return [Where((regions.half(scope.board, side),)) for side in sides]


@rule("region", "<lines>")
def _lines(lines: Lines) -> Where:
    return Where(lines.parts, lines.join, numbered=True)


@rule(
    "zone",
    "(any | either | some | (any | [at least] one | either | some) of [THE]) <region> [OFBOARD]",
)
def _any_of(region: Where) -> Where:
    return region._replace(join=Join.OR)


@rule("zone", '[THE] <region> [OFBOARD] ["(" <gloss:where> ")"]')
@rule("zone", "a/an <region> [OFBOARD]", cost=1)
def _zone(region: Where, gloss: Where | None = None) -> Where | None:
    """ "The middle (rows 4 to 6)" is whatever the asker says it is."""
    if gloss is None or gloss.squares == region.squares:
        return region
    named = len(region.parts) == 1 and gloss.squares & region.squares
    return gloss if named and gloss.squares.bit_count() > 1 else None


@rule("zone", "THE <region> [OFBOARD] <gloss:lines>", cost=1)
@rule("zone", '[THE | a/an] <region> [OFBOARD] "(" <gloss:bare_lines> ")"')
def _glossed(region: Where, gloss: Lines) -> Where | None:
    return region if union(gloss.parts) == region.squares else None


passes("zone", "[THE] board ['s] <region>", cost=1)
passes("zone", "the whole/entire [of] <zone:inner_zone>")
passes("inner_zone", "[the] <region> [OFBOARD]")
passes("zone", '"(" <where> ")"', "[the] range/area/band/span [of] <where:zone>")


@rule("crossing", "<one:zone> (crossed with | of | and | by | x | IN | and IN) <other:zone>")
@rule(
    "crossing",
    "the area/square/rectangle (bounded/formed/defined/covered/made by | with) <one:zone> and "
    "<other:zone>",
)
@rule("crossing", "[the] intersection/crossing of <one:zone> and/with <other:zone>")
@rule("crossing", "where <one:zone> (meets | cross) <other:zone>")
def _crossed(one: Where, other: Where) -> Where | None:
    """Rows can only be crossed with columns."""
    if not is_crossing(one.squares, other.squares) or (one.bare and other.bare):
        return None
    return Where((one.squares & other.squares,), bare=one.bare)


@rule("crossing", "<one:zone> <other:zone>")
def _side_by_side(one: Where, other: Where) -> Where | None:
    return None if one.bare or other.bare else _crossed(one, other)


@rule("crossing", "<lines:bare_lines> <other:zone>", cost=3)
def _bare_then_named(lines: Lines, other: Where) -> Where | None:
    """ "A-C rows 6-10"."""
    return _side_by_side(_lines(lines), other) if other.numbered and lines.axis == COLUMNS else None


passes("patch", "<zone>", "<crossing>")


@rule("where", "[either] <patch> [or [IN] <rest:where>]")
def _or(patch: Where, rest: Where | None = None) -> Where | None:
    if rest is None:
        return patch
    if any(len(each.parts) > 1 and each.join is not Join.OR for each in (patch, rest)):
        return None
    touched = (patch.touched or patch.squares) | (rest.touched or rest.squares)
    return Where(patch.parts + rest.parts, Join.OR, touched, patch.bare, patch.wall and rest.wall)


@rule("where", "<patch> <rest:where>", cost=1)
def _listed(patch: Where, rest: Where) -> Where | None:
    """ "Row 1, row 5 or row 9"."""
    if len(rest.parts) < 2 or patch.bare or is_crossing(patch.squares, rest.parts[0]):
        return None
    return Where(patch.parts + rest.parts, rest.join)


passes("listing", "<patch>")


@rule("listing", "<patch> and <rest:patch>")
@rule("where", "<patch> and [IN] <rest:where>", cost=1)
def _and(patch: Where, rest: Where) -> Where | None:
    if any(len(each.parts) > 1 and each.join is Join.OR for each in (patch, rest)):
        return None
    return Where(patch.parts + rest.parts, Join.AND)


@rule("where", "both [of] [IN] <where>", "<where:listing> both/each")
def _both(where: Where) -> Where | None:
    return Where(where.parts, Join.BOTH) if len(where.parts) == 2 else None


@rule("neither", "neither [IN] <one:patch> nor/or/neither [IN] <other:patch>")
@rule("neither", "(neither | none) of <one:patch>")
def _neither(one: Where, other: Where = Where(())) -> Where:
    return Where((one.squares | other.squares,))


@rule(
    "where", "both [IN] <one:zone> and [IN] <other:zone>", "<one:zone> as well as [IN] <other:zone>"
)
def _both_zones(one: Where, other: Where) -> Where:
    return Where((one.squares, other.squares), Join.BOTH)


@rule("where", "(each | every | all) [one] [of] <where>")
def _each_of(scope: Scope, where: Where) -> Where | None:
    parts = where.parts
    if len(parts) == 1:
        board = scope.board
        for lines in (map(board.row, rows_of(parts[0])), map(board.column, columns_of(parts[0]))):
            if union(found := tuple(sorted(lines))) == where.squares:
                return Where(found, Join.EVERY) if len(found) > 1 else None
        return None
    return Where(parts, Join.EVERY)


means("set", {"row/rows": "row", "column/columns": "column", "[4] quadrant": "quadrant"})
means("set", {"[4] edge/side/sides": "edge"})


@rule("where", "(each | every | all) [single] [of] [the] <name:set> [OFBOARD]")
def _every(scope: Scope, name: str) -> Where:
    return Where(regions.families(scope.board)[name], Join.EVERY)


@rule(
    "where", "(any [one | single] | some | any of the | at least one) <name:set> [OFBOARD]", cost=1
)
def _some(scope: Scope, name: str) -> Where:
    return Where(regions.families(scope.board)[name], Join.SOME)
