"""Questions about a number: "is your ship count odd?", "is one total twice another?"."""

from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.lines import Run, Way, beyond
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.grammar.qualities import HIT
from battleship.intel.english.meaning.comparisons import contrasted, measure_of
from battleship.intel.english.meaning.numbers import (
    MORE,
    SAME,
    added,
    bounded,
    compared,
    counted,
    scaled,
)
from battleship.intel.english.meaning.phrases import (
    FLEET,
    NOTHING,
    Amounts,
    Claim,
    Degree,
    Group,
    Lead,
    Noun,
    Pick,
)
from battleship.intel.english.meaning.places import Where, within
from battleship.intel.english.meaning.references import Clause
from battleship.intel.english.meaning.relations import lengths_of
from battleship.intel.english.meaning.squares import total_of
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, TERSE
from battleship.intel.logic import sum_of
from battleship.intel.tree import (
    ANY,
    SOME,
    Amount,
    Count,
    Has,
    Length,
    Lengths,
    Measure,
    Not,
    Part,
    Ranked,
    Related,
    Relation,
    Ships,
    Span,
    Sum,
    Total,
    exactly,
)


@rule(
    "quantity",
    "[THE] [total | overall | combined] number (of [THE] | [THAT]) <noun>",
    "[THE] [total] (<noun:plain_noun> | <noun:square_noun> "
    "| <noun:short_noun>) count/number/total [<predicate:modifiers>]",
)
@rule("quantity", "[THE] total <noun:countable>", cost=IDIOM)
def _number_of(setting: Setting, noun: Noun, predicate: Claim = NOTHING) -> Measure:
    return measure_of(setting.board, noun.also(predicate))


@rule("countable", "<noun>")
def _countable(noun: Noun) -> Noun:
    need(noun.plural and not noun.ranks, "not a plain count")
    return noun


@rule(
    "quantity",
    "[THE] (total | combined | overall | add of [all] [THE]) [ship | fleet] (length | area "
    "| square) [(of | for) <group>] [ALTOGETHER]",
    "[THE] length of <group> ALTOGETHER",
    "<group:simple_group> ['s] total/combined length",
    cost=IDIOM,
)
def _total_length(group: Group = FLEET) -> Measure:
    return added(lengths_of(group))


@rule("quantity", "(the length | that) of <group:simple_group>", cost=LOOSE)
def _length(group: Group) -> Measure:
    need(group.single, "the length of which ship?")
    return Length(group.noun.ships)


means(
    "quantity",
    {
        "[THE] maximum [ship] length": Length(ANY),
        "[THE] minimum [ship] length": Length(Ranked(False, 1, ANY)),
    },
)
means("quantity", {"THE fleet number": Ships(ANY)})


@rule("quantity", "the number of different length [(among | of | in) <group>]")
def _number_of_lengths(group: Group = FLEET) -> Measure:
    need(group.all, "among which ships?")
    return Lengths(group.noun.ships)


@rule(
    "quantity",
    "the number of <rows:line_kind> ([THAT] (contain | have | with) "
    "| occupied by) <group:simple_group> [in them]",
)
def _number_of_lines(rows: bool, group: Group) -> Measure:
    need(group.amounts[0].low == 1 and group.amounts[0].high is None, "lines with how many?")
    return Span(group.noun.ships, rows)


means("line_kind", {"rows": True, "columns": False})
means(
    "quantity",
    {
        "THE (fleet ['s] length | total) | the length of THE fleet | fleet length": [
            Ships(ANY),
            Total(ANY),
        ]
    },
    IDIOM,
)


@rule(
    "quantity",
    "the number of <noun:bare_squares> [<placement>] belong to <group:simple_group>",
    cost=IDIOM,
)
def _squares_belonging(
    setting: Setting, noun: Noun, group: Group, placement: Claim = NOTHING
) -> Measure:
    need(group.all and noun.owner == FLEET, "whose squares?")
    return total_of(setting.board, noun.also(placement)._replace(owner=group))


@rule("product", "[<factor:number> times] <term:quantity>")
def _product(term: Measure, factor: int = 1) -> Measure:
    need(factor, "times nothing")
    return scaled(term, factor)


@rule("measure", "<product> [plus (<rest:measure> | <number>)]")
def _sum(product: Measure, rest: Measure | None = None, number: int = 0) -> Measure:
    one, other = (
        each if isinstance(each, Sum) else Sum(((1, each),) if each else ())
        for each in (product, rest)
    )
    return sum_of(one.terms + other.terms, other.plus + number)


@rule("value", "[a] <count> [number]")
def _value(count: Number) -> Amounts:
    return count.amounts


rule("value", "<degree:longer> than <number>")(bounded)
means("unit", {"square [long]": (Total, Length, Sum), "ship | ships": (Ships,)})


@rule("clause", "is <value> <measure>", cost=LOOSE)
@rule(
    "clause",
    "[<lead:verbs>] <measure> [<verbs>] [come to | add up to] <value> [<unit>] [ALTOGETHER]",
)
def _measured(
    measure: Measure,
    value: Amounts,
    lead: Lead = Lead(),
    verbs: Lead = Lead(),
    unit: tuple[type, ...] = (object,),
) -> Clause:
    need(isinstance(measure, unit), "counted in another unit")
    question = counted(measure, value)
    return Clause(Not(question) if (lead & verbs).denied else question)


joins("comparing", "<degree>", "<longer> than", "<multiple> [as big/long/many as]", cost=0)
means(
    "comparing",
    {
        "the same as": SAME,
    },
)


@rule("clause", "[is | do] <left:measure> [is] <degree:comparing> <right:measure>")
def _compared(left: Measure, degree: Degree, right: Measure) -> Clause:
    return Clause(compared(left, degree, right))


@rule(
    "clause",
    "[is] [the] [total] number of <left:noun> [is] <degree:comparing> [that | [the] number "
    "| those] [of] <right:other_side>",
    cost=TERSE,
)
@rule("clause", "[do] [THE] <left:other_side> outnumber <right:other_side>")
@rule(
    "clause",
    "[is] <left:other_side> [is] more [common | numerous] than <right:other_side>",
    cost=LOOSE,
)
def _contrasted(setting: Setting, left: Noun, right: Noun, degree: Degree = MORE) -> list[Clause]:
    return [Clause(each) for each in contrasted(setting.board, degree, left, right)]


@rule("clause", "[<lead:core>] <group> <way> <line> than <other:way> [it]")
def _either_side(
    setting: Setting, group: Group, way: Way, line: Run, other: Way, lead: Lead = Lead()
) -> list[Clause]:
    near, far = (beyond(setting, each, line) for each in (way, other))
    if (
        not (isinstance(near, Where) and isinstance(far, Where))
        or group.pick is not Pick.VERSUS
        or lead.denied
    ):
        raise Nonsense("not two sides of a line")
    one, two = (Claim(within(setting.board, each.squares)) for each in (near, far))
    return _contrasted(setting, group.noun.also(one), Noun(two, unsaid=True), group.degree)


@rule(
    "clause",
    "[do] <one:object> (have | <holds>) <group> THAN [have | do] <other:object> [do | have]",
    cost=TERSE,
)
@rule("clause", "[have | did] i hit <one:object> <group:more_times> than <other:object>")
def _ship_against_ship(
    setting: Setting, one: Group, group: Group, other: Group, holds: Claim = NOTHING
) -> Clause:
    need(
        group.pick is Pick.VERSUS and group.noun.owner == FLEET, "not a comparison of their squares"
    )
    for each in (one, other):
        # Where a description may fit several ships, a total would add them up.
        lone = each.single and not each.noun.ranks and not isinstance(each.noun.claim.test, Has)
        need((lone or each.all) and not each.noun.claim.other, "which ship's squares?")
    left, right = (
        total_of(setting.board, group.noun._replace(owner=each)) for each in (one, other)
    )
    return _compared(left, group.degree, right)


@rule("more_times", "<versus> times")
def _more_times(versus: Degree) -> Group:
    return Group(Pick.VERSUS, Noun(HIT, owner=FLEET), degree=versus)


@rule("clause", "[is] the [length] difference [in length] between <several> [is] <value> [square]")
@rule("clause", "[do] <several> differ [in length] by <value> [square]")
@rule("clause", "[is] <one:simple_group> minus <other:simple_group> [is] <value> [square]")
def _difference(value: Amounts, several: Group = FLEET, **pair: Group) -> Clause:
    (amount, *more) = value
    need(not pair or pair["one"].noun.ranks == (1,), "the longer is taken from the shorter")
    ends = {part.noun.ranks: Length(part.noun.ships) for part in several.parts or pair.values()}
    need(set(ends) == {(1,), (-1,)} and not more and amount.step == 1, "which is the longer?")
    need(amount.high in (None, amount.low) or not amount.low, "a range of differences")
    sign = (amount.high is None) - (not amount.low and bool(amount.high))
    return _compared(ends[1,], Degree(sign, plus=amount.high or amount.low), ends[-1,])


@rule(
    "clause",
    "[is] THE average/mean [ship] (length | ship) [of <group>] [is] [<degree:comparing>] <number> "
    "[square] [long]",
)
def _average(number: int, degree: Degree = SAME, group: Group = FLEET) -> Clause:
    need(group.all and number > 0, "the average of which ships?")
    return _compared(
        Total(group.noun.ships), degree._replace(times=number), Ships(group.noun.ships)
    )


@rule(
    "clause",
    "<lead:there> <count> different [ship] length [of ships]",
    "<lead:there> ships of/in/with <count> different length",
)
def _kinds(count: Number, lead: Lead = Lead(), group: Group = FLEET) -> Clause:
    return _measured(_number_of_lengths(group.also(lead.claim)), count.amounts, lead)


@rule("clause", "[<lead:there>] [a | any] (tie | tied) for [the] <end:extreme> [ship]")
def _tied(end: int, lead: Lead = Lead()) -> Clause:
    return _measured(Ships(Ranked(end > 0, 1, lead.claim.test)), (Amount(2),), lead)


@rule(
    "clause",
    "[<lead:there>] [any] (duplicate | duplicates | duplicated | repeated "
    "| repeat) [in] [ship] length",
)
def _repeated(lead: Lead = Lead()) -> Clause:
    return _measured(Ships(Related(Relation.AS_LONG, ANY)), (SOME,), lead)


@rule(
    "clause",
    "is i (<count> | within <within:number>) [more] hit/hits/shots [away] from/of (winning "
    "| victory | sunk <group>)",
)
def _hits_short(count: Number = Number(()), within: int = 0, group: Group = FLEET) -> Clause:
    return _measured(Total(group.noun.ships, Part.UNHIT), count.amounts or (Amount(0, within),))


@rule(
    "clause",
    "<lead:there> [all] the (maximum | most) [possible | allowed] [number of] ships [possible "
    "| allowed]",
)
def _most_ships(setting: Setting, lead: Lead) -> Clause:
    return _measured(Ships(lead.claim.test), (exactly(setting.max_ships),), lead)


@rule(
    "clause",
    "(did | have | are) you use [up] (all [of] [THE] [available | allowed | possible] "
    "| every [available] "
    "| the maximum [number of]) square [available | allowed]",
    cost=IDIOM,
)
def _most_squares(setting: Setting) -> Clause:
    return Clause(Count(Total(ANY), exactly(setting.max_squares)))


@rule("clause", "if i/you count/counted [up] <group> (can i/you get | is/can it [is]) <value>")
def _if_counted(group: Group, value: Amounts) -> Clause:
    need(group.all, "which ships are counted?")
    return _measured(Ships(group.noun.ships), value)


@rule(
    "clause",
    "if i/you (add [up] | placed | stuck | lie) <group> [up] AUX it/they/that [is | make "
    "| come to] <value> square [long]",
)
@rule("clause", "[do] THE [ship] lengths (add up to | come to | total) <value> [square]")
def _if_added(value: Amounts, group: Group = FLEET) -> Clause:
    return _measured(_total_length(group), value)
