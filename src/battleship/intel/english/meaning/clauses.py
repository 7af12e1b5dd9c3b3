"""From the parts of a clause to a question. Each function lists rival meanings."""

from itertools import product

from battleship.intel.context import Setting
from battleship.intel.english.meaning import lengths, spreads, together
from battleship.intel.english.meaning.claims import LEFT, NOTHING, Adding, Claim, Join, Share
from battleship.intel.english.meaning.groups import (
    A_SHIP,
    FLEET,
    IT,
    SHIPS,
    Group,
    Lead,
    Noun,
    Pick,
    only,
)
from battleship.intel.english.meaning.numbers import Degree, just
from battleship.intel.english.meaning.places import beside, entirely
from battleship.intel.english.meaning.relations import with_contact
from battleship.intel.english.meaning.subjects import say
from battleship.intel.english.meaning.topics import Topic, topics, without
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tree import ANY, In, Not, Question, Test


def ask(setting: Setting, lead: Lead, group: Group, predicate: Claim = NOTHING) -> list[Question]:
    """A lead, a subject and a predicate, of which the first and last may say nothing."""
    exists, front = lead.exists or predicate == lead.deed == NOTHING, lead.claim
    group = only(group) if lead.only else group
    if predicate != NOTHING and (group.all or group.pick is Pick.SHARE) and not front.spread:
        # "In the top half, are all ships vertical?"
        group, front = group.also(Claim(front.test)), front._replace(test=ANY)
    claim = beside(setting.board, front & lead.deed, predicate)
    if lead.denied and group.single and claim.test != ANY:
        lead, claim = lead._replace(denied=False), ~claim
    if lead.denied and exists:
        said = conjuncts(both(group.noun.claim.test, claim.test))
        outside = any(isinstance(part, Not) and Topic.PLACE in topics(part) for part in said)
        need(not outside and not group.none, "a second “no” may only repeat the first")
    if contact := claim.contact or group.members[-1].noun.claim.contact:
        found = _distributed(setting, group.but(contact=None), claim._replace(contact=None), exists)
        found = [with_contact(question, contact) for question in found]
    else:
        found = _distributed(setting, group, claim, exists)
    return [Not(question) for question in found] if lead.denied else found


def _distributed(setting: Setting, group: Group, claim: Claim, exists: bool) -> list[Question]:
    """With several subjects, or several places, taken one at a time."""
    noun, pick = group.noun, group.pick
    if group.parts:
        return _of_several(setting, group, claim, exists)
    if noun.owner and noun.owner.pick is Pick.AND and group.indefinite:
        parts = (group._replace(noun=noun._replace(owner=each)) for each in noun.owner.parts)
        return _of_several(setting, Group(Pick.AND, parts=tuple(parts)), claim, exists=False)
    if spread := claim.spread or ((group.indefinite or group.counted) and noun.claim.spread):
        subject = group if claim.spread else group.but(spread=None)
        subject = Group(Pick.BARE, SHIPS) if subject == FLEET and not claim.share else subject
        idle = spread.leads or (group.single and spread.join is Join.COUNT)
        share = None if idle and claim.share in (Share.ALL, Share.EACH) else claim.share

        def asked(place: Test) -> list[Question]:
            said = beside(setting.board, Claim(place), claim._replace(spread=None, share=share))
            return _distributed(setting, subject, said, exists)

        if spread.join is Join.COUNT:
            return [spreads.of_so_many(setting, subject, spread, asked)]
        return spreads.of_each(subject, spread, asked, exists=exists)
    group, claim = _numbered(setting, group, claim, exists)
    if exists and not noun.owner:
        group, claim = _existing(setting, group, claim)
    if not exists and group.pick is pick and without(claim.test, noun.claim.test) == ANY:
        # No one asks whether the vertical ship is vertical, so the words divide in another way.
        rest = claim._replace(test=ANY, mine=None, adding=0)
        need(rest != NOTHING or claim.adding > Adding.HAVE, "nothing new is said")
    return [q for each in _meant(group, claim) for q in say(setting, each, claim)]


def _numbered(setting: Setting, group: Group, claim: Claim, exists: bool) -> tuple[Group, Claim]:
    """A number with no unit is a count in "vertical ships > 2", and otherwise a length."""
    noun, bare = group.noun, group.pick is Pick.BARE
    if not (number := claim.number or noun.claim.number):
        return group, claim
    counts = bare and noun.plural and (claim.number or not exists)
    if counts or (noun.owner and (group.all or bare)):
        return group.but(number=None).numbering(number), claim._replace(number=None)
    need(Topic.PLACE not in noun.claim.topics and not noun.claim.other, "it may number the place")
    # The lengths of a fixed fleet are known, so "any ships 1-4" and "the cruiser over 5" are rows.
    low, high = number[0].low, number[0].high
    need(not (noun.named and low != high), "its length is known")
    need(not (setting.lengths and 0 < low < (high or 0) and group.indefinite), "lengths are known")
    return group, claim


def _existing(setting: Setting, group: Group, claim: Claim) -> tuple[Group, Claim]:
    """What "is there …?" and "do you have …?" ask that a plain statement would not."""
    group = A_SHIP if group == Group(Pick.YOUR) else group
    noun, pick, said = group.noun, group.pick, group.noun.claim & claim._replace(adding=0)
    plain = said._replace(adding=0)
    if (group.indefinite or group.counted) and not (noun.ranks or group.size or claim.share):
        group, claim = group.saying(beside(setting.board, noun.claim, claim)), NOTHING
    if pick is Pick.ONE and plain in (NOTHING, LEFT):
        return only(group), claim
    if claim != NOTHING or group.counted:
        return group, claim
    if pick is Pick.EVERY and group.size and not noun.claim.mutual:
        need(said.topics <= {Topic.SIZE}, "nothing is said of the ships")
        return Group(Pick.COUNT, noun, just(group.size)), claim
    need(plain != NOTHING, "there are always ships")
    if pick in (Pick.ONLY, Pick.EVERY, Pick.SHARE):
        # "Do you have only rowboats?" and "all rowboats?" say what the ships are.
        need(not noun.ranks and (pick is Pick.ONLY or not noun.modified), "nothing is said of them")
        need(not noun.modified or len(said.topics) < 2, "only which, of those that are what?")
        need(noun.plural or noun.unsaid or pick is not Pick.ONLY, "only that one does what?")
        said = entirely(said) if pick is Pick.ONLY and isinstance(said.test, In) else said
        return Group(pick if pick is Pick.SHARE else Pick.EVERY, SHIPS, degree=group.degree), said
    sized = said.topics == {Topic.SIZE} and not (noun.ranks or noun.named or noun.modified)
    need(sized or not group.definite, "nothing is said of it")
    return group.picked(Pick.A) if group.definite else group, claim


def _meant(group: Group, claim: Claim) -> list[Group]:
    """ "Is your ship in row 3?" may be about any ship, or the one hit last."""
    if group.pick not in (Pick.YOUR, Pick.BARE) or group.noun != Noun():
        return [group]
    if Topic.PLACE in claim.topics:
        return [A_SHIP] if group.pick is Pick.BARE else [A_SHIP, IT]
    return [IT, A_SHIP] if group.pick is Pick.BARE and Topic.SIZE in claim.topics else [IT]


def _of_several(setting: Setting, group: Group, claim: Claim, exists: bool) -> list[Question]:
    parts, share, claim = group.parts, claim.share, claim._replace(share=None)
    need(not isinstance(share, Degree), "most of several subjects")
    if group.pick is Pick.AND and not any(part.denied for part in parts):
        if claim.mutual and claim.test == ANY:
            return [together.pairwise(parts, claim.mutual)]
        if lengths.is_added(group, claim) and claim.topics & {Topic.SIZE, Topic.RELATION}:
            return [lengths.added_up(group, claim)]
    # In "is the carrier across and the cruiser down", each ship has its own claim.
    early, last = any(part.noun.modified for part in parts[:-1]), parts[-1].noun
    if claim == NOTHING:
        # In "a cruiser or a sub in row 3", the place belongs to both.
        shared = len(last.claim.topics) > 1 and last.modified and not early
        need(not shared, "the last words may be said of them all")
    else:
        # So too in "more than 3 ships or a ship over 7 long".
        whole = parts[0].counted and parts[0].noun.claim == NOTHING
        need(not (early or last.them or whole), "each has its own claim")

    def rivals(part: Group) -> list[Question]:
        said = ~claim if part.denied and part.single else claim
        found = _distributed(setting, part, said, exists)
        return [Not(each) if part.denied and not part.single else each for each in found[:2]]

    join = both if group.pick is Pick.AND else either
    found: list[Question] = [join(*each) for each in product(*map(rivals, parts))]
    return [Not(question) for question in found] if share is Share.NOT_ALL else found
