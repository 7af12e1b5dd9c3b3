"""How one ship stands to another: contact, length, direction and position."""

from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number, by_so_much
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.claims import UNLIKE, Claim, Join, Mutual, Versus, one_of
from battleship.intel.english.meaning.groups import IT, Group, Pick
from battleship.intel.english.meaning.lengths import by_length
from battleship.intel.english.meaning.numbers import AT_LEAST, LESS, MORE, SAME, Degree
from battleship.intel.english.meaning.places import Where, located
from battleship.intel.english.meaning.relations import related
from battleship.intel.english.parser.chart import Doubt
from battleship.intel.tree import ANY, Not, Related, Relation, Total

_LINES_OF = "(IN [the] same | share [a | the same | any] | IN/cover any of the same)"
_ITS_LINES = "TERSE: IN/cover/cross [a | the | any [of the] | one of the] [same] <how:sharing>"
_UNLIKE, _CLOSE = (Claim(mutual=Mutual(each)) for each in (UNLIKE, Relation.MEETS))
means(
    contact={
        "IDIOM: including/even/with/also [even | only | if [its | it is | they] [only]] "
        "[at/on/by/in] [the/a/their/there] (CORNER | corner to corner) [touch | contact] [too] "
        "| [even] CORNER [touch | contact] (included | count/counts/counted | allowed | is okay "
        "| too | as well) [too] | [if] [you | we] count [the] CORNER | if CORNER count "
        "| [either] at/by/on/along [a | the] side/sides/edge or [at] [a | the] corner/corners "
        "| [either] [orthogonally | directly | side by side] or diagonal [too] "
        "| diagonal or (otherwise | at/by/on [a | the] side) | in any direction "
        "| not even [at | on | by] [a | the] CORNER": Relation.MEETS,
        "IDIOM: (EXCEPT | without | no | [but] not) [only] [at/on/by] [the/a] CORNER "
        "[contact | touch] "
        "| CORNER ([do] NOT count | excluded | not included/counted | aside | ignored) "
        "| [only] along/by/on/at [a/the/their/its] side/sides [only] | sides only "
        "| side by/to side | orthogonally | directly | edge to edge": Relation.TOUCHES,
        "IDIOM: [only] (diagonal | corner to corner) [only] [(without | but not) share a side] "
        "| only AT_A_CORNER | AT_A_CORNER only | corners only": Relation.CORNERS,
        "IDIOM: at/by [a/the/their/its] corner/corners": [Relation.MEETS, Relation.CORNERS],
    },
    touch={
        "TOUCH | [lie] up against": Relation.TOUCHES,
        "diagonal to/from | share [only] a corner with": Relation.CORNERS,
        "near [to | by | of]": doubts.vague("near", Relation.MEETS, Relation.TOUCHES),
    },
    likeness={
        "[of | with | share] [the | a] [very | exactly] same/equal length/long | equal [in length] "
        "| equally long/big/sized "
        "| [exactly] [the] same (in length | sized | number of square [LONG])": Relation.AS_LONG,
        "parallel | [with | share | of | in | on] [the] [exactly] same direction "
        "| oriented/placed/face alike/likewise": Relation.PARALLEL,
        "IDIOM: oriented/placed/face equal | [in] one direction": Relation.PARALLEL,
        "IDIOM: [of] one length": Relation.AS_LONG,
        "perpendicular | at (right angles | a right angle) | crosswise "
        "| [in | with] [a | the] different/opposite direction": Relation.CROSSWISE,
        f"{_LINES_OF} row/rows/line": Relation.SAME_ROW,
        f"{_LINES_OF} column/columns": Relation.SAME_COLUMN,
    },
    position={
        "above | over | upper | north | higher [up] [OFBOARD] "
        "| further/more up/high/north": Relation.ABOVE,
        "below/under/south | lower [down] [OFBOARD] | further/more down/low/south": Relation.BELOW,
        "[further | more] [to/on/at the] left/west [side]": Relation.LEFT,
        "[further | more] [to/on/at the] right/east [side]": Relation.RIGHT,
    },
    standing={
        "[entirely | all the way | up] above/over | on top of": Relation.ABOVE,
        "[entirely | all the way | down] below/under": Relation.BELOW,
        "(in line | lined up) with": doubts.ambiguous(Relation.SAME_ROW, Relation.SAME_COLUMN),
    },
    outdoing={
        "[exactly | only] as long/big as | [the] same [length] as | equal [in length] [to]": SAME,
        "at least as long/big as | as long/big or longer than/as": AT_LEAST,
        "(have | with | cover | take up | made [up] of) more square than": MORE,
        "(have | with | cover | take up | made [up] of) less square than": LESS,
    },
    sharing={"row/rows": Relation.SAME_ROW, "column/columns": Relation.SAME_COLUMN},
    same_way={"the same direction": Relation.PARALLEL},
    relation={
        "IDIOM: <outdoing> some <noun>": lambda outdoing, noun: by_length(
            outdoing, Group(Pick.A, noun)
        ),
        "IDIOM: [only | exactly] as long/big as EACHOTHER": Claim(mutual=Mutual(Relation.AS_LONG)),
        "IDIOM: [of/have/with] [all] [a] different ([in] length | sized) [from EACHOTHER]": _UNLIKE,
        "LOOSE: near [by | [to] EACHOTHER] "
        "| clustered/bunched/grouped/clumped [up] [together]": doubts.vague("close", _CLOSE),
        "LOOSE: far [apart | [away] from EACHOTHER] | spread/scattered [out]": doubts.vague(
            "far", ~_CLOSE
        ),
    },
)
joins("touch", "TERSE: <contact> TOUCH")
joins("standing", "<likeness> AS", "LOOSE: <position> than")
joins("standing", "[entirely | all the way | up | down | off | over] <position> of/from")
joins("outdoing", "<longer> THAN | <by_so_much>", "TERSE: <multiple> [of]")
joins("outdoing", "<multiple> (as long/big as | the length [of] | longer than)")
joins("finite", "have <relation:alike>")


@rule("relation", "<how:standing> <object> [is | do] | <how:touch> <object> [<contact>]")
@rule("relation", "<how:same_way> [that] <object> (LIE | MOVE | is | do)")
@rule("relation", f"{_ITS_LINES} ([THAT] (contain/with/of | occupied by) | where/as) <object> [is]")
@rule("relation", f"{_ITS_LINES} [THAT] <object> ([is] [LIE] IN | cover | use)")
@rule("relation", "TERSE: IN/cover/cross [any/one of] (<object> 's | its) <how:sharing>")
@rule("possession", "<object> <how:touch> it/them [<contact>]")
@rule("alike", "<how:likeness> AS <object> [is | do | have]")
def toward(how: Relation | Degree, object: Group = IT, contact: Relation | None = None) -> Claim:
    if isinstance(how, Degree):
        return by_length(how, object)
    return Claim(related(object, contact or how))


@rule("relation", "<how:outdoing> [the length of | that of] <object> ['s [length]] [is/do/have]")
def _outdoing(how: Degree, object: Group) -> list[Claim]:
    """ "Longer than any sunk ship" may be longer than one of them, or than them all."""
    doubtful = object.pick is Pick.ANY and how.strict and how.plain and not object.noun.claim.other
    return [by_length(how, each) for each in (object, *[object.picked(Pick.EVERY)] * doubtful)]


@rule("relation", "[both] <one:position> [of] <list_joint> <other:standing> <object+single>")
def _two_ways(one: Relation, joint: Join, other: Relation, object: Group) -> Claim | Doubt:
    first, second = toward(one, object), toward(other, object)
    if joint is not Join.OR:
        return first & second
    opposite = {one, other} in ({Relation.ABOVE, Relation.BELOW}, {Relation.LEFT, Relation.RIGHT})
    return doubts.choice(first, second) if opposite else one_of(first, second)


@rule("relation", "neither <one:position> [of] nor <other:standing> <object>")
@rule("relation", "neither <one:longer> nor <other:longer> than <object>")
def _neither_way(one: Relation | Degree, other: Relation | Degree, object: Group) -> Claim:
    return ~toward(one, object) & ~toward(other, object)


@rule("relation", "<longer+strict> THAN <object> by <count> [square]")
def _longer_by(longer: Degree, object: Group, count: Number) -> Claim:
    return by_length(by_so_much(count, longer), object)


@rule("relation", "[of | with | have] [a] different length (than | from | to) <object>")
def _unlike(object: Group) -> Claim:
    return Claim(related(object, Relation.LONGER, Relation.SHORTER))


@rule(
    "relation",
    "IDIOM: [<_:holds> | have | account/accounts for] <multiple> [of] [all] [of] THE "
    "[total | whole] "
    "(fleet ['s] | [fleet ['s] | ship] squares/tiles/cells/spaces | total) [length | square] "
    "[ALTOGETHER] [<bound>]",
)
def _part_of_the_fleet(multiple: Degree, bound: int = 0) -> Claim:
    return Claim(versus=Versus(multiple._replace(sign=multiple.sign or bound), (Total(ANY),)))


@rule("relation", "TOUCH [either/both] <where+thin> <list_joint> <object>")
@rule("relation", "TOUCH [either/both] <object> <list_joint> <where+thin>")
@rule("untrue", "TOUCH neither (<where+thin> nor <object> | <object> nor <where+thin>)")
def _touching_either(setting: Setting, where: Where, object: Group, joint: Join = Join.OR) -> Claim:
    ship, edge = toward(Relation.TOUCHES, object), located(setting.board, where)
    return one_of(ship, edge) if joint is Join.OR else ship & edge


# With no object.
@rule("relation", "<touch> [<contact>] | [<contact>] share [a | any] side/sides/edge")
@rule("possession", "a (common side/edge | side/edge in common) | [a | any] neighbour [<contact>]")
def _touching(touch: Relation = Relation.TOUCHES, contact: Relation | None = None) -> Claim:
    return Claim(mutual=Mutual(contact or touch, stated=False))


@rule("relation", "<how:touch> EACHOTHER [<contact>] | <how:likeness> [[AS] EACHOTHER]")
@rule("relation", "TERSE: (side by side | stuck/right together | back to back) [<contact>]")
@rule("alike", "<how:likeness> [[AS] EACHOTHER]")
def _mutual(how: Relation = Relation.TOUCHES, contact: Relation | None = None) -> Claim:
    return Claim(mutual=Mutual(contact or how))


@rule(
    "relation",
    "[entirely | all] (isolated | clear of [all] the other/others [ships] | alone | separate "
    "| separated | apart | on its/their own | by itself/themselves) "
    "[from (EACHOTHER | [all] [the] [other | others] ships/others | the rest)] [<contact>]",
    "(away from EACHOTHER [with none/nothing touch] | from touch [EACHOTHER]) [<contact>]",
    "[entirely] surrounded [only] by/with/from/of WATER [only | on all sides] [<contact>]",
)
@rule("possession", "WATER ([all [the way]] around/round [it/them] | on all sides) [<contact>]")
@rule("possession", "no neighbour [<contact>]")
@rule("adjective", "isolated | lone | lonely")
def _isolated(contact: Relation = Relation.TOUCHES) -> Claim:
    return Claim(Not(Related(contact, ANY)))
