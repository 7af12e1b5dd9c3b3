"""Nouns for ships and squares, with the adjectives before them and the phrases after."""

from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.grammar.qualities import (
    DAMAGED,
    HIT,
    HORIZONTAL,
    LAST,
    LEFT,
    SUNK,
    UNFOUND,
    VERTICAL,
)
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.numbers import LESS, MORE
from battleship.intel.english.meaning.phrases import (
    FLEET,
    IT,
    NOTHING,
    Amounts,
    Claim,
    Degree,
    Group,
    Mutual,
    Noun,
    Pick,
    has,
)
from battleship.intel.english.meaning.relations import by_length
from battleship.intel.english.meaning.together import UNLIKE
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, TERSE
from battleship.intel.english.words.names import Name
from battleship.intel.logic import either
from battleship.intel.tree import ANY, Not, Related, Relation, exactly
from battleship.text import t


def _so_long(length: int, *, plural: bool = False) -> Noun:
    return Noun(Claim(has((exactly(length),))), plural)


means("head", {"ship": Noun(), "ships": Noun(plural=True), "singles": _so_long(1, plural=True)})
means("prop", {"one | thing | guy": Noun(), "ones | things | guys": Noun(plural=True)})
_UNKNOWN_LENGTH = t("People disagree on how long a destroyer is. Give its length.")
means(
    "head",
    {
        "destroyer [ship]": doubts.unsure(_UNKNOWN_LENGTH, *map(_so_long, (2, 3, 4))),
        "destroyers": doubts.unsure(
            _UNKNOWN_LENGTH, *(_so_long(n, plural=True) for n in (2, 3, 4))
        ),
    },
    TERSE,
)


@rule("head", "<name> [colored/coloured/color/colour/class/type] [<head:kind_of>]", cost=IDIOM)
@rule("head", "<head:kind_of> of <name>", cost=LOOSE)
def _named(name: Name, head: Noun = Noun()) -> Noun:
    return Noun(Claim(name.test), name.plural or head.plural)


@rule("kind_of", "<name>")
def _battleship(name: Name) -> Noun:
    need(name.test == ANY, "two names")
    return Noun(plural=name.plural)


means("kind_of", {"ship | one | thing | guy | piece": Noun(), "ships | ones": Noun(plural=True)})


@rule("head", "<size> 's", "<number> 's")
def _threes(size: Amounts = (), number: int = 0) -> Noun:
    return Noun(Claim(has(size or (exactly(number),))), plural=True)


means(
    "adjective",
    {
        "[entirely] sunk": SUNK,
        "hit | found": HIT,
        "damaged | partly hit/sunk/found/damaged | half sunk": DAMAGED,
        "[still] (afloat | remaining) | live | left over": LEFT,
        "[still] [entirely] (untouched | hidden | missing) | new": UNFOUND,
        "last/latest hit | recently hit/found | just hit | current | latest | target": LAST,
        "[very] last | final": Claim(final=True),
        "other | others | more | additional | further | extra": Claim(other=True),
        "opponent | different | separate | individual | battle | war | actual "
        "| poor | old | silly | stupid | precious | sneaky": NOTHING,
        "whole": Claim(whole=True),
        "occupied": Claim(filled=True),
        "empty | water": Claim(filled=False),
        "touch | adjacent | neighbour | connected": Claim(
            mutual=Mutual(Relation.TOUCHES, stated=False)
        ),
        "parallel": Claim(mutual=Mutual(Relation.PARALLEL)),
        "same/equal length/sized | equal": Claim(mutual=Mutual(Relation.AS_LONG)),
        "different length/sized": Claim(mutual=Mutual(UNLIKE)),
        "isolated | lone | lonely": Claim(Not(Related(Relation.TOUCHES, ANY))),
    },
)
means("adjective", {"most recently hit/found": LAST}, IDIOM)
_THAN_WHAT = t("Say which ship it is compared with.")
means(
    "adjective",
    {
        "longer": doubts.unsure(_THAN_WHAT, by_length(MORE, IT)),
        "shorter": doubts.unsure(_THAN_WHAT, by_length(LESS, IT)),
    },
    LOOSE,
)
joins("adjective", "<bearing_claim>")


@rule("adjective", "non/un/not <adjective>")
def _non(adjective: Claim) -> Claim:
    need(adjective.topics or adjective.filled is not None, "nothing is denied")
    return ~adjective


@rule("adjectives", "<adjective> [[and | but] <rest:adjectives>]")
def _adjectives(adjective: Claim, rest: Claim = NOTHING) -> Claim:
    need(Topic.SIZE not in adjective.topics & rest.topics, "two lengths")
    return adjective & rest


@rule("adjectives", "<one:adjective> or <other:adjective>")
def _either_adjective(one: Claim, other: Claim) -> Claim | Doubt:
    need(one.topics and other.topics, "not two kinds of ship")
    if {one, other} == {HORIZONTAL, VERTICAL}:
        return doubts.choice(one, other)
    return Claim(either(one.as_test(), other.as_test()))


means("extreme", {"[most] longest": 1, "[most] shortest": -1})
means("extreme", {"most/more long/big": 1, "most/more small": -1}, IDIOM)


@rule("ranks", "[<ordinal> [to] | very | single] <end:extreme>")
def _rank(end: int, ordinal: int = 1) -> tuple[int, ...]:
    need(ordinal, "there is no such rank")
    return (end * ordinal,)


@rule("ranks", "next [to [the]] <end:extreme>")
def _runner_up(end: int) -> tuple[int, ...]:
    return (2 * end,)


@rule("ranks", "<number> <end:extreme>", "<end:extreme> <number>")
def _first_few(number: int, end: int) -> tuple[int, ...]:
    need(1 < number < 6, "not a few ships")
    return tuple(end * rank for rank in range(1, number + 1))


@rule(
    "plain_noun",
    "[<adjectives>] <head>",
    "<adjectives> <head:prop>",
    "[<before:adjectives>] <rough> [<adjectives>] (<head> | <head:prop>)",
    "[<before:adjectives>] <ranks> [your] [<adjectives>] (<head> | <head:prop>) [of all]",
)
@rule("plain_noun", "<ranks> [<adjectives> | of [them] all]", cost=TERSE)
@rule("plain_noun", "<adjectives:bare_place> <head>", cost=LOOSE)
def _described(
    head: Noun = Noun(),
    adjectives: Claim = NOTHING,
    before: Claim = NOTHING,
    ranks: tuple[int, ...] = (),
    rough: Claim = NOTHING,
) -> Noun:
    need(
        rough == NOTHING or Topic.SIZE not in (before & adjectives & head.claim).topics,
        "two lengths",
    )
    return Noun(before & rough & adjectives & head.claim, head.plural or len(ranks) > 1, ranks)


@rule(
    "plain_noun",
    "big/small/long/great <noun:plain_noun>",
    "big/small ship , the <noun:short_noun>",
    cost=IDIOM,
)
def _idly_big(noun: Noun) -> Noun:
    """ "Little" says nothing beside a length or a name."""
    need(Topic.SIZE in noun.claim.topics, "no length is given")
    return noun


@rule("plain_noun", "<ranks> [one | ship] (of | among | from) <group:object>")
def _longest_of(ranks: tuple[int, ...], group: Group) -> Noun:
    need(group.all, "the longest of which ships?")
    return Noun(Claim(group.noun.ships), len(ranks) > 1, ranks)


@rule("plain_noun", "<head> with/of [the] (<end:extreme> | <end:utmost>) length/square")
def _of_greatest_length(head: Noun, end: int) -> Noun:
    return head._replace(ranks=(end,))


means(
    "utmost",
    {
        "greatest | most | maximum": 1,
    },
)


@rule("plain_noun", "<longer> (<head> | <head:prop>) than <group:object>")
def _longer_ship(longer: Degree, head: Noun, group: Group) -> Noun:
    return head.also(by_length(longer, group))


# Squares.
means(
    "square_head",
    {
        "[little | tiny] square/part": Noun(plural=True, owner=FLEET),
        "hit/hits": Noun(plural=True, owner=FLEET, hits=True),
        "hits (to is had/made | possible | available) | hit points | hp | health": Noun(
            LEFT, True, owner=FLEET
        ),
    },
)
means("square_head", {"shot/shots": Noun(LEFT, True, owner=FLEET)}, LOOSE)


@rule(
    "bare_squares", "[<adjectives>] [<kind:plain_noun> ['s] [<inner:adjective>]] <head:square_head>"
)
def _squares(
    head: Noun, adjectives: Claim = NOTHING, kind: Noun | None = None, inner: Claim = NOTHING
) -> Noun:
    squares = head.also(adjectives & inner)
    need(
        squares.claim.topics <= {Topic.DAMAGE} and adjectives != SUNK,
        "said of a ship, not of squares",
    )
    if kind is None or kind._replace(plural=False) == Noun():
        return squares
    # "Unhit ship squares" are unhit squares, not the squares of unhit ships.
    need(
        kind.claim == SUNK or (Topic.DAMAGE not in kind.claim.topics and not kind.claim.other),
        "said of the squares",
    )
    need(kind.claim.filled is None and not kind.claim.adding, "said of the squares")
    one = bool(kind.ranks) or (kind.named and not kind.plural)
    return squares._replace(
        owner=Group(Pick.THE if one else Pick.EVERY, kind._replace(plural=not one))
    )


joins("square_noun", "<bare_squares>")


@rule("square_noun", "<noun:bare_squares> [<said:state>] of/from <owner>")
@rule("square_noun", "<noun:bare_squares> [<said:state>] on/in <owner>", cost=TERSE)
def _owned(noun: Noun, owner: Group, said: Claim = NOTHING) -> Noun:
    need(noun.owner == FLEET, "two owners")
    # "Blocks of ship" are not all of one ship.
    return noun.also(said)._replace(owner=FLEET if owner == Group(Pick.BARE) else owner)


@rule(
    "square_noun",
    "<noun:bare_squares> of <bare_place>",
    "<bare_place> ['s] <noun:bare_squares>",
    cost=LOOSE,
)
def _squares_of_a_place(noun: Noun, bare_place: Claim) -> Noun:
    return noun.also(bare_place)


@rule("owner", "<group:object>")
def _owner(group: Group) -> Group:
    """What follows "part of a ship" is said of the part, unless it is about damage or size."""
    noun = group.noun
    need(not noun.owner and not (noun.unsaid and not noun.them), "not a ship")
    need(Topic.PLACE not in noun.claim.topics, "the place is that of the squares")
    need(
        not ((group.single or noun.claim.adding) and noun.modified) or noun.claim.mine,
        "the words are said of the squares",
    )
    return group


@rule("noun", "(<noun:plain_noun> | <noun:square_noun>) [<modifiers>]")
@rule("short_noun", "<noun:prop> [<modifiers>]", cost=TERSE)
def modified(noun: Noun, modifiers: Claim | None = None) -> Noun:
    if modifiers is None:
        return noun
    need(not (modifiers.share or modifiers.sole), "not a description")
    need(modifiers.filled is None or noun.owner, "only squares hold water or ships")
    need(not (noun.ranks and modifiers.number), "the number is what is asked")
    return noun.also(modifiers)._replace(modified=noun.modified or modifiers != NOTHING)


# A noun that needs a word such as "a" or "any" before it: "a 4", "any vertical".
@rule("short_noun", "<adjectives> [<modifiers>]", cost=LOOSE)
def _adjective_alone(adjectives: Claim, modifiers: Claim | None = None) -> Noun:
    need(adjectives.topics or adjectives.other, "not a kind of ship")
    return modified(Noun(adjectives), modifiers)


@rule("number_noun", "[<adjectives>] <count> [ship | one] [<modifiers>]", cost=LOOSE)
def _a_four(count: Number, adjectives: Claim = NOTHING, modifiers: Claim | None = None) -> Noun:
    need(not count.pronoun, "“one” is a ship")
    need(
        not (adjectives.other or adjectives.final or Topic.SIZE in adjectives.topics),
        "the number counts them",
    )
    return modified(Noun(adjectives.also(has(count.amounts))), modifiers)


joins("any_noun", "<noun>", "<short_noun>")
