"""Clauses joined, said again, or hedged about with words that add nothing."""

from typing import NamedTuple

from battleship.intel import regions
from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.clauses import asked
from battleship.intel.english.grammar.predicates import are_opposite
from battleship.intel.english.grammar.qualities import BIG, HORIZONTAL, VERTICAL
from battleship.intel.english.meaning import doubts
from battleship.intel.english.meaning.clauses import ask, with_contact
from battleship.intel.english.meaning.phrases import IT, NOTHING, Claim, Group, Lead, Pick
from battleship.intel.english.meaning.places import Where, located, within
from battleship.intel.english.meaning.references import (
    Clause,
    following,
    groupings,
    has_it,
    with_it,
)
from battleship.intel.english.meaning.subjects import is_one_ship
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.english.parser.costs import LOOSE, STRAINED, TERSE
from battleship.intel.logic import both
from battleship.intel.tidying import tidy
from battleship.intel.tree import NONE, And, Count, Not, Question, Relation, Ships, Trait
from battleship.text import t


class Clauses(NamedTuple):
    first: Clause
    rest: tuple[Question, ...] = ()
    joints: tuple[bool, ...] = ()
    """True is "and", False is "or"."""


joins(
    "statement",
    "<clause>",
    '"(" <question> ")"',
    "(AUX it [is] | it is) (true | correct | right | the case | so | possible) [that] <statement>",
    "is it that <statement>",
)


@rule("statement", "(is it | it is) (false | not true | untrue | not the case) [that] <statement>")
def _false(statement: Clause) -> Clause:
    return Clause(Not(statement.question))


@rule(
    "statement",
    "[ABOUT | lets (found | do | try | go for/after | look at/for | focus on)] <group:object> [? "
    "| ,] <clause>",
    cost=LOOSE,
)
@rule("statement", "<clause> , <group:object>", cost=STRAINED)
def _on_the_subject(setting: Setting, group: Group, clause: Clause) -> list[Clause]:
    """ "The carrier, is it sunk?"."""
    if clause.group.noun.them:
        need(group.all or group.parts, "“they” are several")
        them = clause.group
        subject = group if them.all else them._replace(noun=group.noun.also(them.noun.claim))
        return asked(setting, subject, clause.lead, clause.predicate)
    need(group.single and has_it(clause.question), "nothing stands for that ship")
    return [clause._replace(question=with_it(clause.question, group.noun.ships))]


means(
    "clause_joint",
    {"[?] (and | but | plus | while | whereas | as well as) [if]": True, "[?] or [else]": False},
)


@rule("clauses", "<first:statement> [<clause_joint> <rest:clauses>]")
@rule("clauses", "<first:statement> , <rest:clauses>", cost=LOOSE)
@rule("clauses", "<first:statement> <clause_joint> <rest:last_group>", cost=STRAINED)
def _clauses(
    setting: Setting, first: Clause, clause_joint: bool | None = None, rest: Clauses | None = None
) -> list[Clauses]:
    if rest is None:
        return [Clauses(first)]
    if clause_joint is None and not rest.joints:
        second = rest.first
        need(second.predicate != NOTHING or second.group.noun.modified, "not a full clause")
        need(second.group.amounts != (NONE,), "“no” may be a correction")
        alike = second.group == first.group and second.predicate.topics == first.predicate.topics
        need(not (alike and first.group.single), "it may be said again, or corrected")
    # A comma stands for the word that ends the list.
    joint = rest.joints[0] if clause_joint is None and rest.joints else clause_joint is not False
    return [
        Clauses(first._replace(question=one), (other, *rest.rest), (joint, *rest.joints))
        for one, other in following(setting, first, rest.first)
    ]


@rule("last_group", "<group:simple_group>")
def _last_group(setting: Setting, group: Group) -> list[Clauses]:
    need(not group.single and group.pick is not Pick.BARE, "not a question of its own")
    return [Clauses(each) for each in asked(setting, group)]


@rule("question", "<clauses>")
def _single(clauses: Clauses) -> Clause:
    need(not clauses.joints, "several clauses")
    return clauses.first


@rule("question", "[either | both] <clauses>", cost=LOOSE)
def _joined(setting: Setting, clauses: Clauses) -> list[Clause] | Doubt:
    need(clauses.joints, "one clause")
    items = (clauses.first.question, *clauses.rest)
    if clauses.joints == (False,) and _are_opposite(setting, *items):
        return doubts.choice(*map(Clause, items))
    return [Clause(each) for each in groupings(items, clauses.joints)]


def _are_opposite(setting: Setting, one: Question, other: Question) -> bool:
    """As in "is it across, or is it down?"."""
    match one, other:
        case Count(Ships(And(first))), Count(Ships(And(second))):
            return any(map(is_one_ship, first)) and are_opposite(
                setting, map(Claim, set(first) ^ set(second))
            )
    return False


@rule("echo", "and (so AUX <group:object> | <group:object> [AUX] (too | as well))")
@rule("echo", "but/and (NOT <denied:object> | <denied:object> [AUX] NOT)")
def _echo(group: Group | None = None, denied: Group = IT) -> Group:
    return group or denied._replace(denied=True)


@rule("question", "<clause> <echo>", cost=TERSE)
def _and_the_other(setting: Setting, clause: Clause, echo: Group) -> list[Clause]:
    """ "Is the carrier sunk but not the sub?" is "is the carrier but not the sub sunk?"."""
    need(
        clause.group.single and echo.single and clause.predicate.topics - {Topic.RELATION},
        "nothing to say again",
    )
    return asked(
        setting, Group(Pick.AND, parts=(clause.group, echo)), clause.lead, clause.predicate
    )


@rule("question", "<clause> but/and <site> [there] [AUX] NOT", cost=TERSE)
def _but_not_there(setting: Setting, clause: Clause, site: Where) -> list[Clause]:
    need(Topic.PLACE in clause.lead.claim.topics and site.one_place, "no place to compare with")
    elsewhere = clause.lead._replace(claim=located(setting.board, site)[0])
    others = ask(setting, elsewhere, clause.group, clause.predicate)
    return [Clause(both(clause.question, Not(each))) for each in others]


@rule("question", "<clause> with <group:simple_group>", cost=STRAINED)
def _with_none(setting: Setting, clause: Clause, group: Group) -> list[Clause]:
    """ "All horizontal, with no vertical ones"."""
    need(
        (group.amounts == (NONE,) or group.noun.them)
        and not has_it(ask(setting, Lead(), group)[0]),
        "not “with no”",
    )
    pairs = following(setting, clause, asked(setting, group)[0])
    return [Clause(both(*pair)) for pair in pairs]


joins("question", "<fragment>")


@rule("restated", "<question>")
@rule("restated", "<question> <again> <second:question>", cost=TERSE)
def _said_again(
    setting: Setting, question: Clause, again: bool = False, second: Clause | None = None
) -> Question | Doubt:
    if second is None:
        return question.question
    subject = question.group
    repeated = with_it(second.question, subject.noun.ships) if subject.single else second.question
    if tidy(with_it(repeated, Trait.LAST), setting) == tidy(
        with_it(question.question, Trait.LAST), setting
    ):
        return question.question
    return doubts.unsure(
        t("That is two questions. Which do you mean?"),
        question.question,
        repeated,
        both(question.question, repeated),
    )


means("again", {'(? | "(" | ,) [or] [GLOSS] | GLOSS': True})


@rule("restated", "<question> ? <contact>", cost=TERSE)
def _counting_corners(question: Clause, contact: Relation) -> Question:
    return with_contact(question.question, contact)


_OPENERS = (
    "[my] friend | true or false | yes [or] no | what/how about | whether [or not] | if",
    "[can you] (tell | say | answer | confirm | check | let) [[to] me] [know] [if "
    "| whether [or not] | that]",
    "i (bet | think | guess | reckon | assume | suppose | suspect | believe | know | feel like "
    "| spy) [that]",
    "(is i | can i is) right/correct [in thinking/supposing/saying/assuming] [that]",
    "i do NOT suppose [that] | [please] say",
    "and | but | then | like | next | now | is there",
)
_CLOSERS = (
    "too | as well | then | though | again | here | itself | inclusive | like this | any (color "
    "| colour | length | kind | ship | part | one) [is okay] | by the way | for me",
    "[or] no | ya | or not | yes [or] [no] | true [or false] | correct | or what/whatever",
    "is that right/true/correct | is i right | is right",
    "AUX [NOT] (it | you | there | they | i) [NOT]",
    "i (think | wonder | guess | assume | suppose | hope | bet | reckon | is guessing) | exactly "
    "| tell me | is honest | thank you",
    "either [one] [counts | is okay/fine | can do] | yes if either | or both",
)
means("opener", dict.fromkeys(_OPENERS, True), TERSE)
means("closer", {f'[? | "("] ({each})': True for each in _CLOSERS}, LOOSE)
means("closer", {"right": True}, TERSE)
means("openers", {"<opener> [?] [<openers>]": True})
means("closers", {"<closer> [<closers>]": True})


@rule("sentence", "[<openers>] <restated> [<closers>] $")
def _sentence(
    setting: Setting, restated: Question, openers: bool = False, closers: bool = False
) -> Question:
    return tidy(with_it(restated, Trait.LAST), setting)


# Only the tolerant reading asks for these: see fragments.py.
joins("piece", "<group>", "<claim>", "<aside>", "have <possession>")
joins("piece", "<numeral_place>", "<naming>", cost=LOOSE)
means(
    "piece",
    {"direction | diagonal | face": [HORIZONTAL, VERTICAL], "length | how long/big": BIG},
    LOOSE,
)


@rule(
    "piece",
    "where | which/what (row | rows | column | columns | half | side | quadrant)",
    cost=LOOSE,
)
def _somewhere(setting: Setting) -> list[Claim]:
    return [
        Claim(within(setting.board, regions.half(setting.board, side))) for side in ("top", "left")
    ]
