"""Questions that compare two numbers: "more across than down"."""

from battleship.intel.english.grammar.base import means, rule
from battleship.intel.english.grammar.clauses import Mood
from battleship.intel.english.grammar.groups import the_ship
from battleship.intel.english.grammar.lines import Run, Way, beyond
from battleship.intel.english.grammar.locations import as_where, located
from battleship.intel.english.grammar.nouns import modified
from battleship.intel.english.grammar.places import Where
from battleship.intel.english.grammar.relations import related
from battleship.intel.english.say import say
from battleship.intel.english.senses import (
    ALL_SHIPS,
    Group,
    Join,
    Mark,
    Noun,
    Scope,
    topics,
    without,
)
from battleship.intel.english.tally import measure_of
from battleship.intel.logic import both, conjuncts
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    Compare,
    Has,
    Measure,
    Order,
    Question,
    Relation,
    Test,
    Total,
    Trait,
)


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
        "(MORE | longer) than | exceed | superior to": (1, True),
        "(LESS | shorter) than | inferior to": (-1, True),
        "equal [to | with] | the same as": (0, False),
        "at least [as big/large/high as] | MORE than or equal to": (1, False),
        "at most | LESS than or equal to": (-1, False),
    },
)
means(
    "degree", {"more": (1, True), "less": (-1, True), "no more": (-1, False), "no less": (1, False)}
)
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
    "[is] [the] [total] number of <left:noun> [is] <order> [that | [the] number | those] "
    "<placement>",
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
@rule(
    "clause",
    "[<there> | AUX] <order:parity_of> <left:side_of> as/and/than <right:side_of> [exactly]",
)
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
@rule(
    "clause", "[is] <left:side_of> [is] more [common | numerous] than [THE] <right:side_of>", cost=2
)
def _outnumbering(scope: Scope, left: Noun, right: Noun) -> list[Question] | None:
    return _contrasted(scope, (1, True), left, right)


@rule("clause", "is <one:where> home to <order:degree> <noun> THAN [IN] <other:where>")
@rule("clause", "compared to/with <other:where> [do] <one:where> have <order:degree> <noun>")
@rule("clause", "have <one:where> [got] <order:degree> <noun> [in it] THAN [IN] <other:where>")
@rule("clause", "IN <one:where> (<there> | is) <order:degree> <noun> THAN IN <other:where>")
@rule(
    "clause",
    "[do] <one:where> (have | contain) <order:degree> <noun> [in it] "
    "(than | compared to/with | respect to) [IN] <other:where> [do | have]",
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
    "[do] <one:object> have <order:degree> <noun> than [have | do] <other:object> [do | have]",
    cost=1,
)
@rule("clause", "[have | did] i hit <one:object> <order:degree> times than <other:object>")
def _ship_against_ship(
    scope: Scope,
    one: Group,
    order: tuple[int, bool],
    other: Group,
    noun: Noun = Noun(Trait.HIT, owner=ALL_SHIPS),
) -> Question | None:
    """Where a description may fit several ships, a total would add them up."""
    if noun.owner != ALL_SHIPS or not all(
        each.single and not each.noun.ranks and not isinstance(each.noun.test, Has)
        for each in (one, other)
    ):
        return None
    left, right = (measure_of(noun._replace(owner=each), scope) for each in (one, other))
    return _compared(left, order, right) if left and right else None
