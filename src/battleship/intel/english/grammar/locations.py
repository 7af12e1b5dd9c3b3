"""Saying that a ship is in a place."""

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.meaning import doubts, places
from battleship.intel.english.meaning.claims import HORIZONTAL, VERTICAL, Claim, Join
from battleship.intel.english.meaning.places import Where, entirely, located, within
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.logic import both, either
from battleship.intel.places import rows_of

joins("spot", "[IN [the] [area | square]] <stretch> | [up | down | over] IN [like] <where>")
joins("placement", "[contained] <location>")


@rule("spot", "IDIOM: <one:stretch> and/but <other:stretch>")
def _both_stretches(one: Where, other: Where) -> Where:
    need(one.squares & other.squares, "no square is in both")
    return Where((one.squares & other.squares,))


# After these verbs a bare side, as in "go to the left", may be reckoned from the last hit.
@rule("location", "(cross [into/over/to/with/through] | cover | take up | use/enter) <where-bare>")
@rule("location", "(MOVE | reach | poke) [out | over] ([in | on] to | into | onto) <where-bare>")
@rule("location", "(part of | across | down | throughout) <where-bare> | <where:spot>")
@rule("location", "TERSE: (through | spread over/across) <where-bare>")
@rule("placement", "MOVE by <where-bare>")
@rule("named_place", "<where-bare-numerals-amounts>")
@rule("numeral_place", "<where+numerals>")
def _in(setting: Setting, where: Where) -> Claim:
    return located(setting.board, where)


@rule("bare_place", "<where-numerals-amounts>")
def _unmarked(setting: Setting, where: Where) -> Claim:
    """With no "in". A lone "left" is what is still afloat."""
    need(not where.bare or len(rows_of(where.squares)) < setting.board.height, "a lone side")
    return _in(setting, where)


@rule("location", "(touch [to | on] | reach [to] | reach/MOVE as far as | along [on]) <where>")
@rule("location", "in contact with <where> | TOUCH/round/around/hit/hits/hitting/by <where+rim>")
def _touching(setting: Setting, where: Where) -> Claim:
    return _in(setting, Where((where.rim,)) if where.rim and where.one_place else where)


@rule("location", "(around | by | next to | beside | adjacent to) <where-rim>")
@rule("location", "[more] near [to | by | of] <where>")
def _near(setting: Setting, where: Where) -> Doubt:
    wide = regions.widened(setting.board, where.squares)
    return doubts.vague("near", _in(setting, where), Claim(within(setting.board, wide)))


@rule("location", "IDIOM: MOVE/lie across <where+one_place>")
def _across(setting: Setting, where: Where) -> list[Claim]:
    return [_in(setting, where) & HORIZONTAL, _in(setting, where)]


@rule("location", "IDIOM: MOVE down <where-bare>")
def _running_down(setting: Setting, where: Where) -> Claim:
    need(len(rows_of(where.squares)) == setting.board.height, "not columns")
    return _in(setting, where) & VERTICAL


means(
    outside={
        "IDIOM: entirely/keep/stay OUTSIDE | avoid | [keep/stay] clear of | absent from": False,
        "IDIOM: ([at least] partly | poke) OUTSIDE "
        "| anywhere [else] (EXCEPT | but | OUTSIDE | NOT) [IN]": True,
    },
    ending={
        "start | first square | top/left end/square": (True,),
        "end | last square | bottom/right end/square": (False,),
        "start or end | end or start": (True, False),
    },
    extent={
        "[contained] entirely [contained] | 100 percent | only": True,
        "[at least | even [only]] partly [or entirely] | entirely or partly "
        "| [at least] in part": False,
    },
    placement={
        "STRAINED: on BOARD": lambda setting: Claim(within(setting.board, setting.board.squares))
    },
)


@rule("location", "<partly:outside> <where>", "IDIOM: (IN | touch) <where:neither>")
@rule("location", "LOOSE: <where:neither>")
def _outside(setting: Setting, where: Where, partly: bool = False) -> Claim:
    return ~Claim(within(setting.board, where.squares, wholly=partly))


@rule("location", "TERSE: OUTSIDE <where>")
def _somehow_outside(setting: Setting, where: Where) -> list[Claim]:
    """Of a broad place, it may be wholly outside or only partly."""
    return [_outside(setting, where, partly) for partly in (False, not where.thin)]


@rule("location", "IDIOM: cross/MOVE/reach from <one:patch-bare> ([in] to | into) <other:patch>")
def _crossing(setting: Setting, one: Where, other: Where) -> Claim:
    return Claim(both(*(within(setting.board, each.squares) for each in (one, other))))


@rule("location", "IDIOM: (span | cross | extend across) <where>")
def _straddling(setting: Setting, where: Where) -> Claim:
    need(len(where.parts) == 2 and where.join not in (Join.OR, Join.SOME), "not two places")
    return _crossing(setting, *(Where((part,)) for part in where.parts))


@rule("location", "cross/span the (centre line | midline)")
def _astride(setting: Setting) -> list[Claim]:
    halves = [within(setting.board, each) for each in regions.halves(setting.board).values()]
    return [Claim(both(*halves[:2])), Claim(both(*halves[2:]))]


@rule("location", "<ending> [from] (<where:spot+one_place> | from <where+one_place>)")
@rule("possession", "IDIOM: (a | one | either) end <where:spot+one_place>")
def ends_in(setting: Setting, where: Where, ending: tuple[bool, ...] = (True, False)) -> Claim:
    if where.thin and len(ending) == 2 and not setting.bent:
        return _in(setting, where)
    ends = (places.ending(setting.board, part, first=end) for part in where.parts for end in ending)
    return Claim(either(*ends))


@rule("placement", "<extent> [LIE | MOVE | contained] <location> | <location> <extent>")
@rule("relative", "(THAT [is] all | whose square (is all | all [LIE])) <location:placement>")
@rule("predicate", "[is] <location:chain> ,/? [GLOSS] ALL_OF_IT [i mean]")
def _to_an_extent(location: Claim, extent: bool = True) -> Claim:
    return entirely(location) if extent else location


@rule("placement", "IDIOM: (confined/limited/restricted to | fit/fits [all | entirely] IN) <where>")
@rule(
    "placement", "IDIOM: (stay | keep | all the way) within/inside <where> | stay <where:stretch>"
)
def _confined(setting: Setting, where: Where) -> Claim:
    return _to_an_extent(_in(setting, where), extent=where.join is not Join.COUNT)


@rule("placement", "LOOSE: all the way <location>")
def _all_the_way(setting: Setting, location: Claim) -> list[Claim]:
    """In a broad place it means wholly. Of a line or an edge it may mean "as far as"."""
    broad = (*regions.halves(setting.board).values(), *regions.quadrants(setting.board).values())
    wide = location.test in [within(setting.board, each) for each in broad]
    return [entirely(location)] if wide else [entirely(location), location]
