"""In an accepted reading, changing or dropping a word that bears meaning changes the tree."""

import re

import pytest

from battleship import Refusal, intel
from tests.intel import cases

_SETS = (
    "vertical horizontal|top bottom|above below|longer shorter|bigger smaller|longest shortest|"
    "biggest smallest|odd even|least most|fewer more|sunk afloat|edge centre|carrier cruiser|"
    "red green|2 3|4 5|6 7|two three|four five|b c|d e|f g|twice half|entirely partly"
)
OTHER = {a: b for pair in _SETS.split("|") for a, b in (pair.split(), pair.split()[::-1])}
IMPLIED = {"half", "edge", "afloat", "partly", "even", "two", "four", "five"}
"""These may go unsaid: "in the top", "still", "any (two) the same", "all (five) ships"."""
NEEDED = {*OTHER, "not", "together", "combined", "untouched", "damaged"} - IMPLIED
SAID_TWICE = re.compile(
    r"[,(]|\?.*\w| or not\b|(vertical|horizontal) (row|col)|the 4 corners|of your 5 ships"
)
"""What is said again, glossed or needless may be changed to no effect."""

CASES = [
    case
    for case in cases.load(*(cases.FOLDER / f"{name}.txt" for name in ("constructions", "traps")))
    if case.answerable and not SAID_TWICE.search(case.text)
]


def tree(words, context):
    try:
        return intel.read(" ".join(words), context)
    except Refusal:
        return None


def variants(words):
    for at, word in enumerate(words):
        if word in OTHER:
            yield [*words[:at], OTHER[word], *words[at + 1 :]]
        if word in NEEDED:
            yield [*words[:at], *words[at + 1 :]]


@pytest.mark.parametrize("part", range(2))
def test_a_changed_word_changes_the_tree(part):
    same = []
    for case in CASES[part::4]:
        words = case.text.lower().strip("?.! ").split()
        read = tree(words, case.context)
        same += [(case.text, " ".join(v)) for v in variants(words) if tree(v, case.context) == read]
    assert same == []
