"""What is stored of a game. The kinds of event and their data are a stored format."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, NamedTuple


class Kind(StrEnum):
    CREATED = "created"
    SEATED = "seated"
    INVITED = "invited"
    """The guest's seat was emptied, for whoever has a new invitation."""
    NAMED = "named"
    DEPLOYED = "deployed"
    RECALLED = "recalled"
    """The computer came to the battle with a `Memory` of this player."""
    STARTED = "started"
    SEEN = "seen"
    """The seat has seen the battle, in a game with a clock."""
    ACTED = "acted"
    CALLED_OFF = "called-off"
    SAID = "said"
    READ = "read"
    MUTED = "muted"
    """The seat no longer hears the other's chat, or hears it again."""
    OFFERED = "offered"
    REMATCHED = "rematched"


class Event(NamedTuple):
    """One thing that happened. Events are only ever added, and number 0 begins a game."""

    game: str
    number: int
    at: float
    """Seconds since the epoch."""
    kind: str
    seat: int | None
    data: dict[str, Any]


class Step(NamedTuple):
    """An event that has yet to be given its place and time."""

    kind: Kind
    seat: int | None
    data: dict[str, Any]
    begins: str = ""
    """The id of a new game, to which this step and those after it belong."""


def stamp(steps: Iterable[Step], now: float, game: str = "", number: int = 0) -> list[Event]:
    """The steps as the events of `game`, from `number` on."""
    events = []
    for step in steps:
        if step.begins:
            game, number = step.begins, 0
        events.append(Event(game, number, now, step.kind.value, step.seat, step.data))
        number += 1
    return events
