"""What a client is told of a rule set, and of a fleet laid out under it."""

from typing import Any, Literal, TypeAlias, TypedDict

from battleship.text import Words

Tables: TypeAlias = dict[str, Any]
Offset: TypeAlias = tuple[int, int]
SideName: TypeAlias = Literal["first", "second"]


class Run(TypedDict):
    action: str
    squares: list[str]
    """In the order in which it would reach them."""


class Ability(TypedDict):
    name: str
    label: Words
    kind: Literal["attack", "scan", "intel"]
    summary: Words
    help: Words
    example: str | None
    uses: int | None
    """Null is unlimited."""
    cost: int
    needs: str | None
    style: Literal["volley", "pattern", "rectangle", "run", "question"]
    orientations: list[list[Offset]] | None
    """Each way that a pattern can lie, as steps from its top left."""
    middles: list[Offset]
    """Of each orientation. With `overhang`, only this must be on the board."""
    overhang: bool
    runs: list[Run]
    """Every way to aim it, if it has no pattern and they are few."""
    damages: bool
    sinks: bool
    measure: str
    ink: str | None


class Hull(TypedDict):
    length: int
    squares: list[Offset]


class FixedShip(Hull):
    name: str | None
    label: Words | None


class PieceKind(TypedDict):
    kind: str
    label: Words
    count: int


class FleetGuide(TypedDict):
    designed: bool
    min_ships: int
    max_ships: int
    min_length: int
    max_length: int
    min_squares: int
    max_squares: int
    touching: Literal["allowed", "corners", "never"]
    berth: list[Offset]
    """The steps from a ship's square to those that no other ship may take."""
    admiral: bool
    admiral_lead: int
    """It can be struck only while its side leads by this many hits; 0 is at any time."""
    ships: list[FixedShip]
    shapes: list[Hull]
    """What a designed fleet may use besides straight ships."""
    pieces: list[PieceKind]


class SideGuide(TypedDict):
    """What a player hides, and what they attack with."""

    fleet: FleetGuide
    abilities: list[Ability]


class Drawing(TypedDict):
    label: Words
    rows: list[str]


class Clause(TypedDict):
    topic: Words
    text: Words
    drawings: list[Drawing]
    player: int | None


class Guide(SideGuide):
    """Its own side is the reader's, or for a watcher player 0's."""

    name: str
    description: Words
    width: int
    height: int
    land: list[str]
    even: bool
    return_fire: bool
    explain: list[Clause]
    sides: list[SideGuide] | None
    """By player, where they differ."""


class Ship(TypedDict):
    name: str | None
    squares: list[str]


class Piece(TypedDict):
    kind: str
    square: str


class Layout(TypedDict):
    fleet: str
    ships: list[Ship]
    pieces: list[Piece]
