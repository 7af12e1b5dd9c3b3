"""Which ships, or how many: "the carrier", "two of them", "the rest of it"."""

from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.nouns import modified
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.grammar.quantifiers import ANY, NO
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.claims import HIT, LAST, LEFT, NOTHING, UNFOUND, Claim
from battleship.intel.english.meaning.groups import FLEET, IT, SHIPS, Group, Noun, Pick, only
from battleship.intel.english.meaning.numbers import Degree, bounded
from battleship.intel.english.meaning.relations import related
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.words.names import Name
from battleship.intel.logic import conjuncts
from battleship.intel.regions import SIDES
from battleship.intel.tree import Has, Relation

LAST_HIT = IT.saying(LAST)
OTHER = Claim(other=True)
_UNSAID = Noun(plural=True, unsaid=True)
means(
    sweeping={"all | every | everything": Group(Pick.EVERY), "any | anything": ANY},
    pronoun={
        "anything | any/some thing": ANY,
        "(anything | any/some thing) else | [any] others | any more": ANY.also(OTHER),
        "another": Group(Pick.A).also(OTHER),
        "nothing": NO,
        "nothing else": NO.also(OTHER),
        "everything | them all | the lot [of them]": Group(Pick.EVERY, SHIPS),
        "everything else": Group(Pick.EVERY, SHIPS).also(OTHER),
        "the (others | rest [of (them | THE ships/fleet)])": Group(Pick.THE, SHIPS).also(OTHER),
        "[THE] [whole] fleet": FLEET,
        "THE remaining fleet | what is left [of THE fleet]": FLEET.also(LEFT),
        "they | them | these | those | yours": Group(Pick.THE, _UNSAID._replace(them=True)),
    },
    simple_group={
        "it | this | that | he | she | him | itself | [the] same ship": IT,
        "TERSE: the ship": IT,
        "the ship/one from/of/at/on/with/under my LATEST hit | what i [just | last] hit": LAST_HIT,
        "TERSE: (only | nothing but) <simple_group>": only,
    },
)
joins("group", "<simple_group> | <several> | <_:simple_group> OR_RATHER <simple_group>")


@rule("simple_group", "<quantifier> <any_noun>", "LOOSE: your <quantifier> <noun>")
@rule("simple_group", "TERSE: <quantifier> (THE | these | those) <any_noun>")
@rule("simple_group", "LOOSE: <quantifier:any_or_no> <number_noun> | <quantifier> [<modifiers>]")
def _quantified(quantifier: Group, noun: Noun = _UNSAID, modifiers: Claim = NOTHING) -> Group:
    noun = modified(noun, modifiers)
    need(noun.plural or not (quantifier.size or quantifier.pick is Pick.SHARE), "several of one")
    need(not noun.ranks or quantifier.pick is not Pick.NUMBER, "the number belongs to the rank")
    if (bound := noun.claim.bound) is None:
        return quantifier._replace(noun=noun)
    group = quantifier._replace(noun=noun.but(bound=None))
    if group.pick is Pick.SHARE and not group.degree.sign:
        return group._replace(degree=group.degree._replace(sign=bound))
    bare = group.pick in (Pick.NUMBER, Pick.ONE)
    return group.numbering(Number(group.amounts, bare).bounded(bound))


@rule("simple_group", "<quantifier> (of | out of | among) <simple_group>")
@rule("simple_group", "IDIOM: <quantifier> of/between/among <group:several>")
@rule("simple_group", "TERSE: <quantifier> THE [whole] fleet")
def _some_of(quantifier: Group, group: Group = FLEET) -> Group:
    """ "Any of the carrier" counts its squares, but "any of your ship" is a slip."""
    if group.parts:
        need(all(part.single or part.noun.named for part in group.parts), "not a list of ships")
        group = Group(Pick.THE, SHIPS.but(test=group.any_of))
    noun = group.noun
    slip = noun == Noun() and group.pick in (Pick.YOUR, Pick.BARE)
    one = (group.single or group.pick in (Pick.A, Pick.ANY)) and not (noun.plural or noun.unsaid)
    if one and not (slip and quantifier.pick not in (Pick.EVERY, Pick.SHARE)):
        need(not (quantifier.size or quantifier.pick in (Pick.ONE, Pick.NUMBER)), "so many of one")
        need(not noun.modified or noun.claim.mine, "the words are said of the squares")
        return _quantified(quantifier, (IT if slip else group).squares())
    need(len({quantifier.size, group.size} - {None}) < 2, "two numbers of ships")
    need(slip or group.all or group.pick is Pick.BARE, "some of which ships?")
    quantifier = quantifier._replace(size=quantifier.size or group.size)
    return _quantified(quantifier, noun if noun.modified else noun.but(adding=0))


@rule("simple_group", "<article> (<any_noun> | <number_noun>)")
def _with_article(article: Pick, noun: Noun) -> Group:
    """ "The ship" and "the last ship I hit" are the one hit last."""
    said = noun.claim
    if article is not Pick.A and not (noun.plural or noun.ranks):
        # A named ship needs no more description, so what follows its name is a claim about it.
        need(not (noun.named and noun.modified), "a name is enough")
        if article is not Pick.BARE and said.test is HIT.test and (said.mine or said.final):
            return LAST_HIT.also(said._replace(test=LAST.test, mine=None, final=None))
        need(article is not Pick.THE or noun != Noun(), "“the ship” is read as a whole")
    return Group(article, noun)


@rule("simple_group", "<degree:more_or_less> <noun> than <number>")
def _more_ships_than(degree: Degree, noun: Noun, number: int) -> Group:
    return Group(Pick.COUNT, noun, bounded(degree, number))


@rule("simple_group", "TERSE: THE/these/those [<said:adjective>] <number> [<noun>/<noun:prop>]")
@rule("simple_group", "LOOSE: THE/these/those [<said:adjective>] <number> [ones] <modifiers>")
def _the_two(
    number: int, noun: Noun = _UNSAID, said: Claim = NOTHING, modifiers: Claim = NOTHING
) -> Group:
    need(not noun.unsaid or said & modifiers != NOTHING, "the two what?")
    need(noun.plural and number > 1 and not (noun.ranks or noun.owner), "not several ships")
    noun = modified(noun._replace(unsaid=False), modifiers)
    return Group(Pick.THE, noun.also(said), size=number)


@rule("simple_group", "THE (only | one and only | sole) <any_noun>")
def _the_only(noun: Noun) -> Group:
    return Group(Pick.THE, noun.but(sole=True))


@rule("simple_group", "these/those <any_noun+plural-owner>")
def _those(noun: Noun) -> Group:
    return Group(Pick.THE, noun)


@rule("simple_group", "this/that <any_noun-owner> | these/those <any_noun-plural-owner>")
def _that(noun: Noun) -> Group:
    noun = noun._replace(plural=len(noun.ranks) > 1)  # "That ships sunk" has lost its apostrophe.
    if not (noun.plural or noun.ranks) and noun.claim in (NOTHING, Claim(final=True), HIT):
        return IT
    idle = noun.modified and not (noun.plural or noun.claim.mine or noun.claim == LAST)
    need(not idle, "“that ship” needs no description")
    return _with_article(Pick.THE, noun)


@rule("simple_group", "another [of THE] <any_noun>", "IDIOM: a different <noun>")
def _another(noun: Noun) -> Group:
    return Group(Pick.A, noun.also(OTHER))


@rule("simple_group", "TERSE: <noun>", "STRAINED: you <noun>")
def _bare(noun: Noun) -> Group:
    said = noun.claim
    given = not noun.plural and (noun.named or said.final or said.mine or said == LAST)
    return _with_article(Pick.THE if given or noun.ranks else Pick.BARE, noun)


@rule("simple_group", "IDIOM: <plain_noun-plural-ranks>")
def _one_so_long(noun: Noun) -> Group:
    """ "3 long ship" cannot be three of them."""
    lengths = (part.amount for part in conjuncts(noun.claim.test) if isinstance(part, Has))
    need(any(1 < each.low == each.high for each in lengths), "not one ship of a length")
    return _bare(noun)


@rule("simple_group", "the (<side> [most] | <side:outermost>) ship/one")
def _outermost(side: str) -> Doubt:
    """Ships may overlap in their rows, so "the top ship" is only a guess: one below no other."""
    inner = dict(
        zip(SIDES, (Relation.BELOW, Relation.ABOVE, Relation.RIGHT, Relation.LEFT), strict=True)
    )
    return doubts.ambiguous(IT.saying(~Claim(related(ANY, inner[side]))))


@rule("simple_group", "<pronoun> [<modifiers>]")
def _pronoun(pronoun: Group, modifiers: Claim = NOTHING) -> Group:
    return pronoun._replace(noun=modified(pronoun.noun, modifiers))


@rule("simple_group", "TERSE: <group:sweeping> [<plain_noun>] <exception>")
def _all_but(group: Group, exception: Claim, noun: Noun = SHIPS) -> Group:
    return group._replace(noun=noun.also(exception))


@rule("simple_group", "its <square_noun> [<modifiers>]")
def _its_squares(noun: Noun, modifiers: Claim = NOTHING) -> Group:
    return Group(Pick.THE, modified(noun._replace(owner=IT), modifiers))


@rule("simple_group", "(the rest/remainder | what is left) of <owner+single>")
@rule("simple_group", "the rest/remainder of <bare_place>")
def _the_rest(owner: Group = FLEET, place: Claim = NOTHING) -> Group:
    return Group(Pick.THE, owner.squares(UNFOUND & place))


@rule("simple_group", "[any] more of/to <owner+single>", "IDIOM: [any] more <name+proper-plural>")
def _more_of(owner: Group = IT, name: Name | None = None) -> Group:
    return _the_rest(IT.but(test=name.test) if name else owner).picked(Pick.ANY)


@rule("simple_group", "IDIOM: (THE/this/that whole | [the] whole this/that) <plain_noun-plural>")
@rule("simple_group", "IDIOM: the entirety/whole of THE/this/that <plain_noun-plural>")
def _the_whole(noun: Noun) -> Group:
    return Group(Pick.EVERY, _that(noun).squares())


@rule("object", "<group>")
def _object(group: Group) -> Group:
    """A bare number is a length in "longer than 3", and a row in "above 3"."""
    for each in (each for each in group.members if each.noun.unsaid and not each.none):
        need(not each.counted and each.pick is not Pick.VERSUS, "a bare number")
    return IT if group == Group(Pick.YOUR) else group
