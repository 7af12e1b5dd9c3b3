"""An action, and what the referee tells both players of it. A report holds nothing secret."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from battleship.board import Square, Squares
from battleship.board.notation import write_squares
from battleship.board.squares import names
from battleship.mechanics.base.side import Side
from battleship.text import Message, Text, Words


class Ending(StrEnum):
    FLEET = "fleet"
    ADMIRAL = "admiral"
    AMMO = "ammo"
    RESIGN = "resign"
    TIMEOUT = "timeout"
    CALLED_OFF = "called-off"
    DRAW = "draw"


@dataclass(frozen=True, slots=True)
class Action:
    """What a player does. `str` gives its notation."""

    name: str
    squares: Squares = 0
    spelling: str = ""
    """What follows the name, where that is not the squares as they are usually written."""
    origin: Square | None = None
    """Where it starts, if it runs."""
    listed: bool = False
    """Whether its squares are written one by one, even if they make a line or a rectangle."""

    @property
    def target(self) -> str:
        if self.spelling or not self.squares:
            return self.spelling
        return " ".join(names(self.squares)) if self.listed else write_squares(self.squares)

    def __str__(self) -> str:
        return f"{self.name} {self.target}".rstrip()

    def __repr__(self) -> str:
        return f"<Action {self}>"


class Mark(NamedTuple):
    """What a report leaves on the chart, besides hits and misses."""

    style: Literal["outline", "run", "area", "ring", "volley"]
    squares: Squares
    label: str = ""
    words: Text | None = None
    """For those who cannot see it."""
    origin: Square | None = None


@dataclass(frozen=True, slots=True)
class Report:
    """An action and who took it. Each mechanic's subclass adds what came of it."""

    player: int
    action: Action

    def to_dict(self) -> dict[str, Any]:
        return {"player": self.player, "action": str(self.action), **self.told()}

    def told(self) -> dict[str, Any]:
        """The keys that say what came of it."""
        return {}

    def enter(self, own: Side, enemy: Side) -> bool:
        """Note what it tells. True if a square that it covered was a new hit."""
        return False

    def narrate(self, who: Words | None) -> Text:
        """One line of the log, in which None is “You”."""
        return self.sentence(who is None).given(player=who, outcome=self.outcome)

    def sentence(self, yours: bool) -> Message:
        """The line of the log, which may use `{player}` and `{outcome}`."""
        raise NotImplementedError

    @property
    def outcome(self) -> Text | None:
        """What came of it, in a few words."""
        return None

    def mark(self) -> Mark | None:
        return None

    @property
    def hits(self) -> Squares:
        return 0

    @property
    def misses(self) -> Squares:
        return 0

    @property
    def covered(self) -> Squares:
        """The squares that it struck."""
        return 0

    @property
    def ending(self) -> Ending | None:
        """How it wins the game by itself, if it does."""
        return None
