"""The places that have names: sides, halves, quadrants, edges, corners, rings and the centre."""

from math import isqrt
from typing import NamedTuple

from battleship.board import Squares
from battleship.board.squares import each
from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.lines import Axis
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.phrases import Join
from battleship.intel.english.meaning.places import Where, union
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.parser.costs import IDIOM, TERSE


class Sides(NamedTuple):
    """ "Top", "left or right", "top left and bottom right"."""

    each: tuple[tuple[str, ...], ...]
    join: Join = Join.OR

    @property
    def straight(self) -> bool:
        return len(self.each[0]) == 1

    def strips(self, setting: Setting, depth: int | None = None) -> tuple[Squares, ...]:
        """For each, the lines nearest to it; with no depth, its half or quadrant."""
        board, found = setting.board, []
        for bearing in self.each:
            squares = board.squares
            for side in bearing:
                squares &= regions.strip(board, side, depth) if depth else regions.half(board, side)
            found.append(squares)
        return tuple(found)


means("level", {"top": "top", "bottom": "bottom"})
means("height", {"up | above | high": "top", "down | below | low | under": "bottom"})
means("hand", {"left/west [hand]": "left", "right/east [hand]": "right"})
joins("side", "<level>", "<hand>")
means("bearing", {"ne | tr": ("top", "right"), "nw | tl": ("top", "left")})
means("bearing", {"se | br": ("bottom", "right"), "sw | bl": ("bottom", "left")})


@rule("bearing", "<level>", "<hand> [<level>]", "<level:height> [at/on/to [the]] <hand>")
@rule("bearing", "<level> <hand>", cost=IDIOM)
@rule("bearing", "<hand> <level:height>", cost=TERSE)
def _bearing(level: str | None = None, hand: str | None = None) -> tuple[str, ...]:
    return tuple(side for side in (level, hand) if side)


@rule("sides", "<bearing>")
@rule("sides", "<bearing> <list_joint> [IN] [the] <rest:sides>", cost=IDIOM)
def _sides(bearing: tuple[str, ...], list_joint: Join = Join.OR, rest: Sides = Sides(())) -> Sides:
    need(all(len(other) == len(bearing) for other in rest.each), "a half listed with a quadrant")
    return Sides((bearing, *rest.each), list_joint)


@rule("any_sides", "<height>")
def _up_or_down(height: str) -> Sides:
    return Sides(((height,),))


joins("any_sides", "<sides>")


@rule(
    "region",
    "<sides:any_sides> side/sides/end [area]",
)
def _side(setting: Setting, sides: Sides) -> Where:
    rim = union(sides.strips(setting, 1)) if sides.straight else 0
    return Where(sides.strips(setting), sides.join, rim)


@rule("region", "<sides>")
def _bare_side(setting: Setting, sides: Sides) -> Where:
    return _side(setting, sides)._replace(bare=sides.straight)


@rule(
    "region",
    "<sides:any_sides> [side] half/area",
    "half/area [of | on | at] [the] <sides:any_sides>",
)
def _half(setting: Setting, sides: Sides) -> Where:
    return Where(sides.strips(setting), sides.join)


@rule(
    "region",
    "<sides> ([corner] quadrant [area] | corner area | block/box)",
    "quadrant [of | on | at | in] [the] <sides>",
)
def _quadrant(setting: Setting, sides: Sides) -> Where:
    need(not sides.straight, "which quadrant of that half?")
    return _half(setting, sides)


@rule("region", "([2] <sides> | <sides> 2) quadrants/quarters")
def _two_quadrants(setting: Setting, sides: Sides) -> Where:
    need(sides.straight and len(sides.each) == 1, "not the two quadrants of a half")
    half = sides.strips(setting)[0]
    return Where(tuple(q for q in regions.quadrants(setting.board).values() if q & half), Join.LIST)


@rule(
    "region",
    "[very | far | outer] <sides:any_sides> [most] [side | outer] edge",
    "edge of/on/at [the] <sides> [side]",
    "(very | far | extreme) <sides> [side]",
    cost=IDIOM,
)
def _edge(setting: Setting, sides: Sides) -> Where:
    need(sides.straight, "an edge is on one side")
    strips = sides.strips(setting, 1)
    return Where(strips, sides.join, union(strips))


@rule(
    "region",
    "[very | far | 2] <sides> [most] [2] corner/corners [square]",
    "corner/corners [of/on/at/in [the]] <sides>",
)
def _corner(setting: Setting, sides: Sides) -> Where:
    corners = union(sides.strips(setting, 1)) & regions.corners(setting.board)
    return Where(tuple(1 << square for square in each(corners)), Join.LIST)


@rule("region", "[4] (corners | corner square)")
@rule("region", "[one] corner", cost=TERSE)
def _corners(setting: Setting) -> Where:
    return _corner(setting, Sides((("top",), ("bottom",))))


@rule("block", "<width:number> x/by <height:number> [square | area | board | corner | quadrant]")
def _block(width: int, height: int) -> int:
    need(0 < width == height, "which of the two is the width?")
    return width


@rule("block", "<number> [most] square")
@rule("block", "<number>", cost=TERSE)
def _so_many_squares(number: int) -> int:
    need(number > 1 and isqrt(number) ** 2 == number, "so many squares make no block")
    return isqrt(number)


@rule("region", "<sides> <block>", "<block> [in/at the] <sides> [corner | quadrant]")
def _corner_block(setting: Setting, sides: Sides, block: int) -> Where:
    need(not sides.straight, "a block lies in a corner")
    return Where(sides.strips(setting, block), sides.join)


@rule("region", "[very] centre [area | squares/tiles/cells/spaces/block/box | quadrant]")
def _centre(setting: Setting) -> Where:
    return Where((regions.centre(setting.board),))


@rule(
    "region",
    "[very] centre/inner [most] <block>",
    "<block> [in/at the] [very] centre/inner [most] [square | area]",
    cost=IDIOM,
)
def _centre_block(setting: Setting, block: int) -> Where | Doubt:
    spans = [(axis, regions.central(axis.size(setting), block)) for axis in Axis]
    if not all(lines for _, lines in spans):
        return doubts.ambiguous(_centre(setting))
    rows, columns = (axis.squares(setting, lines) for axis, lines in spans)
    return Where((rows & columns,))


@rule(
    "region",
    "[[very] outer [most] | very | 4 [outer] | board ['s]] edge [square | ring "
    "| rows and/or columns]",
    "[very] outer [most] (ring | square | row/rows and/or column/columns) | outside",
)
def _rim(setting: Setting) -> Where:
    return Where((setting.board.edge,), rim=setting.board.edge)


@rule("region", "[4] side/sides", cost=TERSE)
def _any_side(setting: Setting) -> list[Where]:
    edge, flanks = setting.board.edge, Axis.COLUMNS.squares(setting, (0, setting.board.width - 1))
    return [Where((squares,), rim=edge) for squares in (edge, flanks)]


def _rings(setting: Setting, first: int, last: int) -> Where:
    """These rings, where the edge is the first."""
    inner, outer = (
        union(regions.strip(setting.board, side, depth) for side in regions.SIDES)
        for depth in (last, first - 1)
    )
    need(inner & ~outer, "there is no such ring")
    return Where((inner & ~outer,))


@rule("region", "(outer [most] | first) <number> (ring | edge | rows and/or columns)")
@rule("region", "<number> outer [most] (ring | rows and/or columns)")
def _outer_rings(setting: Setting, number: int) -> Where:
    return _rings(setting, 1, number)


@rule("region", "<ordinal> [outer [most]] ring [in] [from the edge/outer]")
def _ring(setting: Setting, ordinal: int) -> Where:
    need(ordinal, "there is no such ring")
    return _rings(setting, ordinal, ordinal)


@rule(
    "stretch",
    "[exactly] <number> [square | ring | row | step/steps] (in | away "
    "| inward) from the/a [outer] edge",
)
@rule(
    "region",
    "ring [THAT is] (<number> [square | step/steps] in from | only inside "
    "| next to) the [outer] edge/ring",
)
def _in_from_the_edge(setting: Setting, number: int = 1) -> Where:
    return _ring(setting, number + 1)


@rule("stretch", "within <number> [square | rows | step/steps] of/from the/a/any [outer] edge")
def _near_the_edge(setting: Setting, number: int) -> Doubt:
    """The edge may be the board's last squares, or its very border."""
    return doubts.ambiguous(_rings(setting, 1, number + 1), _rings(setting, 1, number))


@rule("region", "interior | inner area/square | non edge square")
def _interior(setting: Setting) -> Where:
    return _rings(setting, 2, setting.board.longest_side)


@rule("region", "<nth> half [of the (<axis> | <axis:lettering>)]")
def _nth_half(
    setting: Setting, nth: tuple[Axis | None, int, int], axis: Axis | None = None
) -> list[Where]:
    need(nth[0] is None and nth[1] in (1, 2, -1), "there are two halves")
    return [
        Where((regions.half(setting.board, each.value[nth[1] != 1]),))
        for each in ([axis] if axis else Axis)
    ]


means("lettering", {"letters | alphabet": Axis.COLUMNS, "numbers": Axis.ROWS})
