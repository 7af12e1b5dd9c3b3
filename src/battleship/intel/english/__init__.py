"""Reading English: words, then a grammar, then one meaning or a refusal."""

from battleship.intel.checks import check
from battleship.intel.context import Context
from battleship.intel.english import refusals
from battleship.intel.english.meaning import doubts
from battleship.intel.english.offers import suggestions
from battleship.intel.english.parser.chart import Budget, OutOfWork, Phrase
from battleship.intel.english.reader import Text
from battleship.intel.soundness import too_involved
from battleship.intel.tree import Question
from battleship.intel.wording import wording
from battleship.text import Words
from battleship.text.refusal import Refusal

_STEPS_TO_READ = 26_000
"""The tolerant reading has what the strict one leaves of these."""
_STEPS_TO_FIND_PLACES = 2_000
_MOST_TO_WORD = 6


def understand(typed: str, context: Context) -> Question:
    reading = Reading(typed, context)
    if isinstance(reading.outcome, Refusal):
        raise Refusal(reading.outcome.code, reading.outcome.words, reading.offers())
    question: Question = reading.outcome.meaning
    return question


class Reading:
    """The strict reading of a text."""

    def __init__(self, typed: str, context: Context) -> None:
        self.typed = typed
        self.context = context
        self.text = Text(typed, context)
        self._budget = Budget(_STEPS_TO_READ)
        self.chart = self.text.chart(self.text.lattice(), self._budget)
        self.sentences: list[Phrase] = []
        """Every way to read the whole text, the cheapest first."""
        self.outcome = refusals.named_square(self.text) or self._parsed()
        """The sentence that is taken, or the reason why none is."""

    def offers(self) -> list[Words]:
        if isinstance(self.outcome, Refusal) and self.outcome.suggestions:
            return [*self.outcome.offers]
        return suggestions(self.text, self.sentences, self._budget.steps)

    def _parsed(self) -> Phrase | Refusal:
        try:
            self.sentences = [] if self.text.unknown else self.chart.phrases("sentence", 0)
        except OutOfWork:
            return self._diagnosed(too_involved())
        if not self.sentences or refusals.opens_with_a_wh_word(self.text):
            return self._diagnosed(refusals.not_understood(self.text))
        best = self._own_words() or [s for s in self.sentences if s.cost == self.sentences[0].cost]
        barred = [why for each in best[:_MOST_TO_WORD] if (why := self._barred(each.meaning))]
        if square := next((each for each in barred if each.code == "names-square"), None):
            return square
        if doubt := next((each.refusal for each in best if each.refusal), None):
            return self._diagnosed(doubt)
        if len(best) > 1:
            return doubts.ambiguous().refusal
        return barred[0] if barred else best[0]

    def _own_words(self) -> list[Phrase]:
        """Intel's own words for a question always mean that question."""
        rivals = self.sentences[:_MOST_TO_WORD] if len(self.sentences) > 1 else ()
        for each in (each for each in rivals if not each.refusal):
            if _bare(wording(each.meaning, self.context.setting)) == _bare(self.typed):
                return [each]
        return []

    def _barred(self, question: Question) -> Refusal | None:
        try:
            check(question, self.context)
        except Refusal as refusal:
            return refusal
        return None

    def _diagnosed(self, otherwise: Refusal) -> Refusal:
        self.chart.budget = Budget(_STEPS_TO_FIND_PLACES)
        square = refusals.hinted_square(self.text, self.chart)
        return square or refusals.plain_reason(self.text) or otherwise


def _bare(text: str) -> list[str]:
    return text.casefold().strip("? ").split()
