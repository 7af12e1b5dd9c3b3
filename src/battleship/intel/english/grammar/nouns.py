"""Nouns for ships, with the adjectives before them and the phrases after."""

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.qualities import DAMAGED
from battleship.intel.english.senses import (
    DEFINITE,
    Amounts,
    Group,
    Kind,
    Mark,
    Mutual,
    Noun,
    Number,
    Scope,
    has,
    holds,
    topics,
)
from battleship.intel.logic import both, either
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    UNTOUCHED,
    Not,
    Related,
    Relation,
    Test,
    Trait,
    exactly,
)

means("head", {"ship": Noun(), "ships": Noun(plural=True)})
means("head", {"ship 's": Noun(plural=True)}, cost=1)
passes("head", "<name>", "<name> ship")
means("prop", {"one | thing | guy": Noun(), "ones | things | guys": Noun(plural=True)})


@rule("head", "<name> ships")
def _several_named(name: Noun) -> Noun:
    return name._replace(plural=True)


@rule("head", "<size> 's")
def _of_that_size(size: Amounts) -> Noun:
    return Noun(has(size), plural=True)


@rule("head", "<number> 's")
def _threes(number: int) -> Noun:
    return Noun(has((exactly(number),)), plural=True)


means("head", {"singles": Noun(has((exactly(1),)), plural=True)})
means(
    "adjective",
    {
        "[entirely] sunk": Trait.SUNK,
        "hit | found": Trait.HIT,
        "damaged | partly hit/sunk/found/damaged | half sunk": DAMAGED,
        "[still] (afloat | remaining) | live | unfinished | not sunk | left over": AFLOAT,
        "[entirely] (untouched | undiscovered | unhit | hidden) | new | not hit/found": UNTOUCHED,
        "last/latest hit | [most] recently hit/found | just hit | current | latest "
        "| target": Trait.LAST,
        "last | final | very last": Mark.FINAL,
        "other | others | more | additional | further | extra": Mark.OTHER,
        "opponent | different | separate | individual | battle | war": ANY,
        "whole | entire | complete": Mark.WHOLE,
        "small | little | tiny | wee | big | large | huge | giant | great": Mark.ROUGH,
        "poor | old | silly | stupid | precious | sneaky": ANY,
        "total": Mark.TOTAL,
        "touch | adjacent | neighbour | connected": Mutual(Relation.TOUCHES),
        "parallel": Mutual(Relation.PARALLEL, stated=True),
        "same/equal length/sized | equal": Mutual(Relation.AS_LONG, stated=True),
        "isolated | lone | lonely": Not(Related(Relation.TOUCHES, ANY)),
    },
)
passes("adjective", "<bearing_claim>")
means("adjective", {"single": ANY}, cost=2)


@rule("adjective", "non/un <adjective>")
def _non(adjective: Test) -> Test | None:
    return Not(adjective) if topics(adjective) else None


@rule("adjective", "<size>")
def _sized(size: Amounts) -> Test:
    return has(size)


@rule("adjectives", "<adjective> [[and | but] <rest:adjectives>]")
def _adjectives(adjective: Test, rest: Test = ANY) -> Test | None:
    return (
        None if topics(adjective) & topics(rest) & {"size", "direction"} else both(adjective, rest)
    )


@rule("adjectives", "<one:adjective> or <other:adjective>")
def _either_adjective(scope: Scope, one: Test, other: Test) -> Test | None:
    if {one, other} == {Trait.HORIZONTAL, Trait.VERTICAL}:
        return scope.choose(one, other)
    return either(one, other) if topics(one) and topics(other) else None


@rule("rank", "[<ordinal> | very] <end:extreme>")
def _rank(end: int, ordinal: int = 1) -> tuple[int, ...] | None:
    return (end * ordinal,) if ordinal else None


@rule("rank", "(next | second) to [the] <end:extreme>", "next <end:extreme>")
def _runner_up(end: int) -> tuple[int, ...]:
    return (2 * end,)


@rule("ranks", "<number> <end:extreme>", "<end:extreme> <number>")
def _first_few(number: int, end: int) -> tuple[int, ...] | None:
    return tuple(end * rank for rank in range(1, number + 1)) if 1 < number < 6 else None


means(
    "extreme",
    {
        "[most] longest | most/more long/big/large": 1,
        "[most] shortest | most/more short/small/little": -1,
    },
)


@rule("plain_noun", "[<adjectives>] <head>", "<adjectives> <head:prop>")
@rule(
    "plain_noun",
    "[<before:adjectives>] <ranks:rank> [your] [<adjectives>] (<head> | <head:prop>) [of all]",
)
@rule("plain_noun", "<ranks> [<adjectives>] (<head> | <head:prop>)")
@rule("plain_noun", "<ranks:rank> [<adjectives> | of [them] all]", "<ranks>", cost=1)
def _described(
    head: Noun = Noun(),
    adjectives: Test = ANY,
    before: Test = ANY,
    ranks: tuple[int, ...] = (),
) -> Noun:
    plural = head.plural or len(ranks) > 1
    return Noun(both(before, adjectives, head.test), plural, ranks)


@rule("plain_noun", "<ranks:rank> (of | among | from) <group:object>")
def _longest_of(ranks: tuple[int, ...], group: Group) -> Noun | None:
    plural = group.kind in (*DEFINITE, Kind.EVERY) and group.noun.plural and not group.noun.owner
    return Noun(group.noun.ships, ranks=ranks) if plural else None


@rule("plain_noun", "<head> with/of [the] <end:utmost> length")
def _of_greatest_length(head: Noun, end: int) -> Noun:
    return head._replace(ranks=(end,))


passes("utmost", "<extreme>")
means("utmost", {"greatest | most | maximum": 1, "least | minimum": -1})


@rule("plain_noun", "<bare_place> <head>", cost=3)
def _corner_ship(bare_place: Test, head: Noun) -> Noun:
    return head.also(bare_place)


@rule("noun", "<noun:plain_noun> [<modifiers>]", "<noun:square_noun> [<modifiers>]")
@rule("noun", "(<noun:plain_noun> | <noun:square_noun>) <modifiers:place_first>", cost=2)
def modified(noun: Noun, modifiers: Test | None = None) -> Noun:
    return noun if modifiers is None else noun.also(modifiers)._replace(modified=True)


@rule("place_first", "<bare_place> [<modifiers>]")
def _place_first(bare_place: Test, modifiers: Test = ANY) -> Test:
    return both(bare_place, modifiers)


# A noun that needs a word such as "a" or "any" before it: "a 4", "any vertical", "two in row 3".
@rule("short_noun", "<adjectives> [<modifiers>]", cost=2)
def _adjective_alone(adjectives: Test, modifiers: Test | None = None) -> Noun | None:
    if not topics(adjectives) and not holds(adjectives, Mark.OTHER):
        return None
    return modified(Noun(adjectives), modifiers)


@rule("short_noun", "<noun:prop> [<modifiers>]", cost=1)
def _prop(noun: Noun, modifiers: Test | None = None) -> Noun:
    return modified(noun, modifiers)


@rule("number_noun", "[<adjectives>] <count> [ship | one] [<modifiers>]", cost=2)
def _a_four(count: Number, adjectives: Test = ANY, modifiers: Test | None = None) -> Noun | None:
    pronoun = adjectives != ANY and count.amounts == (exactly(1),)  # "an isolated one"
    return (
        None
        if pronoun or holds(adjectives, Mark.OTHER, Mark.ROUGH)
        else modified(Noun(both(adjectives, has(count.amounts))), modifiers)
    )


passes("any_noun", "<noun>", "<short_noun>")
