"""Saying that a ship is in a place."""

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.phrases import Claim, Join
from battleship.intel.english.meaning.places import Where, ending, entirely, located, within
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, STRAINED, TERSE
from battleship.intel.logic import both, either
from battleship.intel.places import rows_of
from battleship.intel.tree import Test, Trait

joins(
    "spot",
    "<stretch>",
    "[up | down | over] IN [like] <where>",
    "IN [the] [area | square] <stretch>",
)


@rule("spot", "up [at/on the] top")
def _up_top(setting: Setting) -> Where:
    return Where((regions.half(setting.board, "top"),))


@rule("spot", "<one:stretch> and/but <other:stretch>", cost=IDIOM)
def _both_stretches(one: Where, other: Where) -> Where:
    need(one.squares & other.squares, "no square is in both")
    return Where((one.squares & other.squares,))


@rule("location", "<where:spot>")
def _in(setting: Setting, where: Where) -> list[Claim]:
    return located(setting.board, where)


@rule("bare_place", "<where>")
def _unmarked(setting: Setting, where: Where) -> list[Claim]:
    """With no "in". A lone "left" is what is still afloat."""
    need(not where.bare or len(rows_of(where.squares)) < setting.board.height, "a lone side")
    need(where.join is not Join.COUNT and not where.numerals, "a number, but of what?")
    return _in(setting, where)


@rule("numeral_place", "<where>")
def _numerals(setting: Setting, where: Where) -> list[Claim]:
    need(where.numerals, "not bare numbers")
    return _in(setting, where)


@rule(
    "location",
    "(touch [to | on] | reach [to] | reach/MOVE as far as | along [on] | in contact with) <where>",
)
def _touching(setting: Setting, where: Where) -> list[Claim]:
    return _in(setting, Where((where.rim,)) if where.rim and where.one_place else where)


@rule("location", "(TOUCH | round | around | hit/hits/hitting | by) <where>")
def _against(setting: Setting, where: Where) -> list[Claim]:
    need(where.rim, "only an edge has ships against it")
    return _touching(setting, where)


@rule("location", "(around | by | next to | beside | adjacent to) <where:inland>")
@rule("location", "[more] near [to | by | of] <where>")
def _near(setting: Setting, where: Where) -> Doubt:
    wide = regions.widened(setting.board, where.squares)
    return doubts.vague("near", *_in(setting, where), Claim(within(setting.board, wide)))


@rule("inland", "<where>")
def _not_an_edge(where: Where) -> Where:
    need(not where.rim, "next to an edge is on it")
    return where


@rule(
    "location",
    "(cross [into | over | to | with | through] | cover | take up | use | enter | part of "
    "| across | down | throughout) <where>",
    "(MOVE | reach | poke) [out | over] ([in | on] to | into | onto) <where>",
)
@rule("location", "through <where>", cost=TERSE)
def _entering(setting: Setting, where: Where) -> list[Claim]:
    need(not where.bare, "“to the left” may mean of the last hit")
    return _in(setting, where)


@rule("location", "MOVE/lie across <where>", cost=IDIOM)
def _across(setting: Setting, where: Where) -> list[Claim]:
    need(where.one_place, "it lies in both")
    return [each for claim in _in(setting, where) for each in (claim.also(Trait.HORIZONTAL), claim)]


@rule("location", "MOVE down <where>", cost=IDIOM)
def _running_down(setting: Setting, where: Where) -> list[Claim]:
    need(len(rows_of(where.squares)) == setting.board.height and not where.bare, "not columns")
    return [claim.also(Trait.VERTICAL) for claim in _in(setting, where)]


@rule("location", "(off [of] | outside [of] | out of | away from) <where>", cost=TERSE)
def _outside(setting: Setting, where: Where) -> list[Claim]:
    """Of a broad place, it may be wholly outside or only partly."""
    rivals = [_wholly_outside(setting, where), _partly_outside(setting, where)]
    return rivals[:1] if where.thin else rivals


@rule(
    "location",
    "(entirely | keep | stay) (outside [of] | off | out of | away from) <where>",
    "(avoid | [keep | stay] clear of | absent from) <where>",
    "(IN | touch) <where:neither>",
    cost=IDIOM,
)
@rule("location", "<where:neither>", cost=LOOSE)
def _wholly_outside(setting: Setting, where: Where) -> Claim:
    return ~Claim(within(setting.board, where.squares))


@rule(
    "location",
    "([at least] partly | poke) (outside [of] | off | out of) <where>",
    "anywhere [else] (EXCEPT | but | outside [of] | NOT) [IN] <where>",
    cost=IDIOM,
)
def _partly_outside(setting: Setting, where: Where) -> Claim:
    return ~Claim(within(setting.board, where.squares, wholly=True))


@rule(
    "location",
    "(cross | MOVE | reach) from <one:patch> ([in] to | into) <other:patch>",
    cost=IDIOM,
)
def _crossing(setting: Setting, one: Where, other: Where) -> Claim:
    need(not one.bare, "“from left to right” is a direction")
    return Claim(both(*(within(setting.board, each.squares) for each in (one, other))))


@rule("location", "(span | cross | extend across) <where>", cost=IDIOM)
def _straddling(setting: Setting, where: Where) -> Claim:
    need(len(where.parts) == 2 and where.join not in (Join.OR, Join.SOME), "not two places")
    return _crossing(setting, *(Where((part,)) for part in where.parts))


@rule("location", "cross/span the (centre line | midline)")
def _astride(setting: Setting) -> list[Claim]:
    halves = [within(setting.board, each) for each in regions.halves(setting.board).values()]
    return [Claim(both(*halves[:2])), Claim(both(*halves[2:]))]


means("ending", {"start | first square | top/left end/square": (True,)})
means("ending", {"end | last square | bottom/right end/square": (False,)})
means("ending", {"start or end | end or start": (True, False)})


@rule("location", "<ending> [from] (<where:spot> | from <where>)")
@rule("possession", "(a | one | either) end <where:spot>", cost=IDIOM)
def ends_in(setting: Setting, where: Where, ending: tuple[bool, ...] = (True, False)) -> Claim:
    need(where.one_place, "several places")
    if where.thin and len(ending) == 2 and not setting.bent:
        return Claim(within(setting.board, where.squares))
    tests: list[Test] = [_ending(setting, part, first) for part in where.parts for first in ending]
    return Claim(either(*tests))


def _ending(setting: Setting, squares: int, first: bool) -> Test:
    return ending(setting.board, squares, first=first)


means("extent", {"[contained] entirely [contained] | 100 percent | only": True})
means(
    "extent",
    {
        "[at least | even [only]] partly [or entirely] | entirely or partly "
        "| [at least] in part": False
    },
)


@rule("placement", "<extent> [LIE | MOVE | contained] <location>", "<location> <extent>")
def _to_an_extent(extent: bool, location: Claim) -> Claim:
    return entirely(location) if extent else location


@rule(
    "placement",
    "(confined | limited | restricted) to <where>",
    "fit/fits [all | entirely] IN <where>",
    "(stay | keep | all the way) within/inside <where>",
    cost=IDIOM,
)
def _confined(setting: Setting, where: Where) -> Claim:
    if where.join is Join.COUNT:
        return _in(setting, where)[0]
    return entirely(_in(setting, where)[0])


@rule("placement", "all the way <location>", cost=LOOSE)
def _all_the_way(setting: Setting, location: Claim) -> list[Claim]:
    """In a broad place it means wholly. Of a line or an edge it may mean "as far as"."""
    broad = (*regions.halves(setting.board).values(), *regions.quadrants(setting.board).values())
    wide = location.test in [within(setting.board, each) for each in broad]
    return [entirely(location)] if wide else [entirely(location), location]


@rule("placement", "on BOARD", cost=STRAINED)
def _anywhere(setting: Setting) -> Claim:
    return Claim(within(setting.board, setting.board.squares))


joins("placement", "[contained] <location>")
rule("placement", "MOVE by <where>")(_entering)
