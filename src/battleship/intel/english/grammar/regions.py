"""The places that have names: sides, halves, quadrants, edges, corners, rings and the centre."""

from functools import reduce
from math import isqrt
from operator import and_
from typing import NamedTuple

from battleship.board import Squares
from battleship.board.squares import MAX_SIDE, each
from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.lines import Axis, Run
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.claims import Join
from battleship.intel.english.meaning.places import Where, union
from battleship.intel.english.parser.chart import Doubt, need


class Sides(NamedTuple):
    """ "Top", "left or right", "top left and bottom right"."""

    each: tuple[tuple[str, ...], ...]
    join: Join = Join.OR

    @property
    def straight(self) -> bool:
        return len(self.each[0]) == 1

    def strips(self, setting: Setting, depth: int | None = None) -> tuple[Squares, ...]:
        """For each, the lines nearest to it; with no depth, its half or quadrant."""

        def strip(side: str) -> Squares:
            board = setting.board
            return regions.strip(board, side, depth) if depth else regions.half(board, side)

        return tuple(reduce(and_, map(strip, bearing)) for bearing in self.each)


means(
    level={"top": "top", "bottom": "bottom"},
    height={"up | above | high": "top", "down | below | low | under": "bottom"},
    hand={"left/west [hand]": "left", "right/east [hand]": "right"},
    bearing={"ne | tr": ("top", "right"), "nw | tl": ("top", "left")},
    any_sides={"<height>": lambda height: Sides(((height,),))},
    lettering={"letters | alphabet": Axis.COLUMNS, "numbers": Axis.ROWS},
)
means(bearing={"se | br": ("bottom", "right"), "sw | bl": ("bottom", "left")})
joins("side", "<level> | <hand>")
joins("any_sides", "<sides>")


@rule("bearing", "<level> | <hand> [<level>] | <level:height> [at/on/to [the]] <hand>")
@rule("bearing", "IDIOM: <level> <hand>", "TERSE: <hand> <level:height>")
def _bearing(level: str | None = None, hand: str | None = None) -> tuple[str, ...]:
    return tuple(side for side in (level, hand) if side)


@rule("sides", "<bearing>", "IDIOM: <bearing> <list_joint> [IN] [the] <rest:sides>")
def _sides(bearing: tuple[str, ...], joint: Join = Join.OR, rest: Sides = Sides(())) -> Sides:
    need(all(len(other) == len(bearing) for other in rest.each), "a half listed with a quadrant")
    return Sides((bearing, *rest.each), joint)


@rule("region", "<any_sides> side/sides/end [area]")
def _side(setting: Setting, sides: Sides, *, bare: bool = False) -> Where:
    rim = union(sides.strips(setting, 1)) if sides.straight else 0
    return Where(sides.strips(setting), sides.join, rim, bare and sides.straight)


@rule("region", "<any_sides> [side] half/area | half/area [of/on/at] [the] <any_sides>")
@rule("region", "<sides-straight> ([corner] quadrant [area] | corner area | block/box)")
@rule("region", "quadrant [of | on | at | in] [the] <sides-straight>")
@rule("region", "<sides-straight> <block> | <block> [in/at the] <sides-straight> [corner/quadrant]")
def _part(setting: Setting, sides: Sides, block: int | None = None) -> Where:
    return Where(sides.strips(setting, block), sides.join)


@rule("region", "([2] <sides+straight> | <sides+straight> 2) quadrants/quarters")
def _quadrants(setting: Setting, sides: Sides) -> Where:
    half = union(sides.strips(setting))
    return Where(tuple(q for q in regions.quadrants(setting.board).values() if q & half), Join.LIST)


@rule("region", "IDIOM: [very | far | outer] <any_sides+straight> [most] [side | outer] edge")
@rule("region", "IDIOM: (edge of/on/at [the] | very | far | extreme) <sides+straight> [side]")
def _edge(setting: Setting, sides: Sides) -> Where:
    return Where(sides.strips(setting, 1), sides.join, union(sides.strips(setting, 1)))


@rule("region", "[very | far | 2] <sides> [most] [2] corner/corners [square]")
@rule("region", "corner/corners [of/on/at/in [the]] <sides> | [4] (corners | corner square)")
@rule("region", "TERSE: [one] corner")
def _corners(setting: Setting, sides: Sides = Sides((("top",), ("bottom",)))) -> Where:
    corners = union(sides.strips(setting, 1)) & regions.corners(setting.board)
    return Where(tuple(1 << square for square in each(corners)), Join.LIST)


@rule("block", "<width:number> x/by <height:number> [square | area | board | corner | quadrant]")
@rule("block", "<width:number> [most] square", "TERSE: <width:number>")
def _block(width: int, height: int = 1) -> int:
    """The side of a square block, given by its sides or its area."""
    side = isqrt(width * height)
    need(side > 1 and height in (1, side) and side**2 == width * height, "not a square block")
    return side


@rule("region", "[very] centre [area | squares/tiles/cells/spaces/block/box | quadrant]")
def _centre(setting: Setting) -> Where:
    return Where((regions.centre(setting.board),))


@rule("region", "IDIOM: <side> centre | centre <side:level>")
def _amid(setting: Setting, side: str) -> Doubt:
    axis = Axis.COLUMNS if side in Axis.ROWS.value else Axis.ROWS
    band = axis.squares(setting, regions.middle(axis.size(setting)))
    return doubts.ambiguous(Where((band & regions.half(setting.board, side),)))


@rule("region", "IDIOM: [very] centre/inner [most] <block>")
@rule("region", "IDIOM: <block> [in/at the] [very] centre/inner [most] [square | area]")
def _centre_block(setting: Setting, block: int) -> Where | Doubt:
    spans = {axis: regions.central(axis.size(setting), block) for axis in Axis}
    if not all(spans.values()):
        return doubts.ambiguous(_centre(setting))
    return Where((reduce(and_, (axis.squares(setting, spans[axis]) for axis in Axis)),))


@rule("region", "[[very] outer [most] | very | 4 [outer] | board ['s]] edge [square | ring | GRID]")
@rule("region", "[very] outer [most] (ring | square | GRID) | outside")
def _rim(setting: Setting) -> Where:
    return Where((setting.board.edge,), rim=setting.board.edge)


@rule("region", "TERSE: [4] side/sides")
def _any_side(setting: Setting) -> list[Where]:
    edge, flanks = setting.board.edge, Axis.COLUMNS.squares(setting, (0, setting.board.width - 1))
    return [Where((squares,), rim=edge) for squares in (edge, flanks)]


@rule("region", "(outer [most] | first) <last:number> (ring | edge | GRID)")
@rule("region", "<last:number> outer [most] (ring | GRID)")
def _rings(setting: Setting, last: int, first: int = 1) -> Where:
    """These rings, where the edge is the first."""
    inner, outer = (
        union(regions.strip(setting.board, side, depth) for side in regions.SIDES)
        for depth in (last, max(first - 1, 0))
    )
    need(inner & ~outer, "there is no such ring")
    return Where((inner & ~outer,))


@rule("region", "<ordinal> [outer [most]] ring [in] [from the edge/outer]")
@rule("stretch", "[exactly] <number> [STEPS] (in | away | inward) from RIM")
@rule("region", "ring [THAT is] (<number> [STEPS] in from | only inside | next to) RIM")
def _ring(setting: Setting, ordinal: int | None = None, number: int = 1) -> Where:
    ring = number + 1 if ordinal is None else ordinal
    return _rings(setting, ring, ring)


@rule("stretch", "within <number> [STEPS] of/from RIM")
def _near_the_edge(setting: Setting, number: int) -> Doubt:
    """The edge may be the board's last squares, or its very border."""
    return doubts.ambiguous(_rings(setting, number + 1), _rings(setting, number))


@rule("region", "<nth-axis> half [of the (<axis> | <axis:lettering>)]")
def _nth_half(setting: Setting, nth: Run, axis: Axis | None = None) -> list[Where]:
    need(nth.first in (1, 2, -1), "there are two halves")
    sides = (each.value[nth.first != 1] for each in Axis if axis in (each, None))
    return [Where((regions.half(setting.board, side),)) for side in sides]


means(
    region={
        "<sides>": lambda setting, sides: _side(setting, sides, bare=True),
        "interior | inner area/square": lambda setting: _rings(setting, MAX_SIDE, first=2),
    },
    spot={"up [at/on the] top": lambda setting: _part(setting, Sides((("top",),)))},
)
