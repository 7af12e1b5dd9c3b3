"""What a client is told of a game between seats: the whole view, and its summary."""

from typing import Literal, TypeAlias, TypedDict

from battleship.game import Ending
from battleship.match.state import Opponent, Phase, Practice
from battleship.match.wire.battle import LogLine, Report, Standing
from battleship.match.wire.rules import Guide, Layout, SideName, Tables
from battleship.text import Words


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
