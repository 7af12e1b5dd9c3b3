"""The names that come with the game, which are data in rule files and yet read in any language.

`scripts/catalogue.py` gathers them from those files. A name that is in no catalogue, as a player's
own will not be, is left as it is.
"""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from battleship.text.language import Language, key_of
from battleship.text.languages import available, translated
from battleship.text.messages import Text, Words, render

NAME = "name"
"""The context of a ship's, a weapon's or an action's name."""
RULES = "rules"
"""The context of a rule set's name and description."""


@dataclass(frozen=True, slots=True)
class _Name(Text):
    english: str
    context: str

    def render(self, language: Language) -> str:
        return language.translations.get(key_of(self.english, self.context), (self.english,))[0]


@dataclass(frozen=True, slots=True)
class _Label(Text):
    words: Words

    def render(self, language: Language) -> str:
        words = render(self.words, language)
        return words[:1].upper() + words[1:]


@dataclass(frozen=True, slots=True)
class _Lettered(Text):
    notation: str

    def render(self, language: Language) -> str:
        return language.reletter(self.notation)


def named(name: str) -> Text:
    """A ship, a weapon, a scan or an action, as it stands in a sentence."""
    return _Name(name, NAME)


def of_rules(text: str) -> Text:
    """A rule set's name or its description."""
    return _Name(text, RULES)


def as_label(words: Words) -> Text:
    """With a capital, to stand alone on a button or a heading."""
    return _Label(words)


def lettered(notation: str) -> Text:
    """Column letters, as the reader's grid shows them. An argument that is squares needs none."""
    return _Lettered(notation)


def spellings(names: Iterable[str]) -> dict[str, str]:
    """Their translations, `unaccented`, each with the name that it stands for.

    One that could stand for two of these names, or is itself one of them, is left out.
    """
    names = tuple(names)
    meant: dict[str, set[str]] = {unaccented(name): {name, ""} for name in names}
    for name in names:
        for spelling in _translations(name):
            meant.setdefault(spelling, set()).add(name)
    return {spelling: found.pop() for spelling, found in meant.items() if len(found) == 1}


def unaccented(text: str) -> str:
    """In lower case, and a character for each that it had, so that a place in one is in both."""
    return "".join(unicodedata.normalize("NFD", each.lower())[0] for each in text)


def _translations(name: str) -> set[str]:
    catalogues = (translated(code, NAME) for code in available()[1:])
    return {unaccented(names[name]) for names in catalogues if name in names}
