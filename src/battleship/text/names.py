"""The names that come with the game, which are data in rule files and yet read in any language.

`scripts/catalogue.py` gathers them from those files. A name that is in no catalogue, as a player's
own will not be, is left as it is.
"""

import re
from dataclasses import dataclass

from battleship.text.language import Language, key_of
from battleship.text.messages import Text, Words, render

NAME = "name"
"""The context of a ship's, a weapon's or an action's name."""
RULES = "rules"
"""The context of a rule set's name and description."""

_FIRST = re.compile(r"[^¿¡]")
_AIMED = re.compile(r"([^A-Z]+) ([A-Z]\d[-A-Z\d …]*)")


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
        return _FIRST.sub(lambda first: first[0].upper(), render(self.words, language), count=1)


@dataclass(frozen=True, slots=True)
class _Lettered(Text):
    notation: str

    def render(self, language: Language) -> str:
        return language.reletter(self.notation)


@dataclass(frozen=True, slots=True)
class _Action(Text):
    notation: str

    def render(self, language: Language) -> str:
        found = _AIMED.fullmatch(self.notation)
        if not found:
            return named(self.notation).render(language)
        return f"{named(found[1]).render(language)} {language.reletter(found[2])}"


def named(name: str) -> Text:
    """A ship, a weapon, a scan or an action, as it stands in a sentence."""
    return _Name(name, NAME)


def shown_action(notation: str) -> Text:
    """An aimed action, such as `carpet A1-E1`, as this reader would type it."""
    return _Action(notation)


def of_rules(text: str) -> Text:
    """A rule set's name or its description."""
    return _Name(text, RULES)


def as_label(words: Words) -> Text:
    """With a capital, to stand alone on a button or a heading."""
    return _Label(words)


def lettered(notation: str) -> Text:
    """Column letters, as the reader's grid shows them. An argument that is squares needs none."""
    return _Lettered(notation)
