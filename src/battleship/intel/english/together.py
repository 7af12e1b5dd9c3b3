"""What ships are to one another: "two are touching", "all are the same length"."""

from itertools import combinations

from battleship.intel.english.senses import (
    CONTACT,
    DEFINITE,
    INDEFINITE,
    Group,
    Kind,
    Mark,
    Mutual,
    holds,
    sift,
    without,
)
from battleship.intel.english.tally import counted
from battleship.intel.logic import both, either, or_itself
from battleship.intel.tree import (
    ANY,
    NONE,
    SOME,
    Amount,
    Count,
    Every,
    Lengths,
    Not,
    Question,
    Related,
    Relation,
    Ships,
    Test,
    Trait,
    exactly,
)

_PAIR = ((exactly(2),), (Amount(2),))
_UNSAID = (Mark.UNSAID, Mark.THEM)


def mutually(group: Group, claim: Test) -> list[Question] | None:
    """None if the ships are not said to be anything to one another."""
    kind, noun = group.kind, group.noun
    every = kind is Kind.EVERY or (kind in DEFINITE and noun.plural)
    if every:
        ships = without(noun.ships, *_UNSAID)
        if isinstance(claim, Not) and isinstance(claim.part, Mutual):
            return (
                [Not(each) for each in _of_all(group, ships, claim.part)]
                if kind in DEFINITE
                else None
            )
        return _of_all(group, ships, claim) if isinstance(claim, Mutual) else None
    found, rest = sift(both(noun.ships, claim), lambda part: isinstance(part, Mutual))
    if len(found) != 1 or not isinstance(mutual := found[0], Mutual) or group.single:
        return None
    if kind not in (*INDEFINITE, Kind.NUMBER, Kind.COUNT):
        return None
    ships = without(rest, Mark.PAIR, *_UNSAID)
    paired = both(ships, Related(mutual.relation, ships))
    # "Two ships are alike" asks for a pair, however many more there are.
    pair = group.amounts in _PAIR[kind is Kind.COUNT :]
    if pair or group.amounts in ((SOME,), (NONE,)):
        amount = NONE if group.amounts == (NONE,) else SOME
        alone = Count(Ships(both(ships, Related(mutual.relation, ANY))), amount)
        if mutual.stated or holds(rest, Mark.PAIR) or (pair and kind is Kind.NUMBER):
            return [Count(Ships(paired), amount)]
        if pair:
            return (
                [Count(Ships(paired)), counted(alone.measure, group.amounts)]
                if ships != ANY
                else [alone]
            )
        return [alone, Count(Ships(paired), amount)] if noun.plural else [alone]
    if mutual.relation in CONTACT:
        touching = paired if mutual.stated else both(ships, Related(mutual.relation, ANY))
        return [counted(Ships(touching), group.amounts)]
    return _so_many_alike(group, ships, mutual.relation)


def _so_many_alike(group: Group, ships: Test, relation: Relation) -> list[Question]:
    (amount, *more) = group.amounts
    if more or amount.step != 1 or amount.low < 2:
        return []
    if relation is Relation.LONGER:
        return [Count(Lengths(ships), Amount(amount.low))] if amount.high is None else []
    if relation not in (Relation.AS_LONG, Relation.PARALLEL):
        return []
    others = [Amount(amount.low - 1, amount.high and amount.high - 1)]
    if group.kind is Kind.NUMBER:
        others.append(Amount(amount.low - 1))
    return [Count(Ships(both(ships, Related(relation, ships, each)))) for each in others]


def _of_all(group: Group, ships: Test, mutual: Mutual) -> list[Question]:
    relation = mutual.relation
    two = group.amounts == (exactly(2),) or len(group.noun.ranks) == 2
    if relation is Relation.AS_LONG:
        return [Count(Lengths(ships), Amount(0, 1))]
    if relation is Relation.LONGER:
        return [Count(Ships(both(ships, Related(Relation.AS_LONG, ships))), NONE)]
    if relation is Relation.PARALLEL:
        return [either(Every(ships, Trait.HORIZONTAL), Every(ships, Trait.VERTICAL))]
    some = Count(Ships(both(ships, Related(relation, ships))))
    if two or (group.kind in DEFINITE and relation in (*CONTACT, Relation.CROSSWISE)):
        return [some]
    if relation in CONTACT:
        return [Every(ships, Related(relation, ships if mutual.stated else ANY))]
    return []


def pairwise(parts: tuple[Group, ...], mutual: Mutual) -> list[Question]:
    """ "The cruiser and the submarine are parallel"."""
    single = all(part.single or (part.kind in INDEFINITE and not part.noun.owner) for part in parts)
    if not single or (len(parts) > 2 and mutual.relation in CONTACT):
        return []
    relations = [mutual.relation, *[Relation.SHORTER] * (mutual.relation is Relation.LONGER)]
    ships = [without(part.noun.ships, Mark.OTHER) for part in parts]
    each = (
        Count(
            Ships(both(one, either(*(or_itself(one, Related(each, other)) for each in relations))))
        )
        for one, other in combinations(ships, 2)
    )
    return [both(*each)]
