"""One group of ships, and a claim about it. Each function lists rival meanings."""

from battleship.intel.context import Setting
from battleship.intel.english.meaning import together
from battleship.intel.english.meaning.numbers import MORE, added, compared, counted
from battleship.intel.english.meaning.phrases import (
    CONTACT,
    COUNTED,
    DEFINITE,
    FLEET,
    INDEFINITE,
    NOTHING,
    Adding,
    Claim,
    Degree,
    Group,
    It,
    Noun,
    Pick,
    Share,
    has,
)
from battleship.intel.english.meaning.places import entirely
from battleship.intel.english.meaning.relations import (
    lengths_of,
    of_ships_that_exist,
    outdo_together,
    outdoes,
)
from battleship.intel.english.meaning.squares import of_squares, stands_for_its_ship
from battleship.intel.english.meaning.topics import Topic, contradicts, topics
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both, conjuncts, either, is_given, or_itself
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    UNTOUCHED,
    Count,
    Every,
    Has,
    In,
    Most,
    Named,
    Not,
    Or,
    Part,
    Question,
    Related,
    Ships,
    Test,
    Total,
    Trait,
    exactly,
    walk,
)


def say(setting: Setting, group: Group, claim: Claim) -> list[Question]:
    noun = group.noun
    if noun.owner:
        if stands_for_its_ship(group, noun.owner, claim):
            return say(setting, _as_subject(group, noun.owner), claim)
        if claim.share:
            return _floated(setting, group, claim)
        return of_squares(setting.board, group, noun.owner, claim)
    need(claim.filled is None and noun.claim.filled is None, "only squares hold water or ships")
    if claim.share:
        return _floated(setting, group, claim)
    if (
        group.all
        and is_added(group, claim)
        and claim.topics == {Topic.RELATION}
        and not claim.mutual
    ):
        return [outdo_together(group, claim)]
    group, claim = _settled(group, claim)
    if summed := _summed(setting, group, claim):
        return summed
    questions = _of_ships(group, claim)
    if group.size is None or group.amounts[0].high == 0 or _is_known(setting, group):
        return questions
    # "Both" are two, and so are "either of the two".
    return [both(Count(Ships(group.noun.ships), exactly(group.size)), q) for q in questions]


def is_added(group: Group, claim: Claim) -> bool:
    """Whether the words say that the ships are taken together. A plain "fleet" does not."""
    noun = (group.parts or (group,))[-1].noun
    return max(claim.adding, 0 if group == FLEET else noun.claim.adding) >= Adding.TOTAL


def _as_subject(squares: Group, owner: Group) -> Group:
    some = squares.pick in INDEFINITE and owner.all
    return owner._replace(pick=Pick.ANY) if some else owner


def _is_known(setting: Setting, group: Group) -> bool:
    """Whether the rules already say that there are so many."""
    test = group.noun.claim.test
    if group.noun.ranks:
        return len(group.noun.ranks) == group.size
    if isinstance(test, Or) and all(isinstance(part, Named) for part in test.parts):
        return len(test.parts) == group.size
    return test == ANY and len(setting.lengths) == group.size


def _floated(setting: Setting, group: Group, claim: Claim) -> list[Question]:
    """ "They are all vertical", "it is mostly in the top half"."""
    share, claim = claim.share, claim._replace(share=None)
    if share is Share.NOT_ALL:
        return [Not(q) for q in _floated(setting, group, claim._replace(share=Share.ALL))]
    pick, degree = (Pick.SHARE, share) if isinstance(share, Degree) else (Pick.EVERY, MORE)
    if not group.noun.plural and (group.single or group.pick in INDEFINITE):
        need(share is not Share.EACH, "one ship is not “each”")
        return say(setting, Group(pick, Noun(plural=True, owner=group), degree=degree), claim)
    if group.all or group.pick is Pick.BARE:
        one_by_one = group.saying(group.noun.claim._replace(adding=0))
        claim = claim._replace(adding=0) if share is Share.EACH else claim
        return say(setting, one_by_one._replace(pick=pick, degree=degree), claim)
    need(pick is Pick.EVERY and group.pick in COUNTED, "two quantities")
    return say(setting, group, claim)


def _settled(group: Group, claim: Claim) -> tuple[Group, Claim]:
    """With "apart from", "another", "the last" and "a whole" made plain tests."""
    said = group.noun.claim
    among = both(said.among, claim.among)
    need(among == ANY or not group.single or group.noun.ranks, "one ship cannot be narrowed")
    test = both(said.test, among, AFLOAT if said.final else ANY)
    if said.other and among == ANY:
        compares = [part for part in conjuncts(both(test, claim.test)) if _compares(part)]
        if not compares and not claim.versus:
            test = both(test, UNTOUCHED)
        elif group.all and isinstance(claim.test, Related):
            test = both(test, Not(claim.test.other))
    said = said._replace(test=test, among=ANY, other=None, final=None, whole=None)
    claim = claim._replace(among=ANY)
    if group.noun.claim.whole:
        if claim.test in (Trait.HIT, Trait.SUNK) or said.test is Trait.SUNK:
            claim = claim._replace(test=Trait.SUNK)
        elif Topic.PLACE in claim.topics:
            claim = entirely(claim)
        else:
            said = entirely(said)
    return group.saying(said), claim


def _compares(test: Test) -> bool:
    """Whether it names a ship for "another" to differ from."""
    match test:
        case Related(_, other) | Not(Related(_, other)):
            return any(map(is_one_ship, walk(other)))
        case Not(part):
            return is_one_ship(part) or part is Trait.HIT
        case Or(parts):
            return all(map(_compares, parts))
    return False


def is_one_ship(test: object) -> bool:
    return is_given(test) or isinstance(test, It)


def _summed(setting: Setting, group: Group, claim: Claim) -> list[Question]:
    """ "Your ships cover 12 squares" is about them all together."""
    noun, adding = group.noun, max(group.noun.claim.adding, claim.adding)
    if isinstance(claim.test, Not) and topics(claim.test) == {Topic.SIZE}:
        return [Not(q) for q in _summed(setting, group, ~claim)]
    size = both(claim.test, has(claim.number) if claim.number else ANY)
    options = size.parts if isinstance(size, Or) else (size,)
    sizes = [option for option in options if isinstance(option, Has)]
    if len(sizes) < len(options) or not (group.all or (group.pick is Pick.BARE and noun.plural)):
        sized = Topic.SIZE in claim.topics or (noun.modified and Topic.SIZE in noun.claim.topics)
        need(group.single or group.all or adding < Adding.TOTAL or not sized, "which are added?")
        need(adding < Adding.TOGETHER, "together, but nothing is added")
        return []
    first = sizes[0]
    plain = first.place is None and first.part is Part.ALL
    measure = added(lengths_of(group)) if plain else Total(noun.ships, first.part, first.place)
    total = counted(measure, tuple(each.amount for each in sizes))
    total = of_ships_that_exist(total) if noun.ranks else total
    too_long = max(first.amount.low, first.amount.high or 0) > setting.max_length
    if claim.number and claim.adding < Adding.COVER and adding == Adding.TOTAL and not too_long:
        return [counted(Ships(noun.ships), claim.number), total]  # "your fleet is over 4"
    if adding >= Adding.TOTAL or (too_long and plain and noun.plural):
        return [total]
    if group.pick not in DEFINITE or not adding:
        return []
    return [total] if adding == Adding.COVER or not plain else [total, Every(noun.ships, size)]


def _of_ships(group: Group, claim: Claim) -> list[Question]:
    noun, said = group.noun, group.noun.claim
    if claim.sole or said.sole:
        ships = noun.ranked(said._replace(sole=None).as_test())
        test = claim._replace(sole=None).as_test()
        need(group.single, "only one ship is “the only”")
        some = Count(Ships(both(ships, test)))
        return [both(some, Count(Ships(test), exactly(1))) if claim.sole else some]
    if versus := claim.versus or said.versus:
        ships = noun.ranked(said._replace(versus=None).as_test())
        need(group.single or group.pick in INDEFINITE, "only one ship is weighed against others")
        need(claim._replace(versus=None, adding=0) == NOTHING, "two things are said of its length")
        return [outdoes(ships, versus, given=group.single)]
    if claim.mutual and group.all and claim.test == ANY:
        return [of_ships_that_exist(together.of_all(group, noun.ships, claim.mutual))]
    mutual = claim.mutual or said.mutual
    if mutual and not mutual.denied and group.pick in (*INDEFINITE, *COUNTED):
        ships = noun.ranked(said._replace(mutual=None).as_test())
        ships = (Claim(ships) & Claim(claim._replace(mutual=None).as_test())).test
        return together.of_some(group, ships, mutual)
    need(not mutual or mutual.relation in CONTACT, "alike, but to what?")
    return _quantified(group, noun.ships, claim.as_test())


def _quantified(group: Group, ships: Test, claim: Test) -> list[Question]:
    pick = group.pick
    need(pick in (Pick.EVERY, Pick.SHARE) or not contradicts(both(ships, claim)), "no ship is both")
    passing = Ships(both(ships, or_itself(ships, claim) if group.single else claim))
    failing = Ships(both(ships, Not(claim)))
    if pick in (*INDEFINITE, *COUNTED) or group.single:
        return [counted(passing, group.amounts)]
    need(claim != ANY and pick is not Pick.VERSUS, "nothing is said of the ships")
    if pick is Pick.ALL_BUT:
        return [counted(failing, group.amounts)]
    if pick is Pick.ONLY:
        need(ships != ANY, "only which ships?")
        every = Every(claim, ships)
        return [every if group.noun.plural else both(Count(passing), every)]
    if pick is Pick.SHARE:
        return [
            Most(ships, claim) if group.degree == MORE else compared(passing, group.degree, failing)
        ]
    # "Are your ships in row 3?" may well mean any of them.
    loose = pick in DEFINITE and isinstance(claim, In) and not claim.wholly
    return [Every(ships, claim), *[Count(passing)] * loose]


def any_of(groups: tuple[Group, ...]) -> Test:
    return either(*(group.noun.ships for group in groups))
