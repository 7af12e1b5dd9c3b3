"""Whole questions: some ships and a claim about them, or a place and what it holds."""

from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.locations import ends_in
from battleship.intel.english.grammar.nouns import modified
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.grammar.places import one_by_one, so_many
from battleship.intel.english.grammar.qualities import (
    HIT,
    LEFT,
    SUNK,
    UNFOUND,
    hit_so_often,
    just_done,
)
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.clauses import ask
from battleship.intel.english.meaning.comparisons import contrasted
from battleship.intel.english.meaning.phrases import (
    A_SHIP,
    COUNTED,
    DEFINITE,
    FLEET,
    INDEFINITE,
    IT,
    LAST_HIT,
    NOTHING,
    Adding,
    Claim,
    Group,
    Join,
    Lead,
    Noun,
    Pick,
    Share,
    has,
)
from battleship.intel.english.meaning.places import Where, beside, located, within
from battleship.intel.english.meaning.references import Clause
from battleship.intel.english.meaning.relations import related
from battleship.intel.english.meaning.topics import Topic, topics
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, STRAINED, TERSE
from battleship.intel.logic import both, conjuncts, either, is_given
from battleship.intel.tree import NONE, SOME, Relation, exactly


@rule("clause", "[<lead>] <group> <predicate> [<rival>]", "<lead:full_lead> <group> [<rival>]")
@rule("fragment", "<lead:verbs> <group>", cost=TERSE)
@rule("fragment", "<group> [<rival>]", cost=TERSE)
@rule(
    "clause", "[<lead>] <group> <predicate:bare_side> <rival>", "<group> <lead:there>", cost=TERSE
)
@rule(
    "clause",
    "<lead> <predicate:bearing_claim> <group>",
    "<predicate:bearing_claim> is <group>",
    cost=STRAINED,
)
@rule("clause", "is <predicate:chain> <group>", cost=STRAINED)
def asked(
    setting: Setting,
    group: Group,
    lead: Lead = Lead(),
    predicate: Claim = NOTHING,
    rival: Noun | None = None,
) -> list[Clause]:
    """The one construction that every claim about ships goes through."""
    if lead.deed != NOTHING:
        lead, predicate = _as_done(lead, group, predicate)
    if rival is not None:
        need(group.pick is Pick.VERSUS and not (lead.denied or lead.only), "nothing is compared")
        left = group.noun.also(lead.claim & lead.deed & predicate)
        if not lead.claim.topics & rival.claim.topics:
            rival = rival.also(lead.claim)
        return [Clause(each) for each in contrasted(setting.board, group.degree, left, rival)]
    bare = (
        group.noun.unsaid
        and not group.noun.modified
        and predicate == lead.claim == lead.deed == NOTHING
    )
    need(lead.exists or not bare, "a number, but of what?")
    need(
        not lead.denied or group.pick is not Pick.A or lead != Lead(denied=True),
        "“not a …” describes one ship",
    )
    return [Clause(each, lead, group, predicate) for each in ask(setting, lead, group, predicate)]


@rule("full_lead", "<lead>")
def _more_than_a_verb(lead: Lead) -> Lead:
    need(lead._replace(denied=False) != Lead(), "only a verb")
    return lead


def _as_done(lead: Lead, group: Group, predicate: Claim) -> tuple[Lead, Claim]:
    """What the asker has done, or still has to do."""
    deed, noun = lead.deed, group.noun
    if deed == Claim(mine=True):
        # "Do I have any ships left to find?" is not about my own fleet.
        said = both(lead.claim.test, noun.claim.test, predicate.test)
        need(Topic.DAMAGE in topics(said) or noun.claim.other, "Intel knows only the enemy's ships")
        need(noun.owner or lead.claim == NOTHING, "only hits are needed")
        return lead._replace(deed=NOTHING), predicate
    if deed.whole and predicate.topics == {Topic.DAMAGE}:
        deed = NOTHING  # "Did I get it sunk?"
    elif deed.whole:
        # To get a ship might be to hit it or to sink it.
        need(group.pick is Pick.EVERY and Topic.DAMAGE not in noun.claim.topics, "hit, or sunk?")
        deed = HIT if noun.owner else SUNK
    need(
        group.single or predicate.topics <= {Topic.DAMAGE} or group.noun.owner,
        "said of the ships, not of the deed",
    )
    need(
        noun.owner or not noun.claim.other or deed in (LEFT, UNFOUND),
        "another that was hit is not one never hit",
    )
    return lead._replace(deed=deed), predicate


@rule("clause", "<lead> <group> <after:aftermath>")
def _done_so(setting: Setting, lead: Lead, group: Group, after: Claim) -> list[Clause]:
    need(lead.deed.topics, "nothing was done")
    deed = (
        just_done(lead.deed, after) if after.test is LAST_HIT.noun.claim.test else lead.deed & after
    )
    return asked(setting, group, lead._replace(deed=deed))


rule("aftermath", "<count> times [<bound>]")(hit_so_often)
joins("aftermath", "<late>")
means("aftermath", {"entirely | off": SUNK, "(without | but NOT) sunk it/them": LEFT})


@rule("clause", "[is/do/have] i [have] (placed | get | make) <predicate:hits_made> on <group>")
@rule("clause", "(did | has | have) <group> <predicate:going_down>", cost=IDIOM)
@rule("clause", "have <group> <predicate:own_squares>", cost=LOOSE)
@rule("clause", "<predicate:chain> , <group:object>", cost=STRAINED)
@rule("clause", "[is] its <predicate>", cost=TERSE)
def _turned_round(setting: Setting, predicate: Claim, group: Group = IT) -> list[Clause]:
    return asked(setting, group, predicate=predicate)


rule("hits_made", "<count> hit/hits")(hit_so_often)
means("going_down", {"go down": SUNK})


@rule("clause", "is it <group>", cost=STRAINED)
def _is_it_there(setting: Setting, group: Group) -> list[Clause]:
    """ "Is it a ship in row 3?" is how many say "is there"."""
    placed = group.pick is Pick.A and group.noun.claim.topics == {Topic.PLACE}
    counted = group.pick in (Pick.ANY, *COUNTED) and group.noun.plural and not group.noun.owner
    need((placed or counted) and not group.noun.unsaid, "“it” is a ship")
    return asked(setting, group)


@rule("clause", "[is] you [LIE] <placement>", "can i get a hit <placement>", cost=LOOSE)
def _are_you_there(setting: Setting, placement: Claim) -> list[Clause]:
    return asked(setting, A_SHIP, predicate=placement)


@rule(
    "clause",
    "touch/cross <group> [to] <where>",
    cost=LOOSE,
)
def _verb_first(setting: Setting, group: Group, where: Where) -> list[Clause]:
    """As in German."""
    return asked(setting, group, predicate=Claim(within(setting.board, where.rim or where.squares)))


@rule("clause", "touch <group> <other:object> [<contact>]", cost=LOOSE)
def _touches_first(
    setting: Setting, group: Group, other: Group, contact: Relation = Relation.TOUCHES
) -> list[Clause]:
    return asked(setting, group, predicate=Claim(related((contact,), other)))


@rule(
    "clause",
    "[[is] you | your] down to (<count> [ship | ships] [left] "
    "| THE last/final [<count>] ship/ships/one)",
)
def _down_to(setting: Setting, count: Number = Number((exactly(1),))) -> list[Clause]:
    return asked(setting, Group(Pick.COUNT, Noun(LEFT), count.amounts))


@rule(
    "clause",
    "AUX (the | that) [last | latest] square [that] i [just | last] hit [last] [belong to | on "
    "| from] <predicate>",
    "[is] (my | the | that) [last | latest | previous | most recent] hit [is] [on] <predicate>",
)
def _of_my_hit(setting: Setting, predicate: Claim) -> list[Clause]:
    need(
        not predicate.topics & {Topic.PLACE, Topic.RELATION},
        "true of the hit square, or of its ship?",
    )
    return asked(setting, LAST_HIT, predicate=predicate)


@rule("possessor", "<group:simple_group> ['s]")
def _possessor(group: Group) -> Group:
    return group


means("possessor", {"its | the": IT})
means(
    "aspect",
    {
        "length": Topic.SIZE,
        "direction": Topic.DIRECTION,
        "location | position | placement": Topic.PLACE,
    },
)


@rule(
    "clause",
    "[is | do] ([the] <aspect> (of | for) <group> | <group:possessor> <aspect>) <predicate>",
    "[is] the <aspect> [that] <group> [is] LIE/MOVE [in] <predicate>",
)
@rule("fragment", "[is] <aspect> <predicate>", cost=LOOSE)
def _aspect(setting: Setting, aspect: Topic, predicate: Claim, group: Group = IT) -> list[Clause]:
    """ "Is the length of the carrier 5?" asks whether the carrier is."""
    need(not any(map(is_given, conjuncts(predicate.test))), "a ship is not a length")
    need(not group.single or predicate.adding < Adding.TOTAL, "one length is not added up")
    related_too = {Topic.RELATION} if aspect is Topic.SIZE else set()
    need(predicate.topics <= {aspect, *related_too} and group != FLEET, "not said of that")
    return asked(setting, group, predicate=predicate)


@rule(
    "clause",
    "[is] (the direction of <one:object> | <one:possessor> direction) [is] the same as "
    "(<other:possessor> [direction] | (that | the direction) of <other:object>)",
)
def _same_direction(setting: Setting, one: Group, other: Group) -> list[Clause]:
    return asked(setting, one, predicate=Claim(related((Relation.PARALLEL,), other)))


@rule("clause", "[is] (<group:possessor> <ending> | the <ending> of <group>) [is] <where:spot>")
def _its_end(
    setting: Setting, group: Group, ending: tuple[bool, ...], where: Where
) -> list[Clause]:
    return asked(setting, group, predicate=ends_in(setting, where, ending))


@rule(
    "fragment",
    "[<lead:verbs>] (<predicate:chain> [<more:modifiers>] | have <predicate:possession>)",
    cost=STRAINED,
)
def _no_subject(
    setting: Setting, predicate: Claim, lead: Lead = Lead(), more: Claim = NOTHING
) -> list[Clause]:
    """A bare place is about any ship, and any other bare claim about the one hit last."""
    need(more == NOTHING or not predicate.loose, "how far does the “or” reach?")
    predicate = beside(setting.board, predicate, more)
    about = predicate.topics
    need(about and not (predicate.number or predicate.share or predicate.mine), "said of what?")
    groups = [A_SHIP] * bool(about & {Topic.PLACE, Topic.RELATION}) + [IT] * (
        about != {Topic.PLACE}
    )
    return [each for group in groups for each in asked(setting, group, lead, predicate)]


@rule("fragment", "[<lead:core>] [IN] <where>", cost=LOOSE)
def _bare_place(setting: Setting, where: Where, lead: Lead = Lead()) -> list[Clause] | Doubt:
    need(where.join is not Join.COUNT and lead.deed == NOTHING, "a number of lines, but of what?")
    need(not (where.numerals and lead.exists), "the number counts ships")
    found = [
        c
        for claim in located(setting.board, where)
        for c in asked(setting, Group(Pick.BARE, Noun(plural=True)), lead, claim)
    ]
    if where.numerals and not setting.lengths and where.squares.bit_count() == setting.board.width:
        length = has((exactly(where.squares.bit_length() // 32 + 1),))
        return doubts.ambiguous(*found, *asked(setting, A_SHIP, predicate=Claim(length)))
    return found


# A place as the subject.
joins("site", "[IN] <where>", "(anything | everything) <spot>")
joins("site", "a/one <family>")


@rule(
    "clause",
    "[<lead:core>] <site> [THAT] [<verbs>] [<float>] (HOLD | (occupied | taken up | touched "
    "| crossed) by/with) [<more:moods>] "
    "<group> [[LIE | MOVE] in/on/through it/them] [<predicate>] [<rival>]",
    "[<lead:core>] <site> [?] [THAT] [<verbs>] [it/they] [<float> [is]] [<more:moods>] "
    "<group:contents>",
    "[<lead:core>] <site> with <group> [in/on it/them]",
    "have/contain <site> [<verbs>] <group> [in/on it/them] [<rival>]",
    "[did | have] you (leave | left | keep) <site> <group:contents>",
)
@rule("clause", "[is there | is it | is] <group:contents> <site>", cost=TERSE)
def _holding(
    setting: Setting,
    site: Where,
    group: Group,
    lead: Lead = Lead(),
    verbs: Lead = Lead(),
    more: Lead = Lead(),
    float: Claim = NOTHING,
    predicate: Claim = NOTHING,
    rival: Noun | None = None,
) -> list[Clause]:
    inner = verbs & more
    need(
        lead.deed == NOTHING and float.share in (None, Share.ALL, Share.EACH), "not said of places"
    )
    need(not lead.exists or site.join in (Join.SOME, Join.COUNT), "“there is” only some row")
    if float.share is Share.EACH or (float.share and group.amounts != (NONE,)):
        site = one_by_one(setting, Join.EVERY, site)
    if group.pick is Pick.VERSUS and rival is None:
        return _as_full(setting, group, site)
    if inner.denied and group.amounts in ((SOME,), (NONE,)) and not group.single:
        # "Some row has no ship" is not "no row has a ship".
        none = group.amounts == (SOME,)
        group = group._replace(
            pick=Pick.COUNT if none else Pick.ANY, amounts=(NONE if none else SOME,)
        )
        inner = inner._replace(denied=False)
    need(not inner.denied or site.one_place, "how far does the “not” reach?")
    if group.amounts == (NONE,):
        inner = inner._replace(claim=NOTHING)  # "still empty"
    (there,) = located(setting.board, site, leads=True)
    return asked(setting, group, lead & inner & Lead(there, exists=True), predicate, rival)


@rule(
    "contents",
    "[entirely | quite] (empty [of/from <group:absent>] | (devoid of "
    "| without) <group:absent>) [with no ships [in it/them]]",
)
@rule(
    "contents",
    "[entirely | all | only | nothing but | made [up] [entirely | only] of [only]] [open "
    "| empty] water [square]",
)
@rule("contents", "HOLD (only | nothing but) water")
def _empty(group: Group = A_SHIP) -> Group:
    return group._replace(pick=Pick.COUNT, amounts=(NONE,))


@rule("absent", "<group:simple_group>")
def _absent(group: Group) -> Group:
    need(group.pick in (*INDEFINITE, *DEFINITE) and not group.noun.unsaid, "empty of what?")
    return group


means("contents", {"occupied | in use": A_SHIP, "anything (but | EXCEPT) water": A_SHIP})


@rule(
    "clause",
    "[<lead:core>] (<which> | a | one | <count>) <group:contents> <family>",
    "<lead:there> <group:contents> <family>",
)
def _empty_ones(
    setting: Setting,
    group: Group,
    family: Where,
    lead: Lead = Lead(),
    which: Join = Join.SOME,
    count: Number | None = None,
) -> list[Clause]:
    site = so_many(count, family) if count else family._replace(join=which)
    return _holding(setting, site, group, lead)


@rule(
    "clause", "[AUX] <site:neither> HOLD <group> [in it/them]", "(did | do | have) you avoid <site>"
)
def _none_holding(setting: Setting, site: Where, group: Group = A_SHIP) -> list[Clause]:
    return _holding(setting, site, group, verbs=Lead(denied=True))


@rule("clause", "[did | have] you use/cover <site:where>", cost=TERSE)
def _using(setting: Setting, site: Where) -> list[Clause]:
    return _holding(setting, site, A_SHIP)


@rule(
    "clause",
    "<lead> <group> [<predicate>] in/on it/them/either/there [<more:predicate>]",
    cost=TERSE,
)
def _place_recalled(
    setting: Setting, lead: Lead, group: Group, predicate: Claim = NOTHING, more: Claim = NOTHING
) -> list[Clause]:
    need(Topic.PLACE in lead.claim.topics, "no place was named")
    return asked(setting, group, lead, predicate & more)


@rule("clause", "<lead:there> <group> <trying> <front>")
def _if_i_bomb(
    setting: Setting, lead: Lead, group: Group, trying: Lead, front: Lead
) -> list[Clause]:
    return asked(setting, group, lead & front)


# The other side of a comparison.
@rule("bare_side", "<where>")
def _bare_side(setting: Setting, where: Where) -> list[Claim]:
    need(where.bare, "not a lone side")
    return located(setting.board, where)


@rule("other_side", "[there is | YOU have] [of] [THE] <noun> [<predicate> | <predicate:bare_side>]")
@rule(
    "other_side",
    "[of them | there is | YOU/i have | do | those] <predicate> [do | have]",
    "<predicate:bare_side> [<modifiers>]",
    cost=TERSE,
)
def _other_side(
    noun: Noun = Noun(unsaid=True), predicate: Claim = NOTHING, modifiers: Claim | None = None
) -> Noun:
    return modified(noun.also(predicate), modifiers)


joins("rival", "(THAN | compared/respect to/with) <other_side> [exactly]")
joins("rival", "and <other_side>", cost=TERSE)


@rule("clause", "compared to/with <rival:other_side> [do] <site> HOLD <group>")
def _compared_first(setting: Setting, rival: Noun, site: Where, group: Group) -> list[Clause]:
    return _holding(setting, site, group, rival=rival)


@rule("clause", "[AUX] <group> [is] <one:placement> nor <other:placement>")
def _nor_there(setting: Setting, group: Group, one: Claim, other: Claim) -> list[Clause]:
    need(group.amounts == (NONE,), "“nor” with no “no”")
    return asked(setting, group, predicate=Claim(either(one.as_test(), other.as_test())))


@rule("clause", "[<lead:core>] <group> [is] IN <site:where>", cost=TERSE)
def _as_full(setting: Setting, group: Group, site: Where, lead: Lead = Lead()) -> list[Clause]:
    """ "As many ships in the left and right halves"."""
    need(
        len(site.parts) == 2 and site.join is not Join.OR and not group.degree.sign,
        "not two places",
    )
    one, other = (Claim(within(setting.board, part)) for part in site.parts)
    return asked(setting, group, lead, one, Noun(other, unsaid=True))
