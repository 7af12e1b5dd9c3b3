"""What every phase of a game shares: reading a line, the commands, and showing a refusal."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from battleship.terminal import screen
from battleship.terminal.output import say, tabulate
from battleship.terminal.prompt import Prompt
from battleship.terminal.seat import Seat
from battleship.text import Text, Words, t
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line

_SPELLINGS = {"?": "help", "call it off": "call off", "call-off": "call off", "exit": "quit"}


class Command(NamedTuple):
    help: Text
    run: Callable[[], object]


class Conversation:
    """Leaving, by `quit` or the end of the input, raises EOFError."""

    def __init__(self, seat: Seat, prompt: Prompt) -> None:
        self.seat, self.prompt, self.rules = seat, prompt, seat.rules

    def commands(self) -> dict[str, Command]:
        commands = {
            "rules": Command(
                t("These rules in plain words."), lambda: screen.show_rules(self.rules)
            ),
            "say": Command(t("Chat, as in: say good shot!"), self.help),
            "call off": Command(
                t("End the game with no winner: early on, or after a day with no move."),
                self._call_off,
            ),
            "help": Command(t("This list."), self.help),
            "quit": Command(t("Leave. battleship play --resume goes on."), _quit),
        }
        if not self.seat.against_person:
            del commands["say"], commands["call off"]
        return commands

    def help(self, *first: tuple[Words, Words]) -> None:
        tabulate([*first, *((word, command.help) for word, command in self.commands().items())])

    def obey(self, line: str) -> None:
        """Take a line that is no command."""
        self.help()

    def take_line(self, label: Words, completions: Iterable[str] = ()) -> None:
        """Read one line and act on it, unless news comes first."""
        commands = self.commands()
        line = self.prompt.read(label, [*completions, *commands], self.seat.has_news)
        if line is None:
            return
        typed = one_line(line)
        try:
            if command := commands.get(_SPELLINGS.get(typed.lower(), typed.lower())):
                command.run()
            elif "say" in commands and (said := re.match("say ", typed, re.IGNORECASE)):
                self.seat.chat(typed[said.end() :])
            else:
                self.obey(line)
        except Refusal as refusal:
            if refusal.code == "not-saved":
                raise
            show_refusal(refusal)

    def tell_news(self) -> None:
        for line in self.seat.news():
            say(line, "cyan")

    def await_other_fleet(self) -> None:
        if self.seat.position() is None:
            say(t("Waiting for the other fleet."), "dim")
        while self.seat.position() is None:
            if self.prompt.live:
                self.take_line(t("Waiting"))
            else:
                self.seat.wait()
            self.tell_news()

    def _call_off(self) -> None:
        if self.prompt.confirm_ending(t("Call the game off?")):
            self.seat.call_off()


def show_refusal(refusal: Refusal) -> None:
    say(refusal.words, "yellow")
    for suggestion in refusal.suggestions:
        say(t("Try: {suggestion}", suggestion=suggestion))


def _quit() -> None:
    raise EOFError
