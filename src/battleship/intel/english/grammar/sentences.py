"""Clauses joined by logic into a sentence."""

from typing import NamedTuple

from battleship.intel.english.grammar.base import means, passes, rule
from battleship.intel.english.senses import Besides, Group, Mark, Scope, groupings
from battleship.intel.english.settle import about, among, counting_corners, following
from battleship.intel.tree import (
    ANY,
    And,
    Compare,
    Count,
    Named,
    Not,
    Question,
    Ranked,
    Ships,
    Test,
    Trait,
    children,
)


class Clauses(NamedTuple):
    items: tuple[Question, ...]
    joints: tuple[bool, ...] = ()
    """True is "and", False is "or"."""


passes("statement", "<clause>", '"(" <question> ")"')
passes(
    "statement",
    "(is it | it is | would it be) (true | correct | right | the case) [that] <statement>",
)


@rule("statement", "(is it | it is) (false | not true | untrue | not the case) [that] <statement>")
def _false(statement: Question) -> Question:
    return Not(statement)


means("clause_joint", {"[?] (and | but | plus | while | whereas)": True, "[?] or [else]": False})


@rule("clauses", "<statement> [<clause_joint> <rest:clauses>]")
def _clauses(
    statement: Question, clause_joint: bool = True, rest: Clauses | None = None
) -> list[Clauses] | Clauses:
    if rest is None:
        return Clauses((statement,))
    return [
        Clauses((*pair, *rest.items[1:]), (clause_joint, *rest.joints)[2 - len(pair) :])
        for pair in following(statement, clause_joint, rest.items[0])
    ]


@rule("question", "<clauses>")
def _single(clauses: Clauses) -> Question | None:
    return None if clauses.joints else clauses.items[0]


@rule("question", "[either | both] <clauses>", cost=2)
def _joined(scope: Scope, clauses: Clauses) -> list[Question]:
    if clauses.joints == (False,) and _are_opposite(*clauses.items):
        return [scope.choose(*clauses.items)]
    return groupings(clauses.items, clauses.joints)


def _are_opposite(one: Question, other: Question) -> bool:
    """As in "is it across, or is it down?"."""
    match one, other:
        case Count(Ships(And(first))), Count(Ships(And(second))):
            differing = set(first) ^ set(second)
            given = any(part is Mark.IT or isinstance(part, Named | Ranked) for part in first)
            return given and differing == {Trait.HORIZONTAL, Trait.VERTICAL}
    return False


@rule(
    "question",
    "(of | from | among | out of | as for | regarding "
    "| (considering | counting | looking at) [only] | only considering/counting) <whole> "
    "<question:clause>",
    cost=1,
)
def _of_those(whole: Group, question: Question) -> Question | None:
    return among(question, whole.noun.ships)


@rule("question", "<besides> <question:clause>", cost=1)
def _apart_from(besides: Test, question: Question) -> Question | None:
    return among(question, Not(besides.ships)) if isinstance(besides, Besides) else question


@rule("question", "ALTOGETHER <question:clause>", cost=1)
def _altogether(question: Question) -> Question | None:
    return (
        question if isinstance(question, Count) and children(question.measure)[0] == ANY else None
    )


@rule("question", "<placement> <question:clause>", cost=2)
def _compared_there(placement: Test, question: Question) -> Question | None:
    ships = isinstance(question, Compare) and isinstance(question.left, Ships)
    return among(question, placement) if ships else None


@rule(
    "question",
    "(about | as for | regarding | for | looking at "
    "| lets (find | do | try | go for/after | look at/for | focus on)) <group:object> [?] "
    "<question:clause>",
    cost=4,
)
def _on_the_subject(group: Group, question: Question) -> Question | None:
    return about(group.noun.ships, question) if group.single else None


passes("question", "<fragment>")
passes("asked", "<question>")
rule("asked", "<contact> <question>", "<question> [?] <contact>", cost=2)(counting_corners)


@rule("sentence", "[<openers>] <asked> [<closers>]")
def _sentence(asked: Question, openers: bool = False, closers: bool = False) -> Question:
    return asked
