"""Questions made of whatever phrases were understood, in whatever order they came."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from battleship.board import Board
from battleship.intel.english.grammar.sentences import sentence
from battleship.intel.english.meaning.claims import NOTHING, Claim
from battleship.intel.english.meaning.clauses import ask
from battleship.intel.english.meaning.groups import A_SHIP, IT, Group, Lead, Pick
from battleship.intel.english.meaning.places import beside
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Chart, Nonsense, need
from battleship.intel.english.parser.costs import LOOSE, STRAINED
from battleship.intel.english.reader import Text
from battleship.intel.tree import Question

_BEAM = 12
_STEPS_TO_JOIN = 3
_STEPS_TO_ASK = 60


class Gathered(NamedTuple):
    """A subject, if one was met, and all that was said."""

    group: Group | None = None
    claim: Claim = NOTHING

    def including(self, board: Board, piece: Group | Claim) -> "Gathered":
        if isinstance(piece, Claim):
            return Gathered(self.group, beside(board, self.claim, piece))
        need(self.group is None, "two subjects")
        need(not piece.noun.unsaid or piece.pick is Pick.ANY, "a bare number")
        return Gathered(piece, self.claim)


def assembled(text: Text, chart: Chart, prices: Sequence[int]) -> Iterator[tuple[int, Question]]:
    """Each with its cost: that of its phrases, and the price of each word left out."""
    setting = text.context.setting
    reached: list[dict[Gathered, int]] = [{} for _ in range(len(prices) + 1)]
    reached[0][Gathered()] = 0

    def reach(end: int, gathered: Gathered, cost: int) -> None:
        reached[end][gathered] = min(cost, reached[end].get(gathered, cost))

    for at, price in enumerate(prices):
        pieces = chart.phrases("piece", at)
        for gathered, cost in _cheapest(reached[at]):
            reach(at + 1, gathered, cost + price)
            chart.budget.spend(_STEPS_TO_JOIN * len(pieces))
            for piece in pieces:
                with suppress(Nonsense):
                    more = gathered.including(setting.board, piece.meaning)
                    reach(piece.end, more, cost + max(piece.cost, 0))
    for (group, claim), cost in _cheapest(reached[-1], 2 * _BEAM):
        for extra, subject in _subjects(group, claim):
            chart.budget.spend(_STEPS_TO_ASK)
            with suppress(Nonsense):
                for question in ask(setting, Lead(), subject, claim):
                    yield cost + extra, sentence(setting, question)


def _cheapest(costs: dict[Gathered, int], most: int = _BEAM) -> list[tuple[Gathered, int]]:
    return sorted(costs.items(), key=lambda each: each[1])[:most]


def _subjects(group: Group | None, claim: Claim) -> list[tuple[int, Group]]:
    """The subject that was met, or those that might be meant, each with its cost."""
    if group is None:
        likely, other = (A_SHIP, IT) if Topic.PLACE in claim.topics else (IT, A_SHIP)
        return [(0, likely), (LOOSE, other)] if claim.topics else []
    return [(0, group), *[(STRAINED, group._replace(pick=Pick.ANY))] * group.all]
