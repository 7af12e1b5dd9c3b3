"""What a client is told of a battle: its reports, its log and how the sides stand."""

from typing import Literal, NotRequired, TypedDict

from battleship.match.wire.rules import Ship
from battleship.text import Words


class ShipKind(TypedDict):
    name: str | None
    length: int | None


class Sunk(TypedDict, total=False):
    name: str
    squares: list[str]


class Report(TypedDict):
    player: int
    action: str
    hits: NotRequired[list[str]]
    misses: NotRequired[list[str]]
    sunk: NotRequired[list[Sunk]]
    admiral: NotRequired[str]
    mines: NotRequired[list[str]]
    decoys: NotRequired[list[str]]
    names: NotRequired[dict[str, str]]
    squares: NotRequired[list[str]]
    count: NotRequired[int]
    distance: NotRequired[int | None]
    answer: NotRequired[bool | None]
    reading: NotRequired[str]
    question: NotRequired[str]
    turn: NotRequired[int]


class Outline(TypedDict):
    """Which button an action belongs to, and which squares to light for it."""

    name: str
    squares: list[str]


class Mark(TypedDict):
    """What a report leaves on the chart, besides hits and misses."""

    style: Literal["outline", "run", "area", "ring", "volley"]
    squares: list[str]
    label: str
    words: Words | None
    origin: str | None


class LogLine(Outline):
    text: Words
    outcome: Words | None
    """The part of the text that says what came of it."""
    mark: Mark | None


class Reading(Outline):
    action: str
    reading: Words | None


class Side(TypedDict):
    """One player's waters, and that player's means."""

    hits: list[str]
    misses: list[str]
    empty: list[str]
    last_hit: str | None
    sunk: list[Sunk]
    afloat: list[ShipKind] | None
    uses: dict[str, int | None]
    bombs: int
    admiral_exposed: bool
    points: NotRequired[int | None]
    ammo: NotRequired[int | None]
    turns_lost: NotRequired[int]
    mines: NotRequired[list[str]]
    decoys: NotRequired[list[str]]
    bombed: NotRequired[list[str]]
    damage: NotRequired[int]


class Wreck(Ship):
    twin: int


class Chart(TypedDict):
    """What follows from a `Side`, worked out for drawing."""

    wrecks: list[Wreck]
    fatal: list[str]
    """Hits that are known to be of sunk ships."""
    names: dict[str, str]
    """From a hit to the name of its ship."""
    usable: dict[str, bool]


class Standing(TypedDict):
    turn: int
    sides: list[Side]
    charts: list[Chart]
    question: str | None
    asks_left: int
