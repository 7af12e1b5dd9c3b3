"""Clauses joined, said again, or hedged about with words that add nothing."""

from typing import NamedTuple

from battleship.intel.context import Setting
from battleship.intel.english.grammar.base import joins, means, rule
from battleship.intel.english.grammar.clauses import asked
from battleship.intel.english.grammar.predicates import are_opposite
from battleship.intel.english.meaning import doubts, references
from battleship.intel.english.meaning.claims import NOTHING, Claim
from battleship.intel.english.meaning.groups import Group, Pick, is_one_ship
from battleship.intel.english.meaning.places import Where, located
from battleship.intel.english.meaning.references import Clause, following, has_it, with_it
from battleship.intel.english.meaning.relations import with_contact
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Doubt, need
from battleship.intel.logic import both
from battleship.intel.tidying import tidy
from battleship.intel.tree import And, Count, Not, Question, Ships, Trait
from battleship.text import t


class Clauses(NamedTuple):
    first: Clause
    rest: tuple[Question, ...] = ()
    joints: tuple[bool, ...] = ()
    """True is "and", False is "or"."""


_OPENERS = (
    "[my] friend | true or false | yes [or] no | what/how about | whether [or not] | if",
    "[can you] tell/say/answer/confirm/check/let [[to] me] [know] [if | whether [or not] | that]",
    "i (bet/think/guess/reckon/assume/suppose/suspect/believe/know/spy | feel like) [that]",
    "(is i | can i is) right/correct [in thinking/supposing/saying/assuming] [that]",
    "and | but | then | like | next | now | is there | i do NOT suppose [that] | [please] say",
)
_CLOSERS = (
    "too | as well | then | though | again | here | itself | inclusive | like this | by the way "
    "| for me | any color/colour/length/kind/ship/part/one [is okay]",
    "[or] no | ya | or not | yes [or] [no] | true [or false] | correct | or what/whatever",
    "is that right/true/correct | is [i] right | AUX [NOT] (it | you | there | they | i) [NOT]",
    "i (think/wonder/guess/assume/suppose/hope/bet/reckon | is guessing) | exactly | tell me "
    "| is honest | thank you",
    "either [one] [counts | is okay/fine | can do] | yes if either | or both",
)
means(
    clause_joint={
        "[?] (and/but/plus/while/whereas | as well as) [if]": True,
        "[?] or [else]": False,
    },
    statement={
        "(is it | it is) (false | untrue | not TRUE) [that] <statement>": (
            lambda statement: Clause(Not(statement.question))
        )
    },
    question={"<clauses-joints>": lambda clauses: clauses.first},
    echo={
        "but/and (NOT <object> | <object> [AUX] NOT)": lambda object: object._replace(denied=True)
    },
    again={'(? | "(" | ,) [[or] GLOSS] | GLOSS': True},
    restated={
        "<question>": lambda question: question.question,
        "TERSE: <a:question> ? <contact>": lambda a, contact: with_contact(a.question, contact),
    },
    opener={f"TERSE: {each}": True for each in _OPENERS},
    closer={f'LOOSE: [? | "("] ({each})': True for each in _CLOSERS} | {"TERSE: right": True},
)
joins("statement", '<clause> | "(" <question> ")" | is it that <statement>')
joins("statement", "(AUX it [is] | it is) TRUE [that] <statement>")
joins("question", "<fragment>")
joins("echo", "and (so AUX <object> | <object> [AUX] (too | as well))")
joins("openers", "<opener> [?] [<openers>]")
joins("closers", "<closer> [<closers>]")


@rule("statement", "LOOSE: [ABOUT | LETS] <object> [? | ,] <clause>")
@rule("statement", "STRAINED: <clause> , <object>")
def _on_the_subject(setting: Setting, object: Group, clause: Clause) -> list[Clause]:
    """ "The carrier, is it sunk?"."""
    if (them := clause.group).noun.them:
        need(object.all or object.parts, "“they” are several")
        subject = object if them.all else them._replace(noun=object.noun.also(them.noun.claim))
        return asked(setting, subject, clause.lead, clause.predicate)
    need(object.single and has_it(clause.question), "nothing stands for that ship")
    return [clause._replace(question=with_it(clause.question, object.noun.meant))]


@rule("clauses", "<first:statement> [<clause_joint> <rest:clauses>]")
@rule("clauses", "LOOSE: <first:statement> , <rest:clauses>")
@rule("clauses", "STRAINED: <first:statement> <clause_joint> <rest:last_group>")
def _clauses(
    setting: Setting, first: Clause, joint: bool | None = None, rest: Clauses | None = None
) -> list[Clauses]:
    if rest is None:
        return [Clauses(first)]
    second = rest.first
    if joint is None and not rest.joints:
        need(second.predicate != NOTHING or second.group.noun.modified, "not a full clause")
        need(not second.group.none, "“no” may be a correction")
        alike = second.group == first.group and second.predicate.topics == first.predicate.topics
        need(not (alike and first.group.single), "it may be said again, or corrected")
    # A comma stands for the word that ends the list.
    joint = rest.joints[0] if joint is None and rest.joints else joint is not False
    return [
        Clauses(first._replace(question=one), (other, *rest.rest), (joint, *rest.joints))
        for one, other in following(setting, first, second)
    ]


@rule("last_group", "<simple_group-single>")
def _last_group(setting: Setting, group: Group) -> list[Clauses]:
    need(group.pick is not Pick.BARE, "not a question of its own")
    return [Clauses(each) for each in asked(setting, group)]


@rule("question", "LOOSE: [either | both] <clauses+joints>")
def _joined(setting: Setting, clauses: Clauses) -> list[Clause] | Doubt:
    match items := (clauses.first.question, *clauses.rest):
        case Count(Ships(And(one))), Count(Ships(And(other))) if not clauses.joints[0]:
            # As in "is it across, or is it down?".
            if any(map(is_one_ship, one)) and are_opposite(setting, map(Claim, {*one} ^ {*other})):
                return doubts.choice(*map(Clause, items))
    return [Clause(each) for each in references.groupings(items, clauses.joints)]


@rule("question", "TERSE: <clause> <echo+single>")
def _and_the_other(setting: Setting, clause: Clause, echo: Group) -> list[Clause]:
    """ "Is the carrier sunk but not the sub?" is "is the carrier but not the sub sunk?"."""
    need(clause.group.single and clause.predicate.topics - {Topic.RELATION}, "nothing to say again")
    pair = Group(Pick.AND, parts=(clause.group, echo))
    return asked(setting, pair, clause.lead, clause.predicate)


@rule("question", "TERSE: <clause> but/and <site+one_place> [there] [AUX] NOT")
def _but_not_there(setting: Setting, clause: Clause, site: Where) -> list[Clause]:
    need(Topic.PLACE in clause.lead.claim.topics, "no place to compare with")
    elsewhere = clause.lead._replace(claim=located(setting.board, site))
    others = asked(setting, clause.group, elsewhere, clause.predicate)
    return [Clause(both(clause.question, Not(each.question))) for each in others]


@rule("question", "STRAINED: <clause> with <simple_group>")
def _with_none(setting: Setting, clause: Clause, group: Group) -> list[Clause]:
    """ "All horizontal, with no vertical ones"."""
    need(group.none or group.noun.them, "not “with no”")
    second = asked(setting, group)[0]
    need(not has_it(second.question), "“it” may be either")
    return [Clause(both(*pair)) for pair in following(setting, clause, second)]


@rule("restated", "TERSE: <first:question> <_:again> <second:question>")
def _said_again(setting: Setting, first: Clause, second: Clause) -> Question | Doubt:
    one, other = first.question, second.question
    other = with_it(other, first.group.noun.meant) if first.group.single else other
    if sentence(setting, one) == sentence(setting, other):
        return one
    message = t("That is two questions. Which do you mean?")
    return doubts.unsure(message, one, other, both(one, other))


@rule("sentence", "[<_:openers>] <restated> [<_:closers>] $")
def sentence(setting: Setting, restated: Question) -> Question:
    return tidy(with_it(restated, Trait.LAST), setting)
