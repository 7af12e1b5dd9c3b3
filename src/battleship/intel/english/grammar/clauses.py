"""Whole questions whose subject is some ships, or which ask whether there are any."""

from battleship.intel.english.grammar.base import means, rule
from battleship.intel.english.grammar.groups import only, the_ship
from battleship.intel.english.grammar.locations import located, touching
from battleship.intel.english.grammar.places import Where
from battleship.intel.english.grammar.relations import related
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
    holds,
    run_on,
    topics,
    without,
)
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    NONE,
    Named,
    Not,
    Question,
    Relation,
    Test,
    Trait,
    exactly,
)

Mood = frozenset[str]
"""Words beside the verb: some of "not", "still" and "only"."""

PLAIN: Mood = frozenset()

means("mood_word", {"not | never": "not", "still": "still", "only": "only", "even": "even"})


@rule("mood", "<mood_word> [<mood>]")
def _mood(mood_word: str, mood: Mood = PLAIN) -> Mood | None:
    return None if mood_word in mood else mood | {mood_word}


def denied(questions: list[Question], mood: Mood) -> list[Question]:
    return [Not(question) for question in questions] if "not" in mood else questions


@rule("clause", "[AUX] <group> <predicate>")
@rule("clause", "[is] LIE/MOVE <group> <predicate:quality>", cost=3)
@rule(
    "clause",
    "[about | as for | regarding | for] <group> [?] [AUX] it/they/she/he <predicate>",
    cost=3,
)
@rule("clause", "MOVE <group> <predicate:passage>", cost=3)
@rule("clause", "<predicate:bearing_claim> is <group>", cost=4)
@rule("clause", "[did | have] you placed <predicate:bearing_claim> <group>", cost=2)
@rule("clause", "is <predicate:state> <group>", cost=5)
@rule("clause", "[did] you make/made <group> <predicate>", cost=4)
def claimed(scope: Scope, group: Group, predicate: Test) -> list[Question]:
    # No one asks whether the vertical ship is vertical, so the words divide in another way.
    if predicate != ANY and without(predicate, *conjuncts(group.noun.test)) == ANY:
        return []
    if (group.single or isinstance(group.noun.test, Named)) and (
        predicate == ANY or (predicate is Trait.LAST and group.noun == Noun())
    ):
        return []
    return [q for each in meant(group, predicate) for q in say(each, predicate, scope)]


def meant(group: Group, claim: Test) -> list[Group]:
    """ "Is your ship in row 3?" may be about any ship, or the one hit last."""
    if group.noun == Noun() and group.kind in (Kind.YOUR, Kind.BARE) and not group.parts:
        if "place" not in topics(claim):
            return [IT, *[Group(Kind.A)] * (group.kind is Kind.BARE and "size" in topics(claim))]
        return [Group(Kind.A)] if group.kind is Kind.BARE else [Group(Kind.A), IT]
    if group.kind is Kind.BARE and group.noun[:2] == (both(Trait.HIT, Mark.MINE), False):
        return the_ship(group._replace(kind=Kind.THE))
    if group.parts:
        return [group._replace(parts=tuple(the_ship(part)[0] for part in group.parts))]
    return the_ship(group)


@rule("clause", "is <group> to find <placement>", cost=-1)
def _to_be_found(scope: Scope, group: Group, placement: Test) -> list[Question] | None:
    return claimed(scope, group, placement) if group.single else None


@rule("clause", "have <group> <predicate:owning>", cost=2)
def _has_it(scope: Scope, group: Group, predicate: Test) -> list[Question]:
    """ "Has every ship a square on the edge?"."""
    return claimed(scope, group, predicate)


@rule("clause", "touch <group> <where>", "pass/cross <group> [to] <where>", cost=1)
def _touches_place(scope: Scope, group: Group, where: Where) -> list[Question]:
    """The verb first, as in German."""
    return [q for test in touching(scope, where) for q in claimed(scope, group, test)]


@rule("clause", "touch <group> <other:object>", cost=2)
def _touches_ship(scope: Scope, group: Group, other: Group) -> list[Question] | None:
    claim = related(Relation.TOUCHES, other)
    return claimed(scope, group, claim) if claim else None


@rule("clause", "AUX not <group> <predicate>")
def _claim_denied(scope: Scope, group: Group, predicate: Test) -> list[Question]:
    if group.single:
        return claimed(scope, group, Not(predicate))
    return [Not(question) for question in claimed(scope, group, predicate)]


@rule("clause", "[AUX] <group> [is | do] not all/both <predicate>", cost=1)
def _not_all_of(scope: Scope, group: Group, predicate: Test) -> list[Question] | None:
    several = group.kind is Kind.AND or (group.kind in DEFINITE and group.noun.plural)
    return [Not(q) for q in say(group, both(predicate, Mark.ALL), scope)] if several else None


@rule("clause", "[AUX | there is] <group> [is] <one:placement> nor <other:placement>")
def _nor_there(scope: Scope, group: Group, one: Test, other: Test) -> list[Question] | None:
    return say(group, either(one, other), scope) if group.amounts == (NONE,) else None


@rule("clause", "not <group> <predicate>")
def _not_all(scope: Scope, group: Group, predicate: Test) -> list[Question] | None:
    return _claim_denied(scope, group, predicate) if group.kind is Kind.EVERY else None


@rule("clause", "(did | has) <group> go down", cost=-2)
def _went_down(scope: Scope, group: Group) -> list[Question]:
    return claimed(scope, group, Trait.SUNK)


@rule("clause", "its <predicate>")
@rule("clause", "is its <predicate>", cost=2)
def _its(scope: Scope, predicate: Test) -> list[Question]:
    return say(IT, predicate, scope)


@rule(
    "clause",
    "AUX (the | that) [last | latest] square [that] i [just | last] hit [last] "
    "[belong to | on | from] <predicate>",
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
    "[AUX] [<one:mood>] YOU [AUX] [<other:mood>] "
    "(have [got] [placed] | having | own | possess | placed | lay/laid | oriented | position "
    "| hide | use | keep | build/built | make/made | pick/picked | choose/chose/chosen "
    "| playing with | go for/with) [<last:mood>]",
    "have [<one:mood>] (YOU | THE FLEET) [<other:mood>]",
    "[do | is] [<one:mood>] (THE FLEET | BOARD) [do] [<other:mood>] "
    "(have | contain | consist of/from/in | made [up] of | feature)",
    "[<one:mood>] (have | exist | is have | gives it | it gives | it exist)",
    "(can | could | will | would) (i | you | one) find",
    "(can | do | is) you see/spot/seeing | [do] you have eyes on",
    "[do] we [<one:mood>] have",
)
def moods(one: Mood = PLAIN, other: Mood = PLAIN, last: Mood = PLAIN) -> Mood | None:
    mood = one | other | last
    return mood if len(mood) == len(one) + len(other) + len(last) else None


rule("there", "there", "do [<one:mood>] you", cost=2)(moods)
rule("there", "[is] (lie | stand | sit | placed | hide)", cost=3)(moods)
means("there", {"still": frozenset({"still"})}, cost=1)
means(
    "there",
    {"[do] [it | there] (remains | remain) [there | [to] you]": frozenset({"still"})},
    cost=-1,
)


@rule("clause", "<there> <group> [<claims>]", "<group> <there>")
@rule("clause", "[[is] you | your] down to <group:remnant>")
@rule("fragment", "<group>", cost=1)
def existing(
    scope: Scope, group: Group, there: Mood = PLAIN, claims: Test | None = None
) -> list[Question]:
    asked = only(group) if "only" in there else group
    if asked is None or (claims is None and "still" not in there and not _may_stand(asked)):
        return []
    if "not" in there and (
        asked.amounts == (NONE,) or _is_denial(both(asked.noun.test, claims or ANY))
    ):
        return []  # A second "no" may cancel the first, or only repeat it.
    if asked.kind is Kind.YOUR and asked.noun == Noun():
        asked = Group(Kind.A)
    if claims and asked.kind in INDEFINITE and "place" in topics(asked.noun.test) & topics(claims):
        narrowed = run_on(scope, asked.noun.test, claims)
        asked, claims = asked._replace(noun=asked.noun._replace(test=narrowed)), None
    claim = both(claims or ANY, AFLOAT if "still" in there else ANY)
    return denied(exists(the_ship(asked)[0], claim, scope), there)


def _is_denial(test: Test) -> bool:
    return any(isinstance(part, Not) and "place" in topics(part) for part in conjuncts(test))


@rule("clause", "is <group>", cost=2)
def _is_any(scope: Scope, group: Group) -> list[Question] | None:
    """ "Is any ship in row 3?" needs no "there"; nor, to some, does "is any vertical ship?"."""
    return None if group.kind in DEFINITE else existing(scope, group)


@rule("remnant", "<count> [ship | ships] [left]", "THE last/final [<count>] ship/ships/one")
def _remnant(count: Number = Number((exactly(1),))) -> Group:
    return Group(Kind.COUNT, Noun(AFLOAT), count.amounts)


def _may_stand(group: Group) -> bool:
    """Whether "is there …?" makes a question of it with nothing more said."""
    if group.parts:
        return all(map(_may_stand, group.parts))
    return group.kind not in DEFINITE or (
        topics(group.noun.test) == {"size"}
        and not (group.noun.ranks or isinstance(group.noun.test, Named))
    )


@rule("clause", "[did | have] you placed <group> to <where>", cost=2)
def _put_to(scope: Scope, group: Group, where: Where) -> list[Question]:
    return [q for test in located(scope, where) for q in existing(scope, group, claims=test)]


@rule("clause", "is it <group>", cost=3)
def _is_it_there(scope: Scope, group: Group) -> list[Question] | None:
    """ "Is it a ship in row 3?" is how many say "is there"."""
    placed = topics(group.noun.test) == {"place"} and group.kind is Kind.A
    if placed or (group.kind in (Kind.ANY, Kind.COUNT, Kind.NUMBER) and group.noun.plural):
        return None if holds(group.noun.test, Mark.UNSAID) else existing(scope, group)
    return None


@rule(
    "clause",
    "AUX <one:it> <predicate> <other:object>",
    "<one:it> <predicate> <other:object>",
    cost=5,
)
def _afterthought(scope: Scope, one: Group, predicate: Test, other: Group) -> list[Question] | None:
    """ "It is not vertical, this ship?"."""
    same = other == IT if one == IT else other.kind in DEFINITE and other.noun == Noun(plural=True)
    return claimed(scope, one, predicate) if same else None


means("it", {"it": IT, "they": Group(Kind.THE, Noun(plural=True))})


@rule(
    "clause",
    "[AUX] <one:object> <predicate> and/but (<other:object> [AUX] not | not <other:object>)",
)
def _but_not_the_other(
    scope: Scope, one: Group, predicate: Test, other: Group
) -> list[Question] | None:
    if not (one.single and other.single) or "relation" in topics(predicate):
        return None
    pairs = zip(claimed(scope, one, predicate), claimed(scope, other, predicate), strict=False)
    return [both(does, Not(does_not)) for does, does_not in pairs]


@rule("clause", "<claims:relation> <there> <group>", cost=2)
def _relation_first(scope: Scope, claims: Test, there: Mood, group: Group) -> list[Question]:
    return existing(scope, group, there, claims)


@rule("clause", "[is] you [LIE] <placement>", cost=3)
def _are_you_there(scope: Scope, placement: Test) -> list[Question]:
    return say(Group(Kind.A), placement, scope)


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
