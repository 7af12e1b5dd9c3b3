"""The levels as a reader calls them. What is typed and stored is the English."""

from battleship.text import Words, tc

_NAMES = (
    tc("level", "beginner"),
    tc("level", "easy"),
    tc("level", "medium"),
    tc("level", "tough"),
    tc("level", "hard"),
    tc("level", "expert"),
)


def level_name(level: str) -> Words:
    return next((name for name in _NAMES if name.english == level), level)
