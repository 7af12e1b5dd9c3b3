"""Qualities denied and joined, as what is said of a subject or what describes a noun."""

from collections.abc import Iterable
from functools import reduce
from operator import and_
from typing import NamedTuple

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.numbers import Number
from battleship.intel.english.grammar.qualities import (
    DAMAGED,
    HIT,
    HORIZONTAL,
    LEFT,
    SUNK,
    UNFOUND,
    VERTICAL,
)
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.numbers import MORE, share
from battleship.intel.english.meaning.phrases import (
    DEFINITE,
    INDEFINITE,
    IT,
    NOTHING,
    Adding,
    Amounts,
    Claim,
    Degree,
    Group,
    Pick,
    Share,
    has,
)
from battleship.intel.english.meaning.places import beside, entirely, within
from battleship.intel.english.meaning.references import groupings
from battleship.intel.english.meaning.subjects import any_of
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.parser.costs import IDIOM, LOOSE, TERSE
from battleship.intel.logic import conjuncts, either, united
from battleship.intel.tree import AFLOAT, ANY, Not, Related, Relation, Test, Trait, exactly

_OPPOSITES = ({HORIZONTAL, VERTICAL}, {SUNK, LEFT}, {SUNK, DAMAGED}, {HIT, UNFOUND})


class Chain(NamedTuple):
    """Claims, and the joint before each: True is "and", False is "or"."""

    items: tuple[Claim, ...] = ()
    joints: tuple[bool, ...] = ()


joins("claim", "<quality>", "<my_deed>", '"(" <predicate> ")"')
joins("claim", "LIE (so [that] | such that | in such a way that) it/they [is | do] <claim>")
means("claim", {"still [is] <claim>": LEFT})
means("finite", {"still [is] <finite>": LEFT})
joins("finite", "<naming>", cost=LOOSE)
joins("term", "<claim>")
joins("term", "<finite>", cost=TERSE)


@rule("claim", "(NOT | non | no longer) [even] [is] <claim>")
@rule("finite", "NOT <claim:finite>")
@rule("claim", "no [is] <claim:bearing_claim>", "without <claim:lying>", cost=LOOSE)
def _denied(claim: Claim) -> Claim:
    return ~claim


@rule("claim", "neither <one:number> nor <other:size>")
def _neither_length(one: int, other: Amounts) -> Claim:
    return ~Claim(has(united((exactly(one), *other))))


@rule("claim", "<first:quality> OR_RATHER <second:quality>", cost=IDIOM)
def _corrected(first: Claim, second: Claim) -> Claim:
    need(first.topics == second.topics, "not a correction")
    return second


@rule("claim", "NOT both <one:term> and <other:term>")
def _not_both(one: Claim, other: Claim) -> Claim:
    return ~(one & other)


@rule("claim", "either <one:term> <rest:choices>", cost=IDIOM)
@rule("choices", "or/nor <one:term> [<rest:choices>]")
def _either(one: Claim, rest: Claim | None = None) -> Claim:
    return one if rest is None else Claim(either(one.as_test(), rest.as_test()))


@rule(
    "claim",
    "neither <one:term> <rest:choices>",
)
def _neither(one: Claim, rest: Claim) -> Claim:
    return ~_either(one, rest)


@rule("naming", "<group:object>")
def _one_of(group: Group) -> Claim:
    """What follows "is" in "is it the carrier?" and "are they rowboats?"."""
    if group.parts:
        named = [~_one_of(part) if part.denied else _one_of(part) for part in group.parts]
        need(
            group.pick is Pick.OR or any(part.denied for part in group.parts), "one ship is not two"
        )
        return reduce(_either if group.pick is Pick.OR else and_, named)
    noun, said = group.noun, group.noun.claim
    if noun.owner:
        need(
            group.pick in INDEFINITE and said == NOTHING and not noun.hits, "a ship is not squares"
        )
        return Claim(filled=True) if noun.owner.noun.ships == ANY else _one_of(noun.owner)
    need(
        group.pick in (*INDEFINITE, *DEFINITE) and group != IT and not noun.them,
        "not a description",
    )
    need(
        not said.other and not (noun.modified and group.pick in (Pick.ANY, Pick.BARE)),
        "not a description",
    )
    need(len(noun.ranks) < 2, "one ship is not the longest two")
    if said.final or said.sole:
        return said._replace(final=None, sole=True).also(AFLOAT if said.final else ANY)
    # "Is three a ship in row 1?" is a slip for "is there".
    need(group.pick is not Pick.A or said.topics != {Topic.PLACE}, "a ship is no kind of ship")
    return Claim(noun.ships) if noun.ships != ANY else Claim(filled=True)


@rule("naming", "[a] <count> [number]")
def _so_many(count: Number) -> Claim:
    need(not count.pronoun, "“one” is a ship")
    return Claim(number=count.amounts)


means("naming", {"a hit": doubts.ambiguous(LEFT, Claim(filled=True), HIT)}, IDIOM)


joins("predicate", "[is] <numeral_place>", cost=LOOSE)
means(
    "joint",
    {"(and | but | yet | plus) [THAT] [is | do | have] [is]": True, "or [else] [is | do]": False},
)


@rule("tail", "<joint> <term> [<tail>]")
def _tail(joint: bool, term: Claim, tail: Chain = Chain()) -> Chain:
    return Chain((term, *tail.items), (joint, *tail.joints))


@rule("chain", "[both] <first:claim> <tail>")
@rule("finite_chain", "[both] <first:finite> <tail>")
def _chain(setting: Setting, first: Claim, tail: Chain) -> Claim | list[Claim] | Doubt:
    items = (first, *tail.items)
    if all(tail.joints):
        need(not any(item.number for item in items[1:]) or first.number, "a number, but of what?")
        return reduce(and_, items)
    need(
        all(
            bool(item.number) == bool(first.number) or item.topics == first.topics for item in items
        ),
        "a number, but of what?",
    )
    tests = [item.as_test() for item in items]
    if any(tail.joints):
        return [Claim(each) for each in groupings(tests, tail.joints)]
    if are_opposite(setting, items):
        return doubts.choice(*items)
    alike = all(item.topics == first.topics for item in items)
    found = Claim(either(*tests), loose=not alike or None)
    if (
        isinstance(tests[0], Not)
        and first != LEFT
        and not any(isinstance(each, Not) for each in tests[1:])
    ):
        # "Not hit or sunk" is neither.
        return [~Claim(either(tests[0].part, *tests[1:])), *([] if alike else [found])]
    return found


def are_opposite(setting: Setting, claims: Iterable[Claim]) -> bool:
    """Whether "or" between them offers a choice."""
    halves = [Claim(within(setting.board, each)) for each in regions.halves(setting.board).values()]
    return set(claims) in (*_OPPOSITES, {*halves[:2]}, {*halves[2:]})


joins("chain", "<claim>")
joins("finite_chain", "<finite>", "<chain>")


@rule("aside", "EXCEPT <group:object>")
def _except(group: Group) -> Claim:
    parts = group.parts or (group,)
    need(all(part.pick in (*DEFINITE, Pick.BARE, Pick.ANY) for part in parts), "except which?")
    return Claim(among=Not(any_of(parts)))


@rule("aside", "<contact>", cost=LOOSE)
def _counting_corners(contact: Relation) -> Claim:
    return Claim(contact=contact)


@rule("modifier", "<bound>", cost=TERSE)
def _late_bound(bound: int) -> Claim:
    return Claim(bound=bound)


means(
    "aside",
    {"IN_ALL": Claim(adding=Adding.TOTAL), "TOGETHER": Claim(adding=Adding.TOGETHER)},
    TERSE,
)
means(
    "aside",
    {
        "including [the | any] sunk [ships | ones] [too] | OFBOARD | in THE fleet "
        '| "(" any [ship | part | one] [at all] ")" | , any ship': NOTHING
    },
)
means(
    "aside",
    {
        '(, | "(" | whether) (sunk | hit | damaged | found | afloat) or (not | otherwise)': NOTHING,
    },
    IDIOM,
)
means(
    "modifier",
    {
        "[out] there | placed | hide | exist | [THAT] YOU [have] (have | placed | hide | use "
        "| choose)": NOTHING
    },
    TERSE,
)
joins("modifier", ", <own_squares>", cost=LOOSE)
joins("modifier", "<chain>", "<aside>", "<relative>", '"(" <relative> ")"')


@rule("relative", "THAT [is | do | have] [is] <chain:finite_chain>", "so [that] they <chain>")
@rule("relative", "(whose | [and | THAT] its) length/direction is <chain:finite_chain>")
def _relative(chain: Claim) -> Claim:
    return chain._replace(loose=None, adding=0)


@rule(
    "relative",
    "whose square (is all | all [LIE]) <placement>",
)
@rule("relative", "THAT [is] all <placement>")
def _whose_squares(placement: Claim) -> Claim:
    return entirely(placement)


joins("modifiers", "<modifier>")
joins("predicate", "[AUX | 's] [is] [there] <finite_chain>")
joins("predicate", "equal to <bearing_claim>", cost=TERSE)


@rule("modifiers", "<first:modifier> <rest:modifiers>", cost=TERSE)
@rule("predicate", "[AUX | 's] [is] [there] <first:finite_chain> <rest:modifiers>", cost=TERSE)
def _run_together(setting: Setting, first: Claim, rest: Claim) -> Claim:
    if first.topics and rest.topics:
        need(not (first.loose or rest.loose), "how far does the “or” reach?")
        need(
            not rest.number or first.topics == {Topic.DAMAGE},
            "the number may belong to the words before",
        )
        need(not first.number or Topic.SIZE not in rest.topics, "two lengths")
        # As in "touching a ship that I hit" and "touching anything longer than 2".
        nearer = rest.mine or rest.test is Trait.LAST or rest.topics == {Topic.SIZE}
        need(not (nearer and _awaits_a_ship(first)), "the words belong to the nearer ship")
    return beside(setting.board, first, rest)


def _awaits_a_ship(claim: Claim) -> bool:
    def open_ended(test: Test) -> bool:
        return isinstance(test, Related) and test.other == ANY

    return bool(claim.mutual and not claim.mutual.stated) or any(
        map(open_ended, conjuncts(claim.test))
    )


means(
    "float",
    {
        "all": Claim(share=Share.ALL),
        "[the] both | each": Claim(share=Share.EACH),
        "NOT all/both": Claim(share=Share.NOT_ALL),
        "mostly | mainly | largely": Claim(share=MORE),
    },
)


@rule("float", "<multiple>", cost=TERSE)
def _in_part(multiple: Degree) -> Claim:
    """ "It is more than half sunk"."""
    return Claim(share=share(multiple))


joins("predicate", "[is | do | LIE] <float> <predicate>", cost=TERSE)
joins("predicate", "[is] <aside> <predicate>")
means("predicate", {"<finite_chain> each | <finite_chain> apiece": Claim(share=Share.EACH)}, TERSE)


@rule(
    "predicate",
    "[is] <chain> ,/? [GLOSS] (all of it | the whole thing | (all "
    "| both) [of] [its] square) [i mean]",
)
def _all_of_it(chain: Claim) -> Claim:
    return entirely(chain)


means("predicate", {"is there | exist": NOTHING}, TERSE)
