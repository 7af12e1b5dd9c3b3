"""Questions about a number: "is your ship count odd?"."""

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.clauses import Mood
from battleship.intel.english.grammar.groups import the_ship
from battleship.intel.english.grammar.numbers import bounded
from battleship.intel.english.grammar.relations import related
from battleship.intel.english.say import say
from battleship.intel.english.senses import (
    ALL_SHIPS,
    DEFINITE,
    IT,
    Amounts,
    Group,
    Kind,
    Noun,
    Number,
    Scope,
    has,
)
from battleship.intel.english.tally import counted, measure_of
from battleship.intel.tree import (
    ANY,
    Count,
    Lengths,
    Measure,
    Not,
    Question,
    Relation,
    Ships,
    Test,
    Total,
    exactly,
)


@rule("measure", "[THE] [total | overall | combined] number of [THE] <noun>")
@rule("measure", "[THE] [total] <noun:plain_noun> count/number/total")
@rule("measure", "[THE] [total] <noun:square_noun> count/number/total")
def _number_of(scope: Scope, noun: Noun) -> Measure | None:
    return measure_of(noun, scope)


@rule("measure", "total <noun:square_noun>", "total <noun:plain_noun>", cost=-1)
def _total_of(scope: Scope, noun: Noun) -> Measure | None:
    return measure_of(noun, scope) if noun.plural and not noun.ranks else None


@rule(
    "measure",
    "[THE] (total | combined | overall | add of [all] [THE]) [ship | fleet] length/area "
    "[of <group:whole>]",
    "THE add of <group:whole> ['s] length",
    "[THE] length of <group:whole> ALTOGETHER",
    "THE fleet ['s] total length",
    "THE add of [the] square of <group:whole> [ALTOGETHER]",
)
def _total_length(group: Group = ALL_SHIPS) -> Measure:
    return Total(group.noun.ships)


@rule("whole", "<group>")
def _whole(group: Group) -> Group | None:
    whole = group.kind in (*DEFINITE, Kind.EVERY, Kind.BARE) and group.noun.plural
    return group if whole and not group.noun.owner else None


@rule("measure", "the number of different length [(among | of | in) <group:whole>]")
def _number_of_lengths(group: Group = ALL_SHIPS) -> Measure:
    return Lengths(group.noun.ships)


@rule("value", "[a/an] <count> [number]")
def _value(count: Number) -> Amounts:
    return count.amounts


@rule("value", "<longer> than <number>")
def _larger(longer: int, number: int) -> Amounts | None:
    return bounded(number, longer, strict=True)


means("unit", {"square [long]": Total, "ship | ships": Ships})
means(
    "measure",
    {"THE (fleet ['s] length | total) | the length of THE FLEET": [Ships(ANY), Total(ANY)]},
    -1,
)


@rule("clause", "[is | do] <measure> [is] <value> [<unit>]")
def _measured(measure: Measure, value: Amounts, unit: type = object) -> Question | None:
    return counted(measure, value) if isinstance(measure, unit) else None


@rule("clause", "[is | do] <measure> [is | do] not <value>", "is not <measure> <value>")
def _not_measured(measure: Measure, value: Amounts) -> Question:
    return Not(counted(measure, value))


@rule("clause", "<there> <count> different [ship] length [of ships]")
@rule("clause", "<there> ships (of | in | with) <count> different length")
@rule("clause", "do <group:whole> (have | come in) <count> different length")
def _kinds(count: Number, there: object = None, group: Group = ALL_SHIPS) -> Question | None:
    return None if there else counted(Lengths(group.noun.ships), count.amounts)


passes("its", "[the] length of <group>", "<group:simple_group> ['s] length")
passes("its", "the number of square (in | of) <group>", cost=-1)
passes("its", "(as for | about | regarding | for) <group> is [its | the] length")
means("its", {"its length | [the] length": IT})
passes("length_value", "<size>", "<value>")


@rule("clause", "[is | do] <group:its> [is] <length_value>")
def _length_is(scope: Scope, group: Group, length_value: Amounts) -> list[Question]:
    return [] if group.kind is Kind.FLEET else say(the_ship(group)[0], has(length_value), scope)


@rule("clause", "[is] [the] direction of <group> [is] <direction>")
@rule("clause", "[is] the direction [that] <group> is LIE/MOVE [in] [is] <direction>")
@rule("clause", "[is] <group:simple_group> ['s] direction [is] <direction>")
@rule("clause", "[is] its/the direction [is] <direction>")
def _direction_is(scope: Scope, direction: Test, group: Group = IT) -> list[Question]:
    return say(the_ship(group)[0], direction, scope)


@rule("clause", "[is] <one:object> 's direction [is] the same as <other:object> ['s [direction]]")
@rule(
    "clause",
    "[is] the direction of <one:object> [is] the same as [that of | the direction of] "
    "<other:object>",
)
def _same_direction(scope: Scope, one: Group, other: Group) -> list[Question] | None:
    claim = related(Relation.PARALLEL, other)
    return say(one, claim, scope) if claim else None


@rule(
    "clause",
    "<there> [all] the (max/maximum | most) [possible | allowed] [number of] ships "
    "[possible | allowed]",
)
def _most_ships(scope: Scope, there: Mood) -> Question | None:
    return None if there else Count(Ships(ANY), exactly(scope.context.setting.max_ships))


@rule(
    "clause",
    "(did | have | are) you use [up] "
    "(all [of] [THE] [available | allowed | possible] | every [available] "
    "| the max/maximum [number of]) square [available | allowed]",
    cost=-2,
)
def _most_squares(scope: Scope) -> Question:
    return Count(Total(ANY), exactly(scope.context.setting.max_squares))


@rule(
    "clause",
    "if i/you count/counted [up] <group:whole> (would/will i/you get | is/would it [be]) <value>",
)
def _if_counted(group: Group, value: Amounts) -> Question:
    return counted(Ships(group.noun.ships), value)


@rule(
    "clause",
    "if i/you (add [up] | placed | stuck) <group:whole> [up | together] (is/would/will/do) "
    "it/they/that [be | make | come to] <count> square [long]",
)
def _if_added(group: Group, count: Number) -> Question:
    return counted(Total(group.noun.ships), count.amounts)
