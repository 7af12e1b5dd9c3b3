"""How one ship stands to another: contact, length, direction and position."""

from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.numbers import AT_LEAST, LESS, MORE, SAME
from battleship.intel.english.meaning.phrases import IT, Claim, Degree, Group, Join, Mutual, Versus
from battleship.intel.english.meaning.places import Where, within
from battleship.intel.english.meaning.relations import by_length, related
from battleship.intel.english.meaning.together import UNLIKE
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, TERSE
from battleship.intel.logic import either
from battleship.intel.tree import ANY, Not, Related, Relation, Total

means(
    "contact",
    {
        "(including | even | with | also) [even | only | if [its | it is | they] [only]] [at "
        "| on | by | in] "
        "[the | a | their | there] (corner/corners | diagonal | corner to corner) [touch "
        "| contact] [too] "
        "| [even] (corner/corners | diagonal) [touch | contact] "
        "(included | count/counts | counted | allowed | is okay | too | as well) [too] "
        "| [if] [you | we] count [the] corners/diagonal | if corners/diagonal count "
        "| [either] (at | by | on | along) [a | the] side/sides/edge or [at] [a "
        "| the] corner/corners "
        "| [either] [orthogonally | directly | side by side] or diagonal [too] "
        "| diagonal or (otherwise | (at | by | on) [a | the] side) | in any direction "
        "| not even [at | on | by] [a | the] corner/corners/diagonal": Relation.MEETS,
        "(EXCEPT | without | no | [but] not) [only] [at | on | by] [the "
        "| a] corner/corners/diagonal [contact | touch] "
        "| corners/diagonal ([do] NOT count | excluded | not included/counted | aside | ignored) "
        "| [only] (along | by | on | at) [a | the | their | its] side/sides [only] | sides only "
        "| side by/to side "
        "| orthogonally | directly | edge to edge": Relation.TOUCHES,
        "[only] (diagonal | corner to corner) [only] [(without | but not) share a side] "
        "| only (at | by | on) [a | the | their | its] corner/corners "
        "| (at | by | on) [a | the | their | its] corner/corners only "
        "| corners only": Relation.CORNERS,
        "(at | by) [a | the | their | its] corner/corners": [Relation.MEETS, Relation.CORNERS],
    },
    IDIOM,
)
means("touch", {"TOUCH | [lie] up against": Relation.TOUCHES})
means("touch", {"diagonal (to | from) | share [only] a corner with": Relation.CORNERS})
joins("touch", "<contact> TOUCH", cost=TERSE)
means("touch", {"near [to | by | of]": doubts.vague("near", Relation.MEETS, Relation.TOUCHES)})

_LINES_OF = "(IN [the] same | share [a | the same | any] | (IN | cover) any of the same)"
means(
    "likeness",
    {
        "[of | with | share] [the | a] [very | exactly] same/equal length/long | equal [in length] "
        "| equally long/big/sized | [exactly] [the] same (in length | sized "
        "| number of square [LONG])": Relation.AS_LONG,
        "parallel | [with | share | of | in | on] [the] [exactly] same direction "
        "| oriented/placed/face alike/likewise": Relation.PARALLEL,
        "perpendicular | at (right angles | a right angle) | crosswise "
        "| [in | with] [a | the] different/opposite direction": Relation.CROSSWISE,
        f"{_LINES_OF} row/rows/line": Relation.SAME_ROW,
        f"{_LINES_OF} column/columns": Relation.SAME_COLUMN,
    },
)
means("likeness", {"oriented/placed/face equal": Relation.PARALLEL}, IDIOM)
means(
    "position",
    {
        "above | over | higher [up] [OFBOARD] | upper | north "
        "| further/more up/high/north": Relation.ABOVE,
        "below | under | lower [down] [OFBOARD] | south "
        "| further/more down/low/south": Relation.BELOW,
        "[further | more] [to/on/at the] left/west [side]": Relation.LEFT,
        "[further | more] [to/on/at the] right/east [side]": Relation.RIGHT,
    },
)
joins(
    "standing",
    "<likeness> as/to/with/than/from/like",
    "[entirely | all the way | up | down | off | over] <position> of/from",
)
joins("standing", "<position> than", cost=LOOSE)
means("standing", {"[entirely | all the way | up] (above | over)": Relation.ABOVE})
means("standing", {"[entirely | all the way | down] below/under": Relation.BELOW})


@rule(
    "relation",
    "<relation:standing> <group:object> [is | do]",
    "<relation:same_way> [that] <group:object> (LIE | MOVE | is | do)",
)
@rule("relation", "<relation:touch> <group:object> [<contact>]")
@rule("possession", "<group:object> <relation:touch> it/them [<contact>]")
def _related(relation: Relation, group: Group, contact: Relation | None = None) -> Claim:
    return Claim(related((contact or relation,), group))


means("same_way", {"the same direction": Relation.PARALLEL})
means("sharing", {"row/rows": Relation.SAME_ROW, "column/columns": Relation.SAME_COLUMN})


@rule(
    "relation",
    "(IN | cover | cross) [a | any [of the] | one of the | the] [same] <sharing> "
    "([THAT] (contain | with | of | occupied by) | where | as) <group:object> [is]",
    "(IN | cover | cross) [a | any [of the] | one of the "
    "| the] [same] <sharing> [THAT] <group:object> "
    "([is] [LIE] IN | cover | use)",
    "(IN | cover | cross) [any of | one of] (<group:simple_group> 's | its) <sharing>",
    cost=TERSE,
)
def _in_its_lines(sharing: Relation, group: Group = IT) -> Claim:
    return _related(sharing, group)


@rule("relation", "[both] <one:position> [of] <list_joint> <other:standing> <group:object>")
def _two_ways(one: Relation, list_joint: Join, other: Relation, group: Group) -> Claim | Doubt:
    first, second = _related(one, group), _related(other, group)
    need(group.single, "two relations to several ships")
    if list_joint is not Join.OR:
        return first & second
    opposite = {one, other} in ({Relation.ABOVE, Relation.BELOW}, {Relation.LEFT, Relation.RIGHT})
    return doubts.choice(first, second) if opposite else Claim(either(first.test, second.test))


# Length.
means(
    "factor",
    {
        "2 times | double | 2 x": (2, 1),
        "3 times | triple | 3 x": (3, 1),
    },
)
means(
    "factor",
    {
        "[a | one] half | 50 percent": (1, 2),
        "a/one third": (1, 3),
    },
)


@rule("multiple", "[<degree>] <factor>")
def _multiple(factor: tuple[int, int], degree: Degree = SAME) -> Degree:
    return degree._replace(times=factor[0], per=factor[1])


@rule("by_so_much", "<count> [square] <longer> [THAN]", cost=IDIOM)
def by_so_much(count: Number, longer: Degree) -> Degree:
    """ "At least 2 longer" is at least as long as the other plus 2."""
    (amount, *more) = count.amounts
    need(
        longer.strict and not more and amount.low and amount.high in (None, amount.low),
        "by how much?",
    )
    return Degree(longer.sign * (amount.high is None), plus=longer.sign * amount.low)


joins(
    "outdoing",
    "<longer> THAN",
    "<multiple> (as long/big as | the length [of] | longer than)",
    "<by_so_much>",
)
joins("outdoing", "<multiple> [of]", cost=TERSE)
means(
    "outdoing",
    {
        "[exactly | only] as long/big as | [the] same [length] as | equal [in length] [to]": SAME,
        "at least as long/big as | as long/big or longer than/as": AT_LEAST,
        "(have | with | cover | take up | made [up] of) more square than": MORE,
        "(have | with | cover | take up) less square than": LESS,
    },
)


@rule(
    "relation",
    "<degree:outdoing> [the length of | that of] <group:object> ['s [length]] [is | do | have]",
)
def _by_length(degree: Degree, group: Group) -> Claim:
    return by_length(degree, group)


@rule("relation", "<longer> THAN <group:object> by <count> [square]")
def _longer_by(longer: Degree, group: Group, count: Number) -> Claim:
    return by_length(by_so_much(count, longer), group)


@rule(
    "relation",
    "[<holds> | have | account/accounts for] <multiple> [of] [all] [of] THE [total "
    "| whole] (fleet ['s] | [fleet ['s] | ship] squares/tiles/cells/spaces | total) [length "
    "| square] [ALTOGETHER] [<bound>]",
    cost=IDIOM,
)
def _part_of_the_fleet(multiple: Degree, holds: Claim | None = None, bound: int = 0) -> Claim:
    multiple = multiple._replace(sign=multiple.sign or bound)
    return Claim(versus=Versus(multiple, (Total(ANY),)))


@rule("relation", "[of | with | have] [a] different length (than | from | to) <group:object>")
def _unlike(group: Group) -> Claim:
    return Claim(related((Relation.LONGER, Relation.SHORTER), group))


@rule("relation", "neither <one:longer> nor <other:longer> than <group:object>")
def _neither_way(one: Degree, other: Degree, group: Group) -> Claim:
    return ~by_length(one, group) & ~by_length(other, group)


@rule("relation", "neither <one:position> [of] nor <other:standing> <group:object>")
def _neither_side(one: Relation, other: Relation, group: Group) -> Claim:
    return ~_related(one, group) & ~_related(other, group)


# With no object.
@rule("relation", "<touch> [<contact>]", "[<contact>] share [a | any] side/sides/edge")
@rule("possession", "a (common side/edge | side/edge in common)", "[a | any] neighbour [<contact>]")
def _touching_something(
    touch: Relation = Relation.TOUCHES, contact: Relation | None = None
) -> Claim:
    return Claim(mutual=Mutual(contact or touch, stated=False))


@rule(
    "relation",
    "<touch> EACHOTHER [<contact>]",
    "<touch:likeness> [[as | to | with | from] EACHOTHER]",
)
@rule(
    "relation",
    "(side by side | stuck/right together | back to back | one TOUCH the other) [<contact>]",
    cost=TERSE,
)
def _mutual(touch: Relation = Relation.TOUCHES, contact: Relation | None = None) -> Claim:
    return Claim(mutual=Mutual(contact or touch))


joins("finite", "have <relation:alike>")
rule("alike", "<touch:likeness> [[as | to | with | from] EACHOTHER]")(_mutual)
rule("alike", "<relation:likeness> as/to/with/than/from/like <group:object> [is | do | have]")(
    _related
)
means(
    "relation",
    {
        "[only | exactly] as long/big as EACHOTHER": Claim(mutual=Mutual(Relation.AS_LONG)),
        "[of | have | with] [all] [a] different (length | in length "
        "| sized) [from EACHOTHER]": Claim(mutual=Mutual(UNLIKE)),
    },
    IDIOM,
)
_TOUCHING = Claim(mutual=Mutual(Relation.MEETS))
means(
    "relation",
    {
        "near [by | [to] EACHOTHER] | clustered/bunched/grouped/clumped [up] "
        "[together]": doubts.vague("close", _TOUCHING),
        "far [apart | [away] from EACHOTHER] | spread/scattered [out]": doubts.vague(
            "far", ~_TOUCHING
        ),
    },
    LOOSE,
)


@rule(
    "relation",
    "[entirely | all] (isolated | clear of [all] the other/others [ships] | alone | separate "
    "| separated | apart | on its/their own | by itself/themselves) "
    "[from (EACHOTHER | [all] [the] [other | others] ships/others | the rest)] [<contact>]",
    "(away from EACHOTHER [with none/nothing touch] | from touch [EACHOTHER]) [<contact>]",
    "[entirely] surrounded [only] (by | with | from | of) [only] [open] water [only "
    "| on all sides] [<contact>]",
)
@rule(
    "possession",
    "no neighbour [<contact>]",
    "[only | nothing but] [open] water ([all [the way]] around/round [it/them] "
    "| on all sides) [<contact>]",
)
def _isolated(contact: Relation = Relation.TOUCHES) -> Claim:
    return Claim(Not(Related(contact, ANY)))


@rule("relation", "TOUCH [either] (<where> or <group:object> | <group:object> or <where>)")
def _touching_either(setting: Setting, where: Where, group: Group) -> Claim:
    need(where.thin, "only an edge has ships against it")
    return Claim(either(related((Relation.TOUCHES,), group), within(setting.board, where.squares)))


@rule("relation", "TOUCH neither (<where> nor <group:object> | <group:object> nor <where>)")
def _touching_neither(setting: Setting, where: Where, group: Group) -> Claim:
    return ~_touching_either(setting, where, group)
