"""Whole questions with a place as the subject: "does row 3 hold a ship?", "is it empty?"."""

from functools import reduce
from operator import and_

from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.clauses import asked
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.grammar.places import one_by_one, so_many
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.claims import LEFT, NOTHING, Claim, Join, Share, has
from battleship.intel.english.meaning.groups import A_SHIP, FLEET, SHIPS, Group, Lead, Noun, Pick
from battleship.intel.english.meaning.numbers import just
from battleship.intel.english.meaning.places import Where, located, within
from battleship.intel.english.meaning.references import Clause
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.places import rows_of
from battleship.intel.tree import SOME

joins("site", "[IN] <where> | (anything | everything) <spot> | a/one <family>")
means(contents={"occupied | in use | anything (but | EXCEPT) water": A_SHIP})
means(contents={"WATER left/remaining": Group(Pick.COUNT, FLEET.squares(LEFT), just(0))})


@rule("contents", "[entirely/quite] empty [of/from <simple_group>] [with no ships [in it/them]]")
@rule("contents", "[entirely | quite] (devoid of | without) <simple_group>")
@rule("contents", "[entirely | all | made [up] [entirely | only] of] WATER [square]")
@rule("contents", "HOLD (only | nothing but) water")
def _empty(group: Group = A_SHIP) -> Group:
    need((group.indefinite or group.definite) and not group.noun.unsaid, "empty of what?")
    return group.numbering(just(0))


@rule(
    "clause",
    "[<lead:core-acted>] <site> [THAT] [<verbs>] [<float>] (HOLD | (occupied | taken up | touched "
    "| crossed) by/with) [<moods>] <group> [[LIE | MOVE] in/on/through it/them] "
    "[<predicate>] [<rival>]",
    "[<lead:core-acted>] <site> [?] [THAT] [<verbs>] [it/they] [<float> [is]] [<moods>] "
    "<group:contents>",
    "[<lead:core-acted>] <site> with <group> [in/on it/them]",
    "[did | have] you (leave | left | keep) <site> <group:contents>",
    "TERSE: [is there | is it | is] <group:contents> <site>",
)
def _holding(
    setting: Setting,
    site: Where,
    group: Group = A_SHIP,
    lead: Lead = Lead(),
    verbs: Lead = Lead(),
    moods: Lead = Lead(),
    float: Claim = NOTHING,
    predicate: Claim = NOTHING,
    rival: Noun | None = None,
) -> list[Clause]:
    inner = verbs & moods
    need(float.share in (None, Share.ALL, Share.EACH), "not said of places")
    need(not lead.exists or site.join in (Join.SOME, Join.COUNT), "“there is” only some row")
    if float.share is Share.EACH or (float.share and not group.none):
        site = one_by_one(setting, Join.EVERY, site)
    if group.pick is Pick.VERSUS and rival is None:
        return _as_full(setting, group, site)
    if inner.denied and (group.none or group.amounts == (SOME,)) and not group.single:
        # "Some row has no ship" is not "no row has a ship".
        some = group._replace(pick=Pick.ANY, amounts=(SOME,))
        group = some if group.none else group.numbering(just(0))
        inner = inner._replace(denied=False)
    need(not inner.denied or site.one_place, "how far does the “not” reach?")
    inner = inner._replace(claim=NOTHING) if group.none else inner  # "still empty"
    there = Lead(located(setting.board, site, leads=True), exists=True)
    return asked(setting, group, lead & inner & there, predicate, rival)


@rule("clause", "[AUX] <site:neither> HOLD <group> [in it/them] | did/do/have you avoid <site>")
def _none_holding(setting: Setting, site: Where, group: Group = A_SHIP) -> list[Clause]:
    return _holding(setting, site, group, verbs=Lead(denied=True))


@rule("clause", "[<lead:core-acted>] (<which> | a | one | <which:count>) <contents> <family>")
@rule("clause", "<lead:there> <contents> <family>")
def _empty_ones(
    setting: Setting,
    contents: Group,
    family: Where,
    lead: Lead = Lead(),
    which: Join | Number = Join.SOME,
) -> list[Clause]:
    site = so_many(family, which) if isinstance(which, Number) else family._replace(join=which)
    return _holding(setting, site, contents, lead)


@rule("fragment", "LOOSE: [<lead:core-acted>] [IN] <where-amounts>")
def _bare_place(setting: Setting, where: Where, lead: Lead = Lead()) -> list[Clause] | Doubt:
    need(not (where.numerals and lead.exists), "the number counts ships")
    found = asked(setting, Group(Pick.BARE, SHIPS), lead, located(setting.board, where))
    if where.numerals and not setting.lengths and len(rows := rows_of(where.squares)) == 1:
        return doubts.ambiguous(*found, *asked(setting, A_SHIP.also(has(just(min(rows) + 1)))))
    return found


@rule("clause", "TERSE: <lead> <group> [<one:predicate>] in/on it/them/either/there [<predicate>]")
def _place_recalled(setting: Setting, lead: Lead, group: Group, **said: Claim) -> list[Clause]:
    need(Topic.PLACE in lead.claim.topics, "no place was named")
    return asked(setting, group, lead, reduce(and_, said.values(), NOTHING))


@rule("clause", "IDIOM: [is] (everything | [THE] whole fleet) [LIE] <spot+one_place-thin>")
def _all_there(setting: Setting, spot: Where) -> list[Clause]:
    return asked(setting, FLEET, predicate=Claim(within(setting.board, spot.squares, wholly=True)))


@rule("clause", "IDIOM: <lead:there> <group+indefinite> IN <neither>")
def _in_neither(setting: Setting, lead: Lead, group: Group, neither: Where) -> Doubt:
    """Both places may be empty, or some ship outside them."""
    outside = asked(setting, group, lead, ~located(setting.board, neither))
    return doubts.ambiguous(*_none_holding(setting, neither, group), *outside)


@rule("clause", "<lead:there> <group> TRYING <front>")
def _if_i_bomb(setting: Setting, lead: Lead, group: Group, front: Lead) -> list[Clause]:
    return asked(setting, group, lead & front)


@rule("clause", "TERSE: [<lead:core>] <group> [is] IN <site:where>")
def _as_full(setting: Setting, group: Group, site: Where, lead: Lead = Lead()) -> list[Clause]:
    """ "As many ships in the left and right halves"."""
    need(len(site.parts) == 2 and site.join is not Join.OR and not group.degree.sign, "not two")
    one, other = (Claim(within(setting.board, part)) for part in site.parts)
    return asked(setting, group, lead, one, Noun(other, unsaid=True))
