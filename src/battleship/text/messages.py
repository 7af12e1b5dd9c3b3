"""Messages: English in the source, put into words only when a front end shows them.

`t`, `tn` and `tc` take literal strings, which `scripts/catalogue.py` gathers into the catalogue.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from gettext import NullTranslations
from typing import TypeAlias

Language: TypeAlias = NullTranslations
ENGLISH = NullTranslations()


class Text(ABC):
    """Something to read, not yet in any language. `str` gives its English."""

    __slots__ = ()

    @abstractmethod
    def render(self, language: Language) -> str: ...

    def __str__(self) -> str:
        return self.render(ENGLISH)


Words: TypeAlias = Text | str
"""A plain string is the same in every language: notation, or what a player typed."""


def render(words: object, language: Language = ENGLISH) -> str:
    return words.render(language) if isinstance(words, Text) else str(words)


@dataclass(frozen=True, slots=True)
class Message(Text):
    english: str
    arguments: tuple[tuple[str, object], ...] = ()
    context: str = ""
    plural: str = ""
    count: int = 1

    def given(self, **arguments: object) -> "Message":
        """The same message with more arguments, for those that a choice of messages shares."""
        more = (*self.arguments, *arguments.items())
        return Message(self.english, more, self.context, self.plural, self.count)

    def render(self, language: Language) -> str:
        if self.plural:
            template = language.ngettext(self.english, self.plural, self.count)
        elif self.context:
            template = language.pgettext(self.context, self.english)
        else:
            template = language.gettext(self.english)
        if not self.arguments:
            return template
        return template.format_map(
            {
                name: value.render(language) if isinstance(value, Text) else value
                for name, value in self.arguments
            }
        )


def t(english: str, /, **arguments: object) -> Message:
    """`t("{square} is off the board.", square="L1")`. An argument may itself be a `Text`."""
    return Message(english, tuple(arguments.items()))


def tn(singular: str, plural: str, count: int, /, **arguments: object) -> Message:
    """`tn("{count} ship", "{count} ships", 3)`."""
    return Message(singular, (("count", count), *arguments.items()), plural=plural, count=count)


def tc(context: str, english: str, /, **arguments: object) -> Message:
    """As `t`, for English that means several things: `tc("rotate", "Turn")`."""
    return Message(english, tuple(arguments.items()), context)
