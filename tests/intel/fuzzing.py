"""Spoilt questions, from which only a Refusal may come."""

import re
from collections import Counter
from functools import cache

from battleship import Refusal, intel
from battleship.intel.english.reader import LEXICON
from tests.intel import cases
from tests.intel.support import RULES, context_of, random_position
from tests.intel.trees import askable

ODDITIES = [*'01349bjz(),?-{}"*+=<>%\x00é²٣б🚢\ud800', "99", "99999", "1e9", "..", "%ff", "0th"]
_NOTATION = [
    "not",
    "and",
    "or",
    "ships",
    "length",
    "rows",
    "columns",
    "squares",
    "in",
    "longest",
    "double",
    "any",
    "odd",
]


def formal(rules, rng):
    tokens = re.findall(r"\w+|.", str(next(askable(rules, rng, 1))))
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randint(1, len(tokens)), rng.choice([*ODDITIES, *_NOTATION, *tokens])
        tokens[at : at + rng.randint(0, 2)] = [other] * rng.choice([0, 1, 1, 1, 2, 60])
    return "".join(tokens)


def english(rules, rng):
    words = [*rng.choice(_typed())]
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(words))
        source = rng.choice([ODDITIES, _known(), rng.choice(_typed())])
        words[at : at + rng.randint(0, 1)] = [rng.choice(source)]
    return " ".join(words)


def outcomes(make, rng, count):
    """What is accepted must be answered and worded, and what is offered must be accepted."""
    found = Counter()
    for rules in RULES.values():
        context, position = context_of(rules), random_position(rules, rng)
        for _ in range(count // len(RULES)):
            text = make(rules, rng)
            try:
                question = intel.read(text, context)
            except Refusal as refusal:
                found[refusal.code] += 1
                assert all(intel.read(offer, context) for offer in refusal.suggestions), text
                continue
            found[intel.answer(question, *position)] += 1
            assert intel.wording(question, context.setting).endswith("?"), text
            assert intel.read(str(question), context) == question, text
    return found


@cache
def _typed():
    return [case.text.split() for case in cases.load(*sorted(cases.FOLDER.glob("*.txt")))]


@cache
def _known():
    return sorted(LEXICON.known)
