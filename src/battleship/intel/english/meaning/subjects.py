"""One group of ships, and a claim about it. Each function lists rival meanings."""

from battleship.intel import tree
from battleship.intel.context import Setting
from battleship.intel.english.meaning import lengths, together
from battleship.intel.english.meaning.claims import CONTACT, NOTHING, UNLIKE, Claim, Share
from battleship.intel.english.meaning.groups import FLEET, Group, It, Pick, is_one_ship
from battleship.intel.english.meaning.numbers import MORE, Degree, compared, counted, there_are
from battleship.intel.english.meaning.places import entirely
from battleship.intel.english.meaning.squares import of_squares, stands_for_its_ship
from battleship.intel.english.meaning.topics import Topic, contradicts
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both, conjuncts, or_itself
from battleship.intel.tree import ANY, Every, Not, Question, Related, Ships, Test, Trait, exactly


def say(setting: Setting, group: Group, claim: Claim) -> list[Question]:
    noun, owner = group.noun, group.noun.owner
    if owner and stands_for_its_ship(group, owner, claim):
        some = group.indefinite and owner.all
        return say(setting, owner.picked(Pick.ANY) if some else owner, claim)
    need(owner or claim.filled is noun.claim.filled is None, "only squares hold water or ships")
    if claim.share:
        return _floated(setting, group, claim)
    if owner:
        return of_squares(setting.board, group, owner, claim)
    compares = claim.topics == {Topic.RELATION} and not claim.mutual
    if group.all and compares and lengths.is_added(group, claim):
        return [lengths.added_up(group, claim)]
    if rivals := _like_it(setting, group, claim):
        return rivals
    group, claim = _settled(group, claim)
    if summed := lengths.summed(setting, group, claim):
        return summed
    questions = _of_ships(group, claim)
    if group.size is None or group.none or _is_known(setting, group):
        return questions
    # "Both" are two, and so are "either of the two".
    return [both(there_are(group.noun.ships, amount=exactly(group.size)), q) for q in questions]


def _like_it(setting: Setting, group: Group, claim: Claim) -> list[Question]:
    """One ship that is "in the same row" is in that of the ship hit last."""
    mutual, noun = claim.mutual or group.noun.claim.mutual, group.noun
    if (
        not (mutual and group.indefinite)
        or noun.plural
        or mutual.denied
        or mutual.relation is UNLIKE
    ):
        return []
    if mutual.relation in CONTACT and not noun.claim.other:
        return []
    like = claim._replace(mutual=None).also(Related(mutual.relation, It()))
    return say(setting, group.but(mutual=None), like)


def _is_known(setting: Setting, group: Group) -> bool:
    """Whether the rules already say that there are so many."""
    test = group.noun.claim.test
    if group.noun.ranks:
        return len(group.noun.ranks) == group.size
    if isinstance(test, tree.Or) and all(isinstance(part, tree.Named) for part in test.parts):
        return len(test.parts) == group.size
    return test == ANY and len(setting.lengths) == group.size


def _floated(setting: Setting, group: Group, claim: Claim) -> list[Question]:
    """ "They are all vertical", "it is mostly in the top half"."""
    share, claim = claim.share, claim._replace(share=None)
    if share is Share.NOT_ALL:
        return [Not(q) for q in _floated(setting, group, claim._replace(share=Share.ALL))]
    pick, degree = (Pick.SHARE, share) if isinstance(share, Degree) else (Pick.EVERY, MORE)
    if not group.noun.plural and (group.single or group.indefinite):
        need(share is not Share.EACH, "one ship is not “each”")
        return say(setting, Group(pick, group.squares(), degree=degree), claim)
    if group.all or group.pick is Pick.BARE:
        claim = claim._replace(adding=0) if share is Share.EACH else claim
        return say(setting, group.but(adding=0)._replace(pick=pick, degree=degree), claim)
    need(pick is Pick.EVERY and group.counted, "two quantities")
    return say(setting, group, claim)


def _settled(group: Group, claim: Claim) -> tuple[Group, Claim]:
    """With "apart from", "another", "the last" and "a whole" made plain tests."""
    said = group.noun.claim
    if not (said.other or said.final or said.whole) and said.among == claim.among == ANY:
        return group, claim
    among = both(said.among, claim.among)
    need(among == ANY or not group.single or group.noun.ranks, "one ship cannot be narrowed")
    test = both(said.test, among, tree.AFLOAT if said.final else ANY)
    if said.other and among == ANY:
        if not (any(map(_compares, conjuncts(both(test, claim.test)))) or claim.versus):
            test = both(test, tree.UNTOUCHED)
        elif group.all and isinstance(claim.test, Related):
            test = both(test, Not(claim.test.other))
    group = group.but(test=test, among=ANY, other=None, final=None, whole=None)
    claim = claim._replace(among=ANY)
    if not said.whole:
        return group, claim
    if claim.test in (Trait.HIT, Trait.SUNK) or test is Trait.SUNK:
        return group, claim._replace(test=Trait.SUNK)
    if Topic.PLACE in claim.topics:
        return group, entirely(claim)
    return group.saying(entirely(group.noun.claim)), claim


def _compares(test: Test) -> bool:
    """Whether it names a ship for "another" to differ from."""
    match test:
        case Related(_, other) | Not(Related(_, other)):
            return any(map(is_one_ship, tree.walk(other)))
        case Not(part):
            return is_one_ship(part) or part is Trait.HIT
    return isinstance(test, tree.Or) and all(map(_compares, test.parts))


def _of_ships(group: Group, claim: Claim) -> list[Question]:
    noun, said = group.noun, group.noun.claim
    if claim.sole or said.sole:
        need(group.single, "only one ship is “the only”")
        ships, test = noun.but(sole=None).ships, claim._replace(sole=None).as_test()
        alone = there_are(test if claim.sole else ships, amount=exactly(1))
        return [both(there_are(ships, test), alone)]
    if versus := claim.versus or said.versus:
        need(group.single or group.indefinite, "only one ship is weighed against others")
        need(claim._replace(versus=None, adding=0) == NOTHING, "two things are said of its length")
        return [lengths.outdoes(noun.but(versus=None).ships, versus, given=group.single)]
    if claim.mutual and group.all and claim.test == ANY:
        return [lengths.of_ships_that_exist(together.of_all(group, noun.ships, claim.mutual))]
    mutual = claim.mutual or said.mutual
    if mutual and not mutual.denied and (group.indefinite or group.counted):
        alike = Claim(noun.but(mutual=None).ships).also(claim._replace(mutual=None).as_test())
        return together.of_some(group, alike.test, mutual)
    need(not mutual or mutual.relation in CONTACT, "alike, but to what?")
    return _quantified(group, noun.ships, claim.as_test())


def _quantified(group: Group, ships: Test, claim: Test) -> list[Question]:
    pick = group.pick
    need(pick in (Pick.EVERY, Pick.SHARE) or not contradicts(both(ships, claim)), "no ship is both")
    passing = Ships(both(ships, or_itself(ships, claim) if group.single else claim))
    if group.indefinite or group.counted or group.single:
        return [counted(passing, group.amounts)]
    need(claim != ANY and pick is not Pick.VERSUS, "nothing is said of the ships")
    failing = Ships(both(ships, Not(claim)))
    if pick is Pick.ALL_BUT:
        return [counted(failing, group.amounts)]
    if pick is Pick.ONLY:
        need(ships != ANY, "only which ships?")
        return [both(*[tree.Count(passing)] * (not group.noun.plural), Every(claim, ships))]
    if pick is Pick.SHARE:
        most = group.degree == MORE
        return [tree.Most(ships, claim) if most else compared(passing, group.degree, failing)]
    # "Are your ships in row 3?" may well mean any of them.
    loose = (group.definite or group == FLEET) and isinstance(claim, tree.In) and not claim.wholly
    return [Every(ships, claim), *[tree.Count(passing)] * loose]
