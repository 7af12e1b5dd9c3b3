"""Which action a typed text names."""

import re
import unicodedata
from functools import lru_cache

from battleship.board.notation import looks_like_squares, plain
from battleship.game.exchanges import ASK, CONCESSIONS, REPLIES
from battleship.mechanics import BOMB, INTEL
from battleship.text.typed_names import respelt

WORDS = (INTEL, ASK, *REPLIES, *CONCESSIONS)
"""The actions that are aimed at no square."""

MAX_TEXT = 4000

_FOR_BOMB = ("fire", "shoot", "attack", "strike", "shot", "salvo")


@lru_cache(maxsize=4096)
def split(text: str, abilities: tuple[str, ...]) -> tuple[str | None, str]:
    """The action's name, or None if it has no known one, and the text after it."""
    name, rest = _split(text, abilities)
    if name is None and (again := respelt(text, (*abilities, *WORDS), leading=True)) != text:
        return _split(again, abilities)
    return name, rest


def _split(text: str, abilities: tuple[str, ...]) -> tuple[str | None, str]:
    squares, lowered = looks_like_squares(text), unicodedata.normalize("NFC", text.lower())
    for name in sorted((*abilities, *WORDS), key=len, reverse=True):
        # A question keeps its capitals.
        rest = _after(name, text if name in WORDS else lowered)
        # A weapon's name may itself be one spelling of a square, as `b-5` is.
        if rest is not None and (not squares or looks_like_squares(rest)):
            return name, rest
    if squares:
        return BOMB, text
    aims = (_after(word, lowered) for word in _FOR_BOMB)
    if aim := next((a for a in aims if a and looks_like_squares(a.removeprefix("at "))), None):
        return BOMB, aim
    return None, plain(text)


def needs_grammar(text: str, abilities: tuple[str, ...]) -> bool:
    """Whether it is English to be parsed, which takes far longer than any other action."""
    return split(text[:MAX_TEXT], abilities)[0] in (INTEL, ASK)


def _after(name: str, text: str) -> str | None:
    found = _opening(name).match(text)
    return text[found.end() :].rstrip() if found else None


@lru_cache(maxsize=512)
def _opening(name: str) -> re.Pattern[str]:
    spaced = r"\s+".join(map(re.escape, name.split()))
    # A square may follow with no space, as in `bombE5`.
    ends = r"(?!\w)" if name in WORDS else r"(?:(?!\w)|(?=[a-z]\s*\d))"
    return re.compile(rf"\s*{spaced}{ends}[\s:]*", re.IGNORECASE)
