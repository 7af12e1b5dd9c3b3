"""How one ship stands to the ships of a group."""

from battleship.intel.english.meaning.numbers import LESS, MORE, SAME, added, compared
from battleship.intel.english.meaning.phrases import (
    COUNTED,
    DEFINITE,
    INDEFINITE,
    NOTHING,
    Adding,
    Claim,
    Degree,
    Group,
    Pick,
    Versus,
)
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tree import (
    ANY,
    NONE,
    SOME,
    Amount,
    And,
    Count,
    Length,
    Not,
    Question,
    Ranked,
    Related,
    Relation,
    Ships,
    Term,
    Test,
    Total,
    exactly,
    walk,
)

# Any two ships stand in exactly one relation of each three.
_BY_LENGTH = (Relation.LONGER, Relation.SHORTER, Relation.AS_LONG)
_BY_ROW = (Relation.ABOVE, Relation.BELOW, Relation.SAME_ROW)
_BY_COLUMN = (Relation.LEFT, Relation.RIGHT, Relation.SAME_COLUMN)
_MULTIPLES = {Degree(0, times=2): Relation.DOUBLE, Degree(0, per=2): Relation.HALF}
_DEGREES = dict(zip(_BY_LENGTH, (MORE, LESS, SAME), strict=True))
_DEGREES |= {relation: degree for degree, relation in _MULTIPLES.items()}


def related(relations: tuple[Relation, ...], group: Group) -> Test:
    """Standing in any one of the relations to the ships of a group."""
    if group.parts:
        join = both if group.pick is Pick.AND else either
        tests = ((part, related(relations, part)) for part in group.parts)
        return join(*(Not[Test](test) if part.denied else test for part, test in tests))
    noun, pick = group.noun, group.pick
    if noun.owner:
        # To touch any part of a ship is to touch the ship.
        whole = pick in (*INDEFINITE, *DEFINITE) and noun.claim == NOTHING and not noun.hits
        need(whole and relations[0] not in _BY_LENGTH, "squares are compared with a ship")
        owner = noun.owner
        return related(relations, owner._replace(pick=Pick.A) if owner.all else owner)
    others = noun.ships
    # "Longer than any other" is longer than them all.
    unequal = relations[0] in _BY_LENGTH[:2]
    if group.all or (unequal and pick is Pick.ANY and noun.claim.other):
        for three in (_BY_LENGTH, _BY_ROW, _BY_COLUMN):
            if relations[0] in three:
                return both(*(Not[Test](Related(r, others)) for r in three if r not in relations))
    if group.all and group.size and len(relations) == 1:
        return Related(relations[0], others, exactly(group.size))
    need(pick is not Pick.NUMBER or relations[0] not in _BY_ROW, "“over 3 ships” counts them")
    if pick in COUNTED and group.amounts != (NONE,):
        need(len(relations) == 1, "ships in either of two relations cannot be counted")
        return either(*(Related(relations[0], others, amount) for amount in group.amounts))
    need(pick in (*INDEFINITE, *DEFINITE, Pick.COUNT), "not a relation to some ships")
    some = either(*(Related(relation, others) for relation in relations))
    return Not(some) if group.amounts == (NONE,) else some


def by_length(degree: Degree, group: Group) -> Claim:
    """Being longer than, as long as, or twice as long as the ships of a group."""
    parts = group.parts or (group,)
    if any(part.noun.claim.adding >= Adding.TOTAL for part in parts) and not group.single:
        return Claim(versus=_against_all(degree, group))
    if degree in _MULTIPLES:
        return Claim(related((_MULTIPLES[degree],), group))
    if degree == Degree(degree.sign) != SAME and group.single:
        # Denied, so that a ship is at least as long as itself.
        return ~by_length(Degree(-degree.sign, strict=True), group)
    if degree == Degree(degree.sign, degree.strict):
        unequal = [Relation.LONGER if degree.sign > 0 else Relation.SHORTER] * (degree != SAME)
        return Claim(related((*unequal, *[Relation.AS_LONG] * (not degree.strict)), group))
    ships = group.noun.ships
    if not group.single:
        need(degree.sign and not group.parts, "which of them is compared?")
        need(group.all or group.pick in INDEFINITE, "which of them is compared?")
        # To outdo some ship is to outdo the shortest, and to outdo them all, the longest.
        need(not group.all, "the longest of the others is not known")
        ships = Ranked(degree.sign < 0, 1, ships)
    return Claim(versus=Versus(degree, (Length(ships),)))


def _against_all(degree: Degree, group: Group) -> Versus:
    noun = group.noun
    if not group.parts and not noun.ranks and (noun.claim.other or noun.ships == ANY):
        rest = bool(noun.claim.other) or degree == Degree(degree.sign, degree.strict)
        return Versus(degree, (Total(noun.ships),), own_included=rest)
    return Versus(degree, lengths_of(group))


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


def outdoes(ships: Test, versus: Versus, *, given: bool) -> Question:
    """Whether one of these ships, or the `given` one, compares so."""
    degree = versus.degree
    if versus.own_included:
        counted = conjuncts(versus.terms[0].test)
        among = ships.among if isinstance(ships, Ranked) else ships
        need(set(counted) <= {*conjuncts(among)}, "it may or may not be one of the others")
        degree = degree._replace(per=degree.per + degree.times)
    if not given:
        # A ship as long as all the rest is the longest.
        need(degree.sign or versus.own_included, "which ship is exactly so long?")
        ships = Ranked(False, 1, ships) if degree.sign < 0 else ships
    return of_ships_that_exist(compared(Length(ships), degree, added(versus.terms)))


def outdo_together(group: Group, claim: Claim) -> Question:
    """Whether the ships of a group, added up, compare so with one ship or some others."""
    degree, terms = _length_claimed(claim)
    noun = (group.parts or (group,))[-1].noun
    if noun.claim.other and not group.parts:
        need(
            len(terms) == 1 and isinstance(terms[0], Length) and noun.ships == ANY,
            "other than which?",
        )
        degree = degree._replace(times=degree.times + degree.per)
    return of_ships_that_exist(compared(added(lengths_of(group)), degree, added(terms)))


def _length_claimed(claim: Claim) -> tuple[Degree, tuple[Term, ...]]:
    match claim.test, claim.versus:
        case And(()), Versus(degree, terms, False):
            return degree, terms
        case Related(relation, other, amount), None if (
            relation in _DEGREES and amount == SOME and other != ANY
        ):
            return _DEGREES[relation], (Length(other),)
        case Not(Related(Relation.LONGER | Relation.SHORTER as relation, other, amount)), None if (
            amount == SOME and other != ANY
        ):
            return Degree(-_DEGREES[relation].sign), (Length(other),)
    raise Nonsense("ships together can only be compared by length")


def of_ships_that_exist(question: Question) -> Question:
    """A question about the second longest ship is answered no where there is only one."""
    ranks = [node for node in walk(question) if isinstance(node, Ranked) and node.rank > 1]
    last = max(ranks, key=lambda each: each.rank, default=None)
    return both(Count(Ships(last.among), Amount(last.rank)), question) if last else question
