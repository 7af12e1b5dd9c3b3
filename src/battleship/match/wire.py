"""What a client is told of rules and games. The page's `wire.d.ts` is generated from this.

`Words` go over the wire as strings, in the reader's language. A square is its name, as in `B5`.
"""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from battleship.game import Ending
from battleship.match.state import Opponent, Phase, Practice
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
    charts: list[Chart]
    question: str | None
    asks_left: int


class Table(Company, Waiting):
    """What every view has. A watcher has no `seat`, `fleet` or `layout`."""

    id: str
    phase: Phase
    seat: int | None
    side: SideName | None
    """The seat's, under uneven rules."""
    opponent: Opponent
    level: str | None
    practice: Practice | None
    day: str | None
    """A daily challenge's date."""
    learnt: int | None
    """How many games the computer remembers in this battle; null if it is no learner."""
    rules: Tables
    guide: Guide
    fleet: str | None
    layout: Layout | None
    can_ask: bool
    can_invite: bool
    chat: list[ChatLine]
    strangers: bool
    """The players met in the lobby."""
    muted: bool
    """The chat leaves out the other seat's lines."""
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
    charts: None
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
    practice: Practice | None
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


class Result(TypedDict):
    """One finished game in a player's record. It is a stored format."""

    game: str
    at: float
    rules: str
    opponent: Opponent
    level: str | None
    day: str | None
    won: bool | None
    ending: Ending
    turns: int
    accuracy: NotRequired[float | None]
    """The review's, once it has been asked for."""
    width: int
    height: int
    hid: list[str]
    shot: list[str]
    """The squares of the first few attacks."""


class NextLevel(TypedDict):
    level: str
    last: str
    """The level last played, at which the player has `wins` in their latest `games`."""
    wins: int
    games: int


class Score(TypedDict):
    """How one player stands."""

    hits: int
    """Of the enemy's ship squares."""
    points: int | None
    ammo: int | None


class Replay(TypedDict):
    """A finished game. Its pairs go by player."""

    guide: Guide
    players: list[Words]
    layouts: list[Layout]
    reports: list[Report]
    log: list[LogLine]
    scores: list[list[Score]]
    """At the start, and after each action."""
    winner: int | None
    ending: Ending | None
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
