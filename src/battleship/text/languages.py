"""Which languages there are, and which of them a reader gets.

Babel is imported only once a catalogue is wanted, so English costs nothing.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from string import ascii_uppercase

from battleship.text.language import ENGLISH, OWN_LETTERS, Language
from battleship.text.messages import tc

PSEUDO = "en-XA"

# Translators: the name of your language, in your language, as the chooser lists it.
_OWN_NAME = tc("language", "English")
# Translators: 26 letters, if players of your language letter a grid in another alphabet.
_ALPHABET = tc("columns", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
_PREFERENCE = re.compile(r"([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?")


@cache
def available() -> tuple[str, ...]:
    """The codes, English first."""
    found = Path(__file__).with_name("catalogues").glob("*.po")
    return (ENGLISH.code, *sorted(path.stem for path in found))


@cache
def load(tag: str) -> Language:
    """By a code that is `available`, or `PSEUDO`; with `OWN_LETTERS` after it if wanted."""
    if tag.endswith(OWN_LETTERS):
        plain = load(tag.removesuffix(OWN_LETTERS))
        letters = alphabet(plain)
        return replace(plain, letters=letters) if letters else plain
    if tag == ENGLISH.code:
        return ENGLISH
    from battleship.text import catalogue, pseudo

    return pseudo.language(tag) if tag == PSEUDO else catalogue.language(tag)


def find(preference: str) -> Language | None:
    """The nearest to a tag such as `pt-BR` or a locale such as `de_DE.UTF-8`, if there is one."""
    tag = re.split(r"[.@]", preference.strip())[0].replace("_", "-").lower()
    letters = OWN_LETTERS * tag.endswith(OWN_LETTERS)
    codes = {code.lower(): code for code in (*available(), PSEUDO)}
    while tag and tag not in codes:
        tag = tag.rpartition("-")[0]
    return load(codes[tag] + letters) if tag else None


def choose(preferences: Iterable[str]) -> Language:
    """The first that there is, or else English."""
    return next(filter(None, map(find, preferences)), ENGLISH)


@lru_cache(maxsize=256)
def accepted(header: str) -> Language:
    """The language for an `Accept-Language` header."""
    wishes = [(tag, float(weight or 1)) for tag, weight in _PREFERENCE.findall(header[:500])]
    return choose(tag for tag, weight in sorted(wishes, key=lambda wish: -wish[1]) if weight)


def alphabet(language: Language) -> str:
    """The letters that its grid may have in place of A to Z; empty if there are none."""
    letters = _ALPHABET.render(language)
    own = len(set(letters)) == len(letters) == len(ascii_uppercase) and not letters.isascii()
    return letters if own else ""


@cache
def own_name(code: str) -> str:
    """`Deutsch` for `de`."""
    if code == ENGLISH.code:
        return _OWN_NAME.english
    return translated(code, _OWN_NAME.context).get(_OWN_NAME.english, code)


@cache
def translated(code: str, context: str) -> dict[str, str]:
    """One context's messages by their English, at a fraction of the cost of `load`."""
    from battleship.text import catalogue

    found = catalogue.entries(catalogue.read(catalogue.FOLDER / f"{code}.po", context))
    return {str(entry.id): str(entry.string) for entry in found if entry.string}
