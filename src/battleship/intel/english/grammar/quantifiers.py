"""The words that pick from a noun: "the", "any", "exactly two", "most", "more"."""

from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number, by_so_much
from battleship.intel.english.meaning import doubts, numbers
from battleship.intel.english.meaning.groups import Group, Noun, Pick
from battleship.intel.english.meaning.numbers import AT_LEAST, AT_MOST, LESS, MORE, SAME, just
from battleship.intel.english.parser.chart import need
from battleship.intel.tree import Amount


def _counting(low: int, high: int | None = None) -> Group:
    return Group(Pick.COUNT, amounts=(Amount(low, high),))


ANY, NO = Group(Pick.ANY), _counting(0, 0)
_TWO = Group(Pick.NUMBER, amounts=just(2))
means(
    article={
        "a": Pick.A,
        "the": Pick.THE,
        "[the] your | our | his | her | [the | my] opponent ['s]": Pick.YOUR,
        "TERSE: their": Pick.YOUR,  # more often a slip for "there"
    },
    quantifier={
        "IDIOM: one [single] | any/some/even one": Group(Pick.ONE),
        "IDIOM: not a single": NO,
        "only (the one | one single)": _counting(1, 1),
        "TERSE: a single": [ANY, _counting(1, 1)],
        "any | either [one] | even a [single] | [at least] some | at least a": ANY,
        "no [any] | none | not/no one | not any | neither [one]": NO,
        "all | every [single | last] [one] | each [one] | everyone": Group(Pick.EVERY),
        "[the] both": Group(Pick.EVERY, size=2),
        "[a | the | any | at least one] pair": _TWO,
        "TERSE: any 2": _TWO,
        "TERSE: no 2": NO._replace(size=2),
        "[the] most | [the | a] majority | mostly": Group(Pick.SHARE, degree=MORE),
        "half or more": Group(Pick.SHARE, degree=AT_LEAST),
        "half or less": Group(Pick.SHARE, degree=AT_MOST),
        "<multiple>": lambda multiple: Group(Pick.SHARE, degree=numbers.share(multiple)),
        "<versus>": lambda versus: Group(Pick.VERSUS, degree=versus),
        "how many/much": doubts.open_question(*map(_counting, (2, 3, 1))),
        "many | lots | a lot | several | plenty": doubts.vague("many", *map(_counting, (3, 2, 4))),
        "[[only] a] few | a couple": doubts.vague("few", *map(_counting, (2, 3)), _counting(0, 3)),
    },
    any_or_no={"any": ANY, "no": NO},
    more_or_less={"more": MORE, "less": LESS},
    versus={
        "no more": AT_MOST,
        "no less | at least as many": AT_LEAST,
        "[exactly | only] as many | [the | a] same/equal number [of]": SAME,
        "more or less": doubts.choice(MORE, LESS),
        "<count> <longer:more_or_less>": by_so_much,
    },
)
joins("versus", "<more_or_less> | <multiple> (as many | more | the number)")


@rule("quantifier", "[a total of] <count> [x]")
def _counted(count: Number) -> Group:
    return Group(Pick.NUMBER if count.bare else Pick.COUNT, amounts=count.amounts)


@rule("quantifier", "(all [of] [THE] | the full | the maximum [of]) <number>")
def _all_six(number: int) -> Group:
    need(number > 2, "that would be “both”")
    return Group(Pick.EVERY, size=number)


@rule("quantifier", "all (but | except [for]) <number>")
@rule("simple_group", "IDIOM: all [of] [THE] <plain_noun> (but | except [for]) <number>")
def _all_but(number: int, noun: Noun = Noun()) -> Group:
    return Group(Pick.ALL_BUT, noun, just(number))
