"""Lengths compared, multiplied and added up."""

from battleship.intel import tree
from battleship.intel.context import Setting
from battleship.intel.english.meaning.claims import NOTHING, Adding, Claim, Versus, has
from battleship.intel.english.meaning.groups import FLEET, Group, Pick
from battleship.intel.english.meaning.numbers import Degree, added, compared, counted, there_are
from battleship.intel.english.meaning.relations import BY_LENGTH, related
from battleship.intel.english.meaning.topics import Topic, topics
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.logic import both, conjuncts
from battleship.intel.tree import ANY, Length, Not, Question, Ranked, Related, Relation, Term, Total

_DEGREES = dict(zip(BY_LENGTH, (Degree(1, True), Degree(-1, True), Degree(0)), strict=True))
_DEGREES |= {Relation.DOUBLE: Degree(0, times=2), Relation.HALF: Degree(0, per=2)}
_RELATIONS = {degree: relation for relation, degree in _DEGREES.items()}


def by_length(degree: Degree, group: Group) -> Claim:
    """Being longer than, as long as, or twice as long as the ships of a group."""
    noun = group.noun
    if any(each.noun.claim.adding >= Adding.TOTAL for each in group.members) and not group.single:
        if group.parts or noun.ranks or not (noun.claim.other or noun.ships == ANY):
            return Claim(versus=Versus(degree, lengths_of(group)))
        rest = bool(noun.claim.other) or degree.plain
        return Claim(versus=Versus(degree, (Total(noun.ships),), own_included=rest))
    if degree in _RELATIONS:
        return Claim(related(group, _RELATIONS[degree]))
    if degree.plain and group.single:
        # Denied, so that a ship is at least as long as itself.
        return ~by_length(Degree(-degree.sign, strict=True), group)
    if degree.plain:
        return Claim(related(group, _RELATIONS[Degree(degree.sign, True)], Relation.AS_LONG))
    need(group.single or (degree.sign and group.indefinite), "which of them is compared?")
    # To outdo some ship is to outdo the shortest.
    ships = noun.ships if group.single else Ranked(degree.sign < 0, 1, noun.ships)
    return Claim(versus=Versus(degree, (Length(ships),)))


def lengths_of(group: Group) -> tuple[Term, ...]:
    """What to add for the length of a group's ships together."""
    if group.parts:
        need(group.pick is Pick.AND, "only ships joined by “and” are added")
        return tuple(term for part in group.parts for term in lengths_of(part))
    noun = group.noun
    if noun.ranks:
        return tuple(Length(noun._replace(ranks=(rank,)).ships) for rank in noun.ranks)
    need(group.single or group.all or group.pick is Pick.BARE, "which ships are added?")
    return (Length(noun.ships) if group.single else Total(noun.ships),)


def is_added(group: Group, claim: Claim) -> bool:
    """Whether the words say that the ships are taken together. A plain "fleet" does not."""
    adding = 0 if group == FLEET else group.members[-1].noun.claim.adding
    return max(claim.adding, adding) >= Adding.TOTAL


def outdoes(ships: tree.Test, versus: Versus, *, given: bool) -> Question:
    """Whether one of these ships, or the `given` one, compares so."""
    degree = versus.degree
    if versus.own_included:
        among = conjuncts(ships.among if isinstance(ships, Ranked) else ships)
        need({*conjuncts(versus.terms[0].test)} <= {*among}, "it may not be one of the others")
        degree = degree._replace(per=degree.per + degree.times)
    if not given:
        # A ship as long as all the rest is the longest.
        need(degree.sign or versus.own_included, "which ship is exactly so long?")
        ships = Ranked(False, 1, ships) if degree.sign < 0 else ships
    return of_ships_that_exist(compared(Length(ships), degree, added(versus.terms)))


def added_up(group: Group, claim: Claim) -> Question:
    """Whether the ships of a group, added up, come to a number or compare so with others."""
    total, terms = added(lengths_of(group)), tuple[Term, ...]()
    if claim.number:
        return counted(total, claim.number)
    match claim.test, claim.versus:
        case tree.Has(amount), _:
            return of_ships_that_exist(tree.Count(total, amount))
        case tree.And(()), Versus(degree, terms, False):
            pass
        case Related(how, other, tree.SOME), None if how in _DEGREES and other != ANY:
            degree, terms = _DEGREES[how], (Length(other),)
        case Not(Related(how, other, tree.SOME)), None if how in BY_LENGTH[:2] and other != ANY:
            degree, terms = Degree(-_DEGREES[how].sign), (Length(other),)
        case _:
            raise Nonsense("ships together can only be compared by length")
    if group.noun.claim.other:
        one = len(terms) == 1 and isinstance(terms[0], Length)
        need(one and group.noun.ships == ANY, "other than which?")
        degree = degree._replace(times=degree.times + degree.per)
    return of_ships_that_exist(compared(total, degree, added(terms)))


def summed(setting: Setting, group: Group, claim: Claim) -> list[Question]:
    """ "Your ships cover 12 squares" is about them all together. Most claims are not."""
    noun, adding = group.noun, max(group.noun.claim.adding, claim.adding)
    if isinstance(claim.test, Not) and topics(claim.test) == {Topic.SIZE}:
        return [Not(each) for each in summed(setting, group, ~claim)]
    size = both(claim.test, has(claim.number).test if claim.number else ANY)
    options = size.parts if isinstance(size, tree.Or) else (size,)
    sizes = [option for option in options if isinstance(option, tree.Has)]
    if len(sizes) < len(options) or not (group.all or (group.pick is Pick.BARE and noun.plural)):
        sized = Topic.SIZE in claim.topics or (noun.modified and Topic.SIZE in noun.claim.topics)
        need(group.single or group.all or adding < Adding.TOTAL or not sized, "which are added?")
        need(adding < Adding.TOGETHER, "together, but nothing is added")
        return []
    first = sizes[0]
    plain = first == tree.Has(first.amount)
    measure = added(lengths_of(group)) if plain else Total(noun.ships, first.part, first.place)
    total = counted(measure, tuple(each.amount for each in sizes))
    total = of_ships_that_exist(total) if noun.ranks else total
    too_long = max(first.amount.low, first.amount.high or 0) > setting.max_length
    count = counted(tree.Ships(noun.ships), claim.number or ())
    if (
        claim.number
        and adding == Adding.TOTAL
        and not noun.ranks
        and first.amount.low <= setting.max_ships + 1
    ):
        return [count, total]  # "your fleet is over 4"
    if adding >= Adding.TOTAL or (too_long and plain and noun.plural):
        return [total]
    each = [] if adding == Adding.COVER or not plain else [tree.Every(noun.ships, size)]
    if claim.number and not adding and group.definite and noun.claim == NOTHING:
        return [count, *each]  # "are your ships more than 3?"
    return [total, *each] if group.definite and adding else []


def of_ships_that_exist(question: Question) -> Question:
    """A question about the second longest ship is answered no where there is only one."""
    ranks = [node for node in tree.walk(question) if isinstance(node, Ranked) and node.rank > 1]
    last = max(ranks, key=lambda each: each.rank, default=None)
    enough = [there_are(last.among, amount=tree.Amount(last.rank))] if last else []
    return both(*enough, question)
