"""Counting squares: "any part of the carrier", "more than 3 unhit tiles", "has 2 left"."""

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.groups import quantified
from battleship.intel.english.grammar.lines import ROWS
from battleship.intel.english.grammar.nouns import modified
from battleship.intel.english.senses import (
    ALL_SHIPS,
    INDEFINITE,
    IT,
    Amounts,
    Each,
    Group,
    Kind,
    Mark,
    Noun,
    Number,
    Scope,
    has,
    holds,
    without,
)
from battleship.intel.english.tally import Tally, sorted_out
from battleship.intel.logic import both
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    UNTOUCHED,
    Amount,
    Has,
    In,
    Not,
    Part,
    Test,
    Trait,
    exactly,
)

means(
    "square_adjective",
    {
        "unhit | undiscovered | untouched | hidden | remaining | more | other | additional | new "
        "| afloat | un/non/not hit": UNTOUCHED,
        "hit | found | damaged": Trait.HIT,
        "occupied | filled | used | taken | covered | coloured/colored": Mark.OCCUPIED,
        "empty | water": Mark.EMPTY,
        "total": Mark.TOTAL,
    },
)
means(
    "square_head",
    {
        "square | part": ANY,
        "hits | hit": Mark.HITS,
        "hits (to be had/made | possible | available)": AFLOAT,
        "hit points | hp | health": AFLOAT,
    },
)


@rule("square_noun", "[<one:square_adjective>] [<other:square_adjective>] <head:square_head>")
def _squares(head: Test, one: Test = ANY, other: Test = ANY, owner: Group = ALL_SHIPS) -> Noun:
    # "More hits" and "hits left" are those still to be made.
    if head is Mark.HITS and UNTOUCHED in (one, other):
        head = ANY
    return Noun(both(one, other, head), plural=True, owner=owner)


@rule(
    "square_noun",
    "<noun:bare_squares> of <bare_place>",
    "<bare_place> 's <noun:bare_squares>",
    cost=1,
)
def _squares_of_a_place(noun: Noun, bare_place: Test) -> Noun:
    return noun.also(bare_place)


@rule("square_noun", "[<one:square_adjective>] <kind:plain_noun> ['s] <head:square_head>")
def _ship_squares(kind: Noun, head: Test, one: Test = ANY) -> Noun | None:
    """ "Unhit ship squares" are unhit squares, not the squares of unhit ships."""
    if holds(kind.test, UNTOUCHED, AFLOAT, Trait.HIT, Mark.OTHER, Mark.TOTAL):
        return None
    owner = Group(Kind.THE if kind.ranks else Kind.FLEET, kind._replace(plural=not kind.ranks))
    return _squares(head, one, owner=owner)


@rule("square_noun", "<noun:bare_squares> (of | from | on | in | OWNED) <owner>")
@rule("square_noun", "<noun:bare_squares> [<modifiers:placement>] belong to <owner:whole>", cost=-1)
@rule("square_noun", "<noun:bare_squares> <modifiers> OWNED <owner>")
@rule("square_noun", "<noun:bare_squares> <modifiers:state> (of | on | in) <owner>")
def _owned(noun: Noun, owner: Group, modifiers: Test = ANY) -> Noun:
    # "Blocks of ship" are not all of one ship.
    return noun.also(modifiers)._replace(owner=ALL_SHIPS if owner == Group(Kind.BARE) else owner)


rule("bare_squares", "little/tiny <head:square_head>")(_squares)
rule("bare_squares", "[<one:square_adjective>] <head:square_head>")(_squares)


@rule("owner", "<group:object>")
def _owner(group: Group) -> Group | None:
    """What follows "part of a ship" is said of the part, unless it is about damage or size."""
    if group.kind is Kind.NEITHER or group.noun.owner:
        return None
    places = any(
        isinstance(part, In) for part in getattr(group.noun.test, "parts", (group.noun.test,))
    )
    if group.single and group.noun.modified and not holds(group.noun.test, Mark.MINE):
        return None
    return None if places or holds(group.noun.test, Mark.UNSAID) else group


@rule("simple_group", "<quantifier> of <owner> [<modifiers>]", cost=1)
@rule("simple_group", "<quantifier> of the ship [<modifiers>]")
def _any_of_it(quantifier: Group, owner: Group = IT, modifiers: Test | None = None) -> Group | None:
    if not (owner.single or owner.kind in (Kind.A, Kind.ANY)) or quantifier.kind in (
        Kind.ONE,
        Kind.NUMBER,
    ):
        return None
    return quantified(quantifier, modified(Noun(plural=True, owner=owner), modifiers))


@rule("simple_group", "at least part of <owner> [<modifiers>]")
def _part_of_it(owner: Group, modifiers: Test | None = None) -> Group:
    return Group(Kind.ANY, modified(Noun(plural=True, owner=owner), modifiers))


@rule("simple_group", "[any] more of/to <owner> [<modifiers>]")
def _more_of_it(owner: Group, modifiers: Test | None = None) -> Group | None:
    noun = modified(Noun(UNTOUCHED, plural=True, owner=owner), modifiers)
    return Group(Kind.ANY, noun) if owner.single else None


@rule(
    "simple_group",
    "(the rest/remainder | what is left) of <owner>",
    "<quantifier> of (the rest | what is left) of <owner> [<modifiers>]",
)
def _the_rest(
    owner: Group, quantifier: Group = Group(Kind.THE), modifiers: Test | None = None
) -> Group | None:
    noun = modified(Noun(UNTOUCHED, plural=True, owner=owner), modifiers)
    return quantified(quantifier, noun) if owner.single else None


@rule(
    "simple_group",
    "(the/this/that whole/entire | [the] whole this/that | the entirety/whole of THE/this/that) "
    "<noun:plain_noun>",
    cost=-1,
)
def _the_whole(noun: Noun) -> Group | None:
    owner = IT if noun == Noun() else Group(Kind.THE, noun)
    return None if noun.plural else Group(Kind.EVERY, Noun(plural=True, owner=owner))


@rule("simple_group", "<quantifier> of (its <noun:bare_squares> | itself) [<modifiers>]")
def _of_its(
    quantifier: Group, noun: Noun = Noun(plural=True), modifiers: Test | None = None
) -> Group | None:
    owned = noun._replace(owner=IT)
    return quantified(quantifier, modified(owned, modifiers))


means(
    "holds",
    {
        "with | having | containing | holding | covering | taking [up] | spanning": ANY,
        "have | contain": Mark.HAVE,
        "consist of/from | made [up | out] of/from | measure": Mark.MADE,
        "cover | take [up] | use [up] | span | spread over/across | MOVE for/over": Mark.COVER,
        "add [up] to | make/makes | total | come/comes to | amount/amounts to": Mark.TOTAL,
    },
)


@rule("quality", "<verb:holds> [a total of] <group:simple_group> [on/to/in it]", cost=-1)
def _having(scope: Scope, verb: Test, group: Group) -> Test | None:
    """A ship's own squares, as in "has two squares left"."""
    noun = group.noun
    unsaid = holds(noun.test, Mark.UNSAID) and group.kind in (Kind.NUMBER, Kind.COUNT, Kind.ANY)
    if noun.owner not in (ALL_SHIPS, IT) and not unsaid:
        return None
    tally = sorted_out(scope, without(noun.test, Mark.UNSAID))
    if tally is None or tally.empty or (tally == Tally() and group.kind in INDEFINITE[:-1]):
        return None
    place = None if tally.squares is None else scope.place(tally.squares)
    if verb is Mark.MADE:
        return None if place else _having(scope, Mark.HAVE, group)
    if group.kind is Kind.EVERY and len(group.amounts) == 1 and group.amounts[0].high is None:
        return In(place, wholly=True) if place and tally.part is Part.ALL else None
    if group.kind not in (*INDEFINITE, Kind.NUMBER, Kind.COUNT, Kind.EVERY):
        return None
    amounts = (exactly(1),) if group.kind is Kind.ONE and place is None else group.amounts
    total = Mark.TOTAL if holds(noun.test, Mark.TOTAL) else verb
    bare = Mark.UNITLESS if unsaid and tally == Tally() else ANY
    return both(has(amounts, tally.part, place), total, bare)


@rule("owning", "<group:simple_group>")
def _owning(scope: Scope, group: Group) -> Test | None:
    return _having(scope, Mark.HAVE, group) if group.noun.owner else None


@rule("quality", "<verb:holds> [a | any | some] square/part <placement>")
def _partly_in_both(verb: Test, placement: Test) -> Test | None:
    return placement if isinstance(placement, Each) and placement.or_one_ship else None


@rule("quality", "(have | with) <size>", cost=2)
def _having_length(size: Amounts) -> Test:
    return has(size)


@rule("quality", "(have | with | of) [a] total/combined length [of] <count> [square]")
def _total_length(count: Number) -> Test:
    return both(has(count.amounts), Mark.TOTAL)


@rule("naming", "<count> square left/remaining", cost=-4)
@rule("quality", "with <count> square left/remaining [on it]", cost=-2)
def _so_many_left(count: Number) -> Test:
    return has(count.amounts, Part.UNHIT)


@rule(
    "quality",
    "(contain | containing | holding | have | having | with | belong to) <group:object>",
    cost=1,
)
def _holding_a_ship(group: Group) -> Test | None:
    """Said of a square."""
    plain = group.kind in INDEFINITE and group.noun.test == ANY and not group.noun.modified
    return Mark.OCCUPIED if plain and group.noun.owner in (None, ALL_SHIPS, Group(Kind.A)) else None


@rule("quality", "(<holds> | cross | in) <count> [different] <axis>", cost=1)
@rule("quality", "(confined to | in) [only] (a single | one [single]) <axis> [only]", cost=1)
def _spanning(axis: str, count: Number = Number((exactly(1),)), holds: Test = ANY) -> Test | None:
    """Only a vertical ship is in several rows, and then in as many as it is long."""
    along = Trait.VERTICAL if axis == ROWS else Trait.HORIZONTAL
    (amount, *more) = count.amounts
    if more or 0 in amount:
        return None
    if amount == exactly(1):
        return both(Not(along), Mark.SINGLY)
    return (
        None
        if 1 in amount
        else both(along, ANY if amount == Amount(2) else Has(amount), Mark.SINGLY)
    )


passes("quality", "have anything <placement>", cost=3)


@rule("quality", "have nothing <placement>", cost=3)
def _having_nothing(placement: Test) -> Test:
    return Not(placement)
