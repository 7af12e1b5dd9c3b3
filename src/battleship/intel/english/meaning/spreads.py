"""A claim about several places, taken one at a time or counted."""

from collections.abc import Callable
from itertools import combinations
from math import comb

from battleship.board.squares import around
from battleship.intel import regions, tree
from battleship.intel.context import Setting
from battleship.intel.english.meaning.claims import Join, Spread
from battleship.intel.english.meaning.groups import Group, Pick
from battleship.intel.english.meaning.numbers import counted, just, remainder, there_are
from battleship.intel.english.meaning.topics import without
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both, either
from battleship.intel.tree import NONE, SOME, Count, Has, Not, Question, Ships, Span, Test, Trait

_MOST_COMBINATIONS = 6
Asking = Callable[[Test], list[Question]]
"""The rival meanings of a clause, with its ships put in this place."""


def of_each(group: Group, spread: Spread, asked: Asking, *, exists: bool) -> list[Question]:
    """ "A ship in every quadrant" is a ship for each; "the carrier in both" is one for all."""

    def one_by_one(join: Callable[..., Question]) -> list[Question]:
        return [join(*each) for each in zip(*map(asked, spread.tests), strict=False)]

    none, some = group.none and not spread.leads, group.indefinite and not group.noun.owner
    if spread.join is Join.SOME:
        return asked(either(*spread.tests)) if group.single or none or some else one_by_one(either)
    two, one = spread.join is Join.BOTH and not spread.leads, some and not group.noun.plural
    first, last = spread.tests[0].place.squares, spread.tests[-1].place.squares
    # Where two places adjoin, one ship might well be in both.
    if group.single or (two and (none or (one and around(first) & last))):
        return asked(both(*spread.tests))
    if spread.join is Join.AND and not (spread.leads or none):
        return one_by_one(both) + asked(either(*spread.tests))
    doubtful = two and not (group.noun.owner or group.pick is Pick.BARE or (one and exists))
    return one_by_one(both) + (asked(both(*spread.tests)) if doubtful else [])


def of_so_many(setting: Setting, group: Group, spread: Spread, asked: Asking) -> Question:
    """ "At least 3 rows are empty", "two of the quadrants have a ship"."""
    squares = tuple(test.place.squares & setting.board.squares for test in spread.tests)
    axes = {regions.families(setting.board)[kind]: kind == "row" for kind in ("row", "column")}
    match asked(spread.tests[0])[0]:
        case Count(Ships(test), amount) if squares in axes and amount in (SOME, NONE):
            ships, rows = without(test, spread.tests[0]), axes[squares]
            need(ships != test, "the ships are not plainly in the line")
            if amount == NONE:
                return counted(Span(ships, rows), remainder(len(squares), spread.amounts))
            one = group.pick is not Pick.BARE and not group.noun.owner and not spread.leads
            if one and (group.indefinite or group.noun.ranks):
                return there_are(ships, _spanning(setting, spread, rows))
            need(not one or group.single, "in the same lines, or each in its own?")
            return counted(Span(ships, rows), spread.amounts)
    (amount, *more), each = spread.amounts, [asked(test)[0] for test in spread.tests]
    need(not more and amount.step == 1 and not group.single, "places counted in an odd way")

    def at_least(number: int) -> Question:
        need(0 < comb(len(each), number) <= _MOST_COMBINATIONS, "too many ways to choose places")
        return either(*(both(*some) for some in combinations(each, number)))

    limits = [at_least(amount.low)] if amount.low else []
    if amount.high is not None and amount.high < len(each):
        limits.append(Not(at_least(amount.high + 1)))
    need(limits, "any number of places would do")
    return both(*limits)


def _spanning(setting: Setting, spread: Spread, rows: bool) -> Test:
    """Only a vertical ship is in several rows, and then in as many as it is long."""
    along, across = (Trait.VERTICAL, Trait.HORIZONTAL)[:: 1 if rows else -1]
    if spread.amounts in (just(1), (tree.Amount(2),)):
        one_line = either(across, Has(tree.exactly(1))) if setting.bent else Not(along)
        return one_line if spread.amounts == just(1) else Not(one_line)
    (amount, *more) = spread.amounts
    need(not (more or setting.bent or 1 in amount), "its span is not its length")
    return both(along, Has(amount))
