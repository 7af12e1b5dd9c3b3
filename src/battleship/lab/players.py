"""Who plays: a level of the computer, or a bot named as `module:Class`."""

import inspect
import random
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Protocol

from battleship.board import Fleet
from battleship.computer import LEVELS, Computer, warm_up
from battleship.game import Action, View
from battleship.phrases import did_you_mean, listed, quote
from battleship.rules import Rules
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line


class Player(Protocol):
    def deploy(self, rules: Rules) -> Fleet | str: ...

    def choose(self, view: View) -> Action | str: ...


@dataclass(frozen=True)
class Entrant:
    """A player by name, which can be sent to another process and made there."""

    name: str
    without: tuple[str, ...] = ()
    """The abilities that a level is denied."""

    @classmethod
    def read(cls, text: str) -> "Entrant":
        """The level or bot that was typed, or a `bad-player` Refusal."""
        text = text.strip()
        if text.lower() in LEVELS:
            return cls(text.lower())
        if ":" not in text:
            hint = did_you_mean(text.lower(), LEVELS)
            ways = f"Give a level ({listed(LEVELS, 'or')}) or a bot, as module:Class."
            raise Refusal("bad-player", f"{quote(text)} is not a player.{hint} {ways}")
        _bot_class(text)
        return cls(text)

    @property
    def is_bot(self) -> bool:
        return self.name not in LEVELS

    def make(self, seed: int) -> Player:
        """A new player for one game."""
        if not self.is_bot:
            return Computer(self.name, seed, without=self.without)
        kind = _bot_class(self.name)
        # A bot that draws on the global generators repeats too.
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed)
        return kind(seed=seed) if _takes_seed(kind) else kind()


def prepare(entrants: Iterable[Entrant]) -> None:
    """Load all that these players need, so that no game's clock runs meanwhile."""
    for entrant in entrants:
        if entrant.is_bot:
            _bot_class(entrant.name)
        elif entrant.name != LEVELS[0]:
            warm_up()


def describe(error: BaseException) -> str:
    """An exception on one line, however its `__str__` behaves."""
    message = ""
    with suppress(Exception):
        message = one_line(str(error)[:200])
    return type(error).__name__ + (message and f": {message}")


def _bot_class(text: str) -> Callable[..., Player]:
    path, _, name = text.rpartition(":")
    module = re.sub(r"[/\\]", ".", path.removesuffix(".py")).lstrip(".")
    # An installed command, unlike `python -m`, does not look in the current folder.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        found = import_module(module)
    except (Exception, SystemExit) as error:
        message = f"Cannot import {quote(module, 200)} from the current folder. {describe(error)}"
        raise Refusal("bad-player", message) from None
    kind: Callable[..., Player] | None = getattr(found, name, None)
    if not callable(kind):
        hint = did_you_mean(name, dir(found))
        raise Refusal("bad-player", f"{quote(module, 200)} has no class {quote(name)}.{hint}")
    return kind


def _takes_seed(kind: Callable[..., Player]) -> bool:
    try:
        return "seed" in inspect.signature(kind).parameters
    except ValueError:
        return False
