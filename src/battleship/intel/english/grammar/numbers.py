"""Numbers, amounts such as "at least 3", and lengths."""

from typing import NamedTuple

from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.numbers import AT_LEAST, AT_MOST, LESS, MORE, SAME, bounded
from battleship.intel.english.meaning.phrases import Amounts, Degree
from battleship.intel.english.parser.chart import Doubt, Nonsense, need
from battleship.intel.english.parser.costs import IDIOM, TERSE
from battleship.intel.logic import common, united
from battleship.intel.tree import EVEN, ODD, Amount, exactly


class Number(NamedTuple):
    amounts: Amounts
    bare: bool = False
    """It has no "exactly" or "at least"."""
    pronoun: bool = False
    """It is the word "one", which may stand for a ship."""

    def bounded(self, bound: int | None) -> Amounts:
        if bound is None:
            return self.amounts
        need(self.bare, "the number is bounded twice")
        return bounded(Degree(bound), self.amounts[0].low)


joins("number", "<digits>")
means("number", {"one": 1})
means(
    "parity",
    {
        "odd | uneven | impair": ODD,
        "even": EVEN,
        "odd or even | even or odd": doubts.choice(ODD, EVEN),
    },
)

means(
    "degree",
    {
        "[strictly] MORE than/that/of/as | superior to | over | above | exceed "
        "| in excess of": MORE,
        "[strictly] LESS than/that/of/as | inferior to | under | below": LESS,
        "at [the] [very] least | [a] minimum [of] | no/not LESS than "
        "| MORE [than] or equal [to] | equal [to] or MORE than": AT_LEAST,
        "at [the] [very] most | [a | at] maximum [of] | up to | no/not (MORE than | over) "
        "| LESS [than] or equal [to] | equal [to] or LESS than": AT_MOST,
        "exactly | only | [exactly] equal [to | with]": SAME,
        "(MORE or LESS | LESS or MORE) than | over/above or under/below "
        "| under/below or over/above": doubts.choice(MORE, LESS),
    },
)
means(
    "bound",
    {
        "or/and (MORE | over | above | up | longer) | plus | at least | minimum": 1,
        "or/and (LESS | under | below | shorter) | at most | maximum | tops": -1,
        "exactly | only": 0,
    },
)
means(
    "longer",
    {
        "[more | even | any | strictly] longer [in length] | more long/big": MORE,
        "[more | even | any | strictly] shorter [in length] | more small | less long": LESS,
        "no longer | shorter [than] or equal [to]": AT_MOST,
        "no shorter | longer [than] or equal [to]": AT_LEAST,
        "longer or shorter | shorter or longer": doubts.choice(MORE, LESS),
    },
)

rule("range", "<degree> <number>")(bounded)


@rule("range", "<number> <bound>")
def _bound(number: int, bound: int) -> Amounts:
    return bounded(Degree(bound), number)


@rule("range", "between <low:number> [square] and/to <high:number> [inclusive]")
@rule("range", "[from] <low:number> to <high:number> [inclusive]")
def _between(low: int, high: int) -> Amounts:
    return (Amount(min(low, high), max(low, high)),)


@rule("range", "strictly between <low:number> and <high:number>", cost=IDIOM)
def _strictly_between(low: int, high: int) -> Amounts:
    need(high - low > 1, "no number lies between")
    return _between(low + 1, high - 1)


@rule("range", "[a] <parity> number [of]")
@rule("range", "[a] <parity> [numbered]", cost=TERSE)
def _parity(parity: Amount) -> Amounts:
    return (parity,)


means(
    "range",
    {
        "multiple": (Amount(2),),
    },
    TERSE,
)


means("count", {"one": Number((exactly(1),), bare=True, pronoun=True)})


@rule("count", "<number:digits>")
def _bare(number: int) -> Number:
    return Number((exactly(number),), bare=True)


@rule("count", "<one:range> [and/but <other:range>]")
def _ranged(one: Amounts, other: Amounts = ()) -> Number:
    if not other:
        return Number(one)
    if not (shared := common(one[0], other[0])):
        raise Nonsense("no number is in both ranges")
    return Number((shared,))


@rule("alternatives", "or <count>")
@rule("alternatives", "or a <count>", cost=TERSE)
@rule("alternatives", "<number> <rest:alternatives>")
def _alternatives(
    count: Number = Number(()), number: int | None = None, rest: Amounts = ()
) -> Amounts:
    return count.amounts if number is None else (exactly(number), *rest)


@rule("count", "[either] <number> <rest:alternatives>", "[either] <range> <rest:alternatives>")
def _any_of(rest: Amounts, number: int = 0, range: Amounts = ()) -> Number | Doubt:
    joined = united((*(range or (exactly(number),)), *rest))
    if range and (joined == (Amount(),) or {*joined} == {ODD, EVEN}):
        return doubts.choice(Number(range), Number(rest))
    return Number(joined)


@rule(
    "size",
    "<count> ([whole] square [[of] LONG | big] | LONG) [<bound>]",
    "[a | the] length [of | [THAT] is] <count> [square] [long] [<bound>]",
    "long [of] <count> square",
    "<count> (holer/squared/celled/tiled/spaced/pegger | square kind/type)",
)
def _size(count: Number, bound: int | None = None) -> Amounts:
    return count.bounded(bound)


rule(
    "size",
    "[[a] length] <degree:longer> [THAN] [length | a length of] <number> [square] [LONG]",
    "<degree> (length [of] | as long/big as) <number> [square]",
)(bounded)


@rule("size", "<number> or/and <longer>", cost=IDIOM)
def _or_longer(number: int, longer: Degree) -> Amounts:
    return bounded(Degree(longer.sign), number)


@rule("size", "<one:number> x/by <other:number> [square]")
def _dimensions(one: int, other: int) -> Amounts:
    need(1 in (one, other), "a ship is one square wide")
    return (exactly(one * other),)


means("size", {"[a | only a] single square [LONG | big]": (exactly(1),)}, IDIOM)
