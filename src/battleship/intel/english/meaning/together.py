"""What ships are to one another: "two are touching", "all are the same length"."""

from itertools import combinations

from battleship.intel.english.meaning.numbers import counted
from battleship.intel.english.meaning.phrases import (
    CONTACT,
    COUNTED,
    DEFINITE,
    INDEFINITE,
    Group,
    Mutual,
    Pick,
)
from battleship.intel.english.parser.chart import need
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

UNLIKE = Relation.LONGER
"""Of two ships of different lengths, one is longer."""


def of_some(group: Group, ships: Test, mutual: Mutual) -> list[Question]:
    """Some number of these ships are so to one another."""
    relation, (amount, *more) = mutual.relation, group.amounts
    need(group.pick in (*INDEFINITE, *COUNTED) and not mutual.denied, "alike, but to what?")
    paired = both(ships, Related(relation, ships))
    alone = both(ships, Related(relation, ANY))
    # "Two ships are alike" asks for a pair, however many more there are.
    if amount == (exactly(2) if group.pick is Pick.NUMBER else Amount(2)) and not more:
        if mutual.stated or group.pick is Pick.NUMBER or ships == ANY:
            return [Count(Ships(paired))]
        return [Count(Ships(paired)), Count(Ships(alone), amount)]
    if amount in (SOME, NONE) and not more:
        if mutual.stated or group.size == 2:
            return [Count(Ships(paired), amount)]
        return [Count(Ships(each), amount) for each in (alone, paired)[: 1 + group.noun.plural]]
    if relation in CONTACT:
        return [counted(Ships(paired if mutual.stated else alone), group.amounts)]
    need(not more and amount.step == 1 and amount.low > 1, "too few to be alike")
    if relation is UNLIKE:
        return [Count(Lengths(ships), each) for each in _or_more(group, amount)]
    need(relation in (Relation.AS_LONG, Relation.PARALLEL), "only two can be so")
    others = Amount(amount.low - 1, amount.high and amount.high - 1)
    return [
        Count(Ships(both(ships, Related(relation, ships, each))))
        for each in _or_more(group, others)
    ]


def _or_more(group: Group, amount: Amount) -> list[Amount]:
    """ "Three of a length" may allow a fourth."""
    return [amount, Amount(amount.low)] if group.pick is Pick.NUMBER else [amount]


def of_all(group: Group, ships: Test, mutual: Mutual) -> Question:
    """All these ships are so to one another."""
    relation = mutual.relation
    some = Count(Ships(both(ships, Related(relation, ships))))
    if mutual.denied:
        if relation in CONTACT:
            others = ships if mutual.stated else ANY
            return Count(Ships(both(ships, Related(relation, others))), NONE)
        return Not(of_all(group, ships, mutual._replace(denied=False)))
    if relation is Relation.AS_LONG:
        return Count(Lengths(ships), Amount(0, 1))
    if relation is UNLIKE:
        return Count(Ships(both(ships, Related(Relation.AS_LONG, ships))), NONE)
    if relation is Relation.PARALLEL:
        return either(Every(ships, Trait.HORIZONTAL), Every(ships, Trait.VERTICAL))
    two = group.size == 2 or len(group.noun.ranks) == 2
    if two or (group.pick in DEFINITE and relation in (*CONTACT, Relation.CROSSWISE)):
        return some
    need(relation in CONTACT, "only two can be so")
    return Every(ships, Related(relation, ships if mutual.stated else ANY))


def pairwise(parts: tuple[Group, ...], mutual: Mutual) -> Question:
    """ "The cruiser and the submarine are parallel"."""
    need(all(part.single or part.pick in INDEFINITE for part in parts), "not single ships")
    need(len(parts) == 2 or mutual.relation not in CONTACT, "which of them touch?")
    relations = [mutual.relation, *[Relation.SHORTER] * (mutual.relation is UNLIKE)]
    pairs = combinations((part.noun.ships for part in parts), 2)
    alike: Question = both(
        *(
            Count(Ships(both(one, either(*(or_itself(one, Related(r, other)) for r in relations)))))
            for one, other in pairs
        )
    )
    return Not(alike) if mutual.denied else alike
