"""What the terminal needs of a game, wherever its referee is."""

from dataclasses import dataclass
from typing import Protocol, TypeAlias

from battleship.board import Fleet
from battleship.game import Action, Record, View
from battleship.rules import Rules
from battleship.terminal.vocabulary import QUIT
from battleship.text import Text, Words, named, t
from battleship.text.refusal import Refusal

Names: TypeAlias = tuple[Words | None, Words | None]
"""Of players 0 and 1. None is the reader."""
COMPUTER = t("Computer")


@dataclass(frozen=True)
class Position:
    view: View
    opponent: Words
    enemy_hash: str
    seconds_left: float | None = None

    @property
    def names(self) -> Names:
        return (None, self.opponent) if self.view.you == 0 else (self.opponent, None)


class CalledOff(Exception):
    """The game ended before its battle, and has no record. Its argument says why."""


class Seat(Protocol):
    """A method that returns has saved what it changed. Any may raise a Refusal."""

    rules: Rules
    player: int | None
    """Which side is yours, where the sides differ."""
    against_person: bool
    level: str | None
    """The computer's, where it fires back."""
    clock: int | None
    """The seconds allowed for each move."""

    @property
    def side(self) -> Rules:
        """The rules for your fleet."""
        return self.rules.side(self.player or 0)

    def introduce(self) -> None:
        """Say what else should be known before a fleet is placed."""

    def draft(self) -> Fleet | None:
        """The fleet being placed; None once it has been handed in."""

    def keep_draft(self, fleet: Fleet) -> None:
        """Like `hand_in`, it is called only while there is a draft."""

    def hand_in(self) -> None:
        """Start with the draft."""

    def position(self) -> Position | None:
        """None until both fleets are in."""

    def play(self, action: Action, view: View) -> None:
        """Take an action that was chosen while looking at `view`."""

    def chat(self, text: str) -> None:
        raise Refusal("no-chat", t("The computer does not chat."))

    def call_off(self) -> None:
        ways = t("Type {quit} to leave this game, or {resign} to end it.")
        raise Refusal("unknown-action", ways.given(quit=QUIT, resign=named("resign")))

    def check_coached(self) -> None:
        if self.against_person:
            raise Refusal("no-coach", t("There are no hints in a game between people."))

    def has_news(self) -> bool:
        """Whether anything has happened since `news` was last called."""
        return False

    def news(self) -> list[Text]:
        """Lines to show: chat, and who came or went."""
        return []

    def wait(self) -> None:
        """Return once the opponent may have moved."""

    def record(self) -> Record:
        """The finished game, checked."""

    def conclude(self) -> None:
        """Say whatever is left to say, once the record is kept."""
