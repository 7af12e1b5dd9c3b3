"""Which ships, or how many: "the carrier", "two of them", "a 3 or a 4"."""

from battleship.intel.english.grammar.base import corrected, joins, means, rule
from battleship.intel.english.grammar.nouns import modified
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.grammar.qualities import (
    HIT,
    HORIZONTAL,
    LAST,
    LEFT,
    UNFOUND,
    VERTICAL,
)
from battleship.intel.english.grammar.relations import by_so_much
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.clauses import only
from battleship.intel.english.meaning.numbers import (
    AT_LEAST,
    AT_MOST,
    LESS,
    MORE,
    SAME,
    bounded,
    share,
)
from battleship.intel.english.meaning.phrases import (
    COUNTED,
    DEFINITE,
    FLEET,
    IT,
    LAST_HIT,
    NOTHING,
    Adding,
    Claim,
    Degree,
    Group,
    Noun,
    Pick,
    has,
)
from battleship.intel.english.meaning.subjects import any_of
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, STRAINED, TERSE
from battleship.intel.english.words.names import Name
from battleship.intel.logic import conjuncts
from battleship.intel.tree import NONE, Amount, Has, Named, Trait, exactly

_OTHER = Claim(other=True)
_NO = Group(Pick.COUNT, amounts=(NONE,))


def _at_least(*numbers: int) -> list[Group]:
    return [Group(Pick.COUNT, amounts=(Amount(number),)) for number in numbers]


means(
    "article",
    {
        "a": Pick.A,
        "the": Pick.THE,
        "[the] your | our | his | her | [the | my] opponent ['s]": Pick.YOUR,
    },
)
means("article", {"their": Pick.YOUR}, TERSE)  # more often a slip for "there"


@rule("quantifier", "[a total of] <count> [x]")
def _counted(count: Number) -> Group:
    return Group(Pick.NUMBER if count.bare else Pick.COUNT, amounts=count.amounts)


means(
    "quantifier",
    {"one [single] | any/some one | even one": Group(Pick.ONE), "not a single": _NO},
    IDIOM,
)
means(
    "quantifier",
    {
        "only (the one | one single)": Group(Pick.COUNT, amounts=(exactly(1),)),
        "any | either [one] | even a [single] | [at least] some | at least a": Group(Pick.ANY),
        "no [any] | none | not/no one | not any | neither [one]": _NO,
        "all | every [single | last] [one] | each [one] | everyone": Group(Pick.EVERY),
        "[the] both": Group(Pick.EVERY, size=2),
        "[a | the | any | at least one] pair": Group(Pick.NUMBER, amounts=(exactly(2),)),
        "[the] most | [the | a] majority | mostly": Group(Pick.SHARE, degree=MORE),
        "half or more": Group(Pick.SHARE, degree=AT_LEAST),
        "half or less": Group(Pick.SHARE, degree=AT_MOST),
        "how many/much": doubts.open_question(*_at_least(2, 3, 1)),
        "many | lots | a lot | several | plenty": doubts.vague("many", *_at_least(3, 2, 4)),
        "[only] a few | few | a couple": doubts.vague(
            "few", *_at_least(2, 3), Group(Pick.COUNT, amounts=(Amount(0, 3),))
        ),
    },
)
means(
    "quantifier", {"a single": [Group(Pick.ANY), Group(Pick.COUNT, amounts=(exactly(1),))]}, TERSE
)
means(
    "quantifier",
    {"any 2": Group(Pick.NUMBER, amounts=(exactly(2),)), "no 2": _NO._replace(size=2)},
    TERSE,
)


@rule("quantifier", "<multiple>")
def _share(multiple: Degree) -> Group:
    return Group(Pick.SHARE, degree=share(multiple))


means(
    "versus",
    {
        "more": MORE,
        "less": LESS,
        "no more": AT_MOST,
        "no less | at least as many": AT_LEAST,
        "[exactly | only] as many | [the | a] same/equal number [of]": SAME,
        "more or less": doubts.choice(MORE, LESS),
    },
)
joins("versus", "<multiple> (as many | more | the number)")
rule("versus", "<count> <longer:more_or_less>")(by_so_much)
means("more_or_less", {"more": MORE, "less": LESS})


@rule("quantifier", "<versus>")
def _waiting_for_than(versus: Degree) -> Group:
    return Group(Pick.VERSUS, degree=versus)


@rule("quantifier", "(all [of] [THE] | the full | the maximum [of]) <number>")
def _all_six(number: int) -> Group:
    return Group(Pick.EVERY, size=number)


@rule("quantifier", "all (but | except [for]) <number>")
@rule("simple_group", "all [of] [THE] <noun:plain_noun> (but | except [for]) <number>", cost=IDIOM)
def _all_but(number: int, noun: Noun = Noun()) -> Group:
    return Group(Pick.ALL_BUT, noun, (exactly(number),))


@rule("simple_group", "<quantifier> <noun:any_noun>")
@rule("simple_group", "<quantifier> (THE | these | those) <noun:any_noun>", cost=TERSE)
@rule("simple_group", "your <quantifier> <noun>", cost=LOOSE)
def _quantified(quantifier: Group, noun: Noun) -> Group:
    need(noun.plural or not (quantifier.size or quantifier.pick is Pick.SHARE), "several of one")
    need(not noun.ranks or quantifier.pick is not Pick.NUMBER, "the number belongs to the rank")
    group = quantifier._replace(noun=noun._replace(claim=noun.claim._replace(bound=None)))
    if noun.claim.bound is None:
        return group
    if group.pick is Pick.SHARE and not group.degree.sign:
        return group._replace(degree=group.degree._replace(sign=noun.claim.bound))
    bare = group.pick in (Pick.NUMBER, Pick.ONE)
    return group._replace(
        pick=Pick.COUNT, amounts=Number(group.amounts, bare).bounded(noun.claim.bound)
    )


@rule("simple_group", "<quantifier> [<modifiers>]", cost=LOOSE)
def _quantifier_alone(quantifier: Group, modifiers: Claim | None = None) -> Group:
    return _quantified(quantifier, modified(Noun(plural=True, unsaid=True), modifiers))


@rule("simple_group", "<quantifier> (of | out of | among) <group:simple_group>")
@rule("simple_group", "<quantifier> of/between/among <group:several>", cost=IDIOM)
def _some_of(quantifier: Group, group: Group) -> Group:
    """ "Any of the carrier" counts its squares, but "any of your ship" is a slip."""
    if group.parts:
        need(all(part.single or part.noun.named for part in group.parts), "not a list of ships")
        group = Group(Pick.THE, Noun(Claim(any_of(group.parts)), plural=True))
    noun = group.noun
    slip = noun == Noun() and group.pick in (Pick.YOUR, Pick.BARE)
    one = (group.single or group.pick in (Pick.A, Pick.ANY)) and not (
        noun.owner or noun.plural or noun.unsaid
    )
    if one and not (slip and quantifier.pick not in (Pick.EVERY, Pick.SHARE)):
        need(
            quantifier.pick not in (Pick.ONE, Pick.NUMBER) and not quantifier.size,
            "so many of one ship",
        )
        need(not noun.modified or noun.claim.mine, "the words are said of the squares")
        return _quantified(quantifier, Noun(plural=True, owner=IT if slip else group))
    need(len({quantifier.size, group.size} - {None}) < 2, "two numbers of ships")
    need(slip or group.all or group.pick is Pick.BARE, "some of which ships?")
    noun = (
        noun._replace(claim=noun.claim._replace(adding=0))
        if group.noun.claim.adding and not noun.modified
        else noun
    )
    return _quantified(quantifier._replace(size=quantifier.size or group.size), noun)


@rule("simple_group", "<quantifier> of the ship", cost=IDIOM)
def _any_of_the_ship(quantifier: Group) -> Group:
    counts = quantifier.pick in (Pick.ONE, *COUNTED) and quantifier.amounts != (NONE,)
    return _quantified(quantifier, Noun(plural=True, owner=None if counts else IT))


@rule("simple_group", "<article> (<noun:any_noun> | <noun:number_noun>)")
def _with_article(article: Pick, noun: Noun) -> Group:
    """ "The ship" and "the last ship I hit" are the one hit last."""
    said = noun.claim
    # A named ship needs no more description, so what follows its name is a claim about it.
    need(
        article is Pick.A or noun.plural or not (noun.named and noun.modified) or noun.ranks,
        "a name is enough",
    )
    if article in DEFINITE and not (noun.plural or noun.ranks):
        if said._replace(mine=None, final=None).test is Trait.HIT and (said.mine or said.final):
            return LAST_HIT.also(said._replace(test=LAST.test, mine=None, final=None))
        need(article is Pick.YOUR or noun != Noun(), "“the ship” is read as a whole")
    return Group(article, noun)


@rule("simple_group", "<quantifier:any_or_no> <noun:number_noun>", cost=LOOSE)
def _any_four(quantifier: Group, noun: Noun) -> Group:
    return quantifier._replace(noun=noun)


means("any_or_no", {"any": Group(Pick.ANY), "no": _NO})


@rule("simple_group", "<degree:more_or_less> <noun> than <number>")
def _more_ships_than(degree: Degree, noun: Noun, number: int) -> Group:
    return Group(Pick.COUNT, noun, bounded(degree, number))


@rule(
    "simple_group",
    "(THE | these | those) [<said:adjective>] <number> [<noun> | <noun:prop>]",
    cost=TERSE,
)
@rule(
    "simple_group",
    "(THE | these | those) [<said:adjective>] <number> [ones] <modifiers>",
    cost=LOOSE,
)
def _the_two(
    number: int, noun: Noun | None = None, said: Claim = NOTHING, modifiers: Claim | None = None
) -> Group:
    need(noun or modifiers or said != NOTHING, "the two what?")
    noun = noun or modified(Noun(plural=True), modifiers)
    need(noun.plural and number > 1 and not (noun.ranks or noun.owner), "not several ships")
    return Group(Pick.THE, noun.also(said), size=number)


@rule("simple_group", "THE (only | one and only | sole) <noun:any_noun>")
def _the_only(noun: Noun) -> Group:
    return Group(Pick.THE, noun.also(Claim(sole=True)))


@rule("simple_group", "(this | that | these | those) <noun:any_noun>")
def _that(noun: Noun) -> Group:
    need(not noun.owner, "which squares?")
    if not (noun.plural or noun.ranks) and noun.claim in (NOTHING, Claim(final=True), HIT):
        return IT
    need(
        noun.plural or not noun.modified or noun.claim.mine or noun.claim == LAST,
        "“that ship” needs no description",
    )
    return _with_article(Pick.THE, noun)


@rule(
    "simple_group",
    "another [of THE] <noun:any_noun>",
)
@rule("simple_group", "a different <noun>", cost=IDIOM)
def _another(noun: Noun) -> Group:
    return Group(Pick.A, noun.also(_OTHER))


@rule("simple_group", "<noun>", cost=TERSE)
@rule("simple_group", "you <noun>", cost=STRAINED)
def _bare(noun: Noun) -> Group:
    said = noun.claim
    given = noun.ranks or (
        not noun.plural and (noun.named or said.final or said.mine or said == LAST)
    )
    return _with_article(Pick.THE if given else Pick.BARE, noun)


@rule("simple_group", "<noun:plain_noun>", cost=IDIOM)
def _one_so_long(noun: Noun) -> Group:
    """ "3 long ship" cannot be three of them."""
    lengths = [part.amount for part in conjuncts(noun.claim.test) if isinstance(part, Has)]
    need(
        not (noun.plural or noun.ranks or noun.modified)
        and any(1 < a.low == a.high for a in lengths),
        "not one ship of a length",
    )
    return _bare(noun)


means(
    "pronoun",
    {
        "anything | any/some thing": Group(Pick.ANY, Noun()),
        "(anything | any/some thing) else | [any] others | any more": Group(Pick.ANY, Noun(_OTHER)),
        "another": Group(Pick.A, Noun(_OTHER)),
        "nothing": _NO,
        "nothing else": _NO.also(_OTHER),
        "everything | them all | the lot [of them]": Group(Pick.EVERY, Noun(plural=True)),
        "everything else": Group(Pick.EVERY, Noun(_OTHER, plural=True)),
        "the (others | rest [of (them | THE ships/fleet)])": Group(
            Pick.THE, Noun(_OTHER, plural=True)
        ),
        "[THE] [whole] fleet": FLEET,
        "THE remaining fleet | what is left [of THE fleet]": FLEET.also(LEFT),
        "they | them | these | those | yours": Group(
            Pick.THE, Noun(plural=True, unsaid=True, them=True)
        ),
    },
)


@rule("simple_group", "<pronoun> [<modifiers>]")
def _pronoun(pronoun: Group, modifiers: Claim | None = None) -> Group:
    return pronoun._replace(noun=modified(pronoun.noun, modifiers))


means("simple_group", {"the ship": IT}, TERSE)
means(
    "simple_group",
    {
        "it | this | that | he | she | him | itself | [the] same ship": IT,
        "the ship/one (from | of | at | on | with | under) my (last | latest | previous "
        "| most recent) hit "
        "| what i [just | last] hit": LAST_HIT,
    },
)


@rule("simple_group", "its <noun:bare_squares> [<modifiers>]")
def _its_squares(noun: Noun, modifiers: Claim | None = None) -> Group:
    return Group(Pick.THE, modified(noun._replace(owner=IT), modifiers))


@rule("simple_group", "(the rest/remainder | what is left) of <owner>")
@rule("simple_group", "[any] <pick:more_of> of/to <owner>")
def _the_rest(owner: Group, pick: Pick = Pick.THE) -> Group:
    need(owner.single, "the rest of which ship?")
    return Group(pick, Noun(UNFOUND, plural=True, owner=owner))


means("more_of", {"more": Pick.ANY})


@rule("simple_group", "[any] more <name>", cost=IDIOM)
def _more_of_one(name: Name) -> Group:
    need(isinstance(name.test, Named) and not name.plural, "more ships, not more of one")
    return _the_rest(Group(Pick.THE, Noun(Claim(name.test))), Pick.ANY)


@rule("simple_group", "the rest/remainder of <bare_place>")
def _rest_of_a_place(bare_place: Claim) -> Group:
    return Group(Pick.THE, Noun(UNFOUND & bare_place, plural=True, owner=FLEET))


@rule(
    "simple_group",
    "(the/this/that/your whole | [the] whole this/that "
    "| the entirety/whole of THE/this/that) <noun:plain_noun>",
    cost=IDIOM,
)
def _the_whole(noun: Noun) -> Group:
    need(not noun.plural, "not one ship")
    return Group(Pick.EVERY, Noun(plural=True, owner=_that(noun)))


@rule("simple_group", "(only | nothing but) <group:simple_group>", cost=TERSE)
def _only(group: Group) -> Group:
    return only(group)


means("group_joint", {"and | as well as": Pick.AND, "or": Pick.OR})


@rule("several", "[both | either | as well] <one:simple_group> <pick:group_joint> <other:group>")
@rule("several", "<one:simple_group> but <other:none_of>")
@rule("several", "as well <one:simple_group> as <other:simple_group>")
def _joined(one: Group, other: Group, pick: Pick = Pick.AND) -> Group:
    need(not other.parts or other.pick is pick, "ships joined in two ways")
    parts = (one, *(other.parts or (other,)))
    # In "3 or 4 ships" and "vertical or sunk ships", the first word is no group of its own.
    need(
        not any(part.noun.unsaid and not part.noun.modified for part in parts), "a noun is missing"
    )
    last = parts[-1].noun
    need(last.claim != _OTHER or one.single, "“another” leans on the first")
    leans = one.noun.owner or one.noun.claim.topics - last.claim.topics
    need(not (last.unsaid and leans), "the second may lean on the first")
    if one.pick in (*DEFINITE, Pick.ANY):
        # In "the cruiser and submarine", one "the" serves both.
        parts = tuple(p._replace(pick=one.pick) if p.pick is Pick.BARE else p for p in parts)
    return Group(pick, parts=parts)


@rule("several", "<one:simple_group> plus <other:group>")
def _plus(one: Group, other: Group) -> Group:
    return _joined(one, other).also(Claim(adding=Adding.TOTAL))


@rule("several", "<one:name> <other:name>", cost=LOOSE)
def _two_names(one: Name, other: Name) -> Group:
    need(
        isinstance(one.test, Named) and isinstance(other.test, Named) and one != other,
        "not two ships",
    )
    return Group(
        Pick.AND, parts=tuple(Group(Pick.THE, Noun(Claim(each.test))) for each in (one, other))
    )


@rule("none_of", "<simple_group>")
def _none(simple_group: Group) -> Group:
    need(simple_group.amounts == (NONE,), "“but” sets nothing against the first")
    return simple_group


@rule("several", "<one:simple_group> <other:several>", cost=LOOSE)
def _listed(one: Group, other: Group) -> Group:
    kinds = (
        part.noun.ranks or part.noun.claim.topics == {Topic.SIZE} for part in (one, *other.parts)
    )
    need(all(kinds) and one.pick is not Pick.NUMBER, "not a list of ships")
    return _joined(one, other, other.pick)


@rule("several", "<one:simple_group> but/and NOT [to | with] <other:simple_group>")
def _but_not(one: Group, other: Group) -> Group:
    return Group(Pick.AND, parts=(one, other._replace(denied=True)))


@rule("several", "neither/nor <one:simple_group> nor/or/neither <other:simple_group>")
def _neither(one: Group, other: Group) -> Group:
    return Group(Pick.AND, parts=(one._replace(denied=True), other._replace(denied=True)))


@rule("several", "[both | any] <one:adjective> and <other:adjective> <head> [<modifiers>]")
@rule(
    "several",
    "[both] a <one:adjective> and [a] <other:adjective> (<head> | <head:prop>) [<modifiers>]",
    cost=IDIOM,
)
def _of_both_kinds(one: Claim, other: Claim, head: Noun, modifiers: Claim | None = None) -> Group:
    """No ship is "horizontal and vertical", so that is one of each."""
    need(
        one.topics == other.topics <= {Topic.SIZE, Topic.DIRECTION} and one.topics,
        "one ship may be both",
    )
    parts = (Group(Pick.A, modified(head.also(each), modifiers)) for each in (one, other))
    return Group(Pick.AND, parts=tuple(parts))


@rule("several", "[any] <head> [MOVE | LIE | in | of] [in] both/each direction")
def _both_ways(head: Noun) -> Group:
    return _of_both_kinds(HORIZONTAL, VERTICAL, head)


@rule("several", "ships of/with length [<first:number>] <number> and <last:number>")
def _of_lengths(number: int, last: int, first: int | None = None) -> Group:
    lengths = (length for length in (first, number, last) if length is not None)
    return Group(
        Pick.AND, parts=tuple(Group(Pick.A, Noun(Claim(has((exactly(n),))))) for n in lengths)
    )


joins("group", "<simple_group>", "<several>")
rule("group", "<first:simple_group> OR_RATHER <second:simple_group>")(corrected)


@rule("group", "<several> TOGETHER")
@rule("group", "the (add | total) of [the length of] <several:group>")
def _together(several: Group) -> Group:
    return several.also(Claim(adding=Adding.TOTAL))


@rule("object", "<group>")
def _object(group: Group) -> Group:
    """A bare number is a length in "longer than 3", and a row in "above 3"."""
    for each in group.parts or (group,):
        need(
            not (
                each.noun.unsaid
                and each.pick in (*COUNTED, Pick.VERSUS)
                and each.amounts != (NONE,)
            ),
            "a bare number",
        )
    return IT if group == Group(Pick.YOUR) else group
