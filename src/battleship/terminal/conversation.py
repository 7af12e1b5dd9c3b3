"""What every phase of a game shares: reading a line, the commands, and showing a refusal."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from battleship.mechanics import INTEL
from battleship.stdio import shown_language
from battleship.terminal import screen, vocabulary
from battleship.terminal.output import say, tabulate
from battleship.terminal.prompt import Prompt
from battleship.terminal.seat import Seat
from battleship.terminal.vocabulary import CALL_OFF, HELP, QUIT, RULES, SAY
from battleship.text import ENGLISH, Message, Text, Words, named, t
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line


class Command(NamedTuple):
    help: Text
    run: Callable[[], object]


class Conversation:
    """Leaving, by `quit` or the end of the input, raises EOFError."""

    def __init__(self, seat: Seat, prompt: Prompt) -> None:
        self.seat, self.prompt, self.rules = seat, prompt, seat.rules

    def commands(self) -> dict[Message, Command]:
        commands = {
            RULES: Command(t("These rules in plain words."), lambda: screen.show_rules(self.rules)),
            SAY: Command(t("Chat, as in: {say} good shot!", say=SAY), self.help),
            CALL_OFF: Command(
                t("End the game with no winner: early on, or after a day with no move."),
                self._call_off,
            ),
            HELP: Command(t("This list."), self.help),
            QUIT: Command(t("Leave. battleship play --resume goes on."), _quit),
        }
        if not self.seat.against_person:
            del commands[SAY], commands[CALL_OFF]
        return commands

    def help(self, *first: tuple[Words, Words]) -> None:
        tabulate([*first, *((word, command.help) for word, command in self.commands().items())])

    def obey(self, line: str) -> None:
        """Take a line that is no command."""
        self.help()

    def take_line(self, label: Words, completions: Iterable[Words] = ()) -> None:
        """Read one line and act on it, unless news comes first."""
        commands = self.commands()
        line = self.prompt.read(label, [*completions, *commands], self.seat.has_news)
        if line is None:
            return
        typed = one_line(line)
        first, _, rest = typed.partition(" ")
        try:
            if word := vocabulary.command(typed, commands):
                commands[word].run()
            elif vocabulary.command(first, commands) == SAY:
                self.seat.chat(rest)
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
    if shown_language() is not ENGLISH and any(isinstance(each, Text) for each in refusal.offers):
        # These are questions, which are shown in one language and can be typed only in another.
        say(t("Type {intel} alone to build a question from menus.", intel=named(INTEL)))
        return
    for suggestion in refusal.offers:
        say(t("Try: {suggestion}", suggestion=suggestion))


def _quit() -> None:
    raise EOFError
