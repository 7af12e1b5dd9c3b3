"""Lines from the player: with history and completion at a terminal, plainly from a pipe."""

import asyncio
import sys
import time
from collections.abc import Callable, Iterable
from itertools import dropwhile

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle

from battleship.stdio import in_words
from battleship.terminal import vocabulary
from battleship.terminal.output import console, say
from battleship.text import Words, named, t
from battleship.text.typed import one_line

_DOUBLE_PRESS = 0.35


class _Interrupted(Exception):
    """Something happened while the player was typing."""


class Prompt:
    """Each method raises EOFError when the input ends."""

    def __init__(self) -> None:
        self._session: PromptSession[str] | None = None
        self._half_typed = ""
        if sys.stdin.isatty() and sys.stdout.isatty():
            output = create_output()
            if isinstance(output, Vt100_Output):
                # Terminals that never say where their cursor is would get a warning.
                output.enable_cpr = False
            self._session = PromptSession(output=output, complete_style=CompleteStyle.READLINE_LIKE)

    @property
    def live(self) -> bool:
        """Whether a person is typing, who can be interrupted, rather than a script."""
        return self._session is not None

    def read(
        self, asking: Words, words: Iterable[Words] = (), news: Callable[[], bool] = lambda: False
    ) -> str | None:
        """A line, or the lines of a paste; None as soon as there is `news`, which loses nothing."""
        label = f"{one_line(in_words(asking))}> "
        if self._session is None:
            return _piped(label)
        default, self._half_typed = self._half_typed, ""
        try:
            typed = self._session.prompt(
                label,
                default=default,
                completer=WordCompleter(
                    list(map(in_words, words)), ignore_case=True, sentence=True
                ),
                pre_run=lambda: self._watch(news),
            )
        except _Interrupted:
            self._half_typed = self._session.default_buffer.text
            return None
        return typed

    def confirm(self, question: Words, *, default: bool = True) -> bool:
        label = f"{in_words(question)} {vocabulary.answer_keys(default)} "
        self._drop_second_enter()
        while True:
            # A session of its own keeps the answer out of the history of actions.
            asking = self._session and PromptSession[str](output=self._session.output)
            typed = one_line(asking.prompt(label) if asking else _piped(label))
            if (answer := vocabulary.answer(typed) if typed else default) is not None:
                return answer
            say(t("Type {yes} or {no}.", yes=named("yes"), no=named("no")))

    def confirm_ending(self, question: Words) -> bool:
        """Enter alone says no. A script that stops there has said its last word."""
        try:
            return self.confirm(question, default=False)
        except EOFError:
            if self.live:
                raise
            return True

    def _drop_second_enter(self) -> None:
        """Enter pressed twice must not answer a question that has yet to be seen."""
        if self._session is None:
            return
        keyboard = self._session.input
        with keyboard.raw_mode():
            time.sleep(_DOUBLE_PRESS)
            keys = [*get_typeahead(keyboard), *keyboard.read_keys()]
        store_typeahead(keyboard, list(dropwhile(lambda key: key.data in ("\r", "\n"), keys)))

    def _watch(self, news: Callable[[], bool]) -> None:
        app = get_app()
        app.erase_when_done = False

        async def watch() -> None:
            while not news():
                await asyncio.sleep(0.05)
            if not app.is_done:
                # The prompt comes back after the news, and would otherwise stand there twice.
                app.erase_when_done = True
                app.exit(exception=_Interrupted)

        app.create_background_task(watch())


def _piped(label: str) -> str:
    console.print(label, end="")
    line = sys.stdin.readline()
    # A terminal has echoed the line already, but not into the pipe that is being written.
    console.print(one_line(line))
    if not line:
        raise EOFError
    return line.rstrip("\r\n")
