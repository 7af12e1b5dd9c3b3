"""The few ways in which messages are put together, each of which a language may do differently."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import reduce
from typing import Literal

from battleship.text.messages import Language, Message, Text, Words, render, t, tc

_CLOSE = 0.75
_COMMA, _SEMICOLON = tc("list", "{first}, {second}"), tc("list", "{first}; {second}")
_BEFORE_LAST = {
    "and": tc("list", "{first} and {second}"),
    "or": tc("list", "{first} or {second}"),
    ",": _COMMA,
    ";": _SEMICOLON,
}


@dataclass(frozen=True, slots=True)
class _Series(Text):
    """Items joined two at a time, by messages with a `first` and a `second`."""

    items: tuple[object, ...]
    between: Message
    before_last: Message

    def render(self, language: Language) -> str:
        if len(self.items) < 2:
            return render(self.items[0], language) if self.items else ""
        words = [render(item, language) for item in self.items]
        between, before_last = self.between.render(language), self.before_last.render(language)
        most = reduce(lambda first, second: between.format(first=first, second=second), words[:-1])
        return before_last.format(first=most, second=words[-1])


def listed(items: Iterable[object], joiner: Literal["and", "or", ",", ";"] = "and") -> Text:
    """`a, b and c`; `a, b or c`; `a, b, c`; `a; b; c`."""
    return _Series(tuple(items), _SEMICOLON if joiner == ";" else _COMMA, _BEFORE_LAST[joiner])


def sentences(*whole: Words | None) -> Text:
    """Whole sentences one after another. Any that is None or empty is left out."""
    space = tc("two sentences", "{first} {second}")
    return _Series(tuple(filter(None, whole)), space, space)


def lines(whole: Iterable[Words]) -> Text:
    """Each on a line of its own."""
    line_break = Message("{first}\n{second}")
    return _Series(tuple(whole), line_break, line_break)


def quote(typed: str, limit: int = 40) -> Message:
    """What a user typed, made short and printable enough to repeat in a message."""
    shown = "".join(c if c.isprintable() else " " for c in typed[:limit]).strip()
    return t("“{text}”", text=shown + "…" * (len(typed) > limit))


def did_you_mean(word: str, known: Iterable[str]) -> Message | None:
    """A sentence that names the nearest known word, if one is close."""
    close = get_close_matches(word[:60], list(known), n=1, cutoff=_CLOSE)
    return t("Did you mean “{word}”?", word=close[0]) if close else None
