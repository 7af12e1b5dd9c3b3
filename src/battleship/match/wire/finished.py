"""What a client is told of finished games: results, replays and proofs."""

from typing import NotRequired, TypedDict

from battleship.game import Ending
from battleship.match.state import Opponent
from battleship.match.wire.battle import LogLine, Report
from battleship.match.wire.rules import Guide, Layout
from battleship.text import Words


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
