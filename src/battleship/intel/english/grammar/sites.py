"""Questions that start from a place: "does row 3 have a ship?", "is the top half empty?"."""

from battleship.intel import regions
from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.grammar.clauses import (
    PLAIN,
    Mood,
    denied,
    existing,
)
from battleship.intel.english.grammar.lines import Lines
from battleship.intel.english.grammar.locations import as_where, located
from battleship.intel.english.grammar.places import Where
from battleship.intel.english.say import say
from battleship.intel.english.senses import (
    INDEFINITE,
    Group,
    Join,
    Kind,
    Mark,
    Noun,
    Scope,
    holds,
)
from battleship.intel.logic import both, either
from battleship.intel.tree import (
    ANY,
    NONE,
    Count,
    In,
    Not,
    Question,
    Ships,
    Test,
)


@rule("clause", "<placement> <there> <group>", "<there> <placement> <group>", cost=1)
@rule("clause", "<placement> [do] <group> exist", cost=2)
@rule(
    "clause",
    "<placement> [is] <group>",
    "is <placement> <group>",
    "<placement:bare_place> [?] [<there>] <group>",
    cost=4,
)
def _place_first(
    scope: Scope, placement: Test, group: Group, there: Mood = PLAIN
) -> list[Question] | None:
    if (
        group.kind is Kind.EVERY
        or isinstance(placement, Not)
        or (holds(group.noun.test, Mark.UNSAID) and group.kind is not Kind.ANY)
    ):
        return None
    return existing(scope, group, there, placement)


@rule(
    "clause",
    "[about | as for | looking at] <placement:bare_place> [?] [<there>] <group> "
    "(in/on it/there/them/either | there)",
)
@rule("clause", "[about | as for] <placement:bare_place> [?] <there> [in/on it] <group>", cost=4)
def _place_recalled(
    scope: Scope, placement: Test, group: Group, there: Mood = PLAIN
) -> list[Question] | None:
    return _place_first(scope, placement, group, there)


means(
    "trying",
    {
        "if i [were to] (bomb/bombed | shoot/shot [at] | fire/fired [at] | search/searched "
        "| check/checked | scan/scanned | attack/attacked)": True
    },
)


@rule(
    "clause",
    "will/would/could/can i hit/find <group> <trying> <placement:aim>",
    "<trying> <placement:aim> will/would/could/can i hit/find <group>",
    "will/would/could/can i (hit <group> | get a hit) <placement>",
)
def _if_i_bomb(
    scope: Scope, placement: Test, group: Group = Group(Kind.A), trying: bool = True
) -> list[Question] | None:
    return (
        existing(scope, group, claims=placement)
        if group.kind in INDEFINITE or group.single
        else None
    )


passes("aim", "[all [of]] <bare_place>", "[every square] <placement>")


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
    "[AUX] <site> [do | is] [<there:mood>] "
    "(have [got] | having | contain | containing | holding | hide "
    "| (occupied | covered | taken [up] | used | touched | crossed) by/with | home to) <group> "
    "[[[LIE | MOVE] (in | on | through)] it/them | there] [<claims:state>]",
    "(have | contain) <site> [<there:mood>] <group>",
)
def _containing(
    scope: Scope, site: Where, group: Group, there: Mood = PLAIN, claims: Test = ANY
) -> list[Question]:
    if site.join is Join.AND and group.amounts == (NONE,):
        site = site._replace(join=Join.LIST)
    if site.join in (Join.OR, Join.SOME, Join.EVERY, Join.BOTH) and len(site.parts) > 1:
        join = either if site.join in (Join.OR, Join.SOME) else both
        each = (_containing(scope, Where((part,)), group, claims=claims) for part in site.parts)
        return denied([join(*rivals) for rivals in zip(*each, strict=False)], there)
    tests = located(scope, site)
    return [q for test in tests for q in existing(scope, group, there, both(test, claims))]


@rule("clause", "[AUX] <site:neither> (have [got] | contain) <group> [in it/them]")
def _neither_containing(scope: Scope, site: Where, group: Group) -> list[Question] | None:
    return _containing(scope, site, group, frozenset({"not"})) if group.kind in INDEFINITE else None


@rule("clause", "[is] <site> [is] [<there:mood>] (occupied | used | taken | in use | populated)")
def _occupied(scope: Scope, site: Where, there: Mood = PLAIN) -> list[Question]:
    return _containing(scope, site, Group(Kind.A), there - {"still"})


@rule(
    "clause",
    "[is] <site> [is] [<there:mood>] [entirely | quite | all [only] | only | nothing but] "
    "(empty [of/from ([any] <noun> | anything [<left:state>])] | [open] water "
    "| (devoid of | without) [any] <noun>)",
    "(did | have) you (leave | left | keep | kept) <site> [entirely] empty",
    "[do] <site> (have | contain) (only | nothing but) water",
    "is empty [of <noun>] <site>",
    "<site> [?] is it/they [both | all] [entirely] empty",
    "(did | do | have) you avoid/avoided <site>",
    "[is there | is it] (only | nothing but | all) water <site:spot>",
    "is <site> made [up] [entirely | only] of [only] water [square]",
)
def _empty(
    scope: Scope, site: Where, there: Mood = PLAIN, noun: Noun = Noun(), left: Test = ANY
) -> list[Question] | None:
    noun = noun.also(left)
    if noun.owner and noun.test != ANY:
        return None
    each = [Count(Ships(both(noun.ships, In(scope.place(part)))), NONE) for part in site.parts]
    if site.join in (Join.OR, Join.SOME):
        return denied([either(*each)], there)
    return denied([Count(Ships(both(noun.ships, In(scope.place(site.squares)))), NONE)], there)


@rule("clause", "<there> (a/an | any | at least one) [entirely] empty <name:set>")
@rule("clause", "<there> (a/an | any) <name:set> (with no | without [any]) ship/ships [in it]")
@rule("clause", "any empty <name:set>")
def _an_empty_one(scope: Scope, name: str, there: Mood = PLAIN) -> list[Question] | None:
    return _empty(scope, Where(regions.families(scope.board)[name], Join.SOME), there)


@rule("clause", "is there anything (but | EXCEPT) water <where:spot>")
@rule("clause", "[did | have] you use/occupy/cover <where>")
def _using(scope: Scope, where: Where) -> list[Question]:
    return _occupied(scope, where)


@rule("clause", "[do] <one:site> have <group> and/but <other:site> [do] not")
@rule("clause", "<one:site> <there> <group> and/but <other:site> [there is] not")
def _here_but_not_there(
    scope: Scope, one: Where, group: Group, other: Where, there: Mood = PLAIN
) -> list[Question] | None:
    pairs = zip(_containing(scope, one, group), _containing(scope, other, group), strict=False)
    return None if there else [both(does, Not(does_not)) for does, does_not in pairs]


@rule("clause", "[is] <one:site> [is] empty and/but <other:site> [is] not")
def _only_one_empty(scope: Scope, one: Where, other: Where) -> list[Question]:
    pairs = zip(_empty(scope, one) or (), _occupied(scope, other), strict=False)
    return [both(*pair) for pair in pairs]
