"""Why a text was read as it was, or refused. scripts/trace_intel.py prints it."""

from collections.abc import Iterator
from contextlib import suppress
from textwrap import shorten

from battleship.intel.context import Context
from battleship.intel.english import Reading
from battleship.intel.english.parser.chart import Budget, OutOfWork, Phrase
from battleship.intel.wording import wording

_RIVALS = 4
_DROPPED = 8
_STEPS = 50_000
_WIDTH = 60


def trace(typed: str, context: Context) -> str:
    reading = Reading(typed, context)
    sections = {
        "Words": _words(reading),
        "Readings": _readings(reading) if reading.sentences else (),
        "Phrases": () if reading.sentences else _longest_phrases(reading),
        "Nonsense": () if reading.sentences else _dropped(reading),
        "Outcome": _outcome(reading),
    }
    listed = {title: [f"  {line}" for line in lines] for title, lines in sections.items()}
    return "\n".join(line for title, lines in listed.items() if lines for line in (title, *lines))


def _words(reading: Reading) -> Iterator[str]:
    text = reading.text
    for at, word in enumerate(text.words):
        notes = sorted(word.forms - {word.text})
        notes += ["(unknown)"] * (at in text.unknown)
        notes += ["(may be passed over)"] * any(start <= at < end for start, end, _ in text.idle)
        yield " ".join((word.text, *["→"] * bool(notes), *notes))


def _readings(reading: Reading) -> Iterator[str]:
    """The cheapest in full, and so each that ties with it."""
    for sentence in reading.sentences[:_RIVALS]:
        doubt = f" ({sentence.refusal})" if sentence.refusal else ""
        yield f"cost {sentence.cost}: {sentence.meaning}{doubt}"
        if sentence.cost == reading.sentences[0].cost:
            yield from _derivation(reading, sentence, 1)


def _derivation(reading: Reading, phrase: Phrase, depth: int) -> Iterator[str]:
    rule, parts = phrase.rule, [part for _, part in phrase.parts]
    # A rule that only passes its one phrase on says nothing.
    if rule and (rule.cost or [(p.start, p.end) for p in parts] != [(phrase.start, phrase.end)]):
        cost = f" {rule.cost:+}" if rule.cost else ""
        said, pattern = _said(reading, phrase.start, phrase.end), shorten(rule.pattern, _WIDTH)
        yield f"{'  ' * depth}{rule.category}{cost} {said}: {pattern}"
        depth += 1
    for part in parts:
        yield from _derivation(reading, part, depth)


def _longest_phrases(reading: Reading) -> Iterator[str]:
    reading.chart.budget, at = Budget(_STEPS), 0
    with suppress(OutOfWork):
        while at < len(reading.text.words):
            found = [
                (phrase.end, category)
                for category in ("lead", "group", "predicate", "clause")
                for phrase in reading.chart.phrases(category, at)
            ]
            end, category = max(found, default=(at + 1, "nothing"))
            yield f"{category} {_said(reading, at, end)}"
            at = end


def _dropped(reading: Reading) -> list[str]:
    longest = sorted(reading.chart.dropped, key=lambda each: each.start - each.end)
    lines = (f"{d.rule.category} {_said(reading, d.start, d.end)}: {d.reason}" for d in longest)
    return list(dict.fromkeys(lines))[:_DROPPED]


def _outcome(reading: Reading) -> Iterator[str]:
    outcome = reading.outcome
    if isinstance(outcome, Phrase):
        yield wording(outcome.meaning, reading.context.setting)
    else:
        yield f"{outcome.code}: {outcome}"
        yield from (f"offer: {each}" for each in reading.offers())


def _said(reading: Reading, start: int, end: int) -> str:
    return f"“{' '.join(word.text for word in reading.text.words[start:end])}”"
