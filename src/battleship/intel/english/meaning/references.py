"""Clauses side by side, where "it", "them" or "another" in one may mean a ship in the other."""

from collections.abc import Sequence
from typing import NamedTuple

from battleship.intel.context import Setting
from battleship.intel.english.meaning.claims import NOTHING, Claim
from battleship.intel.english.meaning.clauses import ask
from battleship.intel.english.meaning.groups import A_SHIP, Group, It, Lead, is_one_ship
from battleship.intel.english.meaning.topics import rewritten, topics
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.tree import SOME, Count, Joined, Question, Ships, Test, Trait, walk


class Clause(NamedTuple):
    """A question, with the parts that it was made from where it has a plain subject."""

    question: Question
    lead: Lead = Lead()
    group: Group = A_SHIP
    predicate: Claim = NOTHING


def with_it(question: Question, ship: Test) -> Question:
    return rewritten(question, lambda node: ship if isinstance(node, It) else node)


def has_it(question: Question) -> bool:
    return any(isinstance(node, It) for node in walk(question))


def following(setting: Setting, first: Clause, second: Clause) -> list[tuple[Question, ...]]:
    """The rival meanings of two clauses. Where they come to one question, there is one."""
    ships, noun = _counted(first.question), second.group.noun

    def again(group: Group) -> list[tuple[Question, ...]]:
        return [(first.question, q) for q in ask(setting, second.lead, group, second.predicate)]

    if noun.claim.other and not first.group.noun.claim.other:
        # "One across and another down" are two ships whatever "another" means.
        need(not second.group.all, "the rest, but of which?")
        found = again(second.group.but(other=None))
        said = {node for each in found[0] for node in walk(each)}
        need({Trait.HORIZONTAL, Trait.VERTICAL} <= said, "“another” may be one not hit yet")
        return found
    if noun.them and not first.group.noun.them and (earlier := first.group.noun).claim.topics:
        return again(second.group.also(Claim(ships or earlier.ships)))
    if noun.unsaid and not noun.them:
        # In "any vertical ships in row 1, and any in row 2", the second may borrow "vertical".
        lent = first.group.noun.claim.topics - noun.claim.topics - second.predicate.topics
        need(not lent and not first.group.noun.owner, "the second may lean on the first")
    of_it = has_it(first.question) or Trait.LAST in walk(first.question)
    if ships is None or of_it or not has_it(second.question):
        return [(first.question, second.question)]
    if given := [part for part in conjuncts(ships) if is_one_ship(part)]:
        return [(first.question, with_it(second.question, both(*given)))]
    # "Is there a ship in row 3, and is it vertical?" may be about that ship, or the one hit last.
    return [(first.question, with_it(second.question, ships)), (first.question, second.question)]


def _counted(question: Question) -> Test | None:
    """The ships that a question counts, if that is all that it does."""
    match question:
        case Count(Ships(test), amount) if amount == SOME or topics(test):
            return test
    return None


def groupings(items: Sequence[Joined], joints: Sequence[bool]) -> list[Joined]:
    """Items joined by "and" (True) and "or" (False). A mixture can be read in two ways."""

    def grouped(tight: bool) -> Joined:
        inner, outer = (both, either) if tight else (either, both)
        runs = [[items[0]]]
        for joint, item in zip(joints, items[1:], strict=True):
            if joint is not tight:
                runs.append([])
            runs[-1].append(item)
        return outer(*(inner(*run) for run in runs))

    return [grouped(True), grouped(False)] if len(set(joints)) > 1 else [grouped(True)]
