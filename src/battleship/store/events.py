"""What is stored of a game."""

from typing import Any, NamedTuple


class Event(NamedTuple):
    """One thing that happened. Events are only ever added, and number 0 begins a game."""

    game: str
    number: int
    at: float
    """Seconds since the epoch."""
    kind: str
    seat: int | None
    data: dict[str, Any]
