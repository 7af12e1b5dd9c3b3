"""The conversation with the player, from placing the fleet to the last shot."""

import re
from collections.abc import Callable
from contextlib import suppress

from battleship.board.notation import needs_reading_back
from battleship.game import Action, Ask, Concede, Intel, View
from battleship.game.actions import REPLIES
from battleship.game.narrate import verdict
from battleship.intel import starters, wording
from battleship.rules import INTEL
from battleship.rules.explain import describe, example
from battleship.terminal import screen
from battleship.terminal.fleet_lines import FleetLines
from battleship.terminal.output import say, say_unbroken, tabulate
from battleship.terminal.prompt import Prompt
from battleship.terminal.seat import Position, Seat
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line

_RECENT = 4
_CALL_OFF = re.compile(r"call[ -]?(it )?off", re.IGNORECASE)


class Session:
    """Leaving, by `quit` or the end of the input, raises EOFError."""

    def __init__(self, seat: Seat, prompt: Prompt) -> None:
        self.seat, self.prompt, self.rules = seat, prompt, seat.rules
        # A house-rule weapon may have a command's name.
        self._taken = {name.split()[0] for name in self.rules.uses}

    def deploy(self) -> None:
        shown, typed = None, FleetLines(self.rules)
        words = ["ready", "shuffle", "clear", "help", "rules", "quit", *self._between_people()]
        while fleet := self.seat.draft():
            if fleet != shown:
                screen.show_fleet(self.rules, shown := fleet)
                say("Type another fleet, or shuffle, then ready.")
            line = self.prompt.read("Fleet> ", words, self.seat.has_news)
            try:
                if line is not None and not self._obey_between_people(line):
                    self._deploy(line, typed)
            except Refusal as refusal:
                _show_refusal(refusal)
            self._tell_news()

    def _deploy(self, line: str, typed: FleetLines) -> None:
        match line.strip(" ").lower():
            case "ready":
                typed.check_finished()
                self.seat.hand_in()
            case "shuffle":
                typed.clear()
                self.seat.keep_draft(self.rules.random_fleet())
            case "clear":
                typed.clear()
                say("The next line starts a new fleet.")
            case "quit":
                raise EOFError
            case "rules":
                screen.show_rules(self.rules)
            case "help" | "?" | "":
                say_unbroken(f"Give each ship's two ends, as in: {self.rules.random_fleet()}")
                say("Or type one ship a line, or paste a list or a grid; clear starts again.")
                say("shuffle offers another fleet, ready starts the game, and quit leaves it.")
                tabulate(self._between_people().items())
            case _ if fleet := typed.add(line):
                self.seat.keep_draft(fleet)
            case _:
                say("Go on: that is not yet a whole fleet. Or type clear to start again.", "dim")

    def _between_people(self) -> dict[str, str]:
        if not self.seat.against_person:
            return {}
        return {
            "say": "Chat, as in: say good shot!",
            "call off": "End the game with no winner: early on, or after a day with no move.",
        }

    def _obey_between_people(self, line: str) -> bool:
        """Whether the line was one of the commands that serve in every phase."""
        word, _, rest = one_line(line).partition(" ")
        if _CALL_OFF.fullmatch(one_line(line)):
            if not self.seat.against_person or self.prompt.confirm_ending("Call the game off?"):
                self.seat.call_off()
        elif word.lower() == "say" and "say" not in self._taken:
            self.seat.chat(rest)
        else:
            return False
        return True

    def battle(self) -> None:
        shown: int | None = None
        while True:
            self._tell_news()
            position = self.seat.position()
            if position is None:
                self._await_fleet()
                continue
            view = position.view
            waiting = not view.over and view.turn != view.you
            if waiting and not (self.seat.against_person and self.prompt.live):
                self.seat.wait()
                continue
            if shown != len(view.reports):
                self._show(position, shown)
                shown = len(view.reports)
            if view.over:
                return
            line = self.prompt.read(_label(position), self._words(view), self.seat.has_news)
            try:
                if line and line.strip() and not self._obey_between_people(line):
                    self._obey(one_line(line), position)
            except Refusal as refusal:
                _show_refusal(refusal)

    def _await_fleet(self) -> None:
        say("Waiting for the other fleet.", "dim")
        words = self._between_people()
        while self.seat.position() is None:
            if not self.prompt.live:
                self.seat.wait()
            elif line := self.prompt.read("Waiting> ", [*words, "quit"], self.seat.has_news):
                try:
                    if line.strip().lower() == "quit":
                        raise EOFError
                    if not self._obey_between_people(line):
                        tabulate(words.items())
                except Refusal as refusal:
                    _show_refusal(refusal)
            self._tell_news()

    def _tell_news(self) -> None:
        for line in self.seat.news():
            say(line, "cyan")

    def _show(self, position: Position, shown: int | None) -> None:
        view, names = position.view, position.names
        if shown is None:
            say_unbroken(f"Enemy hash: {position.enemy_hash}")
        screen.show_boards(view, names)
        if not view.over:
            screen.show_supplies(view, names)
        count = len(view.reports)
        screen.show_log(
            view, names, max(0, count - _RECENT if shown is None else min(shown, count - 2))
        )
        if view.over:
            say(verdict(view, names), "bold")
        elif shown is None:
            say("Type a square such as B2 to bomb it, or help.", "dim")

    def _words(self, view: View) -> list[str]:
        if view.question is not None:
            return [*REPLIES, "resign"]
        words = [f"{name} " for name, left in view.own.uses.items() if left != 0]
        if view.own.uses.get(INTEL, 0) != 0:
            words += [f"{INTEL} {question}" for question in starters(view.intel_context)]
        return [*words, *self._commands(), *self._between_people(), "resign"]

    def _commands(self) -> dict[str, tuple[str, Callable[[Position, str], None]]]:
        commands: dict[str, tuple[str, Callable[[Position, str], None]]] = {
            "hint": ("The computer's advice, and why.", self._hint),
            "log": (
                "All actions and answers so far.",
                lambda p, _: screen.show_log(p.view, p.names),
            ),
            "board": ("Both boards again.", lambda p, _: screen.show_boards(p.view, p.names)),
            "rules": ("These rules in plain words.", lambda *_: screen.show_rules(self.rules)),
            "help": ("This list.", self._help),
            "quit": ("Leave. battleship play --resume goes on.", _quit),
        }
        return {word: command for word, command in commands.items() if word not in self._taken}

    def _obey(self, line: str, position: Position) -> None:
        word, _, rest = ("help" if line == "?" else line).partition(" ")
        if command := self._commands().get(word.lower()):
            command[1](position, rest)
        elif action := self._read(line, position.view):
            self.seat.play(action, position.view)

    def _read(self, line: str, view: View) -> Action | None:
        """The action that the player means, if they stand by it."""
        try:
            action = view.read(line)
        except Refusal as refusal:
            bare_question = line.endswith("?") and INTEL in self.rules.uses and not view.question
            if refusal.code == "unknown-action" and bare_question:
                return self._read(f"{INTEL} {line}", view)
            if refusal.code != "not-understood" or not self.seat.against_person:
                raise
            _show_refusal(refusal)
            with suppress(Refusal):
                say(f"Or put it to your opponent: {view.read('ask ' + line.partition(' ')[2])}")
            return None
        if isinstance(action, Ask) and not self.seat.against_person:
            raise Refusal(
                "not-understood", "The computer takes only questions that intel can read."
            )
        if action == Concede("timeout"):
            raise Refusal("unknown-action", "Only a clock plays timeout. To give up, type resign.")
        if self._stands_by(action, line):
            return action
        say("Nothing was spent.")
        return None

    def _stands_by(self, action: Action, line: str) -> bool:
        if action == Concede("resign"):
            return self.prompt.confirm_ending("Resign, and lose this game?")
        if isinstance(action, Intel):
            say(f"Read as: {wording(action.question, self.rules)}", "bold")
            return self.prompt.confirm("Ask it?")
        if needs_reading_back(line) and not isinstance(action, Ask):
            say(f"Read as: {action}", "bold")
            return not self.prompt.live or self.prompt.confirm("Play it?")
        return True

    def _hint(self, position: Position, _: str) -> None:
        if self.seat.against_person:
            raise Refusal("no-coach", "There are no hints in a game between people.")
        from battleship.computer import coach

        for hint in coach.hints(position.view):
            say(f"{hint['label']}: {hint['reason']}")

    def _help(self, *_: object) -> None:
        rules = self.rules
        rows = [(example(rules, name), describe(rules, name)) for name in rules.abilities]
        if rules.intel:
            rows.append((f"{INTEL} QUESTION", describe(rules, INTEL)))
            if self.seat.against_person:
                rows.append(("ask QUESTION", "Put one that intel cannot read to your opponent."))
        rows += [("resign", "Give up the game."), *self._between_people().items()]
        tabulate([*rows, *((word, text) for word, (text, _) in self._commands().items())])


def _label(position: Position) -> str:
    view = position.view
    if view.turn != view.you:
        return f"Waiting for {one_line(position.opponent)}> "
    wanted = "Your turn" if view.bombs == 1 else f"Your turn, {view.bombs} bombs"
    clock = "" if position.seconds_left is None else f" ({position.seconds_left:.0f} s left)"
    return f"{wanted if view.question is None else 'yes, no or object'}{clock}> "


def _show_refusal(refusal: Refusal) -> None:
    if refusal.code == "not-saved":
        raise refusal
    say(refusal.message, "yellow")
    for suggestion in refusal.suggestions:
        say(f"Try: {suggestion}")


def _quit(*_: object) -> None:
    raise EOFError
