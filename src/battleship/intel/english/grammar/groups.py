"""Which ships, or how many: "the carrier", "two of them", "a 3 or a 4"."""

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.nouns import modified
from battleship.intel.english.grammar.numbers import bounded, with_bound
from battleship.intel.english.senses import (
    ALL_SHIPS,
    IT,
    SHARES,
    Bound,
    Group,
    Kind,
    Mark,
    Noun,
    Number,
    Scope,
    has,
    holds,
    sift,
    topics,
    without,
)
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    NONE,
    SOME,
    Named,
    Test,
    Trait,
    exactly,
)

means(
    "article",
    {
        "a/an": Kind.A,
        "the": Kind.THE,
        "your | his | her | [the | my] opponent ['s]": Kind.YOUR,
    },
)
means("article", {"their": Kind.YOUR}, cost=1)  # more often a slip for "there"


@rule("quantifier", "[a total of] <count>")
def _counted(count: Number) -> Group:
    return Group(Kind.NUMBER if count.bare else Kind.COUNT, amounts=count.amounts)


means("quantifier", {"one [single] | any/some one | even one": Group(Kind.ONE)}, cost=-1)
means(
    "quantifier",
    {
        "a single": [Group(Kind.ANY), Group(Kind.COUNT, amounts=(exactly(1),))],
        "only (the one | one single)": Group(Kind.COUNT, amounts=(exactly(1),)),
        "no 2": Group(Kind.COUNT, Noun(Mark.PAIR), (NONE,)),
        "any | either | even a [single]": Group(Kind.ANY),
        "[at least] some | at least a/an": Group(Kind.SOME),
        "no [any] | none | not/no one | not any | not a single | neither": Group(
            Kind.COUNT, amounts=(NONE,)
        ),
        "all | every [single | last] [one] | each [one] | everyone": Group(Kind.EVERY),
        "both": Group(Kind.EVERY, amounts=(exactly(2),)),
        "[a | the | any | at least one] pair | any 2": Group(Kind.NUMBER, amounts=(exactly(2),)),
        "most | [the | a] majority | (more than | over) (half | 50 %) | mostly": Group(Kind.MOST),
        "[exactly] half": Group(Kind.HALF),
        "at least half | half or more": Group(Kind.HALF_OR_MORE),
        "at most half | half or less | no more than half": Group(Kind.HALF_OR_LESS),
        "(less than | under) half": Group(Kind.UNDER_HALF),
    },
)


@rule("quantifier", "(all [of] [THE] | the full | the maximum/max [of]) <number>")
def _all_six(number: int) -> Group:
    return Group(Kind.EVERY, amounts=(exactly(number),))


@rule("quantifier", "all (but | except [for]) <number>")
def _all_but(number: int) -> Group:
    return Group(Kind.ALL_BUT, amounts=(exactly(number),))


@rule("simple_group", "all [of] [THE] <noun:plain_noun> (but | except [for]) <number>", cost=-1)
def _all_ships_but(noun: Noun, number: int) -> Group:
    return _all_but(number)._replace(noun=noun)


@rule("simple_group", "<quantifier> [of] (THE | these | those) <noun:any_noun>")
def _some_of(quantifier: Group, noun: Noun) -> Group | None:
    """ "Any of the carrier" counts squares, but "any of your ship" is a slip."""
    one = not noun.plural and (
        noun.ranks or "size" in topics(noun.test) or holds(noun.test, Mark.MINE, Trait.LAST)
    )
    whole = not noun.plural and quantifier.kind in (Kind.EVERY, *SHARES)
    return None if one or whole else quantified(quantifier, noun)


@rule("simple_group", "<quantifier> of/between/among <several>")
def _of_those_named(quantifier: Group, several: Group) -> Group | None:
    if several.kind is Kind.NEITHER or any(topics(p.noun.ships) != {"size"} for p in several.parts):
        return None
    return quantified(quantifier, Noun(either(*(p.noun.ships for p in several.parts)), plural=True))


@rule("simple_group", "<quantifier> of <noun:any_noun>")
def _of_some(quantifier: Group, noun: Noun) -> Group | None:
    """ "All of carrier" is about its squares."""
    return None if _is_named(noun) else quantified(quantifier, noun)


@rule("simple_group", "<quantifier> <noun:any_noun>")
@rule("simple_group", "<quantifier> [of] you <noun>", "your <quantifier> <noun>", cost=2)
def quantified(quantifier: Group, noun: Noun) -> Group | None:
    if quantifier.kind is Kind.EVERY and quantifier.amounts != (SOME,) and not noun.plural:
        return None
    bounds, test = sift(noun.test, lambda part: isinstance(part, Bound))
    group = quantifier._replace(noun=noun._replace(test=both(test, quantifier.noun.test)))
    if not bounds:
        return group
    bare = group.kind in (Kind.NUMBER, Kind.ONE) and len(bounds) == 1
    sign = bounds[0].sign if isinstance(bounds[0], Bound) else 0
    amounts = with_bound(Number(group.amounts, bare), sign)
    return group._replace(kind=Kind.COUNT, amounts=amounts) if amounts else None


def _is_named(noun: Noun) -> bool:
    return not noun.plural and any(isinstance(part, Named) for part in conjuncts(noun.test))


@rule("simple_group", "<quantifier> [of] (them | these | those | yours | THE FLEET) [<modifiers>]")
def _of_them(quantifier: Group, modifiers: Test | None = None) -> Group | None:
    return quantified(quantifier, modified(Noun(Mark.THEM, plural=True), modifiers))


@rule("simple_group", "<quantifier> [<modifiers>]", cost=2)
def _quantifier_alone(quantifier: Group, modifiers: Test | None = None) -> Group | None:
    return quantified(quantifier, modified(Noun(Mark.UNSAID, plural=True), modifiers))


@rule("simple_group", "<quantifier> of the (others | rest) [<modifiers>]")
@rule("simple_group", "<quantifier> others [<modifiers>]")
def _others(quantifier: Group, modifiers: Test | None = None) -> Group | None:
    return quantified(quantifier, modified(Noun(Mark.OTHER, plural=True), modifiers))


@rule("simple_group", "<article> <noun:any_noun>", "<article> <noun:number_noun>")
def _with_article(article: Kind, noun: Noun) -> Group | None:
    """A named ship needs no more description, so what follows its name is a claim about it."""
    if article is not Kind.A and _is_named(noun) and noun.modified and not noun.ranks:
        return None
    return Group(article, noun)


@rule("simple_group", "any <noun:number_noun>", cost=2)
def _any_four(noun: Noun) -> Group:
    return Group(Kind.ANY, noun)


@rule("simple_group", "no <noun:number_noun>", cost=3)
def _no_four(noun: Noun) -> Group:
    return Group(Kind.COUNT, noun, (NONE,))


@rule("simple_group", "<order:degree> <noun> than <number>")
def _more_ships_than(order: tuple[int, bool], noun: Noun, number: int) -> Group | None:
    amounts = bounded(number, order[0], strict=order[1])
    return Group(Kind.COUNT, noun, amounts) if amounts else None


@rule("simple_group", "THE <number> <noun>", cost=1)
def _the_two(number: int, noun: Noun) -> Group | None:
    return Group(Kind.EVERY, noun, (exactly(number),)) if noun.plural and number > 1 else None


@rule("simple_group", "THE (only | one and only | sole) <noun:any_noun>")
def _the_only(noun: Noun) -> Group:
    return Group(Kind.THE, noun.also(Mark.SOLE))


@rule("simple_group", "(this | that | these | those) <noun:any_noun>")
def _that(noun: Noun) -> Group | None:
    if holds(noun.test, Mark.WHOLE):
        return None
    if without(noun.test, Mark.FINAL) == ANY and not (noun.plural or noun.ranks or noun.owner):
        return IT
    return None if noun.owner else _with_article(Kind.THE, noun)


@rule("simple_group", "<quantifier> of THE <number> <noun>")
def _of_the_five(scope: Scope, quantifier: Group, number: int, noun: Noun) -> Group | None:
    """The number must be one that the rules already give."""
    known = noun.plural and number == len(scope.context.setting.lengths)
    return quantified(quantifier, noun) if known else None


@rule("simple_group", "another [of THE] <noun:any_noun>", "another <noun:number_noun>")
@rule("simple_group", "a different <noun>", cost=-1)
def _another(noun: Noun) -> Group:
    return Group(Kind.A, noun.also(Mark.OTHER))


@rule("simple_group", "<noun>", cost=1)
@rule("simple_group", "you <noun>", cost=3)
def _bare(noun: Noun) -> Group | None:
    named = isinstance(noun.test, Named) and not noun.plural
    if named or noun.ranks or holds(noun.test, Mark.FINAL, Trait.LAST):
        return Group(Kind.THE, noun)
    return _with_article(Kind.BARE, noun)


means(
    "pronoun",
    {
        "anything | any/some thing": Group(Kind.ANY),
        "anything else | any/some thing else | others": Group(Kind.ANY, Noun(Mark.OTHER)),
        "another": Group(Kind.A, Noun(Mark.OTHER)),
        "nothing": Group(Kind.COUNT, amounts=(NONE,)),
        "nothing else": Group(Kind.COUNT, Noun(Mark.OTHER), (NONE,)),
        "everything": Group(Kind.EVERY, Noun(plural=True)),
        "everything else": Group(Kind.EVERY, Noun(Mark.OTHER, plural=True)),
        "the (others | rest [of THE ships/fleet])": Group(Kind.THE, Noun(Mark.OTHER, plural=True)),
        "[THE] FLEET": ALL_SHIPS,
        "THE remaining fleet | what is left [of THE FLEET]": ALL_SHIPS.also(AFLOAT),
    },
)


@rule("simple_group", "<pronoun> [<modifiers>]")
@rule("simple_group", "<pronoun> <modifiers:place_first>", cost=2)
def _pronoun(pronoun: Group, modifiers: Test | None = None) -> Group:
    return pronoun._replace(noun=modified(pronoun.noun, modifiers))


means(
    "simple_group",
    {
        "it | this | that | he | she | him | [the] same ship": IT,
        "they | them | these | those": Group(Kind.THE, Noun(Mark.THEM, plural=True)),
        "the (ship | one) (from | of | at | on | with | under) my "
        "(last | latest | previous | most recent) hit "
        "| what i [just | last] hit": Group(Kind.THE, Noun(Trait.LAST)),
    },
)


def only(group: Group) -> Group | None:
    """ "Only two ships", "only rowboats", "only the carrier"."""
    if group.kind in (Kind.NUMBER, Kind.COUNT):
        return group._replace(kind=Kind.COUNT)
    if group.kind is Kind.ONE:
        return group._replace(kind=Kind.COUNT, amounts=(exactly(1),))
    if group.single or (group.kind is Kind.BARE and not group.noun.owner):
        return group._replace(kind=Kind.ONLY)
    return None


rule("simple_group", "(only | nothing but) <group:simple_group>", cost=1)(only)

means("group_joint", {"and | plus": Kind.AND, "or": Kind.OR})


@rule("several", "[both | either] <one:simple_group> <kind:group_joint> <other:group>")
def _joined(one: Group, kind: Kind, other: Group) -> Group | None:
    if other.parts and other.kind is not kind:
        return None
    parts = (one, *(other.parts or (other,)))
    # In "3 or 4 ships" and "vertical or sunk ships", the first word is no group of its own.
    if any(holds(part.noun.test, Mark.UNSAID) and not part.noun.modified for part in parts):
        return None
    # In "some of it on the left and some on the right", the second leans on the first.
    last = parts[-1].noun.test
    if last is Mark.OTHER:
        return None
    if holds(last, Mark.UNSAID) and (one.noun.owner or topics(one.noun.test) - topics(last)):
        return None
    return Group(kind, amounts=(SOME,), parts=parts)


@rule("several", "<one:simple_group> <other:several>", cost=3)
def _listed(one: Group, other: Group) -> Group | None:
    names = all(topics(part.noun.ships) == {"size"} for part in (one, *other.parts))
    return _joined(one, other.kind, other) if names and one.kind is not Kind.NUMBER else None


@rule("several", "[both | any] <one:adjective> and <other:adjective> <head> [<modifiers>]")
@rule(
    "several",
    "[both] a/an <one:adjective> and [a/an] <other:adjective> <head> [<modifiers>]",
    cost=-1,
)
def _of_both_kinds(one: Test, other: Test, head: Noun, modifiers: Test = ANY) -> Group | None:
    """No ship is "horizontal and vertical", so that is one of each."""
    if topics(one) != topics(other) or not topics(one) & {"size", "direction"}:
        return None
    parts = (Group(Kind.A, modified(head.also(each), modifiers)) for each in (one, other))
    return Group(Kind.AND, parts=tuple(parts))


@rule("several", "ships (of | with) length <number> <kind:group_joint> <last:number>")
@rule(
    "several", "ships (of | with) length <first:number> <number> <kind:group_joint> <last:number>"
)
def _of_lengths(number: int, kind: Kind, last: int, first: int | None = None) -> Group | None:
    lengths = (length for length in (first, number, last) if length is not None)
    parts = tuple(Group(Kind.A, Noun(has((exactly(length),)))) for length in lengths)
    return Group(kind, parts=parts) if kind is Kind.AND else None


@rule("several", "as well <one:simple_group> as <other:simple_group>")
def _as_well(one: Group, other: Group) -> Group | None:
    return _joined(one, Kind.AND, other)


@rule("several", "neither/nor <one:simple_group> nor/or/neither <other:simple_group>")
def _neither(one: Group, other: Group) -> Group:
    return Group(Kind.NEITHER, parts=(one, other))


passes("group", "<simple_group>", "<several>")
passes(
    "group",
    "the location/position/placement of <simple_group>",
    "<simple_group> 's location/position/placement",
    cost=1,
)


@rule("object", "<group>")
def _object(group: Group) -> Group | None:
    """A bare number is a length in "longer than 3", and a row in "above 3"."""
    counted = group.kind in (Kind.NUMBER, Kind.COUNT) and holds(group.noun.test, Mark.UNSAID)
    if (
        counted
        or (group.single and group.noun == Noun())
        or any(_object(part) is None for part in group.parts)
    ):
        return None
    return the_ship(group)[0] if group.single else group


means("object", {"THE ship": IT}, cost=2)


def the_ship(group: Group) -> list[Group]:
    """With "the ship" and "the last ship I hit" made the ship hit last."""
    noun = group.noun
    rest = without(noun.test, Trait.HIT, Mark.MINE, Mark.FINAL)
    mine = holds(noun.test, Mark.MINE) or (
        holds(noun.test, Mark.FINAL) and holds(noun.test, Trait.HIT)
    )
    if group.single and not noun.ranks and rest == ANY and (mine or noun.test == ANY):
        return [group._replace(noun=Noun(Trait.LAST if mine else Mark.IT))]
    return [group]
