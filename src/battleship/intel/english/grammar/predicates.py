"""Qualities denied and joined, as what is said of a subject or what describes a noun."""

from collections.abc import Iterable
from functools import reduce
from operator import and_

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.meaning import claims, doubts
from battleship.intel.english.meaning.claims import LEFT, NOTHING, Adding, Claim, Share, one_of
from battleship.intel.english.meaning.groups import IT, Group, Pick
from battleship.intel.english.meaning.numbers import MORE, share
from battleship.intel.english.meaning.places import beside, within
from battleship.intel.english.meaning.references import groupings
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.logic import conjuncts, either
from battleship.intel.tree import ANY, Not, Related, Trait

_OPPOSITES = [{claims.HORIZONTAL, claims.VERTICAL}, {claims.HIT, claims.UNFOUND}]
_OPPOSITES += [{claims.SUNK, LEFT}, {claims.SUNK, claims.DAMAGED}]
_VERB = "[AUX | 's] [is] [there]"

Tail = tuple[tuple[bool, Claim], ...]
"""Claims, and the joint before each: True is "and", False is "or"."""

means(
    claim={
        "still [is] <claim>": LEFT,
        "NOT both <one:term> and <other:term>": lambda one, other: ~(one & other),
        "neither <term> <choices>": lambda term, choices: ~one_of(term, choices),
    },
    finite={"still [is] <finite>": LEFT},
    naming={
        "[a] <count-pronoun> [number]": lambda count: Claim(number=count.amounts),
        "one of <object+definite>": lambda object: Claim(object.noun.ships),
        "IDIOM: a hit": doubts.ambiguous(LEFT, Claim(filled=True), claims.HIT),
    },
    joint={"and/but/yet/plus [THAT] [is | do | have] [is]": True, "or [else] [is | do]": False},
    tail={"<joint> <term> [<tail>]": lambda joint, term, tail=(): ((joint, term), *tail)},
    aside={
        "LOOSE: <contact>": lambda contact: Claim(contact=contact),
        "TERSE: IN_ALL": Claim(adding=Adding.TOTAL),
        "TERSE: TOGETHER": Claim(adding=Adding.TOGETHER),
        "including [the | any] sunk [ships | ones] [too] | OFBOARD | in THE fleet "
        '| "(" any [ship | part | one] [at all] ")" | , any ship': NOTHING,
        'IDIOM: (, | "(" | whether) sunk/hit/damaged/found/afloat or not/otherwise': NOTHING,
    },
    modifier={
        "TERSE: <bound>": lambda bound: Claim(bound=bound),
        "TERSE: [out] there | placed | hide | exist "
        "| [THAT] YOU [have] have/placed/hide/use/choose": NOTHING,
    },
    float={
        "all": Claim(share=Share.ALL),
        "[the] both | each": Claim(share=Share.EACH),
        "NOT all/both": Claim(share=Share.NOT_ALL),
        "mostly | mainly | largely": Claim(share=MORE),
        "TERSE: <multiple>": lambda multiple: Claim(share=share(multiple)),  # "more than half sunk"
    },
    predicate={
        "TERSE: <finite_chain> each/apiece": Claim(share=Share.EACH),
        "TERSE: is there | exist": NOTHING,
    },
)
joins("claim", '<quality> | <my_deed> | "(" <predicate> ")"')
joins("claim", "LIE (so [that] | such that | in such a way that) it/they [is | do] <claim>")
joins("claim", "TERSE: even <lying>")
joins("finite", "LOOSE: <naming>")
joins("term", "<claim>", "TERSE: <finite>")
joins("chain", "<claim>")
joins("finite_chain", "<finite> | <chain>")
joins("modifier", '<chain> | <aside> | <relative> | "(" <relative> ")"', "LOOSE: , <own_squares>")
joins("modifiers", "<modifier>")
joins("predicate", f"{_VERB} <finite_chain> | [is] <aside> <predicate>")
joins("predicate", "LOOSE: [is] <numeral_place>", "IDIOM: [is] found <placement>")
joins("predicate", "TERSE: [is | do | LIE] <float> <predicate> | equal to <directed>")


@rule("claim", "(NOT | non | no longer) [even] [is] <claim> | <claim:untrue>")
@rule("claim", "LOOSE: no [is] <claim:directed> | without <claim:lying>")
@rule("finite", "NOT <claim:finite>")
def _denied(claim: Claim) -> Claim:
    return ~claim


@rule("claim", "IDIOM: <first:quality> OR_RATHER <second:quality>")
def _corrected(first: Claim, second: Claim) -> Claim:
    need(first.topics == second.topics, "not a correction")
    return second


@rule("claim", "IDIOM: either <term> <choices>")
@rule("choices", "or/nor <term> [<choices>]")
def _either(term: Claim, choices: Claim | None = None) -> Claim:
    return term if choices is None else one_of(term, choices)


@rule("naming", "<group:object>")
def _being(group: Group) -> Claim:
    """What follows "is" in "is it the carrier?" and "are they rowboats?"."""
    if group.parts:
        named = [~_being(part) if part.denied else _being(part) for part in group.parts]
        need(group.pick is Pick.OR or any(p.denied for p in group.parts), "one ship is not two")
        return one_of(*named) if group.pick is Pick.OR else reduce(and_, named)
    noun, said = group.noun, group.noun.claim
    if noun.owner:
        need(group.indefinite and said == NOTHING and not noun.hits, "a ship is not squares")
        return Claim(filled=True) if noun.owner.noun.ships == ANY else _being(noun.owner)
    need((group.indefinite or group.definite) and group != IT and not noun.them, "no description")
    need(not (said.other or (noun.modified and group.pick in (Pick.ANY, Pick.BARE))), "a subject")
    need(len(noun.ranks) < 2, "one ship is not the longest two")
    if said.final or said.sole:
        return said._replace(final=None, sole=True) & (LEFT if said.final else NOTHING)
    # "Is three a ship in row 1?" is a slip for "is there".
    need(group.pick is not Pick.A or said.topics != {Topic.PLACE}, "a ship is no kind of ship")
    return Claim(noun.ships) if noun.ships != ANY else Claim(filled=True)


@rule("chain", "[both] <first:claim> <tail>")
@rule("finite_chain", "[both] <first:finite> <tail>")
def _chain(setting: Setting, first: Claim, tail: Tail) -> Claim | list[Claim] | Doubt:
    joints, rest = zip(*tail, strict=True)
    if all(joints):
        need(first.number or not any(item.number for item in rest), "a number, but of what?")
        return reduce(and_, rest, first)
    unlike = [item for item in rest if item.topics != first.topics]
    need(all(bool(item.number) == bool(first.number) for item in unlike), "a number, but of what?")
    test, *others = (item.as_test() for item in (first, *rest))
    if any(joints):
        return [Claim(each) for each in groupings([test, *others], joints)]
    if are_opposite(setting, (first, *rest)):
        return doubts.choice(first, *rest)
    found = Claim(either(test, *others), loose=bool(unlike) or None)
    if isinstance(test, Not) and first != LEFT and not any(isinstance(t, Not) for t in others):
        # "Not hit or sunk" is neither.
        return [~Claim(either(test.part, *others)), *[found] * bool(unlike)]
    return found


def are_opposite(setting: Setting, sides: Iterable[Claim]) -> bool:
    """Whether "or" between them offers a choice."""
    halves = [Claim(within(setting.board, each)) for each in regions.halves(setting.board).values()]
    return set(sides) in (*_OPPOSITES, {*halves[:2]}, {*halves[2:]})


@rule("aside", "EXCEPT <group:object>")
@rule("exception", "but <group:object>")
def _except(group: Group) -> Claim:
    need(all(g.definite or g.pick in (Pick.BARE, Pick.ANY) for g in group.members), "except which?")
    return Claim(among=Not(group.any_of))


@rule("relative", "THAT [is | do | have] [is] <finite_chain> | so [that] they <chain>")
@rule("relative", "(whose | [and | THAT] its) length/direction is <finite_chain>")
def _relative(chain: Claim) -> Claim:
    return chain._replace(loose=None, adding=0)


@rule("modifiers", "TERSE: <first:modifier> <rest:modifiers>")
@rule("run_on", "<first:chain> <rest:modifiers>")
@rule("predicate", f"TERSE: {_VERB} <first:finite_chain> <rest:modifiers>")
def _run_together(setting: Setting, first: Claim, rest: Claim) -> Claim:
    if (before := first.topics) and (after := rest.topics):
        need(not (first.loose or rest.loose), "how far does the “or” reach?")
        need(not rest.number or before == {Topic.DAMAGE}, "the number may belong to those words")
        need(not first.number or Topic.SIZE not in after, "two lengths")
        # As in "touching a ship that I hit" and "touching anything longer than 2".
        nearer = rest.mine or rest.test is Trait.LAST or after == {Topic.SIZE}
        need(not (nearer and _awaits_a_ship(first)), "the words belong to the nearer ship")
    return beside(setting.board, first, rest)


def _awaits_a_ship(claim: Claim) -> bool:
    objects = (test.other for test in conjuncts(claim.test) if isinstance(test, Related))
    return bool(claim.mutual and not claim.mutual.stated) or ANY in objects
