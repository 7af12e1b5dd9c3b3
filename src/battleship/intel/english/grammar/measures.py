"""Questions about a number: "is your ship count odd?", "is one total twice another?"."""

from battleship.intel import tree
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.lines import Run
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.grammar.ways import Way, beyond
from battleship.intel.english.meaning import numbers
from battleship.intel.english.meaning.claims import NOTHING, Claim
from battleship.intel.english.meaning.comparisons import contrasted, measure_of
from battleship.intel.english.meaning.groups import FLEET, Group, Lead, Noun, Pick
from battleship.intel.english.meaning.lengths import lengths_of
from battleship.intel.english.meaning.numbers import MORE, SAME, Amounts, Degree, added, just
from battleship.intel.english.meaning.places import Where, located
from battleship.intel.english.meaning.references import Clause
from battleship.intel.english.meaning.squares import total_of
from battleship.intel.english.parser.chart import need
from battleship.intel.tree import ANY, Amount, Length, Measure, Ranked, Ships, Total

_FLEET_SIZES = [Ships(ANY), Total(ANY)]
means(
    quantity={
        "[THE] maximum [ship] length": Length(ANY),
        "[THE] minimum [ship] length": Length(Ranked(False, 1, ANY)),
        "THE fleet number": Ships(ANY),
        "IDIOM: [THE] fleet ['s] length | THE total | the length of THE fleet": _FLEET_SIZES,
        "LOOSE: (the length | that) of <simple_group+single>": lambda group: Length(
            group.noun.ships
        ),
    },
    line_kind={"rows": True, "columns": False},
    value={
        "[a] <count> [number]": lambda count: count.amounts,
        "<degree:longer> than <number>": numbers.bounded,
    },
    unit={"square [long]": (Total, Length, tree.Sum), "ship | ships": (Ships,)},
    comparing={"the same as": SAME},
)
joins("tallied_noun", "<plain_noun> | <owned_noun> | <short_noun>")
joins("comparing", "<degree> | <longer> than | <multiple> [as big/long/many as]")


@rule("quantity", "[THE] [total | overall | combined] number (of [THE] | [THAT]) <noun>")
@rule(
    "quantity",
    "[THE] [total] (<tallied_noun> count/number | <tallied_noun-plural> total) [<modifiers>]",
)
@rule("quantity", "IDIOM: [THE] total <noun+plural-ranks>")
def _number_of(setting: Setting, noun: Noun, modifiers: Claim = NOTHING) -> Measure:
    return measure_of(setting.board, noun.also(modifiers))


@rule(
    "quantity",
    "IDIOM: [THE] (total | combined | overall | add of [all] [THE]) [ship | fleet] "
    "length/area/square [of/for <group>] [ALTOGETHER] | [THE] length of <group> ALTOGETHER "
    "| <simple_group> ['s] total/combined length",
)
def _total_length(group: Group = FLEET) -> Measure:
    return added(lengths_of(group))


@rule("quantity", "the number of different length [(among | of | in) <group+all>]")
def _number_of_lengths(group: Group = FLEET) -> Measure:
    return tree.Lengths(group.noun.ships)


@rule("quantity", "the number of <line_kind> [THAT] HOLD/with <simple_group> [in them]")
def _number_of_lines(kind: bool, group: Group) -> Measure:
    need(group.amounts == (tree.SOME,), "lines with how many?")
    return tree.Span(group.noun.ships, kind)


@rule("quantity", "IDIOM: the number of <square_noun> [<placement>] belong to <group+all>")
def _belonging(setting: Setting, noun: Noun, group: Group, placement: Claim = NOTHING) -> Measure:
    need(noun.owner == FLEET, "whose squares?")
    return total_of(setting.board, noun.also(placement)._replace(owner=group))


@rule("measure", "[<factor:number+real> times] <quantity> [plus (<rest:measure> | <rest:number>)]")
def _sum(quantity: Measure, factor: int = 1, rest: Measure | int = 0) -> Measure:
    first = added([quantity], factor)
    return added([first], plus=rest) if isinstance(rest, int) else added([first, rest])


@rule("clause", "[<lead:verbs>] <measure> [<verbs>] [COME_TO] <value> [<unit>] [ALTOGETHER]")
@rule("clause", "LOOSE: is <value> <measure>")
def _measured(
    measure: Measure,
    value: Amounts,
    lead: Lead = Lead(),
    verbs: Lead = Lead(),
    unit: tuple[type, ...] = (object,),
) -> Clause:
    need(isinstance(measure, unit), "counted in another unit")
    need(verbs.claim == NOTHING, "a number is not afloat")
    question = numbers.counted(measure, value)
    return Clause(tree.Not(question) if (lead & verbs).denied else question)


@rule("clause", "[is | do] <left:measure> [is] <degree:comparing> <right:measure>")
def _compared(left: Measure, degree: Degree, right: Measure) -> Clause:
    return Clause(numbers.compared(left, degree, right))


@rule(
    "clause",
    "TERSE: [is] [the] [total] number of <left:noun> [is] <degree:comparing> "
    "[that | [the] number | those] [of] <right:other_side>",
    "[do] [THE] <left:other_side> outnumber <right:other_side>",
    "LOOSE: [is] <left:other_side> [is] more [common | numerous] than <right:other_side>",
)
def _contrasted(setting: Setting, left: Noun, right: Noun, degree: Degree = MORE) -> list[Clause]:
    return [Clause(each) for each in contrasted(setting.board, degree, left, right)]


@rule("clause", "[<lead:core-denied-acted>] <group> <way> <line> than <other:way> [it]")
def _either_side(
    setting: Setting, group: Group, way: Way, line: Run, other: Way, lead: Lead = Lead()
) -> list[Clause]:
    sides = (beyond(setting, each, line) for each in (way, other))
    places = [located(setting.board, each) for each in sides if isinstance(each, Where)]
    need(len(places) == 2 and group.pick is Pick.VERSUS, "not two sides of a line")
    left = group.noun.also(lead.claim & places[0])
    return _contrasted(setting, left, Noun(places[1], unsaid=True), group.degree)


@rule("clause", "TERSE: [do] <one:object> have/<_:holds> <group> THAN [AUX] <other:object> [AUX]")
def _ship_against_ship(setting: Setting, one: Group, group: Group, other: Group) -> Clause:
    need(group.pick is Pick.VERSUS and group.noun.owner == FLEET, "their squares are not compared")
    for each in (one, other):
        # Where a description may fit several ships, a total would add them up.
        lone = each.single and not (each.noun.ranks or isinstance(each.noun.claim.test, tree.Has))
        need((lone or each.all) and not each.noun.claim.other, "which ship's squares?")
    left, right = (total_of(setting.board, group.noun._replace(owner=g)) for g in (one, other))
    return _compared(left, group.degree, right)


@rule(
    "clause", "[is] the [length] difference/gap [in length] between <several> [is] <value> [square]"
)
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
    "[is] THE average/mean [ship] (length | ship) [of <group+all>] [is] [<degree:comparing+plain>] "
    "<number+real> [square] [long]",
)
def _average(number: int, degree: Degree = SAME, group: Group = FLEET) -> Clause:
    ships = group.noun.ships
    return _compared(Total(ships), degree._replace(times=number), Ships(ships))


@rule("clause", "<lead:there> <count> different [ship] length [of ships]")
@rule("clause", "<lead:there> ships of/in/with <count> different length")
def _kinds(count: Number, lead: Lead) -> Clause:
    return _measured(tree.Lengths(lead.claim.test), count.amounts, lead)


@rule("clause", "[<lead:there>] [a | any] (tie | tied) for [the] <extreme> [ship]")
def _tied(extreme: int, lead: Lead = Lead()) -> Clause:
    return _measured(Ships(Ranked(extreme > 0, 1, lead.claim.test)), (Amount(2),), lead)


@rule("clause", "[<lead:there>] [any] repeated [in] [ship] length")
def _repeated(lead: Lead = Lead()) -> Clause:
    alike = tree.Related(tree.Relation.AS_LONG, lead.claim.test)
    return _measured(Ships(lead.claim.also(alike).test), (tree.SOME,), lead)


@rule(
    "clause",
    "is i (<count> | within <number>) [more] SHOTS [away] from/of (winning | sunk <group>)",
)
def _hits_short(count: Number = Number(()), number: int = 0, group: Group = FLEET) -> Clause:
    return _measured(Total(group.any_of, tree.Part.UNHIT), count.amounts or (Amount(0, number),))


@rule("clause", "<lead:there> [all] the maximum/most [ALLOWED] [number of] ships [ALLOWED]")
def _most_ships(setting: Setting, lead: Lead) -> Clause:
    return _measured(Ships(lead.claim.test), just(setting.max_ships), lead)


@rule(
    "clause",
    "IDIOM: did/have/are you use [up] (all [of] [THE] | every | the maximum [number of]) "
    "[ALLOWED] square [ALLOWED]",
)
def _most_squares(setting: Setting) -> Clause:
    return _measured(Total(ANY), just(setting.max_squares))


@rule(
    "clause",
    "if i/you (add [up] | placed | stuck | lie) <group> [up] AUX it/they/that [is/make/COME_TO] "
    "<value> square [long] | [do] THE [ship] lengths COME_TO <value> [square]",
)
def _if_added(value: Amounts, group: Group = FLEET) -> Clause:
    return _measured(_total_length(group), value)
