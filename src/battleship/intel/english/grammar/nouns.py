"""Nouns for ships and squares, with the adjectives before them and the phrases after."""

from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.meaning import claims, doubts
from battleship.intel.english.meaning.claims import LAST, LEFT, NOTHING, SUNK, Claim, Mutual, has
from battleship.intel.english.meaning.groups import FLEET, IT, SHIPS, Group, Noun, Pick
from battleship.intel.english.meaning.lengths import by_length
from battleship.intel.english.meaning.numbers import Degree, just
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.words.names import Name
from battleship.intel.tree import Relation
from battleship.text import t

Ranks = tuple[int, ...]
_UNKNOWN_LENGTH = t("People disagree on how long a destroyer is. Give its length.")
_DESTROYERS = [has(just(length)) for length in (2, 3, 4)]

means(
    head={
        "ship": Noun(),
        "ships": SHIPS,
        "singles": SHIPS.also(has(just(1))),
        "<length> 's": lambda length: SHIPS.also(length),
        "<number> 's": lambda number: SHIPS.also(has(just(number))),
        "TERSE: destroyer [ship]": doubts.unsure(_UNKNOWN_LENGTH, *map(Noun, _DESTROYERS)),
        "TERSE: destroyers": doubts.unsure(_UNKNOWN_LENGTH, *map(SHIPS.also, _DESTROYERS)),
    },
    prop={"one | thing | guy": Noun(), "ones | things | guys": SHIPS},
    kind_of={
        "ship | one | thing | guy | piece": Noun(),
        "ships | ones": SHIPS,
        "<name+generic>": lambda name: Noun(plural=name.plural),
    },
    adjective={
        "[entirely] sunk": SUNK,
        "hit | found": claims.HIT,
        "damaged | partly hit/sunk/found/damaged | half sunk": claims.DAMAGED,
        "[still] (afloat | remaining) | live | left over": LEFT,
        "[still] [entirely] (untouched | hidden | missing) | new": claims.UNFOUND,
        "last/latest hit | recently hit/found | just hit | current | latest | target": LAST,
        "IDIOM: most recently hit/found": LAST,
        "[very] last | final": Claim(final=True),
        "other | others | more | additional | further | extra": Claim(other=True),
        "opponent | different | separate | individual | battle | war | actual | poor | old | silly "
        "| stupid | precious | sneaky": NOTHING,
        "whole": Claim(whole=True),
        "occupied": Claim(filled=True),
        "empty | water": Claim(filled=False),
        "touch/adjacent/neighbour/connected": Claim(mutual=Mutual(Relation.TOUCHES, stated=False)),
        "parallel": Claim(mutual=Mutual(Relation.PARALLEL)),
        "same/equal length/sized | equal": Claim(mutual=Mutual(Relation.AS_LONG)),
        "different length/sized": Claim(mutual=Mutual(claims.UNLIKE)),
        "non/un/not <adjective>": lambda adjective: ~adjective,
    },
    short_noun={"TERSE: ones": SHIPS.also(has(just(1)))},  # "got 4 ones?"
    extreme={"[most] longest": 1, "[most] shortest": -1},
    ranks={
        "[very | single] <extreme>": lambda extreme: (extreme,),
        "<ordinal+real> [to] <extreme>": lambda ordinal, extreme: (ordinal * extreme,),
        "next [to [the]] <extreme>": lambda extreme: (2 * extreme,),
    },
    square_head={
        "[little | tiny] square/part": FLEET.squares(),
        "hit/hits": FLEET.squares()._replace(hits=True),
        "hits (to is had/made | ALLOWED) | hit points | hp | health": FLEET.squares(LEFT),
        "LOOSE: shot/shots": FLEET.squares(LEFT),
    },
    plain_noun={
        "<longer> <any_head> than <object>": lambda longer, head, object: head.also(
            by_length(longer, object)
        )
    },
)
means(extreme={"IDIOM: most/more long/big": 1, "IDIOM: most/more small": -1})
joins("any_head", "<head> | <prop>")
joins("adjective", "<directed> | <length>")
joins("owned_noun", "<square_noun>")
joins("any_noun", "<noun> | <short_noun>")


@rule("head", "IDIOM: <name> [colored/coloured/color/colour/class/type] [<head:kind_of>]")
def _named(name: Name, head: Noun = Noun()) -> Noun:
    return Noun(Claim(name.test), name.plural or head.plural)


@rule("adjective", "LOOSE: <longer+strict>")
@rule("quality", "STRAINED: <longer+strict>")
def _longer(longer: Degree) -> Doubt:
    return doubts.unsure(t("Say which ship it is compared with."), by_length(longer, IT))


@rule("adjectives", "<adjective> [[and | but] <rest:adjectives>]")
def _adjectives(adjective: Claim, rest: Claim = NOTHING) -> Claim:
    need(rest is NOTHING or Topic.SIZE not in adjective.topics & rest.topics, "two lengths")
    return adjective & rest


@rule("adjectives", "<one:adjective+topics> or <other:adjective+topics>")
def _either_adjective(one: Claim, other: Claim) -> Claim | Doubt:
    opposite = {one, other} == {claims.HORIZONTAL, claims.VERTICAL}
    return doubts.choice(one, other) if opposite else claims.one_of(one, other)


@rule("ranks", "<number> <extreme> | <extreme> <number>")
def _first_few(number: int, extreme: int) -> Ranks:
    need(1 < number < 6, "not a few ships")
    return tuple(extreme * rank for rank in range(1, number + 1))


@rule("plain_noun", "[<said:adjectives>] <head> | <said:adjectives> <head:prop>")
@rule("plain_noun", "[<said:adjectives>] <ranks> [your] [<more:adjectives>] <any_head> [of all]")
@rule("plain_noun", "TERSE: <ranks> [<said:adjectives> | of [them] all]")
@rule("plain_noun", "LOOSE: <said:named_place> <head>")
def _described(
    head: Noun = Noun(), said: Claim = NOTHING, more: Claim = NOTHING, ranks: Ranks = ()
) -> Noun:
    return Noun(said & more & head.claim, head.plural or len(ranks) > 1, ranks)


@rule("plain_noun", "[<said:adjectives>] <rough> [<more:adjectives>] <any_head>")
def _roughly(rough: Claim, head: Noun, said: Claim = NOTHING, more: Claim = NOTHING) -> Noun:
    need(Topic.SIZE not in (said & more & head.claim).topics, "two lengths")
    return _described(head, said & rough, more)


@rule("plain_noun", "IDIOM: big/small/long/great <plain_noun>")
def _idly_big(noun: Noun) -> Noun:
    """ "Little" says nothing beside a length or a name."""
    need(Topic.SIZE in noun.claim.topics, "no length is given")
    return noun


@rule("plain_noun", "<ranks> [one | ship] (of | among | from) <group:object+all>")
def _longest_of(ranks: Ranks, group: Group) -> Noun:
    return _described(said=Claim(group.noun.ships), ranks=ranks)


@rule("plain_noun", "<head> with/of [the] (<extreme> | greatest | most | maximum) length/square")
def _of_greatest_length(head: Noun, extreme: int = 1) -> Noun:
    return head._replace(ranks=(extreme,))


@rule("square_noun", "[<said:adjectives>] [<plain_noun> ['s] [<more:adjective>]] <square_head>")
def _squares(head: Noun, said: Claim = NOTHING, noun: Noun = Noun(), more: Claim = NOTHING) -> Noun:
    squares = head.also(said & more)
    need(squares.claim.topics <= {Topic.DAMAGE} and said != SUNK, "said of a ship, not of squares")
    if noun in (Noun(), SHIPS):
        return squares
    # "Unhit ship squares" are unhit squares, not the squares of unhit ships.
    of_squares = Topic.DAMAGE in noun.claim.topics or noun.claim.other or noun.claim.adding
    need(noun.claim == SUNK or not (of_squares or noun.claim.filled is not None), "said of squares")
    one = bool(noun.ranks) or (noun.named and not noun.plural)
    owner = Group(Pick.THE if one else Pick.EVERY, noun._replace(plural=not one))
    return squares._replace(owner=owner)


@rule("owned_noun", "<square_noun> [<said:state>] of/from <owner>")
@rule("owned_noun", "TERSE: <square_noun> [<said:state>] on/in <owner>")
def _owned(noun: Noun, owner: Group, said: Claim = NOTHING) -> Noun:
    need(noun.owner == FLEET, "two owners")
    # "Blocks of ship" are not all of one ship.
    return noun.also(said)._replace(owner=FLEET if owner == Group(Pick.BARE) else owner)


@rule("owned_noun", "LOOSE: <square_noun> of <bare_place> | <bare_place> ['s] <square_noun>")
def _squares_of_a_place(noun: Noun, place: Claim) -> Noun:
    return noun.also(place)


@rule("owner", "<group:object>")
def _owner(group: Group) -> Group:
    """What follows "part of a ship" is said of the part, unless it is about damage or size."""
    noun, said = group.noun, group.noun.claim
    need(not noun.owner and not (noun.unsaid and not noun.them), "not a ship")
    needless = noun.modified and (group.single or said.adding) and not said.mine
    need(not needless and Topic.PLACE not in said.topics, "the words are said of the squares")
    return group


@rule("noun", "(<plain_noun> | <owned_noun>) [<modifiers>]")
@rule("short_noun", "TERSE: <noun:prop> [<modifiers>]")
def modified(noun: Noun, modifiers: Claim = NOTHING) -> Noun:
    if modifiers is NOTHING:
        return noun
    need(not (modifiers.share or modifiers.sole), "not a description")
    need(modifiers.filled is None or noun.owner, "only squares hold water or ships")
    need(not (noun.ranks and modifiers.number), "the number is what is asked")
    return noun.also(modifiers)._replace(modified=noun.modified or modifiers != NOTHING)


# A noun that needs a word such as "a" or "any" before it: "a 4", "any vertical".
@rule("short_noun", "LOOSE: (<adjectives+topics> | <adjectives+other>) [<modifiers>]")
def _adjective_alone(adjectives: Claim, modifiers: Claim = NOTHING) -> Noun:
    return modified(Noun(adjectives), modifiers)


@rule("number_noun", "LOOSE: [<adjectives-other-final>] <count-pronoun> [ship/one] [<modifiers>]")
def _a_four(count: Number, adjectives: Claim = NOTHING, modifiers: Claim = NOTHING) -> Noun:
    need(Topic.SIZE not in adjectives.topics, "the number counts them")
    return modified(Noun(adjectives & has(count.amounts)), modifiers)
