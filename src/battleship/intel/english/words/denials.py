"""Words that only ask for agreement: "isn't it sunk?", "it isn't sunk, is it?", "sunk, right?"."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from battleship.intel.english.words.tokens import STOP, Word, word_at

_VERBS = ("is", "do", "have", "can")
_PRONOUNS = ("there", "you", "i", "it", "they")
_SUBJECTS = (*_PRONOUNS, "the", "your", "a", "any", "that", "this", "all")
_POSITIVE = {"not": "", "n't": "", "no": "any", "none": "any", "nothing": "anything"}
_BEFORE_A_SIDE = frozenset(
    "the your on to or and than at in top bottom far up down left that i is go extend more".split()
)
IDLE = "idle"
"""The form of a word that has lost its meaning."""


def as_asked(words: Sequence[Word], starts: Collection[int]) -> list[Word]:
    """The words of the positive question. It may begin at any of the `starts`."""
    found = [
        replace(word, forms=frozenset({IDLE})) if _opens(words, at, starts) else word
        for at, word in enumerate(words)
    ]
    if (
        len(words) > 1
        and words[-1].text == "right"
        and (words[-1].paused or not _may_be_a_side(words))
    ):
        found[-1] = replace(words[-1], forms=frozenset({IDLE}))
    denials = [at for at, word in enumerate(found) if at >= max(starts) and word.among(_POSITIVE)]
    if len(denials) == 1 and _ends_in_a_tag(words):
        word = found[denials[0]]
        positive = next(_POSITIVE[form] for form in sorted(word.forms) if form in _POSITIVE)
        found[denials[0]] = replace(word, forms=frozenset({positive or IDLE}))
    return found


def _may_be_a_side(words: Sequence[Word]) -> bool:
    """Whether a last "right" may be a side, as in "on the right" and "the half right"."""
    return words[-2].among(_BEFORE_A_SIDE) or (
        words[-2].text == "half" and word_at(words, len(words) - 3).text == "the"
    )


def _opens(words: Sequence[Word], at: int, starts: Collection[int]) -> bool:
    """Whether it is the contraction that a question opens with."""
    verb, before, after = (word_at(words, at + step) for step in (-1, -2, 1))
    if words[at].text != "n't" or not verb.among(_VERBS):
        return False
    if at - 1 in starts or ((verb.paused or before.text == STOP) and after.among(_SUBJECTS)):
        return True
    return before.among(("and", "or", "but")) and after.among(_PRONOUNS)


def _ends_in_a_tag(words: Sequence[Word]) -> bool:
    return (
        len(words) > 3
        and words[-2].among(_VERBS)
        and words[-1].among(_PRONOUNS)
        and (words[-2].paused or not words[-3].among(("not", "n't")))
        and not words[0].among(_VERBS)
    )
