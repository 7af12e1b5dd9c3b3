"""The nearest questions that work, for a text that was refused."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from battleship.intel.checks import MAX_LENGTH, check
from battleship.intel.context import Context
from battleship.intel.english.chart import OutOfWork
from battleship.intel.english.parsing import LEXICON, Parse, words_of
from battleship.intel.english.say import say
from battleship.intel.english.senses import Group, Kind, Noun, Scope
from battleship.intel.english.settle import settled
from battleship.intel.english.vocabulary import MISTAKEN, VAGUE
from battleship.intel.english.words import Word
from battleship.intel.offers import starters
from battleship.intel.tidying import tidy
from battleship.intel.tree import Question, Test, Trait
from battleship.intel.wording import wording
from battleship.text.refusal import Refusal

_MOST = 3
_ASKING = {
    "how many": ("is there at least 2", "is there at least 3"),
    "where is": ("in the top half is there", "in the left half is there"),
}
_TOPICS = {
    ("direction", "diagonal", "face"): ("horizontal", "vertical"),
    ("length", "long", "big"): ("longer than 2", "longer than 3"),
    ("where", "row", "rows", "half", "side"): ("in the top half", "in the left half"),
    ("column", "columns", "quadrant"): ("in the left half", "in the top half"),
    ("extend", "rest", "end", "ends"): ("horizontal", "vertical", "sunk"),
}


def offered(questions: Iterable[Question | Refusal], context: Context) -> list[str]:
    """The first few that may be asked, in words."""
    found: dict[str, None] = {}
    with suppress(OutOfWork):
        for question in questions:
            if isinstance(question, Question):
                with suppress(Refusal):
                    check(question, context)
                    if len(text := wording(question, context.setting)) <= MAX_LENGTH:
                        found[text] = None
            if len(found) == _MOST:
                break
    return list(found)


def nearest(parse: Parse) -> list[str]:
    context = parse.scope.context
    for attempt in (_repaired, _in_pieces):
        if found := offered(attempt(parse), context):
            return found
    return starters(context)[:_MOST]


def halves(parse: Parse) -> Iterator[Question | Refusal]:
    """Each side of a choice."""
    for half in (0, 1):
        yield from Parse(parse.words, Scope(parse.scope.context, half), parse.budget).meanings()


def _repaired(parse: Parse) -> Iterator[Question | Refusal]:
    """The same words, with one that failed made exact, respelt or left out."""
    words, context = parse.words, parse.scope.context

    def replaced(start: int, end: int, text: str) -> list[Question | Refusal]:
        changed = [*words[:start], *words_of(text, context), *words[end:]]
        return Parse(changed, parse.scope, parse.budget).meanings()

    opening = " ".join(
        min(word.forms & {"how", "many", "where", "is"}, default="") for word in words[:2]
    )
    for text in _ASKING.get(opening, ()):
        end = len(words) - _trailing_verb(words)
        changed = [*words_of(text, context), *words[2:end]]
        yield from Parse(changed, parse.scope, parse.budget).meanings()
    for at, word in enumerate(words):
        if (
            word.among(("destroyer", "destroyers"))
            and "destroyer" not in context.setting.distinct_names
        ):
            for length in (2, 3, 4):
                yield from replaced(
                    at, at + 1, f"{length} square ship{'s' * word.text.endswith('s')}"
                )
        elif word.text in VAGUE and (at in parse.unknown or not parse.unknown):
            yield from replaced(at, at + 1, VAGUE[word.text])
        elif word.text in MISTAKEN and parse.unknown in ([], [at]):
            yield from replaced(at, at + 1, MISTAKEN[word.text])
        elif parse.unknown == [at]:
            for spelling in (*LEXICON.speller.nearest(word.text)[:4], *_like(word, context)):
                yield from replaced(at, at + 1, spelling)
    if parse.unknown:
        kept = [word for at, word in enumerate(words) if at not in parse.unknown]
        yield from Parse(kept, parse.scope, parse.budget).meanings()


def _trailing_verb(words: list[Word]) -> int:
    """How many words at the end are like "do you have" and "are there"."""
    count = 0
    while count < len(words) - 2 and words[-1 - count].among(("do", "you", "have", "is", "there")):
        count += 1
    return count


def _like(word: Word, context: Context) -> list[str]:
    return [name for name in context.setting.distinct_names if name.lower()[:3] == word.text[:3]]


def _in_pieces(parse: Parse) -> Iterator[Question]:
    """Questions made from the phrases that were understood."""
    scope = parse.scope
    groups = [span.meaning for _, span in parse.phrases("object")]
    given = [group for group in groups if isinstance(group, Group) and group.single]
    subject = given[0] if given else Group(Kind.A)
    if not scope.context.any_hit and subject.noun == Noun(Trait.LAST):
        subject = Group(Kind.A)
    claims = [span.meaning for _, span in parse.phrases("quality")]
    claims += [span.meaning for _, span in parse.phrases("bare_place")]
    for cues, texts in _TOPICS.items():
        if any(word.among(cues) for word in parse.words):
            for text in texts:
                hint = Parse(words_of(text, scope.context), scope, parse.budget)
                claims += [span.meaning for _, span in hint.phrases("quality")]
    for claim in claims:
        for question in say(subject, claim, scope) if isinstance(claim, Test) else ():
            parse.budget.spend(100)
            if plain := settled(question):
                yield tidy(plain, scope.context.setting)
