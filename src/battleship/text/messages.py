"""Messages: English in the source, put into words only when a front end shows them.

`t`, `tn` and `tc` take literal strings, which `scripts/catalogue.py` gathers into the catalogue.
"""

from abc import abstractmethod
from dataclasses import dataclass
from typing import TypeAlias

from battleship.text.language import ENGLISH, Language, key_of

__all__ = ["ENGLISH", "Language", "Message", "Text", "Words", "render", "t", "tc", "tn"]

_TYPED = ("text", "name")
"""Arguments that hold what a player typed, which is theirs even if it looks like a square."""


class Text:
    """Something to read, not yet in any language. `str` gives its English.

    It is no `ABC`, which would make each of the many `isinstance` checks ten times as slow.
    """

    __slots__ = ()

    @abstractmethod
    def render(self, language: Language) -> str: ...

    def __str__(self) -> str:
        return self.render(ENGLISH)


Words: TypeAlias = Text | str
"""A plain string is the same in every language: notation, or what a player typed."""


def render(words: object, language: Language = ENGLISH) -> str:
    return words.render(language) if isinstance(words, Text) else language.show(str(words))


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
        forms = language.translations.get(key_of(self.english, self.context))
        if forms:
            template = forms[language.plural(self.count) if self.plural else 0]
        else:
            template = self.english if self.count == 1 else self.plural
        if not self.arguments:
            return template
        values = {}
        for name, value in self.arguments:
            if isinstance(value, Text):
                value = value.render(language)
            elif language.letters and isinstance(value, str) and name not in _TYPED:
                value = language.show(value)
            values[name] = value
        return template.format_map(values)


def t(english: str, /, **arguments: object) -> Message:
    """`t("{square} is off the board.", square="L1")`. An argument may itself be a `Text`."""
    return Message(english, tuple(arguments.items()))


def tn(singular: str, plural: str, count: int, /, **arguments: object) -> Message:
    """`tn("{count} ship", "{count} ships", 3)`. A large one reads best with `count=number(…)`."""
    return Message(singular, (("count", count), *arguments.items()), plural=plural, count=count)


def tc(context: str, english: str, /, **arguments: object) -> Message:
    """As `t`, for English that means several things: `tc("rotate", "Turn")`."""
    return Message(english, tuple(arguments.items()), context)
