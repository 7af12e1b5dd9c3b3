"""The nearest questions that work, for a text that was refused.

They come from a second, tolerant reading that may mend, skip and reorder words. None is ever
accepted unless the player picks it.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from battleship.intel.checks import MAX_LENGTH, check
from battleship.intel.context import Context
from battleship.intel.english.fragments import assembled
from battleship.intel.english.parser.chart import Budget, OutOfWork, Phrase
from battleship.intel.english.parser.costs import CEILING, LOOSE, STRAINED, TERSE
from battleship.intel.english.parser.lattice import Edge, Lattice
from battleship.intel.english.reader import LEXICON, Text
from battleship.intel.english.words.lexicon import standing_for
from battleship.intel.english.words.small_talk import WORDS as TALK
from battleship.intel.english.words.spelling import slips_of
from battleship.intel.english.words.tokens import Word
from battleship.intel.english.words.vocabulary import DOUBTFUL_SLIPS, GLUE
from battleship.intel.logic import is_given
from battleship.intel.menus import starters
from battleship.intel.tidying import NO_SHIP
from battleship.intel.tree import ANY, SOME, Count, Question, Ships, walk
from battleship.intel.wording import in_words
from battleship.text import Words
from battleship.text.refusal import Refusal

MOST = 3

# The tolerant reading carries on the scale of parser/costs.py.
MENDED = LOOSE
"""A word is taken for one that is spelt nearly alike."""
SKIPPED_STRANGE = STRAINED
"""A word that Intel does not know is left out."""
SKIPPED_GLUE = LOOSE + TERSE
"""A small word, or small talk, is left out."""
SKIPPED = 2 * STRAINED
"""A word that bears meaning is left out."""
REORDERED = STRAINED + LOOSE
"""Phrases are put together in whatever order they came."""

_MOST_TO_CHECK = 6
_STEPS = 20_000
_SURELY_READ = 120
_STEPS_TO_TRY = 6_000


class Offer(NamedTuple):
    cost: int
    question: Question


def suggestions(text: Text, sentences: list[Phrase], steps: int) -> list[Words]:
    """Offers in words: the text's own rival readings first, then the tolerant ones."""
    rivals = (each.meaning for each in sentences if each.cost <= sentences[0].cost + TERSE)
    tries = Budget(_STEPS_TO_TRY)
    found = _worded(rivals, text.context, tries)
    if len(found) < 2:
        others = tolerant(text, Budget(min(steps, _STEPS)))
        found += _worded((each.question for each in others), text.context, tries)
    offers = {str(each): each for each in found or starters(text.context)}
    return [*offers.values()][:MOST]


def tolerant(text: Text, budget: Budget) -> list[Offer]:
    """Every question that the text might have meant, the likeliest first."""
    prices = [_price(text, at) for at in range(len(text.words))]
    lattice = _mended(text)
    strange = sum(prices[at] for at in text.unknown)
    for at in text.unknown:
        lattice.skip(at, Edge(at + 1, prices[at]))
    for at, word in enumerate(text.words):
        if word.text == "?":
            lattice.skip(at, Edge(at + 1, TERSE))
    for start, end in _segments(text.words):
        lattice.skip(start, Edge(end, min(SKIPPED, sum(prices[start:end]), STRAINED + end - start)))
    found: list[Offer] = []
    chart = text.chart(lattice, Budget(budget.steps // 2), CEILING + STRAINED + strange)
    with suppress(OutOfWork):
        found += [Offer(each.cost, each.meaning) for each in chart.phrases("sentence", 0)]
    budget.steps -= budget.steps // 2 - chart.budget.steps
    chart.budget = budget
    with suppress(OutOfWork):
        for cost, question in assembled(text, chart, prices):
            found.append(Offer(cost + REORDERED, question))
    for at, price in enumerate(prices):
        lattice.skip(at, Edge(at + 1, price))
    chart = text.chart(lattice, budget, SKIPPED + LOOSE + strange)
    with suppress(OutOfWork):
        found += [Offer(each.cost, each.meaning) for each in chart.phrases("sentence", 0)]
    found.sort(key=lambda each: each.cost)
    return [each for each in found if each.cost <= found[0].cost + SKIPPED and _asks(each.question)]


def _asks(question: Question) -> bool:
    """No one wonders whether there is a ship, a carrier or a longest ship."""
    match question:
        case Count(Ships(test), amount) if amount == SOME:
            return test != ANY and not is_given(test)
    return True


def _price(text: Text, at: int) -> int:
    """What it costs to leave out the word at this position."""
    word = text.words[at]
    if idle := [cost for start, end, cost in text.idle if start <= at < end]:
        return min(idle) + (not word.among(GLUE) and text.is_meaningful(word)) * LOOSE
    if at in text.unknown:
        return SKIPPED_GLUE if word.among(TALK) else SKIPPED_STRANGE
    return SKIPPED_GLUE if word.among(GLUE) else SKIPPED


def _segments(words: list[Word]) -> list[tuple[int, int]]:
    """The runs of words between stops, commas and brackets, each of which may be an aside."""
    cuts = [at for at, word in enumerate(words) if at and (word.paused or word.text in "?(")]
    return list(pairwise((0, *cuts, len(words)))) if cuts else []


def _mended(text: Text) -> Lattice:
    """The lattice, with each doubtful word also standing for those that it is near."""
    lattice = text.lattice()
    for at, word in enumerate(text.words):
        spellings = [*DOUBTFUL_SLIPS.get(word.text, ())]
        if at in text.unknown:
            spellings += _near(word, text)
        for spelling in spellings:
            text.add(lattice, at, standing_for(Word(spelling), spelling), MENDED)
    return lattice


def _near(word: Word, text: Text) -> Iterator[str]:
    yield from LEXICON.speller.nearest(word.text)[:6]
    yield "ship"  # "the blighter I just hit"
    yield from slips_of(word.text, text.names.words)
    yield from (name for name in sorted(text.names.words) if name[:3] == word.text[:3])


def _is_read(words: str, context: Context, budget: Budget) -> bool:
    """An offer is typed back when it is picked, so a long one is tried first."""
    if len(words) <= _SURELY_READ or len(words) > MAX_LENGTH:
        return len(words) <= MAX_LENGTH
    text = Text(words, context)
    with suppress(OutOfWork):
        sentences = text.chart(text.lattice(), budget).phrases("sentence", 0)
        return bool(sentences) and not sentences[0].refusal
    return False


def _worded(questions: Iterable[Question], context: Context, tries: Budget) -> list[Words]:
    """The first few that may be asked, in words."""
    found: dict[str, Words] = {}
    for question in list(dict.fromkeys(questions))[:_MOST_TO_CHECK]:
        with suppress(Refusal):
            check(question, context)
            words = in_words(question, context.setting)
            if NO_SHIP not in walk(question) and _is_read(str(words), context, tries):
                found[str(words)] = words
        if len(found) == MOST:
            break
    return list(found.values())
