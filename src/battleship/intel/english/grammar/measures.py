"""Questions about a number ("is your ship count odd?") and about two ("more across than down")."""

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.clauses import Mood
from battleship.intel.english.grammar.lines import Run, Way, beyond
from battleship.intel.english.grammar.locations import as_where, located
from battleship.intel.english.grammar.numbers import bounded
from battleship.intel.english.grammar.places import Where
from battleship.intel.english.grammar.relations import related
from battleship.intel.english.grammar.ships import modified, the_ship
from battleship.intel.english.say import say
from battleship.intel.english.senses import (
    ALL_SHIPS,
    DEFINITE,
    IT,
    Amounts,
    Group,
    Join,
    Kind,
    Mark,
    Noun,
    Number,
    Scope,
    has,
    topics,
    without,
)
from battleship.intel.english.tally import counted, measure_of
from battleship.intel.logic import both, conjuncts
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    Compare,
    Count,
    Lengths,
    Measure,
    Not,
    Order,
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
means("its", {"its length | [the] length": IT})
passes("length_value", "<size>", "<value>")


@rule("clause", "[is | do] <group:its> [is] <length_value>")
def _length_is(scope: Scope, group: Group, length_value: Amounts) -> list[Question]:
    return [] if group.kind is Kind.FLEET else say(the_ship(group)[0], has(length_value), scope)


@rule("clause", "[is] [the] direction of <group> [is] <direction>")
@rule("clause", "[is] <group:simple_group> ['s] direction [is] <direction>")
@rule("clause", "[is] its/the direction [is] <direction>")
def _direction_is(scope: Scope, direction: Test, group: Group = IT) -> list[Question]:
    return say(the_ship(group)[0], direction, scope)


@rule(
    "clause",
    "[is] the direction of <one:object> [is] the same as [that of "
    "| the direction of] <other:object>",
)
def _same_direction(scope: Scope, one: Group, other: Group) -> list[Question] | None:
    claim = related(Relation.PARALLEL, other)
    return say(one, claim, scope) if claim else None


@rule("clause", "[is] <one:its> [is] <order> (that of <other:object> | <other:its>)")
def _lengths_compared(
    scope: Scope, one: Group, order: tuple[int, bool], other: Group
) -> list[Question] | None:
    relations = {
        (1, True): Relation.LONGER,
        (-1, True): Relation.SHORTER,
        (0, False): Relation.AS_LONG,
    }
    claim = related(relations[order], the_ship(other)[0]) if order in relations else None
    return say(the_ship(one)[0], claim, scope) if claim and one.single and other.single else None


# An order is a sign, and whether it is strict.
means(
    "order",
    {
        "(MORE | longer) than | exceed": (1, True),
        "(LESS | shorter) than": (-1, True),
        "equal [to] | the same as": (0, False),
        "at least [as big/large/high as] | MORE than or equal to": (1, False),
        "at most | LESS than or equal to": (-1, False),
    },
)
means("degree", {"more": (1, True), "less": (-1, True)})
means(
    "parity_of",
    {
        "[exactly] as many | [the | an] same/equal number of": (0, False),
        "at least as many": (1, False),
    },
)


@rule("degree", "more or less")
def _more_or_fewer(scope: Scope) -> tuple[int, bool]:
    return scope.choose(1, -1), True


@rule(
    "clause",
    "[is] the [total] number of <left:noun> [is] <order> [that | the number | those] <placement>",
    cost=1,
)
def _than_elsewhere(
    scope: Scope, left: Noun, order: tuple[int, bool], placement: Test
) -> list[Question] | None:
    return _contrasted(scope, order, left, Noun(both(Mark.UNSAID, placement)))


@rule("clause", "[is | do] <left:measure> [is] <order> <right:measure>")
def _compared(left: Measure, order: tuple[int, bool], right: Measure) -> Question:
    sign, strict = order
    if not sign:
        return Compare(left, Order.SAME, right)
    larger, smaller = (left, right) if sign > 0 else (right, left)
    return Compare(larger, Order.MORE if strict else Order.AT_LEAST, smaller)


@rule("side_of", "[of] [THE] <noun> [<claims>]")
@rule("side_of", "of them <claims>", "[there is | you have | i have] <claims>", cost=1)
@rule("side_of", "<claims:bare_side> [<modifiers>]", cost=1)
@rule("side_of", "<claims:adjectives> [<modifiers>]", cost=2)
@rule("side_of", "<noun:plain_noun> <claims:bare_side>", cost=1)
def _side_of(noun: Noun | None = None, claims: Test = ANY, modifiers: Test = ANY) -> Noun:
    return modified(noun or Noun(Mark.UNSAID), both(claims, modifiers))


@rule("bare_side", "<where>")
def _bare_side(scope: Scope, where: Where) -> list[Test]:
    return located(scope, where)


@rule("clause", "[<there>] <order:degree> <left:side_of> THAN <right:side_of>")
@rule("clause", "AUX <order:degree> <left:side_of> THAN <right:side_of>")
@rule("clause", "[<there> | AUX] <order:parity_of> <left:side_of> as/and/than <right:side_of>")
def _contrasted(
    scope: Scope, order: tuple[int, bool], left: Noun, right: Noun, there: Mood = frozenset()
) -> list[Question] | None:
    """Each side borrows what the other says of both, as "left" in "more across than down left"."""
    ours, theirs = topics(left.test), topics(right.test)
    if not ours & theirs or there - {"still"}:
        return None
    owner = left.owner or right.owner
    shared = _about(right.test, theirs - ours)
    rivals = [_about(left.test, ours - theirs)]
    if not _is_unsaid(right):
        rivals.append(ANY)
    found = []
    for borrowed in rivals:
        still = AFLOAT if there else ANY
        one, other = (
            measure_of(side._replace(owner=owner).also(both(more, still)), scope)
            for side, more in ((left, shared), (right, borrowed))
        )
        if one and other:
            found.append(_compared(one, order, other))
    return found


def _is_unsaid(noun: Noun) -> bool:
    return without(noun.test, Mark.UNSAID) != noun.test


def _about(test: Test, wanted: set[str]) -> Test:
    return both(*(part for part in conjuncts(test) if topics(part) & wanted))


@rule("clause", "[do] <left:side_of> outnumber <right:side_of>")
@rule("clause", "[is] <left:side_of> [is] more [common | numerous] than <right:side_of>", cost=2)
def _outnumbering(scope: Scope, left: Noun, right: Noun) -> list[Question] | None:
    return _contrasted(scope, (1, True), left, right)


@rule("clause", "is <one:where> home to <order:degree> <noun> THAN [IN] <other:where>")
@rule("clause", "have <one:where> <order:degree> <noun> THAN [IN] <other:where>")
@rule("clause", "IN <one:where> (<there> | is) <order:degree> <noun> THAN IN <other:where>")
@rule(
    "clause", "[do] <one:where> (have | contain) <order:degree> <noun> than [IN] <other:where> [do]"
)
@rule("clause", "[do] <one:where> (have | contain) <order:parity_of> <noun> as [IN] <other:where>")
def _fuller(
    scope: Scope,
    one: Where,
    order: tuple[int, bool],
    noun: Noun,
    other: Where,
    there: Mood = frozenset(),
) -> list[Question] | None:
    left, right = (noun.also(located(scope, where)[0]) for where in (one, other))
    return _contrasted(scope, order, left, right, there)


@rule("clause", "<there> <order:degree> <noun> <way> <line:line_end> than <other:way> [it]")
def _either_side(
    scope: Scope, there: Mood, order: tuple[int, bool], noun: Noun, way: Way, line: Run, other: Way
) -> list[Question] | None:
    near, far = (beyond(scope, each, line) for each in (way, other))
    return near and far and _fuller(scope, as_where(near), order, noun, as_where(far), there)


@rule("clause", "[do] <where> (have | contain) <order:parity_of> <noun>")
@rule("clause", "<there> <order:parity_of> <noun> IN <where>")
def _as_full(
    scope: Scope, where: Where, order: tuple[int, bool], noun: Noun, there: Mood = frozenset()
) -> list[Question] | None:
    if len(where.parts) != 2 or where.join is Join.OR:
        return None
    return _fuller(scope, Where(where.parts[:1]), order, noun, Where(where.parts[1:]), there)


@rule(
    "clause",
    "[do] <one:whole> (cover | take up | have | use) <order:degree> square than <other:whole>",
)
def _covering_more(one: Group, order: tuple[int, bool], other: Group) -> Question:
    return _compared(Total(one.noun.ships), order, Total(other.noun.ships))


@rule("clause", "have i <deed> <order:degree> ships than <right:side_of>")
def _done_more(
    scope: Scope, deed: Test, order: tuple[int, bool], right: Noun
) -> list[Question] | None:
    return _contrasted(scope, order, Noun(deed), right)


@rule(
    "clause",
    "<there> [all] the (max/maximum | most) [possible | allowed] [number of] ships [possible "
    "| allowed]",
)
def _most_ships(scope: Scope, there: Mood) -> Question | None:
    return None if there else Count(Ships(ANY), exactly(scope.context.rules.fleet.max_ships))


@rule(
    "clause",
    "(did | have | are) you use [up] (all [of] [THE] [available | allowed | possible] "
    "| every [available] | the max/maximum [number of]) square [available | allowed]",
    cost=-2,
)
def _most_squares(scope: Scope) -> Question:
    return Count(Total(ANY), exactly(scope.context.rules.fleet.max_squares))
