"""Numbers, amounts such as "at least 3", multiples and lengths."""

from typing import NamedTuple

from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.meaning import doubts, numbers
from battleship.intel.english.meaning.numbers import LESS, MORE, Amounts, Degree, bounded, just
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.logic import common, united
from battleship.intel.tree import EVEN, ODD, Amount


class Number(NamedTuple):
    amounts: Amounts
    bare: bool = False
    """It has no "exactly" or "at least"."""
    pronoun: bool = False
    """It is the word "one", which may stand for a ship."""

    def bounded(self, bound: int | None) -> Amounts:
        need(self.bare or bound is None, "the number is bounded twice")
        return self.amounts if bound is None else bounded(Degree(bound), self.amounts[0].low)


joins("number", "<digits>")
means(
    number={"one": 1},
    parity={
        "odd | uneven": ODD,
        "even": EVEN,
        "odd or even | even or odd": doubts.choice(ODD, EVEN),
    },
    degree={
        "[strictly] MORE than/that/of/as | superior to | over/above/exceed | in excess of": MORE,
        "[strictly] LESS than/that/of/as | inferior to | under | below": LESS,
        "at [the] [very] least | [a] minimum [of] | no/not LESS than | MORE [than] or equal [to] "
        "| equal [to] or MORE than": numbers.AT_LEAST,
        "at [the] [very] most | [a | at] maximum [of] | up to | no/not (MORE than | over) "
        "| LESS [than] or equal [to] | equal [to] or LESS than": numbers.AT_MOST,
        "exactly | only | [exactly] equal [to | with]": numbers.SAME,
        "(MORE or LESS | LESS or MORE) than | over/above or under/below "
        "| under/below or over/above": doubts.choice(MORE, LESS),
    },
    bound={
        "or/and (MORE | over | above | up | longer) | plus | at least | minimum": 1,
        "or/and (LESS | under | below | shorter) | at most | maximum | tops": -1,
        "exactly | only": 0,
    },
    longer={
        "[more | even | any | strictly] longer [in length] | more long/big": MORE,
        "[more | even | any | strictly] shorter [in length] | more small | less long": LESS,
        "no longer | shorter [than] or equal [to]": numbers.AT_MOST,
        "no shorter | longer [than] or equal [to]": numbers.AT_LEAST,
        "longer or shorter | shorter or longer": doubts.choice(MORE, LESS),
    },
    factor={
        "<number> times/x": lambda number: Degree(0, times=number),
        "double": Degree(0, times=2),
        "[a | one] half | 50 percent": Degree(0, per=2),
        "a/one third": Degree(0, per=3),
    },
    range={
        "<degree> <number>": bounded,
        "<number> <bound>": lambda number, bound: bounded(Degree(bound), number),
        "[a] <parity> number [of]": lambda parity: (parity,),
        "TERSE: [a] <parity> [numbered]": lambda parity: (parity,),
        "TERSE: multiple": (Amount(2),),
    },
    count={
        "one": Number(just(1), bare=True, pronoun=True),
        "<digits>": lambda digits: Number(just(digits), bare=True),
        "<range>": lambda range: Number(range),
    },
    alternatives={
        "or <count>": lambda count: count.amounts,
        "TERSE: or a <count>": lambda count: count.amounts,
        "<number> <alternatives>": lambda number, alternatives: just(number) + alternatives,
    },
    size={
        "[[a] length] <degree:longer> [THAN] [length | a length of] <number> [square] [LONG] "
        "| <degree> (length [of] | as long/big as) <number> [square]": bounded,
        "IDIOM: [a | only a] single square [LONG | big]": just(1),
        "1 x/by <number> [square] | <number> x/by 1 [square]": just,
    },
)


@rule("multiple", "[<degree>] <factor-plain+times>")
def _multiple(factor: Degree, degree: Degree = numbers.SAME) -> Degree:
    return degree._replace(times=factor.times, per=factor.per)


@rule("by_so_much", "IDIOM: <count> [square] <longer+strict> [THAN]")
def by_so_much(count: Number, longer: Degree) -> Degree:
    """ "At least 2 longer" is at least as long as the other plus 2."""
    (amount, *more) = count.amounts
    need(not more and amount.low and amount.high in (None, amount.low), "by how much?")
    return Degree(longer.sign * (amount.high is None), plus=longer.sign * amount.low)


@rule("range", "between <low:number> [square] and/to <high:number> [inclusive]")
@rule("range", "[from] <low:number> to <high:number> [inclusive]")
def _between(low: int, high: int) -> Amounts:
    return (Amount(min(low, high), max(low, high)),)


@rule("range", "IDIOM: strictly between <low:number> and <high:number>")
def _strictly_between(low: int, high: int) -> Amounts:
    need(high - low > 1, "no number lies between")
    return _between(low + 1, high - 1)


@rule("count", "<one:range> and/but <other:range>")
def _in_both(one: Amounts, other: Amounts) -> list[Number]:
    return [Number((shared,))] if (shared := common(one[0], other[0])) else []


@rule("count", "[either] (<number> | <range>) <rest:alternatives>")
def _any_of(rest: Amounts, number: int = 0, range: Amounts = ()) -> Number | Doubt:
    joined = united((range or just(number)) + rest)
    if range and (joined == (Amount(),) or {*joined} == {ODD, EVEN}):
        return doubts.choice(Number(range), Number(rest))
    return Number(joined)


@rule("size", "IDIOM: <number> or/and <longer>")
def _or_longer(number: int, longer: Degree) -> Amounts:
    return bounded(Degree(longer.sign), number)


@rule("size", "<count> ([whole] square [[of] LONG | big] | LONG) [<bound>]")
@rule("size", "[a | the] length [of | [THAT] is] <count> [square] [long] [<bound>]")
@rule("size", "long [of] <count> square | <count> (SQUARED | square kind/type)")
def _size(count: Number, bound: int | None = None) -> Amounts:
    return count.bounded(bound)
