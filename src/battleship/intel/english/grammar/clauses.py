"""Whole questions: some ships, and a claim about them."""

from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.deeds import just_done
from battleship.intel.english.grammar.leads import GETTING, HAVING
from battleship.intel.english.grammar.locations import ends_in
from battleship.intel.english.grammar.nouns import modified
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.grammar.relations import toward
from battleship.intel.english.meaning import claims
from battleship.intel.english.meaning.claims import HIT, LAST, LEFT, NOTHING, SUNK, UNFOUND, Claim
from battleship.intel.english.meaning.clauses import ask
from battleship.intel.english.meaning.comparisons import contrasted
from battleship.intel.english.meaning.groups import A_SHIP, FLEET, IT, Group, Lead, Noun, Pick
from battleship.intel.english.meaning.numbers import just
from battleship.intel.english.meaning.places import Where, located
from battleship.intel.english.meaning.references import Clause
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import conjuncts, is_given
from battleship.intel.tree import Relation

means(
    going_down={"go down": SUNK},
    possessor={"its | the": IT},
    aspect={
        "length": Topic.SIZE,
        "direction": Topic.DIRECTION,
        "location/position/placement": Topic.PLACE,
    },
    bare_side={"<where+bare>": lambda setting, where: located(setting.board, where)},
)
joins("possessor", "<simple_group> ['s]")
joins("rival", "(THAN | compared/respect to/with) <other_side> [exactly]")
joins("rival", "TERSE: and <other_side>")


@rule("clause", "[<lead>] <group> <predicate> [<rival>] | <lead+telling> <group> [<rival>]")
@rule("clause", "TERSE: [<lead>] <group> <predicate:bare_side> <rival> | <group> <lead:there>")
@rule("clause", "[is/do/have] i [have] (placed | get | make) <predicate:hits_made> on <group>")
@rule("clause", "IDIOM: did/has/have <group> <predicate:going_down>", "TERSE: [is] its <predicate>")
@rule("clause", "LOOSE: have <group> <predicate:own_squares>")
@rule("clause", "STRAINED: <lead> <predicate:directed> <group> | is <predicate:chain> <group>")
@rule("clause", "STRAINED: <predicate:chain> , <group:object> | <predicate:directed> is <group>")
@rule("clause", "TERSE: is THE fleet <group+counted> [big | strong]")
@rule("fragment", "TERSE: <lead:verbs> <group> | <group> [<rival>]")
def asked(
    setting: Setting,
    group: Group = IT,
    lead: Lead = Lead(),
    predicate: Claim = NOTHING,
    rival: Noun | None = None,
) -> list[Clause]:
    """The one construction that every claim about ships goes through."""
    if lead.deed != NOTHING:
        lead = lead._replace(deed=_deed(lead, group, predicate))
    if rival is not None:
        need(group.pick is Pick.VERSUS and not (lead.denied or lead.only), "nothing is compared")
        left = group.noun.also(lead.claim & lead.deed & predicate)
        rival = rival if lead.claim.topics & rival.claim.topics else rival.also(lead.claim)
        return [Clause(each) for each in contrasted(setting.board, group.degree, left, rival)]
    said = group.noun.claim
    need(not (said.loose and said.topics & predicate.topics), "how far does the “or” reach?")
    bare = group.noun.unsaid and not group.noun.modified and predicate == NOTHING
    need(lead.exists or not (bare and lead.claim == lead.deed == NOTHING), "a number, but of what?")
    need(lead.telling or not lead.denied or group.pick is not Pick.A, "“not a” describes one ship")
    return [Clause(each, lead, group, predicate) for each in ask(setting, lead, group, predicate)]


def _deed(lead: Lead, group: Group, predicate: Claim) -> Claim:
    """What the asker has done, or still has to do."""
    deed, noun = lead.deed, group.noun
    if deed == HAVING:
        # "Do I have any ships left to find?" is not about my own fleet.
        said = lead.claim.topics | noun.claim.topics | predicate.topics
        need(Topic.DAMAGE in said or noun.claim.other, "Intel knows only the enemy's ships")
        need(noun.owner or lead.claim == NOTHING, "only hits are needed")
        return NOTHING
    if deed == GETTING and predicate.topics == {Topic.DAMAGE}:
        deed = NOTHING  # "Did I get it sunk?"
    elif deed.whole:
        # To get a ship might be to hit it or to sink it.
        need(group.pick is Pick.EVERY and Topic.DAMAGE not in noun.claim.topics, "hit, or sunk?")
        deed = HIT if noun.owner else SUNK
    need(group.single or noun.owner or predicate.topics <= {Topic.DAMAGE}, "not said of the deed")
    need(noun.owner or not noun.claim.other or deed in (LEFT, UNFOUND), "another is one never hit")
    return deed


@rule("clause", "<lead> <group> <after:aftermath>")
def _done_so(setting: Setting, lead: Lead, group: Group, after: Claim) -> list[Clause]:
    need(lead.deed.topics, "nothing was done")
    deed = just_done(lead.deed) if after == LAST else lead.deed & after
    return asked(setting, group, lead._replace(deed=deed))


@rule("clause", "STRAINED: is it <group>")
def _is_it_there(setting: Setting, group: Group) -> list[Clause]:
    """ "Is it a ship in row 3?" is how many say "is there"."""
    noun = group.noun
    placed = group.pick is Pick.A and noun.claim.topics == {Topic.PLACE}
    counted = (group.counted or group.pick is Pick.ANY) and noun.plural and not noun.owner
    need((placed or counted) and not noun.unsaid, "“it” is a ship")
    return asked(setting, group)


@rule("clause", "LOOSE: ([is] you [LIE] | can i get a hit) <placement>")
def _are_you_there(setting: Setting, placement: Claim) -> list[Clause]:
    return asked(setting, A_SHIP, predicate=placement)


@rule("clause", "[[is] you | your] down to <count> [ship | ships] [left]")
@rule("clause", "[[is] you | your] down to THE last/final [<count>] ship/ships/one")
def _down_to(setting: Setting, count: Number = Number(just(1))) -> list[Clause]:
    return asked(setting, Group(Pick.COUNT, Noun(LEFT), count.amounts))


@rule("clause", "AUX the/that [LATEST] square [that] i [just/last] hit [last] [OF] <predicate>")
@rule("clause", "[is] my/the/that [LATEST] hit [is] [OF] <predicate>")
def _of_my_hit(setting: Setting, predicate: Claim) -> list[Clause]:
    need(not predicate.topics & {Topic.PLACE, Topic.RELATION}, "of the hit square, or of its ship?")
    return asked(setting, IT.saying(LAST), predicate=predicate)


@rule("clause", "[is/do] ([the] <aspect> of/for <group> | <group:possessor> <aspect>) <predicate>")
@rule("fragment", "LOOSE: [is] <aspect> <predicate>")
def _aspect(setting: Setting, aspect: Topic, predicate: Claim, group: Group = IT) -> list[Clause]:
    """ "Is the length of the carrier 5?" asks whether the carrier is."""
    need(not any(map(is_given, conjuncts(predicate.test))), "a ship is not a length")
    need(not group.single or predicate.adding < claims.Adding.TOTAL, "one length is not added up")
    fitting = {aspect, Topic.RELATION} if aspect is Topic.SIZE else {aspect}
    need(predicate.topics <= fitting and group != FLEET, "not said of that")
    return asked(setting, group, predicate=predicate)


@rule(
    "clause",
    "[is] (the direction of <one:object> | <one:possessor> direction) [is] the same as "
    "(<other:possessor> [direction] | (that | the direction) of <other:object>)",
)
def _same_direction(setting: Setting, one: Group, other: Group) -> list[Clause]:
    return asked(setting, one, predicate=toward(Relation.PARALLEL, other))


@rule("clause", "[is] (<group:possessor> <ending> | the <ending> of <group>) [is] <spot+one_place>")
def _its_end(setting: Setting, group: Group, ending: tuple[bool, ...], spot: Where) -> list[Clause]:
    return asked(setting, group, predicate=ends_in(setting, spot, ending))


@rule(
    "fragment", "STRAINED: [<lead:verbs>] (<said:chain> | <said:run_on> | have <said:possession>)"
)
def _no_subject(setting: Setting, said: Claim, lead: Lead = Lead()) -> list[Clause]:
    """A bare place is about any ship, and any other bare claim about the one hit last."""
    need(said.topics and not (said.number or said.share or said.mine), "said of what?")
    groups = [A_SHIP] * bool(said.topics & {Topic.PLACE, Topic.RELATION})
    groups += [IT] * (said.topics != {Topic.PLACE})
    return [each for group in groups for each in asked(setting, group, lead, said)]


@rule("other_side", "[there is | YOU have] [of] [THE] <noun> [<predicate> | <predicate:bare_side>]")
@rule("other_side", "TERSE: [of them | there is | YOU/i have | do/those] <predicate> [do/have]")
@rule("other_side", "TERSE: <predicate:bare_side> [<modifiers>]")
def _other_side(
    noun: Noun = Noun(unsaid=True), predicate: Claim = NOTHING, modifiers: Claim = NOTHING
) -> Noun:
    """What follows "than" in a comparison of two counts."""
    return modified(noun.also(predicate), modifiers)
