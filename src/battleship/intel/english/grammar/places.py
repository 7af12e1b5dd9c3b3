"""Places put together: glossed, crossed, listed, and taken one by one."""

from operator import sub

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.claims import Join
from battleship.intel.english.meaning.numbers import just
from battleship.intel.english.meaning.places import Where, members
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.places import columns_of, is_crossing, rows_of

joins("region", "<lines>")
joins("zone", '[THE | this | that] [whole [of] [the]] <region> [OFBOARD] | "(" <where> ")"')
joins("zone", "[the] (range | area | line | span | square) [of | in] [the] <lines> [OFBOARD]")
joins("zone", "TERSE: a <region> [OFBOARD] | [THE] board ['s] <region>")
joins("strip", "<zone>")
joins("patch", "<strip> | [the] <crossing> [area | square | quadrant] [OFBOARD]")


@rule("strip", "TERSE: <bare_lines>")
def _bare(setting: Setting, lines: Where) -> Where:
    return lines._replace(numerals=len(rows_of(lines.squares)) < setting.board.height)


@rule("patch", 'IDIOM: <zone> ("(" [GLOSS] [IN] <gloss:where> ")" | [,] GLOSS [IN] <gloss:where>)')
@rule("patch", "IDIOM: <zone> ,/? <after:where>")
def _glossed(zone: Where, gloss: Where = Where(()), after: Where | None = None) -> Where | Doubt:
    """ "The middle (rows 4 to 6)" is whatever the asker says it is."""
    gloss = after or gloss
    if gloss.squares == zone.squares:
        return zone
    overlap = gloss.squares & zone.squares
    alike = 2 * overlap.bit_count() >= (gloss.squares | zone.squares).bit_count()
    if alike and not zone.labelled and len(zone.parts) == 1:
        return gloss
    # Some call the letters rows, and so say "the top half (A-E)".
    turned = gloss.labelled and is_crossing(zone.squares, gloss.squares)
    thickness = (min(len(rows_of(w.squares)), len(columns_of(w.squares))) for w in (zone, gloss))
    need(turned and not (zone.labelled and after) and abs(sub(*thickness)) < 2, "another place")
    return doubts.turned(zone, gloss, Where((overlap,)))


@rule("crossing", "IDIOM: <one:zone> of <other:strip> | where <one:strip> meet/cross <other:strip>")
@rule("crossing", "IDIOM: [the] CROSSING <one:strip> and/with <other:strip>")
@rule("crossing", "IDIOM: <one:strip-bare> (crossed with | and/by/x | [and] IN) <other:strip-bare>")
@rule("crossing", "<one:strip-bare> <other:strip-bare>")
def _crossed(one: Where, other: Where) -> Where:
    need(is_crossing(one.squares, other.squares), "only rows and columns cross")
    need(not (one.numerals or other.numerals) or (one.labelled and other.labelled), "a count")
    need(not (one.bare and other.bare), "two sides make a quadrant")
    return Where((one.squares & other.squares,), bare=one.bare)


@rule("where", "[either] (<patch> | <patch+one_place> or [IN] <rest:where+one_place>)")
def _or(setting: Setting, patch: Where, rest: Where | None = None) -> Where | Doubt:
    if rest is not None:
        cornered = patch.squares in regions.quadrants(setting.board).values()
        need(not (cornered and rest.bare), "“top left or right” may be two quadrants")
        rim = (patch.rim or rest.rim) and (patch.rim or patch.squares) | (rest.rim or rest.squares)
        labelled, parts = patch.labelled and rest.labelled, patch.parts + rest.parts
        patch = patch._replace(parts=parts, join=Join.OR, rim=rim, labelled=labelled)
    halves = [*regions.halves(setting.board).values()]
    opposite = len(patch.parts) == 2 and {*patch.parts} in ({*halves[:2]}, {*halves[2:]})
    whole = patch.squares == setting.board.squares
    if opposite and patch.join is Join.OR and (whole or not patch.labelled):
        return doubts.choice(*(Where((part,)) for part in patch.parts))
    return patch


@rule("where", "TERSE: <patch-bare-numerals> <rest:where-numerals>")
def _listed(patch: Where, rest: Where) -> Where:
    """ "Row 1, row 5 or row 9"."""
    need(len(rest.parts) > 1 or (patch.labelled and rest.labelled), "not a list")
    need(rest.join in (Join.OR, Join.LIST, Join.AND), "not a list")
    need(not is_crossing(patch.squares, rest.parts[0]), "they cross")
    return Where(patch.parts + rest.parts, rest.join if len(rest.parts) > 1 else Join.LIST)


@rule("where", "TERSE: <patch-numerals> and [IN] <rest:where-numerals>")
@rule("listing", "<patch-numerals> and <rest:patch-numerals>")
def _and(patch: Where, rest: Where) -> Where:
    need(all(len(w.parts) == 1 or w.join is not Join.OR for w in (patch, rest)), "“and” with “or”")
    return Where(patch.parts + rest.parts, Join.AND)


@rule("where", "IDIOM: both [IN] <one:patch> and [IN] <other:patch>")
@rule("where", "<one:patch> as well as [IN] <other:patch>")
def _both_of_two(one: Where, other: Where) -> Where:
    return Where((one.squares, other.squares), Join.BOTH)


@rule("neither", "neither [IN] <one:patch> nor/or/neither [IN] <other:patch>")
@rule("neither", "(neither | none) of <one:patch>")
def _neither(one: Where, other: Where = Where(())) -> Where:
    return Where((one.squares | other.squares,))


means(
    which={
        "each/every/all [single | one]": Join.EVERY,
        "both": Join.BOTH,
        "any [single | one] | either [one] | some | at least one": Join.SOME,
        "IDIOM: [at least] one of": Join.SOME,
    },
    kind={"[horizontal] row/rows": "row", "[vertical] column/columns": "column"},
    members={"<patch>": lambda setting, patch: Where(members(setting.board, patch))},
)
means(kind={"[4] quadrant": "quadrant"})


@rule("where", "<which> [of] (<where:patch> | <where:listing>)")
@rule("where", "TERSE: <which> [of] <where:family>")
def one_by_one(setting: Setting, which: Join, where: Where) -> Where:
    if which is Join.SOME:
        parts = members(setting.board, where) if where.labelled or where.thin else where.parts
        return where._replace(parts=parts, join=Join.SOME if len(parts) > 1 else Join.OR)
    parts = members(setting.board, where)
    need(which is Join.EVERY or len(parts) == 2, "“both” are two")
    return Where(parts, which)


@rule("family", "[the] [different] <kind> [OFBOARD]")
@rule("family", "[the] [other] <kind> [OFBOARD] (EXCEPT | but) [IN] <but:where>")
def _family(setting: Setting, kind: str, but: Where = Where(())) -> Where:
    whole = regions.families(setting.board)[kind]
    parts = tuple(each for each in whole if each & ~but.squares)
    need(parts and (len(parts) < len(whole) or not but.parts), "that leaves none of them out")
    return Where(parts, Join.SOME)


@rule("where", "TERSE: <count> ([of] <family> | of <family:members>)")
@rule("where", "[only] a/one single <family>")
def so_many(family: Where, count: Number = Number(just(1))) -> Where:
    return family._replace(join=Join.COUNT, amounts=count.amounts)


@rule("where", "TERSE: <which> [of] [the] [2] half")
def _halves(setting: Setting, which: Join) -> list[Where]:
    halves = tuple(regions.halves(setting.board).values())
    join = Join.BOTH if which is Join.EVERY else which
    return [Where(halves[:2], join), Where(halves[2:], join)]
