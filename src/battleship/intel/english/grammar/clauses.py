"""Whole questions about ships and places."""

from battleship.intel import regions
from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.lines import Lines
from battleship.intel.english.grammar.locations import as_where, located, touching
from battleship.intel.english.grammar.places import Where
from battleship.intel.english.grammar.relations import related
from battleship.intel.english.grammar.ships import only, the_ship
from battleship.intel.english.say import exists, say
from battleship.intel.english.senses import (
    DEFINITE,
    INDEFINITE,
    IT,
    Group,
    Join,
    Kind,
    Mark,
    Noun,
    Number,
    Scope,
    has,
    holds,
    topics,
    without,
)
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    NONE,
    UNTOUCHED,
    Count,
    In,
    Not,
    Part,
    Question,
    Relation,
    Ships,
    Test,
    Trait,
    exactly,
)

Mood = frozenset[str]
"""Words beside the verb: some of "not", "still" and "only"."""

_PLAIN: Mood = frozenset()

means("mood_word", {"not | never": "not", "still": "still", "only": "only", "even": "even"})


@rule("mood", "<mood_word> [<mood>]")
def _mood(mood_word: str, mood: Mood = _PLAIN) -> Mood | None:
    return None if mood_word in mood else mood | {mood_word}


def _denied(questions: list[Question], mood: Mood) -> list[Question]:
    return [Not(question) for question in questions] if "not" in mood else questions


@rule("clause", "[AUX] <group> <predicate>")
@rule("clause", "[is] LIE/MOVE <group> <predicate:quality>", cost=3)
@rule("clause", "[about | as for | regarding] <group> [?] [AUX] it/they <predicate>", cost=3)
@rule("clause", "MOVE <group> <predicate:passage>", cost=3)
def _claimed(scope: Scope, group: Group, predicate: Test) -> list[Question]:
    # No one asks whether the vertical ship is vertical, so the words divide in another way.
    if predicate != ANY and without(predicate, *conjuncts(group.noun.test)) == ANY:
        return []
    return [q for each in _meant(group, predicate) for q in say(each, predicate, scope)]


def _meant(group: Group, claim: Test) -> list[Group]:
    """ "Is your ship in row 3?" may be about any ship, or the one hit last."""
    if group.noun == Noun() and group.kind in (Kind.YOUR, Kind.BARE) and not group.parts:
        if "place" not in topics(claim):
            return [IT]
        return [Group(Kind.A)] if group.kind is Kind.BARE else [Group(Kind.A), IT]
    if group.parts:
        return [group._replace(parts=tuple(the_ship(part)[0] for part in group.parts))]
    return the_ship(group)


@rule("clause", "is <group> to find <placement>", cost=-1)
def _to_be_found(scope: Scope, group: Group, placement: Test) -> list[Question] | None:
    return _claimed(scope, group, placement) if group.single else None


@rule("clause", "have <group> <predicate:owning>", cost=2)
def _has_it(scope: Scope, group: Group, predicate: Test) -> list[Question]:
    """ "Has every ship a square on the edge?"."""
    return _claimed(scope, group, predicate)


@rule("clause", "touch <group> <where>", "pass/cross <group> [to] <where>", cost=1)
def _touches_place(scope: Scope, group: Group, where: Where) -> list[Question]:
    """The verb first, as in German."""
    return [q for test in touching(scope, where) for q in _claimed(scope, group, test)]


@rule("clause", "touch <group> <other:object>", cost=2)
def _touches_ship(scope: Scope, group: Group, other: Group) -> list[Question] | None:
    claim = related(Relation.TOUCHES, other)
    return _claimed(scope, group, claim) if claim else None


@rule("clause", "AUX not <group> <predicate>")
def _claim_denied(scope: Scope, group: Group, predicate: Test) -> list[Question]:
    if group.single:
        return _claimed(scope, group, Not(predicate))
    return [Not(question) for question in _claimed(scope, group, predicate)]


@rule("clause", "not <group> <predicate>")
def _not_all(scope: Scope, group: Group, predicate: Test) -> list[Question] | None:
    return _claim_denied(scope, group, predicate) if group.kind is Kind.EVERY else None


@rule("clause", "(did | has) <group> go down", cost=-2)
def _went_down(scope: Scope, group: Group) -> list[Question]:
    return _claimed(scope, group, Trait.SUNK)


@rule("clause", "its <predicate>")
@rule("clause", "is its <predicate>", cost=2)
def _its(scope: Scope, predicate: Test) -> list[Question]:
    return say(IT, predicate, scope)


@rule(
    "clause",
    "[is | was] (my | the | that) [last | latest | previous | most recent] hit [on] <predicate>",
)
@rule("clause", "(is | did) my (last | latest | previous) shot/bomb hit/on <predicate:naming>")
def _of_my_hit(scope: Scope, predicate: Test) -> list[Question] | None:
    """The hit is one square, so only what holds of its whole ship can be asked."""
    if topics(predicate) & {"place", "relation"}:
        return None
    return say(Group(Kind.THE, Noun(Trait.LAST)), predicate, scope)


@rule(
    "there",
    "AUX [<one:mood>] there [<other:mood>] [is | exist]",
    "there [<one:mood>] (is | exist | 's) [<other:mood>]",
    "[AUX] [<one:mood>] YOU [AUX] [<other:mood>] (have [got] [placed] | having | own | possess "
    "| placed | lay/laid | oriented | position | hide | use | keep | build/built | make/made "
    "| pick/picked | choose/chose/chosen | playing with | go for/with) [<last:mood>]",
    "have [<one:mood>] YOU [<other:mood>]",
    "[do | is] [<one:mood>] (THE FLEET | BOARD) [do] [<other:mood>] (have | contain "
    "| consist of/from/in | made [up] of | feature)",
    "[<one:mood>] (have | exist | is have | gives it | it gives | it exist)",
    "(can | could | will | would) (i | you | one) find",
    "(can | do) you see/spot",
)
def _there(one: Mood = _PLAIN, other: Mood = _PLAIN, last: Mood = _PLAIN) -> Mood | None:
    mood = one | other | last
    return mood if len(mood) == len(one) + len(other) + len(last) else None


rule("there", "there", "do [<one:mood>] you", cost=2)(_there)
rule("there", "[is] (lie | stand | sit | placed | hide)", cost=3)(_there)
means("there", {"still": frozenset({"still"})}, cost=1)
means("there", {"[do] [it | there] (remains | remain) [there]": frozenset({"still"})}, cost=-1)


@rule("clause", "<there> <group> [<claims>]", "<group> <there>")
@rule("clause", "[is] you down to <group:remnant>")
@rule("fragment", "<group>", cost=1)
def _existing(
    scope: Scope, group: Group, there: Mood = _PLAIN, claims: Test | None = None
) -> list[Question]:
    asked = only(group) if "only" in there else group
    if asked is None or (claims is None and "still" not in there and not _may_stand(asked)):
        return []
    claim = both(claims or ANY, AFLOAT if "still" in there else ANY)
    return _denied(exists(the_ship(asked)[0], claim, scope), there)


@rule("clause", "is <group>", cost=2)
def _is_any(scope: Scope, group: Group) -> list[Question] | None:
    """ "Is any ship in row 3?" needs no "there"; nor, to some, does "is any vertical ship?"."""
    return None if group.kind in DEFINITE else _existing(scope, group)


@rule("remnant", "<count> [ship | ships] [left]", "your last/final [<count>] ship/ships/one")
def _remnant(count: Number = Number((exactly(1),))) -> Group:
    return Group(Kind.COUNT, Noun(AFLOAT), count.amounts)


def _may_stand(group: Group) -> bool:
    """Whether "is there …?" makes a question of it with nothing more said."""
    if group.parts:
        return all(map(_may_stand, group.parts))
    return group.kind not in DEFINITE or (
        topics(group.noun.test) == {"size"} and not group.noun.ranks
    )


@rule("clause", "[did | have] you placed <group> to <where>", cost=2)
def _put_to(scope: Scope, group: Group, where: Where) -> list[Question]:
    return [q for test in located(scope, where) for q in _existing(scope, group, claims=test)]


@rule("clause", "is it <group>", cost=3)
def _is_it_there(scope: Scope, group: Group) -> list[Question] | None:
    """ "Is it a ship in row 3?" is how many say "is there"."""
    placed = "place" in topics(group.noun.test) and group.kind is Kind.A
    if placed or (group.kind in (Kind.ANY, Kind.COUNT, Kind.NUMBER) and group.noun.plural):
        return None if holds(group.noun.test, Mark.UNSAID) else _existing(scope, group)
    return None


@rule("fragment", "[is] <chain>", cost=4)
@rule("fragment", "[is] <chain> <modifiers>", cost=6)
def _fragment(scope: Scope, chain: Test, modifiers: Test = ANY) -> list[Question]:
    """A bare place is about any ship, and any other bare claim about the one hit last."""
    predicate = both(chain, modifiers)
    about = set() if modifiers != ANY and holds(predicate, Mark.LOOSE) else topics(predicate)
    groups = [Group(Kind.A)] * bool(about & {"place", "relation"}) + [IT] * (about != {"place"})
    return [question for group in groups if about for question in say(group, predicate, scope)]


@rule("fragment", "[is] <where>", "is there <where:spot>", cost=3)
def _bare_place(scope: Scope, where: Where) -> list[Question]:
    halves = (
        where.join is Join.OR and len(where.parts) == 2 and where.squares == scope.board.squares
    )
    asked = Where((scope.choose(*where.parts),)) if halves else where
    return [q for test in located(scope, asked) for q in say(Group(Kind.A), test, scope)]


@rule("clause", "<placement> <there> <group>", "<there> <placement> <group>", cost=1)
@rule(
    "clause",
    "<placement> [is] <group>",
    "is <placement> <group>",
    "<placement:bare_place> [?] [<there>] <group>",
    cost=4,
)
def _place_first(
    scope: Scope, placement: Test, group: Group, there: Mood = _PLAIN
) -> list[Question] | None:
    if (
        group.kind is Kind.EVERY
        or isinstance(placement, Not)
        or (holds(group.noun.test, Mark.UNSAID) and group.kind is not Kind.ANY)
    ):
        return None
    return _existing(scope, group, there, placement)


@rule("clause", "<placement:bare_place> [?] [<there>] <group> (in/on it/there/them | there)")
def _place_recalled(
    scope: Scope, placement: Test, group: Group, there: Mood = _PLAIN
) -> list[Question] | None:
    return _place_first(scope, placement, group, there)


@rule(
    "clause",
    "(will | would | could | can) i hit <group> if i (bomb/bombed | shoot/shot [at] "
    "| fire/fired) [all of] <placement:aim>",
    "if i (bomb/bombed | shoot/shot [at] | fire/fired) [all of] <placement:aim> (will | would "
    "| could | can) i hit <group>",
    "(will | would | could | can) i (hit <group> | get a hit) <placement>",
)
def _if_i_bomb(
    scope: Scope, placement: Test, group: Group = Group(Kind.A)
) -> list[Question] | None:
    return _existing(scope, group, claims=placement) if group.kind in INDEFINITE else None


passes("aim", "<bare_place>", "<placement>")


@rule("clause", "<placement> [AUX] <group> <predicate>", cost=3)
def _place_then_claim(
    scope: Scope, placement: Test, group: Group, predicate: Test
) -> list[Question] | None:
    return None if group.single else say(group.also(placement), predicate, scope)


passes("site", "[IN] <where>")


@rule("site", "<lines:bare_lines>", cost=2)
def _bare_site(lines: Lines) -> Where:
    return as_where(lines)


passes("site", "(anything | everything | THE area) <where:spot>")


@rule(
    "clause",
    "[AUX] <site> [do | is] [<there:mood>] (have [got] | having | contain | containing | holding "
    "| hide | (occupied | covered | taken [up] | used | touched | crossed) by/with "
    "| home to) <group> [[in | on] it/them | there] [<claims:state>]",
    "(have | contain) <site> [<there:mood>] <group>",
)
def _containing(
    scope: Scope, site: Where, group: Group, there: Mood = _PLAIN, claims: Test = ANY
) -> list[Question]:
    if site.join is Join.AND and group.amounts == (NONE,):
        site = site._replace(join=Join.LIST)
    if site.join in (Join.OR, Join.SOME, Join.EVERY, Join.BOTH) and len(site.parts) > 1:
        join = either if site.join in (Join.OR, Join.SOME) else both
        each = (_containing(scope, Where((part,)), group, claims=claims) for part in site.parts)
        return _denied([join(*rivals) for rivals in zip(*each, strict=False)], there)
    tests = located(scope, site)
    return [q for test in tests for q in _existing(scope, group, there, both(test, claims))]


@rule("clause", "[AUX] <site:neither> (have [got] | contain) <group> [in it/them]")
def _neither_containing(scope: Scope, site: Where, group: Group) -> list[Question] | None:
    return _containing(scope, site, group, frozenset({"not"})) if group.kind in INDEFINITE else None


@rule("clause", "[is] <site> [is] [<there:mood>] (occupied | used | taken | in use | populated)")
def _occupied(scope: Scope, site: Where, there: Mood = _PLAIN) -> list[Question]:
    return _containing(scope, site, Group(Kind.A), there - {"still"})


@rule(
    "clause",
    "[is] <site> [is] [<there:mood>] [entirely | quite | all | only "
    "| nothing but] (empty [of/from ([any] <noun> | anything [<left:state>])] | [open] water "
    "| (devoid of | without) [any] <noun>)",
    "(did | have) you (leave | left | keep | kept) <site> [entirely] empty",
    "(did | do | have) you avoid/avoided <site>",
    "is there (only | nothing but) water <site:spot>",
)
def _empty(
    scope: Scope, site: Where, there: Mood = _PLAIN, noun: Noun = Noun(), left: Test = ANY
) -> list[Question] | None:
    noun = noun.also(left)
    if noun.owner and noun.test != ANY:
        return None
    each = [Count(Ships(both(noun.ships, In(scope.place(part)))), NONE) for part in site.parts]
    if site.join in (Join.OR, Join.SOME):
        return _denied([either(*each)], there)
    return _denied([Count(Ships(both(noun.ships, In(scope.place(site.squares)))), NONE)], there)


@rule("clause", "<there> (a/an | any | at least one) [entirely] empty <name:set>")
@rule("clause", "<there> (a/an | any) <name:set> (with no | without [any]) ship/ships [in it]")
@rule("clause", "any empty <name:set>")
def _an_empty_one(scope: Scope, name: str, there: Mood = _PLAIN) -> list[Question] | None:
    return _empty(scope, Where(regions.families(scope.board)[name], Join.SOME), there)


@rule("clause", "is there anything (but | EXCEPT) water <where:spot>")
@rule("clause", "(did | have) you use/occupy/cover <where>")
def _using(scope: Scope, where: Where) -> list[Question]:
    return _occupied(scope, where)


@rule("doer", "[is/do/have] [<one:mood>] i [is/do/have] [<other:mood>]")
def _doer(one: Mood = _PLAIN, other: Mood = _PLAIN) -> Mood | None:
    return _there(one, other)


@rule("deeds", "<deed> [and/but not <undone:deed>]")
def _deeds(deed: Test, undone: Test | None = None) -> Test:
    return deed if undone is None else both(deed, Not(undone))


@rule("clause", "<doer> <deeds> <group>")
@rule("clause", "<deeds> <group>", cost=3)
def _done(scope: Scope, deeds: Test, group: Group, doer: Mood = _PLAIN) -> list[Question] | None:
    asked = only(group) if "only" in doer else group
    if asked is None:
        return None
    if holds(asked.noun.test, Mark.OTHER) and not asked.noun.owner:
        # Another ship that was hit is not one that was never hit.
        return None
    found = [q for each in _meant(asked, Not(ANY)) for q in say(each, deeds, scope)]
    return _denied(found, doer)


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
    "(did | have) (that | this | it | (my | that | the) [last | latest | previous] "
    "(hit | shot | bomb | move | attack)) <deed> <group>",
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
    return _existing(scope, group, doer) if left else None


@rule("clause", "[have | did] you [have] lost/lose <group>")
def _lost(scope: Scope, group: Group) -> list[Question] | None:
    return _done(scope, Trait.SUNK, group)


means("to_do", {"sink/destroy/kill | finish [off]": AFLOAT, "find/discover | locate": UNTOUCHED})


@rule("clause", "<doer> (need | have) [remaining] to <to_do> <group>")
@rule("clause", "<doer> have <group> [left | remaining] to <to_do>")
def _still_to_do(scope: Scope, doer: Mood, to_do: Test, group: Group) -> list[Question] | None:
    return _done(scope, to_do, group, doer)


@rule(
    "clause",
    "<doer> need <count> [more] hit/hits [to win | to sunk <group>]",
    "<doer> (need | have) to hit <count> more [square] [to win | to sunk <group>]",
    "<doer> have <count> [more] (hit/hits | square) (left [to hit | to go] | to go | to hit)",
    "(will | would | do it take) <count> more hit/hits [to] (win [the game] | sunk <group>)",
)
def _hits_needed(
    scope: Scope, count: Number, group: Group = Group(Kind.FLEET), doer: Mood = _PLAIN
) -> list[Question]:
    squares = Noun(UNTOUCHED, plural=True, owner=the_ship(group)[0])
    return _denied(say(Group(Kind.COUNT, squares, count.amounts), ANY, scope), doer)
