"""What the terminal needs of a game, wherever its referee is."""

from dataclasses import dataclass
from typing import Protocol

from battleship.board import Fleet
from battleship.game import Action, Record, View
from battleship.rules import Rules


@dataclass(frozen=True)
class Position:
    view: View
    opponent: str
    enemy_hash: str
    seconds_left: float | None = None

    @property
    def names(self) -> tuple[str, str]:
        return ("You", self.opponent) if self.view.you == 0 else (self.opponent, "You")


class CalledOff(Exception):
    """The game ended before its battle, and has no record. Its argument says why."""


class Seat(Protocol):
    """A method that returns has saved what it changed. Any may raise a Refusal."""

    rules: Rules
    against_person: bool
    clock: int | None
    """The seconds allowed for each move."""

    def draft(self) -> Fleet | None:
        """The fleet being placed; None once it has been handed in."""

    def keep_draft(self, fleet: Fleet) -> None: ...

    def hand_in(self) -> None: ...

    def position(self) -> Position | None:
        """None until both fleets are in."""

    def play(self, action: Action, view: View) -> None:
        """Take an action that was chosen while looking at `view`."""

    def chat(self, text: str) -> None: ...

    def call_off(self) -> None: ...

    def has_news(self) -> bool:
        """Whether anything has happened since `news` was last called."""

    def news(self) -> list[str]:
        """Lines to show: chat, and who came or went."""

    def wait(self) -> None:
        """Return once the opponent may have moved."""

    def record(self) -> Record:
        """The finished game, checked."""
