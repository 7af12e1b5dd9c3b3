"""Qualities denied and joined, and the verbs that lead into them."""

from typing import NamedTuple

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.locations import wholly
from battleship.intel.english.grammar.qualities import DAMAGED
from battleship.intel.english.senses import (
    INDEFINITE,
    Amounts,
    Besides,
    Bound,
    Group,
    Kind,
    Mark,
    Mutual,
    Number,
    Scope,
    groupings,
    has,
    holds,
    run_on,
    topics,
    without,
)
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    EVEN,
    UNTOUCHED,
    Has,
    In,
    Not,
    Related,
    Test,
    Trait,
)

_OPPOSITES = (
    {Trait.HORIZONTAL, Trait.VERTICAL},
    {Trait.SUNK, AFLOAT},
    {Trait.SUNK, DAMAGED},
    {Trait.HIT, UNTOUCHED},
)


class Chain(NamedTuple):
    """Claims, and the joint before each but the first: True is "and", False is "or"."""

    items: tuple[Test, ...]
    joints: tuple[bool, ...]


passes("claim", "<quality>")


@rule("claim", '"(" <predicate> ")"')
def _aside(predicate: Test) -> Test | None:
    """A bare number in brackets is a gloss on something else."""
    return None if holds(predicate, Mark.UNITLESS) else predicate


@rule("claim", "not both <one:term> and <other:term>")
def _not_both(one: Test, other: Test) -> Test:
    return Not(both(one, other))


@rule("claim", "without <claim:quality>", cost=2)
def _without(claim: Test) -> Test | None:
    return Not(claim) if isinstance(claim, In | Related) else None


@rule("claim", "(not | never | non | no longer) [is] <claim>")
@rule("claim", "no <claim:bearing_claim>", cost=3)
@rule("claim", "not <claim:naming>", cost=1)
def _denied(claim: Test) -> Test:
    return Not(claim)


@rule("claim", "still [is] <claim>")
def _still(claim: Test) -> Test:
    return both(AFLOAT, claim)


means("claim", {"still [there | here | out there] [OFBOARD]": AFLOAT}, cost=2)


@rule("besides", "EXCEPT <group:object>")
def _except(group: Group) -> Test | None:
    parts = group.parts or (group,)
    if any(
        part.noun.owner or part.kind not in (Kind.THE, Kind.YOUR, Kind.BARE, Kind.ANY)
        for part in parts
    ):
        return None
    return Besides(either(*(part.noun.ships for part in parts)))


means("besides", {"(including | counting) [the | any] sunk [ships | ones] [too]": ANY})
passes("modifier", "<besides>", '"(" <besides> ")"')


@rule("claim", "either <one:term> <rest:choices>", cost=-1)
@rule("claim", "or <one:term> <rest:choices>", cost=4)
def _either(one: Test, rest: Test) -> Test:
    return either(one, rest)


@rule("claim", "neither <one:term> <rest:choices>")
def _neither(one: Test, rest: Test) -> Test:
    return Not(either(one, rest))


@rule("choices", "or/nor <term> [<rest:choices>]")
def _choices(term: Test, rest: Test | None = None) -> Test:
    return term if rest is None else either(term, rest)


passes("term", "<claim>")
passes("term", "<naming>", cost=2)


@rule("naming", "<group:object>")
def _one_of(group: Group) -> Test | None:
    """What follows "is" in "is it the carrier?" and "are they rowboats?"."""
    if group.parts:
        parts = [_one_of(part) for part in group.parts]
        tests = [test for test in parts if test is not None]
        return either(*tests) if group.kind is Kind.OR and len(tests) == len(parts) else None
    noun = group.noun
    if noun.owner:
        return _one_of(noun.owner) if group.kind in INDEFINITE and noun.test == ANY else None
    if group.kind is Kind.BARE and not noun.plural and not noun.ranks:
        return (
            noun.test
            if (topics(noun.test) and not noun.modified) or topics(noun.test) == {"size"}
            else None
        )
    if holds(noun.test, Mark.FINAL) and not holds(noun.test, Trait.HIT):
        return both(without(noun.test, Mark.FINAL), AFLOAT, Mark.SOLE)
    if holds(noun.test, Mark.OTHER, Mark.THEM, Mark.IT):
        return None
    if group.kind not in (*INDEFINITE, Kind.THE, Kind.YOUR):
        return None
    if group.kind is Kind.ANY and noun.modified:
        return None
    if group.kind is Kind.A and topics(noun.test) == {"place"}:
        return None  # "Is three a ship in row 1?" is a slip for "is there".
    # Only a square can be asked to be "a ship".
    if noun.ships == ANY:
        return Mark.OCCUPIED
    return both(noun.ships, Mark.SINGLY if group.kind is Kind.A else ANY)


@rule("naming", "<count>")
def _so_long(count: Number) -> Test:
    return both(has(count.amounts), Mark.UNITLESS)


@rule("naming", "<bare_place>")
def _just_there(bare_place: Test) -> Test:
    return both(bare_place, Mark.UNITLESS)


means(
    "joint",
    {
        "and | but | plus | and/but is/do/have | and/but THAT [is]": True,
        "or [else] [is | do]": False,
    },
)


@rule("tail", "<joint> <claim> [<tail>]")
@rule("tail", "<joint> <claim:given> [<tail>]", cost=3)
def _tail(joint: bool, claim: Test, tail: Chain = Chain((), ())) -> Chain:
    return Chain((claim, *tail.items), (joint, *tail.joints))


@rule("claim", "not <one:quality> nor <other:quality>")
def _nor(one: Test, other: Test) -> Test:
    return Not(either(one, other))


@rule("given", "<group:object>")
def _given(group: Group) -> Test | None:
    named = group.single and (group.noun.ranks or topics(group.noun.test) <= {"size"})
    return _one_of(group) if named else None


@rule("chain", "[both] <claim> <tail>")
@rule("named_chain", "<claim:naming> <tail>")
def _chain(scope: Scope, claim: Test, tail: Chain) -> list[Test]:
    items = (claim, *tail.items)
    if any(tail.joints):
        return groupings(items, tail.joints)
    if set(items) in _OPPOSITES:
        return [scope.choose(*items)]
    alike = all(topics(item) == topics(claim) for item in items)
    found = [both(either(*items), ANY if alike else Mark.LOOSE)]
    if isinstance(claim, Not) and not any(isinstance(item, Not) for item in tail.items):
        # "Not hit or sunk" is neither.
        return [Not(either(claim.part, *tail.items)), *([] if alike else found)]
    return found


passes("chain", "<claim>")
passes("named_chain", "<naming>")


@rule("modifier", "<chain>")
def _describing(chain: Test) -> Test | None:
    """ "Has" begins the claim, where "with" and "that has" describe."""
    return None if holds(chain, Mark.HAVE, Mark.COVER) else chain


passes("modifier", '"(" THAT [is] <predicate> ")"')


@rule("modifier", "THAT [is | do | have] [is] <chain>", "so [that] they <chain>")
@rule("modifier", "THAT is <chain:named_chain>", cost=1)
def _relative(chain: Test) -> Test:
    return without(chain, Mark.LOOSE, Mark.HAVE, Mark.COVER)


@rule("modifier", "THAT [is] all <chain>")
def _all_of_it(chain: Test) -> Test:
    return both(chain, Mark.ALL)


@rule("modifier", "(whose | its | [and | THAT] its) length is <length_value>")
def _whose_length(length_value: Amounts) -> Test:
    return has(length_value)


@rule("modifier", "whose length is not <length_value>")
def _whose_length_is_not(length_value: Amounts) -> Test:
    return Not(has(length_value))


@rule(
    "modifier",
    "whose square (is all | all [LIE]) <placement>",
    "all of whose square is <placement>",
)
def _whose_squares(placement: Test) -> Test | None:
    return wholly(placement)


passes("claim", "LIE (so [that] | such that | in such a way that) it/they [is | do] <claim>")


@rule("modifier", "<range>", cost=3)
def _over_three(range: Amounts) -> Test | None:
    return both(has(range), Mark.UNITLESS) if range[0].step == 1 else None


means("modifier", {"ALTOGETHER": Mark.TOTAL}, cost=2)
means("modifier", {"OFBOARD | in THE FLEET | [out] there | placed | hide | exist": ANY}, cost=1)


@rule("modifier", "<bound>", cost=1)
def _late_bound(bound: int) -> Test:
    return Bound(bound)


@rule("modifiers", "<first:modifier> [<rest:modifiers>]")
@rule("claims", "[is | do | have] [is] [there] <first:chain> <rest:modifiers>", cost=2)
@rule("predicate", "[is] <first:named_chain> <rest:modifiers>", cost=5)
def _run_together(scope: Scope, first: Test, rest: Test = ANY) -> Test | None:
    if ANY not in (first, rest) and (holds(first, Mark.LOOSE) or holds(rest, Mark.LOOSE)):
        return None
    if holds(rest, Mark.UNITLESS) or (holds(first, Mark.UNITLESS) and "size" in topics(rest)):
        return None if topics(first) - {"damage"} else both(first, rest)
    if holds(first, Has(EVEN)) and holds(first, Mark.UNITLESS):
        return None
    # In "touching a ship that I hit", it is the nearer ship that I hit.
    if holds(rest, Mark.MINE, Trait.LAST) and any(isinstance(t, Related) for t in conjuncts(first)):
        return None
    # So too in "touching anything longer than 2".
    if topics(rest) == {"size"} and any(map(_awaits_a_ship, conjuncts(first))):
        return None
    return run_on(scope, first, rest)


def _awaits_a_ship(test: Test) -> bool:
    if isinstance(test, Mutual):
        return not test.stated
    return isinstance(test, Related) and test.other == ANY


passes("claims", "[AUX | 's] [is] [there] <chain>")
passes("predicate", "<claims>")
passes("predicate", "[is] <named_chain>", cost=3)

means(
    "share", {"all": Mark.ALL, "both | each": Mark.EACH, "mostly | mainly | largely": Mark.MOSTLY}
)


@rule("predicate", "[is | do | LIE] <share> <predicate>", cost=1)
def _floated(share: Mark, predicate: Test) -> Test:
    return both(predicate, share)


@rule("predicate", "[is] ALTOGETHER <predicate>", cost=1)
def _together(predicate: Test) -> Test:
    return both(predicate, Mark.TOTAL)


@rule("predicate", "[is] still <naming>", cost=3)
def _still_so(naming: Test) -> Test:
    return both(AFLOAT, naming)


@rule("predicate", "[is] only <naming>", cost=3)
def _just(naming: Test) -> Test:
    return naming
