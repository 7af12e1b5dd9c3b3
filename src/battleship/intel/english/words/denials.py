"""Words that only ask for agreement: "isn't it sunk?", "it isn't sunk, is it?", "sunk, right?"."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from battleship.intel.english.words.shapes import fits
from battleship.intel.english.words.tokens import Word

IDLE = "idle"
"""The form of a word that has lost its meaning."""
_PRONOUN = "there/you/i/it/they"
_SUBJECT = f"{_PRONOUN}/the/your/a/any/that/this/all"
_OPENS_A_CLAUSE = (
    f"VERB&PAUSED >_ {_SUBJECT} | =? VERB >_ {_SUBJECT} | and/or/but VERB >_ {_PRONOUN}"
)
_A_SIDE = (
    "END >_ | the/your/on/to/or/and/than/at/in/top/bottom/far/up/down/left >!PAUSED "
    "| that/i/is/go/extend/more >!PAUSED | =the =half >!PAUSED"
)
"""Where a last "right" may be a side, as in "on the right" and "the half right"."""
_STRESS = "it/ship/ships/anything >=right on/in/at the"
_TAG = f"!END _ VERB&PAUSED >{_PRONOUN} | !END !not/n't VERB >{_PRONOUN}"
_POSITIVE = {"not": IDLE, "n't": IDLE, "no": "any", "none": "any", "nothing": "anything"}


def as_asked(words: Sequence[Word], starts: Collection[int]) -> list[Word]:
    """The words of the positive question. It may begin at any of the `starts`."""
    last = len(words) - 1
    contractions = (at for at in range(last + 1) if fits(words, at, "VERB >=n't"))
    new = {at: IDLE for at in contractions if at - 1 in starts or fits(words, at, _OPENS_A_CLAUSE)}
    new |= {at: IDLE for at in range(last) if fits(words, at, _STRESS)}
    if fits(words, last, "=right") and not fits(words, last, _A_SIDE):
        new[last] = IDLE
    denials = [
        n for n in range(max(starts), last + 1) if n not in new and words[n].among(_POSITIVE)
    ]
    if len(denials) == 1 and fits(words, last, _TAG) and not fits(words, 0, "VERB"):
        new[denials[0]] = _POSITIVE[min(words[denials[0]].forms & _POSITIVE.keys())]
    return [replace(w, forms=frozenset({new[n]})) if n in new else w for n, w in enumerate(words)]
