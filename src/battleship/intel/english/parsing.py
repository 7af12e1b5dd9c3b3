"""One text, parsed: its words, and what they mean together."""

from functools import cached_property
from itertools import pairwise

from battleship.intel.context import Context
from battleship.intel.english import chat, pointing
from battleship.intel.english.chart import Budget, Chart, Span
from battleship.intel.english.grammar import grammar
from battleship.intel.english.lexicon import Lexicon
from battleship.intel.english.names import names_of
from battleship.intel.english.senses import Scope
from battleship.intel.english.settle import settled
from battleship.intel.english.words import Word
from battleship.intel.tidying import tidy
from battleship.intel.tree import Question
from battleship.intel.wording import wording
from battleship.text.refusal import Refusal

LEXICON = Lexicon(grammar.words, chat.WORDS)

_STEPS_TO_SETTLE = 12
_DEAREST_WITH_A_SLIP = 3
_SMALL = frozenset({"the", "is", "do", "there"})


def words_of(text: str, context: Context) -> list[Word]:
    return LEXICON.words(text, names_of(context.setting.distinct_names, LEXICON.grammatical).words)


def without_names(words: list[Word], context: Context) -> list[Word]:
    """With ships' names blanked, since a ship may be called "U2"."""
    names = names_of(context.setting.distinct_names, LEXICON.grammatical)
    named = {
        n for at in range(len(words)) for s in names.spans(words, at) for n in range(at, s.end)
    }
    return [Word("ship", frozenset({"ship"})) if at in named else w for at, w in enumerate(words)]


class Parse:
    def __init__(self, words: list[Word], scope: Scope, budget: Budget) -> None:
        self.words = words
        self.scope = scope
        self.budget = budget
        names = names_of(scope.context.setting.distinct_names, LEXICON.grammatical)
        leaves: dict[tuple[str, int], list[Span]] = {}
        for at, word in enumerate(words):
            found = {
                "digits": None if word.text == "one" else word.number,
                "ordinal": word.ordinal,
                "letter": None
                if pointing.is_word(words, at, scope.board)
                else pointing.column_of(word),
            }
            for category, value in found.items():
                if value is not None:
                    leaves[category, at] = [Span(at + 1, value)]
            if named := list(names.spans(words, at)):
                leaves["name", at] = named
        self.in_names = {
            at
            for (category, start), spans in leaves.items()
            for at in range(start, max(span.end for span in spans))
            if category == "name"
        }
        """The positions of the words that are part of a ship's name."""
        self._plain: dict[Span, Question | None] = {}
        self.chart = Chart(grammar, [word.forms for word in words], leaves, scope, budget)

    @cached_property
    def unknown(self) -> list[int]:
        return [
            at
            for at, word in enumerate(self.words)
            if at not in self.in_names
            and not word.among(LEXICON.grammatical)
            and word.number is None is word.ordinal
            and pointing.column_of(word) is None
        ]

    def meanings(self, dearest: int | None = None) -> list[Question | Refusal]:
        """The different meanings that are cheapest. There is exactly one if all is well."""
        found: dict[Question | Refusal, None] = {}
        for span in self._sentences():
            if dearest is not None and span.cost > dearest:
                break
            if meaning := self._settled(span):
                found[meaning], dearest = None, span.cost
        return sorted(found, key=str)

    def reading(self, text: str) -> Question | None:
        """The meaning that Intel would itself put in just these words, if there is one."""
        for span in self._sentences():
            if isinstance(meaning := self._settled(span), Question):
                self.budget.spend(_STEPS_TO_SETTLE * len(self.words))
                if _bare(wording(meaning, self.scope.context.setting)) == _bare(text):
                    return meaning
        return None

    def _sentences(self) -> list[Span]:
        spans = [] if self.unknown else self.chart.spans("sentence", 0)
        return sorted(spans, key=lambda span: span.cost)

    def _settled(self, span: Span) -> Question | Refusal | None:
        if isinstance(span.meaning, Refusal):
            return span.meaning
        if span not in self._plain:
            self.budget.spend(_STEPS_TO_SETTLE * len(self.words))
            plain = settled(span.meaning)
            self._plain[span] = plain and tidy(plain, self.scope.context.setting)
        return self._plain[span]

    def meanings_without_a_slip(self) -> list[Question | Refusal]:
        """What it means with one stray small word left out, as in "is the a ship in row 3"."""
        found: dict[Question | Refusal, None] = {}
        for at, (word, after) in enumerate(pairwise(self.words) if not self.unknown else ()):
            doubled = word.text == after.text and word.among(
                _SMALL | {"a", "in", "of", "on", "any", "you"}
            )
            stray = word.among(_SMALL) and after.number is None and not after.among(("ship", "one"))
            if (doubled or stray) and at <= self.chart.reached:
                rest = [*self.words[:at], *self.words[at + 1 :]]
                found |= dict.fromkeys(
                    Parse(rest, self.scope, self.budget).meanings(_DEAREST_WITH_A_SLIP)
                )
        return list(found)

    def phrases(self, category: str) -> list[tuple[int, Span]]:
        """The longest phrases of a category, from left to right, each with its start."""
        found, at = [], 0
        while at < len(self.words):
            spans = self.chart.spans(category, at)
            if best := max(spans, key=lambda s: (s.end, -s.cost, repr(s.meaning)), default=None):
                found.append((at, best))
            at = best.end if best else at + 1
        return found


def _bare(text: str) -> list[str]:
    return text.casefold().strip("? ").split()
