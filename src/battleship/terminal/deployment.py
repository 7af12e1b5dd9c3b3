"""Placing the fleet."""

from battleship.stdio import shown_language
from battleship.terminal import screen
from battleship.terminal.conversation import Command, Conversation
from battleship.terminal.fleet_lines import FleetLines
from battleship.terminal.output import say, say_unbroken
from battleship.terminal.prompt import Prompt
from battleship.terminal.seat import Seat
from battleship.terminal.vocabulary import CLEAR, READY, SHUFFLE
from battleship.text import Message, Words, t


class Deployment(Conversation):
    def __init__(self, seat: Seat, prompt: Prompt) -> None:
        super().__init__(seat, prompt)
        self._typed = FleetLines(seat.side)

    def run(self) -> None:
        shown = None
        while fleet := self.seat.draft():
            if fleet != shown:
                screen.show_fleet(self.rules, self.seat.player or 0, shown := fleet)
                # Translators: here and elsewhere, such arguments are commands to be typed.
                ways = t("Type another fleet, or {shuffle}, then {ready}.")
                say(ways.given(shuffle=SHUFFLE, ready=READY))
            self.take_line(t("Fleet"))
            self.tell_news()

    def commands(self) -> dict[Message, Command]:
        return {
            READY: Command(t("Start the game with this fleet."), self._ready),
            SHUFFLE: Command(t("Offer another fleet."), self._shuffle),
            CLEAR: Command(t("Forget the lines typed so far."), self._clear),
            **super().commands(),
        }

    def help(self, *first: tuple[Words, Words]) -> None:
        example = screen.written(self.seat.side.random_fleet())
        say_unbroken(t("Give each ship's two ends, as in: {fleet}", fleet=example))
        say(t("Or type one ship a line, or paste a list or a grid."))
        super().help(*first)

    def obey(self, line: str) -> None:
        if not line.strip(" "):
            self.help()
        elif fleet := self._typed.add(shown_language().in_notation(line)):
            self.seat.keep_draft(fleet)
        else:
            more = t("Go on: that is not yet a whole fleet. Or type {clear} to start again.")
            say(more.given(clear=CLEAR), "dim")

    def _ready(self) -> None:
        self._typed.check_finished()
        self.seat.hand_in()

    def _shuffle(self) -> None:
        self._typed.clear()
        self.seat.keep_draft(self.seat.side.random_fleet())

    def _clear(self) -> None:
        self._typed.clear()
        say(t("The next line starts a new fleet."))
