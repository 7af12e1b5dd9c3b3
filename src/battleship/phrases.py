"""Small pieces of English for messages."""

from collections.abc import Iterable
from difflib import get_close_matches


def quote(text: str, limit: int = 40) -> str:
    """What a user typed, made short and printable enough to repeat in a message."""
    shown = "".join(c if c.isprintable() else " " for c in text[:limit]).strip()
    return f"“{shown}{'…' if len(text) > limit else ''}”"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to add to a message, or nothing when no known word is close."""
    close = get_close_matches(word[:60], list(known), n=1)
    return f" Did you mean “{close[0]}”?" if close else ""


def counted(number: int, noun: str) -> str:
    """`1 ship`, `2 ships`."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"
