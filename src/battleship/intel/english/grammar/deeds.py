"""Questions about what the asker has done, or has still to do: "have I sunk the cruiser?"."""

from battleship.intel.english.grammar.base import means, rule
from battleship.intel.english.grammar.clauses import PLAIN, Mood, denied, existing, meant, moods
from battleship.intel.english.grammar.groups import only, the_ship
from battleship.intel.english.say import say
from battleship.intel.english.senses import (
    INDEFINITE,
    Group,
    Kind,
    Mark,
    Noun,
    Number,
    Scope,
    has,
    holds,
    topics,
)
from battleship.intel.logic import both
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    UNTOUCHED,
    Not,
    Part,
    Question,
    Test,
    Trait,
)


@rule("doer", "[is/do/have] [<one:mood>] i [is/do/have] [<other:mood>]")
def _doer(one: Mood = PLAIN, other: Mood = PLAIN) -> Mood | None:
    return moods(one, other)


@rule("deeds", "<deed> [and/but not <undone:deed>]")
def _deeds(deed: Test, undone: Test | None = None) -> Test:
    return deed if undone is None else both(deed, Not(undone))


@rule("clause", "<doer> <deeds> <group>")
@rule("clause", "<doer> [get/got] <group> <deeds>", cost=2)
@rule("clause", "<deeds> <group>", cost=3)
def _done(scope: Scope, deeds: Test, group: Group, doer: Mood = PLAIN) -> list[Question] | None:
    asked = only(group) if "only" in doer else group
    if asked is None:
        return None
    if holds(asked.noun.test, Mark.OTHER) and not asked.noun.owner:
        # Another ship that was hit is not one that was never hit.
        return None
    if "not" in doer and asked.single:
        deeds, doer = Not(deeds), PLAIN
    found = [q for each in meant(asked, Not(ANY)) for q in say(each, deeds, scope)]
    return denied(found, doer)


@rule("clause", "<doer> <deeds> <group> <predicate:aftermath>")
def _done_and(
    scope: Scope, doer: Mood, deeds: Test, group: Group, predicate: Test
) -> list[Question] | None:
    return _done(scope, both(deeds, predicate), group, doer)


@rule("aftermath", "<count> times/time")
def _times(count: Number) -> Test:
    return has(count.amounts, Part.HIT)


means("aftermath", {"entirely | off": Trait.SUNK})
means("aftermath", {"without sinking it/them | but not sunk it/them": AFLOAT})


@rule(
    "clause",
    "[did | have] i [have] just <deed> <group>",
    "[did | have] i <deed> <group> <late>",
    "(did | have) (that | this | it "
    "| (my | that | the) [last | latest | previous] (hit | shot | bomb | move | attack)) <deed> "
    "<group>",
    cost=-1,
)
def _just_done(scope: Scope, deed: Test, group: Group, late: bool = True) -> list[Question] | None:
    if not group.single and group.kind not in INDEFINITE:
        return None
    return _done(scope, both(Trait.LAST, ANY if deed is Trait.HIT else deed), group)


@rule("clause", "<doer> get/got/gotten <group>")
def _got(scope: Scope, doer: Mood, group: Group) -> list[Question] | None:
    """ "Did I get all of it?" To get a ship might be to hit it or to sink it."""
    if group.kind is not Kind.EVERY or "damage" in topics(group.noun.test):
        return None
    return _done(scope, Trait.HIT if group.noun.owner else Trait.SUNK, group, doer)


@rule("clause", "<doer> have [got] <group>")
def _have_left(scope: Scope, doer: Mood, group: Group) -> list[Question] | None:
    """ "Do I have any ships left to find?" is not about my own fleet."""
    left = holds(group.noun.test, UNTOUCHED) or (
        group.noun.owner and holds(group.noun.test, AFLOAT)
    )
    return existing(scope, group, doer) if left else None


@rule("clause", "[have | did] you [have] lost/lose <group>")
def _lost(scope: Scope, group: Group) -> list[Question] | None:
    return _done(scope, Trait.SUNK, group)


means("to_do", {"sink/destroy/kill | finish [off]": AFLOAT, "find/discover | locate": UNTOUCHED})


@rule("clause", "<doer> (need | have) [remaining] to <to_do> <group>")
@rule("clause", "<doer> have <group> [left | remaining] to <to_do>")
@rule("clause", "<doer> <group> left/remaining to <to_do>", cost=2)
def _still_to_do(scope: Scope, doer: Mood, to_do: Test, group: Group) -> list[Question] | None:
    return _done(scope, to_do, group, doer)


@rule(
    "clause",
    "am i <count> [more] hit/hits [away] from sinking <group>",
    "<doer> need <count> [more] hit/hits [to win | to sunk <group>]",
    "[is it | is there] <count> more hit/hits "
    "(to sunk <group> | and <group> [will] [is] sunk | to win | and i win)",
    "<doer> (need | have) to hit <count> more [square] [to win | to sunk <group>]",
    "<doer> have <count> [more] (hit/hits | square) (left [to hit | to go] | to go | to hit)",
    "(will | would | do it take) <count> more hit/hits [to] (win [the game] | sunk <group>)",
)
def _hits_needed(
    scope: Scope, count: Number, group: Group = Group(Kind.FLEET), doer: Mood = PLAIN
) -> list[Question]:
    squares = Noun(UNTOUCHED, plural=True, owner=the_ship(group)[0])
    return denied(say(Group(Kind.COUNT, squares, count.amounts), ANY, scope), doer)


@rule(
    "clause",
    "<doer> (placed | get/got | land/landed | score/scored | make/made) <predicate:hits_made> on "
    "<group>",
)
def _hits_on(scope: Scope, doer: Mood, predicate: Test, group: Group) -> list[Question] | None:
    return _done(scope, predicate, group, doer) if group.single else None


rule("hits_made", "<count> hit/hits")(_times)


@rule("clause", "<doer> <deeds> <one:object> but/and not <other:object>")
def _one_but_not_the_other(
    scope: Scope, doer: Mood, deeds: Test, one: Group, other: Group
) -> list[Question] | None:
    if doer or not (one.single and other.single):
        return None
    pairs = zip(say(one, deeds, scope), say(other, Not(deeds), scope), strict=False)
    return [both(*pair) for pair in pairs]


@rule("clause", "am i [still] missing <group>")
def _missing(scope: Scope, group: Group) -> list[Question] | None:
    return _done(scope, UNTOUCHED, group)
