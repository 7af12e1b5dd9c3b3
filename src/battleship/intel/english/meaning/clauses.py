"""From the parts of a clause to a question. Each function lists rival meanings."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, product
from typing import Any

from battleship.board import Squares
from battleship.board.squares import around
from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.meaning import together
from battleship.intel.english.meaning.numbers import added, counted, remainder
from battleship.intel.english.meaning.phrases import (
    A_SHIP,
    CONTACT,
    COUNTED,
    DEFINITE,
    INDEFINITE,
    IT,
    NOTHING,
    Adding,
    Claim,
    Degree,
    Group,
    Join,
    Lead,
    Noun,
    Pick,
    Share,
    Spread,
)
from battleship.intel.english.meaning.places import beside, entirely
from battleship.intel.english.meaning.relations import lengths_of, outdo_together
from battleship.intel.english.meaning.subjects import any_of, is_added, say
from battleship.intel.english.meaning.topics import Topic, rewritten, topics, without
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    NONE,
    SOME,
    Amount,
    Count,
    Has,
    In,
    Not,
    Question,
    Related,
    Relation,
    Ships,
    Span,
    Test,
    Trait,
    exactly,
    walk,
)

_MOST_COMBINATIONS = 6


def ask(setting: Setting, lead: Lead, group: Group, predicate: Claim = NOTHING) -> list[Question]:
    """A lead, a subject and a predicate, of which the first and last may say nothing."""
    exists = lead.exists or predicate == lead.deed == NOTHING
    group = only(group) if lead.only else group
    front = lead.claim
    if predicate != NOTHING and (group.all or group.pick is Pick.SHARE) and not front.spread:
        # "In the top half, are all ships vertical?"
        group, front = group.also(Claim(front.test)), front._replace(test=ANY)
    claim = beside(setting.board, front & lead.deed, predicate)
    if lead.denied and group.single and claim.test != ANY:
        lead, claim = lead._replace(denied=False), ~claim
    if lead.denied and exists:
        said = conjuncts(both(group.noun.claim.test, claim.test))
        outside = any(isinstance(part, Not) and Topic.PLACE in topics(part) for part in said)
        need(not outside and group.amounts != (NONE,), "a second “no” may only repeat the first")
    contact = claim.contact or group.noun.claim.contact
    claim = claim._replace(contact=None)
    group = group.changed(lambda noun: noun._replace(claim=noun.claim._replace(contact=None)))
    found = _distributed(setting, group, claim, exists)
    if contact:
        found = [with_contact(question, contact) for question in found]
    return [Not(question) for question in found] if lead.denied else found


def only(group: Group) -> Group:
    """ "Only two ships", "only rowboats", "only the carrier"."""
    if group.pick in (*COUNTED, Pick.ONE):
        amounts = (exactly(1),) if group.pick is Pick.ONE else group.amounts
        return group._replace(pick=Pick.COUNT, amounts=amounts)
    if group.pick is Pick.AND:
        return Group(Pick.ONLY, Noun(Claim(any_of(group.parts)), plural=True))
    need(group.pick in (*DEFINITE, Pick.BARE) and not group.noun.owner, "only how many?")
    return group._replace(pick=Pick.ONLY)


def with_contact(question: Question, contact: Relation) -> Question:
    def change(node: Any) -> Any:
        touching = isinstance(node, Related) and node.relation is Relation.TOUCHES
        return replace(node, relation=contact) if touching else node

    relations = (node.relation for node in walk(question) if isinstance(node, Related))
    need(any(each in CONTACT for each in relations), "corners count, but nothing touches")
    return rewritten(question, change)


def _distributed(setting: Setting, group: Group, claim: Claim, exists: bool) -> list[Question]:
    """With several subjects, or several places, taken one at a time."""
    if group.parts:
        return _of_several(setting, group, claim, exists)
    noun = group.noun
    if noun.owner and noun.owner.pick is Pick.AND and group.pick in INDEFINITE:
        parts = (group._replace(noun=noun._replace(owner=each)) for each in noun.owner.parts)
        return _of_several(setting, Group(Pick.AND, parts=tuple(parts)), claim, exists=False)
    if spread := claim.spread:
        return _of_each(setting, group, claim._replace(spread=None), spread, exists)
    if (spread := noun.claim.spread) and group.pick in (*INDEFINITE, *COUNTED):
        bare = group.saying(noun.claim._replace(spread=None))
        return _of_each(setting, bare, claim, spread, exists)
    pick = group.pick
    group, claim = _numbered(setting, group, claim, exists)
    if exists and not noun.owner:
        group, claim = _existing(setting, group, claim)
    # No one asks whether the vertical ship is vertical, so the words divide in another way.
    repeats = without(claim.test, *conjuncts(noun.claim.test)) == ANY
    idle = repeats and claim._replace(test=ANY, mine=None) in (NOTHING, Claim(adding=Adding.HAVE))
    need(exists or not idle or group.pick is not pick, "nothing new is said")
    return [q for each in _meant(group, claim) for q in say(setting, each, claim)]


def _numbered(setting: Setting, group: Group, claim: Claim, exists: bool) -> tuple[Group, Claim]:
    """A number with no unit is a count in "vertical ships > 2", and otherwise a length."""
    noun = group.noun
    if not (number := claim.number or noun.claim.number):
        return group, claim
    counts = noun.owner and (group.all or group.pick is Pick.BARE)
    if counts or (group.pick is Pick.BARE and noun.plural and (claim.number or not exists)):
        group = group.saying(noun.claim._replace(number=None))
        return group._replace(pick=Pick.COUNT, amounts=number), claim._replace(number=None)
    need(
        Topic.PLACE not in noun.claim.topics and not noun.claim.other,
        "the number may belong to the place",
    )
    # The lengths of a fixed fleet are known, so "any ships 1-4" and "the cruiser over 5" are rows.
    first = number[0]
    ranged = first.high is not None and 0 < first.low < first.high
    need(not (noun.named and first.low != first.high), "its length is known")
    need(not (setting.lengths and ranged and group.pick in INDEFINITE), "the lengths are known")
    return group, claim


def _existing(setting: Setting, group: Group, claim: Claim) -> tuple[Group, Claim]:
    """What "is there …?" and "do you have …?" ask that a plain statement would not."""
    noun, pick = group.noun, group.pick
    said = noun.claim & claim._replace(adding=0)
    if group == Group(Pick.YOUR):
        group, pick = A_SHIP, Pick.A
    if pick in (*INDEFINITE, *COUNTED) and not (noun.ranks or group.size or claim.share):
        group, claim = group.saying(beside(setting.board, noun.claim, claim)), NOTHING
    if pick is Pick.ONE and said._replace(adding=0) in (NOTHING, Claim(AFLOAT)):
        return only(group), claim
    if pick is Pick.EVERY and group.size and claim == NOTHING and not noun.claim.mutual:
        need(said.topics <= {Topic.SIZE}, "nothing is said of the ships")
        return Group(Pick.COUNT, noun, (exactly(group.size),)), claim
    if claim != NOTHING or pick in COUNTED:
        return group, claim
    need(said._replace(adding=0) != NOTHING, "there are always ships")
    if pick in (Pick.ONLY, Pick.EVERY, Pick.SHARE):
        # "Do you have only rowboats?" and "all rowboats?" say what the ships are.
        need(not noun.ranks and (pick is Pick.ONLY or not noun.modified), "nothing is said of them")
        need(not noun.modified or len(said.topics) < 2, "only which, of those that are what?")
        need(noun.plural or noun.unsaid or pick is not Pick.ONLY, "only that one does what?")
        said = entirely(said) if pick is Pick.ONLY and isinstance(said.test, In) else said
        pick = Pick.SHARE if pick is Pick.SHARE else Pick.EVERY
        return Group(pick, Noun(plural=True), degree=group.degree), said
    if pick in DEFINITE:
        sized = said.topics == {Topic.SIZE} and not (noun.ranks or noun.named or noun.modified)
        need(sized, "nothing is said of it")
        return group._replace(pick=Pick.A), claim
    return group, claim


def _meant(group: Group, claim: Claim) -> list[Group]:
    """ "Is your ship in row 3?" may be about any ship, or the one hit last."""
    if group.noun != Noun() or group.pick not in (Pick.YOUR, Pick.BARE):
        return [group]
    if Topic.PLACE in claim.topics:
        return [A_SHIP] if group.pick is Pick.BARE else [A_SHIP, IT]
    return [IT, A_SHIP] if group.pick is Pick.BARE and Topic.SIZE in claim.topics else [IT]


def _of_each(
    setting: Setting, group: Group, claim: Claim, spread: Spread, exists: bool
) -> list[Question]:
    """ "A ship in every quadrant" is a ship for each; "the carrier in both" is one for all."""

    def asked(*tests: Test) -> list[Question]:
        return _distributed(
            setting, group, beside(setting.board, Claim(both(*tests)), claim), exists
        )

    def one_by_one(join: Callable[..., Question]) -> list[Question]:
        return [join(*each) for each in zip(*map(asked, spread.tests), strict=False)]

    if claim.share in (Share.ALL, Share.EACH) and (
        spread.leads or (group.single and spread.join is Join.COUNT)
    ):
        claim = claim._replace(share=None)
    if spread.join is Join.COUNT:
        each = tuple(asked(test)[0] for test in spread.tests)
        return [_counted_places(setting, group, spread, each)]
    none = group.amounts == (NONE,) and not spread.leads
    one = not group.noun.plural and not group.noun.owner and group.pick in INDEFINITE
    if spread.join is Join.SOME:
        at_once = group.single or none or (group.pick in INDEFINITE and not group.noun.owner)
        return asked(either(*spread.tests)) if at_once else one_by_one(either)
    if group.single or (spread.join is Join.BOTH and one and not spread.leads and _adjoin(spread)):
        return asked(*spread.tests)
    if none and spread.join is Join.BOTH:
        return asked(*spread.tests)
    apart = one_by_one(both)
    if spread.join is Join.AND and not (spread.leads or none):
        return apart + asked(either(*spread.tests))
    if spread.join is Join.BOTH and not spread.leads and not group.noun.owner:
        return apart + ([] if group.pick is Pick.BARE or (one and exists) else asked(*spread.tests))
    return apart


def _adjoin(spread: Spread) -> bool:
    """Whether two places lie so that any ship might be in both."""
    one, other = _squares_of(spread)
    return bool(around(one) & other)


def _squares_of(spread: Spread) -> tuple[Squares, ...]:
    return tuple(test.place.squares for test in spread.tests if isinstance(test, In))


def _counted_places(
    setting: Setting, group: Group, spread: Spread, each: tuple[Question, ...]
) -> Question:
    """ "At least 3 rows are empty", "two of the quadrants have a ship"."""
    squares = tuple(squares & setting.board.squares for squares in _squares_of(spread))
    axes = {regions.families(setting.board)[kind]: kind == "row" for kind in ("row", "column")}
    match each[0]:
        case Count(Ships(test), amount) if squares in axes and amount in (SOME, NONE):
            ships, rows = without(test, spread.tests[0]), axes[squares]
            need(ships != test, "the ships are not plainly in the line")
            if amount == NONE:
                return counted(Span(ships, rows), remainder(len(squares), spread.amounts))
            one = group.pick is not Pick.BARE and not group.noun.owner and not spread.leads
            if one and (group.pick in INDEFINITE or group.noun.ranks):
                return Count(Ships(both(ships, _spanning(setting, spread, rows))))
            need(not one or group.single, "in the same lines, or each in its own?")
            return counted(Span(ships, rows), spread.amounts)
    (amount, *more), size = spread.amounts, len(each)
    need(not more and amount.step == 1 and not group.single, "places counted in an odd way")

    def at_least(number: int) -> Question:
        chosen = list(combinations(each, number))
        need(0 < len(chosen) <= _MOST_COMBINATIONS, "too many ways to choose the places")
        return either(*(both(*some) for some in chosen))

    limits: list[Question] = [at_least(amount.low)] if amount.low else []
    if amount.high is not None and amount.high < size:
        limits.append(Not(at_least(amount.high + 1)))
    need(limits, "any number of places would do")
    return both(*limits)


def _spanning(setting: Setting, spread: Spread, rows: bool) -> Test:
    """Only a vertical ship is in several rows, and then in as many as it is long."""
    along, across = (Trait.VERTICAL, Trait.HORIZONTAL)[:: 1 if rows else -1]
    (amount, *more) = spread.amounts
    if not more and amount in (exactly(1), Amount(2)):
        one_line = either(across, Has(exactly(1))) if setting.bent else Not(along)
        return one_line if amount == exactly(1) else Not(one_line)
    need(not (more or setting.bent or 1 in amount), "its span is not its length")
    return both(along, Has(amount))


def _of_several(setting: Setting, group: Group, claim: Claim, exists: bool) -> list[Question]:
    parts, share = group.parts, claim.share
    claim = claim._replace(share=None)
    if group.pick is Pick.AND and not any(part.denied for part in parts):
        if claim.mutual and claim.test == ANY:
            return [together.pairwise(parts, claim.mutual)]
        if is_added(group, claim) and claim.topics & {Topic.SIZE, Topic.RELATION}:
            return [_added(group, claim)]
    # In "is the carrier across and the cruiser down", each ship has its own claim.
    described = [part.noun.modified for part in parts]
    if claim == NOTHING:
        # In "a cruiser or a sub in row 3", the place belongs to both.
        shared = len(parts[-1].noun.claim.topics) > 1 and described[-1] and not any(described[:-1])
        need(not shared, "the last words may be said of them all")
    else:
        # So too in "more than 3 ships or a ship over 7 long".
        whole = parts[0].pick in COUNTED and parts[0].noun.claim == NOTHING
        need(not (any(described[:-1]) or parts[-1].noun.them or whole), "each has its own claim")
    rivals = (
        _distributed(setting, part, ~claim if part.denied and part.single else claim, exists)[:2]
        for part in parts
    )
    join = both if group.pick is Pick.AND else either
    found: list[Question] = [
        join(
            *(Not(q) if p.denied and not p.single else q for p, q in zip(parts, each, strict=True))
        )
        for each in product(*rivals)
    ]
    if isinstance(share, Degree):
        raise Nonsense("most of several subjects")
    return [Not(question) for question in found] if share is Share.NOT_ALL else found


def _added(group: Group, claim: Claim) -> Question:
    """ "The cruiser and the sub add up to 6"."""
    if claim.number:
        return counted(added(lengths_of(group)), claim.number)
    if not isinstance(claim.test, Has):
        return outdo_together(group, claim)
    return Count(added(lengths_of(group)), claim.test.amount)
