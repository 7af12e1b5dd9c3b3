"""What ships are to one another: "two are touching", "all are the same length"."""

from itertools import combinations

from battleship.intel import tree
from battleship.intel.english.meaning.claims import CONTACT, UNLIKE, Mutual
from battleship.intel.english.meaning.groups import Group, Pick
from battleship.intel.english.meaning.numbers import counted, there_are
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both, either, or_itself
from battleship.intel.tree import ANY, NONE, Amount, Count, Every, Question, Related, Relation, Test


def of_some(group: Group, ships: Test, mutual: Mutual) -> list[Question]:
    """Some number of these ships are so to one another."""
    relation, (amount, *more) = mutual.relation, group.amounts
    paired, alone = (both(ships, Related(relation, others)) for others in (ships, ANY))
    bare = group.pick is Pick.NUMBER
    # "Two ships are alike" asks for a pair, however many more there are.
    if amount == Amount(2, 2 if bare else None) and not more:
        sure = mutual.stated or bare or ships == ANY
        return [there_are(paired), *[there_are(alone, amount=amount)] * (not sure)]
    if amount in (tree.SOME, NONE) and not more:
        sure = mutual.stated or group.size == 2
        rivals = [paired] if sure else [alone, paired][: 1 + group.noun.plural]
        return [there_are(each, amount=amount) for each in rivals]
    if relation in CONTACT:
        return [counted(tree.Ships(paired if mutual.stated else alone), group.amounts)]
    need(not more and amount.step == 1 and amount.low > 1, "too few to be alike")
    amounts = [amount, *[Amount(amount.low)] * bare]  # "Three of a length" may allow a fourth.
    if relation is UNLIKE:
        return [Count(tree.Lengths(ships), each) for each in amounts]
    need(relation in (Relation.AS_LONG, Relation.PARALLEL), "only two can be so")
    fellows = (Amount(each.low - 1, each.high and each.high - 1) for each in amounts)
    return [there_are(ships, Related(relation, ships, each)) for each in fellows]


def of_all(group: Group, ships: Test, mutual: Mutual) -> Question:
    """All these ships are so to one another."""
    relation = mutual.relation
    related = Related(relation, ships if mutual.stated else ANY)
    if mutual.denied and relation in CONTACT:
        return there_are(ships, related, amount=NONE)
    if mutual.denied:
        return tree.Not(of_all(group, ships, mutual._replace(denied=False)))
    if relation is Relation.AS_LONG:
        return Count(tree.Lengths(ships), Amount(0, 1))
    if relation is UNLIKE:
        return there_are(ships, Related(Relation.AS_LONG, ships), amount=NONE)
    if relation is Relation.PARALLEL:
        return either(Every(ships, tree.Trait.HORIZONTAL), Every(ships, tree.Trait.VERTICAL))
    two = group.size == 2 or len(group.noun.ranks) == 2
    if two or (group.definite and relation in (*CONTACT, Relation.CROSSWISE)):
        return there_are(ships, Related(relation, ships))
    need(relation in CONTACT, "only two can be so")
    return Every(ships, related)


def pairwise(parts: tuple[Group, ...], mutual: Mutual) -> Question:
    """ "The cruiser and the submarine are parallel"."""
    need(all(part.single or part.indefinite for part in parts), "not single ships")
    need(len(parts) == 2 or mutual.relation not in CONTACT, "which of them touch?")
    relations = [mutual.relation, *[Relation.SHORTER] * (mutual.relation is UNLIKE)]
    alike = [
        there_are(one, either(*(or_itself(one, Related(each, other)) for each in relations)))
        for one, other in combinations((part.noun.ships for part in parts), 2)
    ]
    return tree.Not(both(*alike)) if mutual.denied else both(*alike)
