"""Places put together: glossed, crossed, listed, and taken one by one."""

from operator import sub

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.phrases import Join
from battleship.intel.english.meaning.places import Where, members
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, TERSE
from battleship.intel.places import columns_of, is_crossing, rows_of
from battleship.intel.tree import exactly

joins("region", "<lines>")
joins(
    "zone",
    "[THE | this | that] [whole [of] [the]] <region> [OFBOARD]",
    '"(" <where> ")"',
    "[the] (range | area | line | span | square) [of | in] <zone:labelled>",
)
joins("zone", "a <region> [OFBOARD]", "[THE] board ['s] <region>", cost=TERSE)
joins("labelled", "[the] <lines> [OFBOARD]")
joins("strip", "<zone>")


@rule("strip", "<bare_lines>", cost=TERSE)
def _bare(setting: Setting, bare_lines: Where) -> Where:
    return bare_lines._replace(numerals=len(rows_of(bare_lines.squares)) < setting.board.height)


@rule(
    "patch",
    '<zone> "(" [GLOSS] [IN] <gloss:where> ")"',
    "<zone> [,] GLOSS [IN] <gloss:where>",
    cost=IDIOM,
)
def _glossed(zone: Where, gloss: Where, loosely: bool = False) -> Where | Doubt:
    """ "The middle (rows 4 to 6)" is whatever the asker says it is."""
    if gloss.squares == zone.squares:
        return zone
    overlap = (gloss.squares & zone.squares).bit_count()
    alike = 2 * overlap >= (gloss.squares | zone.squares).bit_count()
    if alike and not zone.labelled and len(zone.parts) == 1:
        return gloss
    # Some call the letters rows, and so say "the top half (A-E)".
    turned = (
        gloss.labelled
        and is_crossing(zone.squares, gloss.squares)
        and not (zone.labelled and loosely)
    )
    thickness = (min(len(rows_of(w.squares)), len(columns_of(w.squares))) for w in (zone, gloss))
    need(turned and abs(sub(*thickness)) < 2, "not the same place")
    return doubts.turned(zone, gloss, Where((zone.squares & gloss.squares,)))


@rule("patch", "<zone> ,/? <gloss:where>", cost=IDIOM)
def _loosely_glossed(zone: Where, gloss: Where) -> Where | Doubt:
    return _glossed(zone, gloss, loosely=True)


@rule(
    "crossing",
    "<one:zone> of <other:strip>",
    "[the] (intersection/crossing of | area/square/rectangle (bounded/formed/defined/covered/made "
    "by | with | of)) "
    "<one:strip> and/with <other:strip>",
    "where <one:strip> meet/cross <other:strip>",
    cost=IDIOM,
)
def _crossed(one: Where, other: Where) -> Where:
    need(is_crossing(one.squares, other.squares), "only rows and columns cross")
    need(not (one.numerals or other.numerals) or (one.labelled and other.labelled), "a count")
    need(not (one.bare and other.bare), "two sides make a quadrant")
    return Where((one.squares & other.squares,), bare=one.bare)


@rule("crossing", "<one:strip> (crossed with | and | by | x | [and] IN) <other:strip>", cost=IDIOM)
@rule("crossing", "<one:strip> <other:strip>")
def _side_by_side(one: Where, other: Where) -> Where:
    need(not (one.bare or other.bare), "a side needs a word to join it")
    return _crossed(one, other)


joins("patch", "<strip>", "<crossing> [area | square] [OFBOARD]")


@rule("where", "[either] <patch> [or [IN] <rest:where>]")
def _or(setting: Setting, patch: Where, rest: Where | None = None) -> Where | Doubt:
    if rest is not None:
        need(rest.one_place and patch.one_place, "places joined in two ways")
        rim = (
            (patch.rim or patch.squares) | (rest.rim or rest.squares)
            if patch.rim or rest.rim
            else 0
        )
        patch = Where(
            patch.parts + rest.parts,
            Join.OR,
            rim,
            patch.bare,
            patch.labelled and rest.labelled,
            numerals=patch.numerals,
        )
    halves = regions.halves(setting.board).values()
    if patch.join is Join.OR and len(patch.parts) == 2 and not patch.labelled:
        one, other = patch.parts
        if one in halves and other in halves and not one & other:
            return doubts.choice(Where((one,)), Where((other,)))
    return patch


@rule("where", "<patch> <rest:where>", cost=TERSE)
def _listed(patch: Where, rest: Where) -> Where:
    """ "Row 1, row 5 or row 9"."""
    need(len(rest.parts) > 1 or (patch.labelled and rest.labelled), "not a list")
    need(rest.join in (Join.OR, Join.LIST, Join.AND) and not patch.bare, "not a list")
    need(
        not (is_crossing(patch.squares, rest.parts[0]) or patch.numerals or rest.numerals),
        "not a list",
    )
    return Where(patch.parts + rest.parts, rest.join if len(rest.parts) > 1 else Join.LIST)


@rule("where", "<patch> and [IN] <rest:where>", cost=TERSE)
def _and(patch: Where, rest: Where) -> Where:
    need(
        all(len(w.parts) == 1 or w.join is not Join.OR for w in (patch, rest)), "joined in two ways"
    )
    need(not (patch.numerals or rest.numerals), "the number may count ships")
    return Where(patch.parts + rest.parts, Join.AND)


@rule("where", "both [IN] <one:patch> and [IN] <other:patch>", cost=IDIOM)
@rule("where", "<one:patch> as well as [IN] <other:patch>")
def _both_of_two(one: Where, other: Where) -> Where:
    return Where((one.squares, other.squares), Join.BOTH)


means("which", {"each/every/all [single | one]": Join.EVERY, "both": Join.BOTH})
means("which", {"any [single | one] | either [one] | some | at least one": Join.SOME})
means("which", {"[at least] one of": Join.SOME}, IDIOM)


@rule("where", "<which> [of] (<where:patch> | <where:listing>)")
def one_by_one(setting: Setting, which: Join, where: Where) -> Where:
    if which is Join.SOME:
        parts = members(setting.board, where) if where.labelled or where.thin else where.parts
        return where._replace(parts=parts, join=Join.SOME if len(parts) > 1 else Join.OR)
    parts = members(setting.board, where)
    need(which is Join.EVERY or len(parts) == 2, "“both” are two")
    return Where(parts, which)


rule("listing", "<patch> and <rest:patch>")(_and)


@rule("where", "<which> [of] <where:patch>", cost=LOOSE)
def _whole(which: Join, where: Where) -> Where:
    """ "Any of row 3" is row 3."""
    need(which is Join.SOME and len(where.parts) == 1, "not one place")
    return where


means("kind", {"[horizontal] row/rows": "row", "[vertical] column/columns": "column"})
means("kind", {"[4] quadrant": "quadrant"})


@rule("family", "[the] [different | other] <kind> [OFBOARD] [(EXCEPT | but) [IN] <but:where>]")
def _family(setting: Setting, kind: str, but: Where = Where(())) -> Where:
    whole = regions.families(setting.board)[kind]
    parts = tuple(each for each in whole if each & ~but.squares)
    need(parts and (len(parts) < len(whole) or not but.parts), "that leaves none of them out")
    return Where(parts, Join.SOME)


@rule("where", "<which> [of] <family>", cost=TERSE)
def _of_the_family(which: Join, family: Where) -> Where:
    need(which is not Join.BOTH, "“both” are two")
    return family._replace(join=which)


@rule("where", "<count> [of] <family>", "<count> of <family:members>", cost=TERSE)
def so_many(count: Number, family: Where) -> Where:
    return family._replace(join=Join.COUNT, amounts=count.amounts)


@rule("where", "[only] (a | one) single <family>")
def _a_single(family: Where) -> Where:
    return so_many(Number((exactly(1),)), family)


@rule("members", "<where:patch>")
def _members(setting: Setting, where: Where) -> Where:
    return Where(members(setting.board, where))


@rule("where", "<which> [of] [the] [2] half", cost=TERSE)
def _halves(setting: Setting, which: Join) -> list[Where]:
    halves = tuple(regions.halves(setting.board).values())
    join = Join.BOTH if which is Join.EVERY else which
    return [Where(halves[:2], join), Where(halves[2:], join)]


@rule("neither", "neither [IN] <one:patch> nor/or/neither [IN] <other:patch>")
@rule("neither", "(neither | none) of <one:patch>")
def _neither(one: Where, other: Where = Where(())) -> Where:
    return Where((one.squares | other.squares,))
