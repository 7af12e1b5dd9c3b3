"""Numbers, amounts such as "at least 3", and lengths."""

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.senses import Amounts, Number, Scope
from battleship.intel.logic import common, united
from battleship.intel.tree import EVEN, ODD, Amount, exactly

passes("number", "<digits>")
means("number", {"one": 1})
means("parity", {"odd | uneven | impair": ODD, "even": EVEN})


def bounded(number: int, sign: int, *, strict: bool = False) -> Amounts | None:
    """At least, at most or exactly the number, as `sign` is positive, negative or zero."""
    number += sign * strict
    if number < 0:
        return None
    return (Amount(number if sign >= 0 else 0, number if sign <= 0 else None),)


means(
    "limit",
    {
        "at [the] least | [a] minimum/min [of] | no/not LESS than": 1,
        "MORE [than] or equal [to] | equal [to] or MORE than": 1,
        "at [the] most | [a | at] maximum/max [of] | up to | no/not (MORE than | over)": -1,
        "LESS [than] or equal [to] | equal [to] or LESS than": -1,
        "exactly | exact | precisely | only | [exactly] equal [to | with]": 0,
    },
)
means(
    "beyond",
    {
        "MORE than/that/of/as | superior to | over | above | exceed | in excess of": 1,
        "LESS than/that/of/as | inferior to | under | below": -1,
    },
)
means(
    "bound",
    {
        "or (MORE | over | above | up) | and (up | above | over | more) | plus": 1,
        "at least | minimum | min": 1,
        "or (LESS | under | below) | and (under | below | less) | at most | maximum | max": -1,
        "exactly | only | precisely": 0,
    },
)
means(
    "longer",
    {"[more] longer | more long/big/large": 1, "[more] shorter | more short/small/little": -1},
)
means("size_bound", {"or/and longer": 1, "or/and shorter": -1})
passes("size_bound", "<bound>")


@rule("range", "<limit> <number>", "<number> <limit:bound>")
def _limited(limit: int, number: int) -> Amounts | None:
    return bounded(number, limit)


@rule("range", "<beyond> <number>")
def _beyond(beyond: int, number: int) -> Amounts | None:
    return bounded(number, beyond, strict=True)


@rule("range", "between <low:number> and/to <high:number> [inclusive]")
@rule("range", "[from] <low:number> to <high:number> [inclusive]")
def _between(low: int, high: int) -> Amounts:
    return (Amount(min(low, high), max(low, high)),)


@rule("range", "strictly between <low:number> and <high:number>", cost=-1)
@rule("range", "between <low:number> and <high:number> exclusive")
def _strictly_between(low: int, high: int) -> Amounts | None:
    return _between(low + 1, high - 1) if high - low > 1 else None


@rule("range", "[a/an] <parity> (number [of] | numbered)")
@rule("range", "[a/an] <parity>", cost=1)
def _parity(parity: Amount) -> Amounts:
    return (parity,)


@rule("range", "[a/an] <one:parity> or [a/an] <other:parity> [number [of]]")
def _odd_or_even(scope: Scope, one: Amount, other: Amount) -> Amounts:
    return (scope.choose(one, other),)


@rule("range", "MORE or LESS than <number>", "over/above or under/below <number>")
@rule("range", "LESS or MORE than <number>", "under/below or over/above <number>")
def _more_or_less(scope: Scope, number: int) -> Amounts | None:
    return bounded(number, scope.choose(1, -1), strict=True)


means("range", {"multiple": (Amount(2),), "(exactly | only) a single": (exactly(1),)}, cost=1)


@rule("count", "<number>")
def _bare(number: int) -> Number:
    return Number((exactly(number),), bare=True)


@rule("count", "<range>")
def _ranged(range: Amounts) -> Number:
    return Number(range)


@rule("count", "<one:range> and/but <other:range>")
def _within_both(one: Amounts, other: Amounts) -> Number | None:
    shared = common(one[0], other[0])
    return Number((shared,)) if shared else None


@rule("alternatives", "or [exactly] <number>", "<number> <rest:alternatives>")
@rule("alternatives", "or <number> <rest:alternatives>")
def _alternatives(number: int, rest: Amounts = ()) -> Amounts:
    return (exactly(number), *rest)


passes("alternatives", "or <range>")


@rule("count", "[either | exactly] <number> <alternatives>")
def _any_of(number: int, alternatives: Amounts) -> Number:
    return Number(united((exactly(number), *alternatives)))


@rule("count", "[either] <range> or <other:range>")
def _either_range(scope: Scope, range: Amounts, other: Amounts) -> Number:
    joined = united(range + other)
    return Number(scope.choose(range, other) if joined == (Amount(),) else joined)


def with_bound(count: Number, bound: int | None) -> Amounts | None:
    if bound is None:
        return count.amounts
    return bounded(count.amounts[0].low, bound) if count.bare else None


@rule(
    "size",
    "<count> [[whole | full] square] [of] LONG [<bound:size_bound>]",
    "long [of] <count> square",
    "<count> square [<bound:size_bound>]",
    "<count> square <bound:size_bound> LONG",
    "[a/an | the] length [of | is] <count> [square] [long] [<bound:size_bound>]",
    "[a] length THAT is <count> [square]",
    "<count> square kind/type",
    "<count> holer/squared/celled/tiled/spaced/pegger",
)
def _size(count: Number, bound: int | None = None) -> Amounts | None:
    return with_bound(count, bound)


@rule("size", "<number> or/and <longer> [square] [LONG]")
@rule("size", "<longer> [than] or equal [to] <number> [square] [LONG]")
def _or_longer(number: int, longer: int) -> Amounts | None:
    return bounded(number, longer)


@rule("size", "[[a] length] <longer> [in length] THAN <number> [square] [LONG]")
@rule("size", "<longer> than (length | a length of) <number> [square]")
def _longer_than(longer: int, number: int) -> Amounts | None:
    return bounded(number, longer, strict=True)


@rule("size", "no <longer> than <number> [square] [LONG]")
def _no_longer(longer: int, number: int) -> Amounts | None:
    return bounded(number, -longer)


rule("size", "<limit> (length [of] | as long/big as) <number> [square]")(_limited)
rule("size", "<beyond> length <number>")(_beyond)


@rule("size", "<one:longer> or <other:longer> than <number> [square] [LONG]")
def _longer_or_shorter(scope: Scope, one: int, other: int, number: int) -> Amounts | None:
    return bounded(number, scope.choose(one, other), strict=True)


@rule("size", "<one:number> x/by <other:number> [square]")
def _dimensions(one: int, other: int) -> Amounts | None:
    return (exactly(one * other),) if 1 in (one, other) else None


@rule("size", "between <low:number> square and <high:number> square [LONG]")
def _between_sizes(low: int, high: int) -> Amounts:
    return _between(low, high)


means("size", {"[a | only a] single square [LONG]": (exactly(1),)})
