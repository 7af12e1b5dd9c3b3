"""The battle, from the first shot to the last."""

import re
from contextlib import suppress

from battleship.board.notation import needs_reading_back
from battleship.game import Action, View
from battleship.game.exchanges import ASK, REPLIES
from battleship.game.narrate import verdict
from battleship.game.notation import split
from battleship.intel import starters
from battleship.mechanics import INTEL
from battleship.stdio import in_words, shown_language
from battleship.terminal import screen
from battleship.terminal.conversation import Command, Conversation, show_refusal
from battleship.terminal.output import say, say_unbroken
from battleship.terminal.picker import pick_question
from battleship.terminal.seat import Position
from battleship.terminal.vocabulary import BOARD, HELP, HINT, LOG, SAY
from battleship.text import Message, Text, Words, listed, named, shown_action, t, tn
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line

_RECENT = 4


class Battle(Conversation):
    _position: Position

    def run(self) -> None:
        shown: int | None = None
        while position := self.seat.position():
            self._position, view = position, position.view
            waiting = not view.over and view.turn != view.you
            if waiting and not (self.seat.against_person and self.prompt.live):
                self.seat.wait()
            else:
                if shown != len(view.reports):
                    _show(position, shown)
                    shown = len(view.reports)
                if view.over:
                    return
                self.take_line(_label(position), _completions(view))
            self.tell_news()

    def commands(self) -> dict[Message, Command]:
        view, names = self._position.view, self._position.names
        commands = {
            HINT: Command(t("The computer's advice, and why."), self._hint),
            LOG: Command(
                t("All actions and answers so far."), lambda: screen.show_log(view, names)
            ),
            BOARD: Command(t("Both boards again."), lambda: screen.show_boards(view, names)),
            **super().commands(),
        }
        # A house-rule weapon may be called `say`. The other commands take no more words.
        if any(name.split()[0] in (SAY.english, in_words(SAY)) for name in view.abilities):
            commands.pop(SAY, None)
        return commands

    def help(self, *first: tuple[Words, Words]) -> None:
        rows: list[tuple[Words, Words]] = [
            (_example(name, ability.example(self.rules.board)), ability.describe())
            for name, ability in self._position.view.abilities.items()
        ]
        if INTEL in self._position.view.abilities:
            rows.append((named(INTEL), t("Build a question from menus.")))
        if self.seat.against_person and INTEL in self._position.view.abilities:
            what = t("Put to your opponent a question that intel cannot read.")
            rows.append((_example(ASK, None), what))
        super().help(*first, *rows, (named("resign"), t("Give up the game.")))

    def obey(self, line: str) -> None:
        if (line := one_line(line)) and (action := self._read(shown_language().in_notation(line))):
            if self._stands_by(action, line):
                self.seat.play(action, self._position.view)
            else:
                say(t("Nothing was spent."))

    def _read(self, line: str) -> Action | None:
        view = self._position.view
        if split(line, tuple(view.abilities)) == (INTEL, "") and view.can_use(INTEL):
            if not (question := pick_question(view.intel_context, self.prompt)):
                return None
            line = f"{INTEL} {question}"
        try:
            action = view.read(line)
        except Refusal as refusal:
            bare_question = (
                line.endswith(("?", "\N{FULLWIDTH QUESTION MARK}"))
                and INTEL in view.abilities
                and not view.question
            )
            if refusal.code == "unknown-action" and bare_question:
                return self._read(f"{INTEL} {line}")
            if refusal.code != "not-understood" or not self.seat.against_person:
                raise
            show_refusal(refusal)
            with suppress(Refusal):
                ask = view.read(f"{ASK} {line.partition(' ')[2]}")
                typed = f"{in_words(named(ASK))} {ask.spelling}"
                say(t("Or put it to your opponent: {action}", action=typed))
            return None
        if action.name == "ask" and not self.seat.against_person:
            reason = t("The computer takes only questions that intel can read.")
            raise Refusal("not-understood", reason)
        if action.name == "timeout":
            reason = t(
                "Only a clock plays timeout. To give up, type {resign}.", resign=named("resign")
            )
            raise Refusal("unknown-action", reason)
        return action

    def _stands_by(self, action: Action, line: str) -> bool:
        if action.name == "resign":
            return self.prompt.confirm_ending(t("Resign, and lose this game?"))
        ability = self._position.view.abilities.get(action.name)
        if reading := ability and ability.aim.reading(action):
            say(t("Read as: {reading}", reading=reading), "bold")
            return self.prompt.confirm(t("Ask it?"))
        if action.squares and _in_other_letters(line):
            say(t("Read as: {reading}", reading=shown_action(str(action))), "bold")
            return not self.prompt.live or self.prompt.confirm(t("Play it?"))
        return True

    def _hint(self) -> None:
        self.seat.check_coached()
        from battleship.computer.coach import advice

        for hint in advice.hints(self._position.view):
            say(t("{action}: {reason}", action=hint["label"], reason=hint["reason"]))


def _show(position: Position, shown: int | None) -> None:
    view, names = position.view, position.names
    if shown is None:
        say_unbroken(t("Enemy hash: {hash}", hash=position.enemy_hash))
    screen.show_boards(view, names)
    if not view.over:
        screen.show_supplies(view, names)
    count = len(view.reports)
    start = count - _RECENT if shown is None else min(shown, count - 2)
    screen.show_log(view, names, max(0, start))
    if view.over:
        say(verdict(view, names), "bold")
    elif shown is None:
        say(
            t("Type a square such as {square} to bomb it, or {help}.", square="B2", help=HELP),
            "dim",
        )


def _example(name: str, aimed: str | None) -> Text:
    return shown_action(aimed) if aimed else t("{name} QUESTION", name=named(name))


def _in_other_letters(line: str) -> bool:
    """Whether a square was typed in an alphabet other than the grid's, which calls it otherwise."""
    if shown_language().letters:
        return bool(re.search(r"(?i)[a-z]-?\d|\d[a-z]", line))
    return needs_reading_back(line)


def _completions(view: View) -> list[Words]:
    if view.question is not None:
        return [named(word) for word in (*REPLIES, "resign")]
    words = [f"{in_words(named(name))} " for name in view.abilities if view.can_use(name)]
    if view.can_use(INTEL):
        intel = in_words(named(INTEL))
        words += [f"{intel} {question}" for question in starters(view.intel_context)]
    return [*words, named("resign")]


def _label(position: Position) -> Text:
    view = position.view
    if view.turn != view.you:
        return t("Waiting for {name}", name=position.opponent)
    wanted: Text = t("Your turn")
    if view.question is not None:
        wanted = listed(map(named, REPLIES), "or")
    elif view.bombs > 1:
        wanted = tn("Your turn, {count} bomb", "Your turn, {count} bombs", view.bombs)
    if position.seconds_left is None:
        return wanted
    return t("{prompt} ({seconds} s left)", prompt=wanted, seconds=round(position.seconds_left))
