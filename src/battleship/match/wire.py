"""What a client is told of rules and games. The page's `wire.d.ts` is generated from this.

`Words` go over the wire as strings, in the reader's language. A square is its name, as in `B5`.
"""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from battleship.game import Ending
from battleship.match.state import Opponent, Phase
from battleship.text import Words

Tables: TypeAlias = dict[str, Any]
Offset: TypeAlias = tuple[int, int]


class Ability(TypedDict):
    name: str
    kind: Literal["attack", "scan", "intel"]
    help: Words
    example: str | None
    uses: int | None
    """Null is unlimited."""
    orientations: list[list[Offset]] | None
    """Each way that it can lie, as steps from its top left."""
    colour: str | None
    ink: str | None
    sinks: bool


class ShipKind(TypedDict):
    name: str | None
    length: int | None


class FleetGuide(TypedDict):
    designed: bool
    min_ships: int
    max_ships: int
    min_length: int
    max_length: int
    min_squares: int
    max_squares: int
    touching: Literal["allowed", "corners", "never"]
    admiral: bool
    ships: list[ShipKind]


class Clause(TypedDict):
    topic: Words
    text: Words


class Guide(TypedDict):
    name: str
    description: str
    width: int
    height: int
    explain: list[Clause]
    fleet: FleetGuide
    abilities: list[Ability]
    salvo: bool


class Ship(TypedDict):
    name: str | None
    squares: list[str]


class Layout(TypedDict):
    fleet: str
    ships: list[Ship]
    admiral: str | None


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
    count: NotRequired[int]
    answer: NotRequired[bool | None]
    reading: NotRequired[str]
    question: NotRequired[str]
    turn: NotRequired[int]


class Outline(TypedDict):
    """Which button an action belongs to, and which squares to light for it."""

    name: str
    squares: list[str]


class LogLine(Outline):
    text: Words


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


class Seat(TypedDict):
    name: str
    label: Words
    joined: bool
    ready: bool
    present: bool
    player: int | None
    hash: str | None
    salt: str | None
    score: int


class Rematch(TypedDict):
    offered_by: int | None
    maker_left: bool
    game: str | None


class ChatLine(TypedDict):
    seat: int
    text: str


class Clock(TypedDict):
    seconds: int
    left: float | None


class CallOff(TypedDict):
    wait: int
    """Seconds, rounded up to a minute."""


class Company(TypedDict):
    seats: list[Seat]
    rematch: Rematch


class Waiting(TypedDict):
    clock: Clock | None
    called_off_in: float | None
    """The clock stands still, and this counts, until the seat to move has seen the battle."""
    call_off: CallOff | None
    unread: int


class Standing(TypedDict):
    turn: int
    sides: list[Side]
    question: str | None
    asks_left: int


class Table(Company, Waiting):
    """What every view has. A watcher has no `seat`, `fleet` or `layout`."""

    id: str
    phase: Phase
    seat: int | None
    opponent: Opponent
    level: str | None
    rules: Tables
    guide: Guide
    fleet: str | None
    layout: Layout | None
    can_ask: bool
    can_invite: bool
    chat: list[ChatLine]
    you: int | None
    number: int
    reports: list[Report]
    log: list[LogLine]
    over: bool
    winner: int | None
    ending: Ending | None
    verdict: Words | None
    fleets: list[str] | None
    layouts: list[Layout] | None


class LobbyView(Table):
    """Of a game whose battle has not begun, or never did."""

    turn: None
    sides: None
    question: None
    asks_left: None


class BattleView(Table, Standing):
    pass


View: TypeAlias = LobbyView | BattleView


class Summary(TypedDict):
    """One line of “My games”."""

    id: str
    gone: Literal[False]
    rules: str
    opponent: Opponent
    level: str | None
    phase: Phase
    seat: int | None
    labels: list[Words]
    joined: bool
    your_turn: bool
    won: bool | None
    ending: Ending | None
    verdict: Words | None
    number: int
    unread: int
    offered_by: int | None
    rematch: str | None
    updated: int


class Replay(TypedDict):
    """A finished game. Its pairs go by player."""

    guide: Guide
    players: list[Words]
    layouts: list[Layout]
    reports: list[Report]
    log: list[LogLine]
    verdict: Words


class Proof(TypedDict):
    """What a true record comes to."""

    names: list[str]
    hashes: list[str]
    actions: int
    over: bool
    verdict: Words | None
    doubts: list[Words]
    """Such as that it seems to be cut short."""
