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
from types import ModuleType
from typing import Protocol

from battleship.board import Fleet
from battleship.computer import LEVELS, Computer, warm_up
from battleship.computer.levels import EFFORTS
from battleship.game import Action, View
from battleship.rules import Rules
from battleship.text import Words, did_you_mean, listed, quote, sentences, t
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
        if not re.search(r"[:./\\]", text):
            hint = did_you_mean(text.lower(), LEVELS)
            ways = t("Give a level ({all}) or a bot, as module:Class.", all=listed(LEVELS, "or"))
            raise _bad_player(t("{typed} is not a player.", typed=quote(text)), hint, ways)
        _bot_class(text)
        return cls(text)

    @property
    def is_bot(self) -> bool:
        return self.name not in LEVELS

    def make(self, seed: int, earlier: Player | None = None) -> Player:
        """A player for one game. In a match, `earlier` is the one who played the game before."""
        if not self.is_bot:
            # With a new seed, or it would open every game of a match alike.
            memory = earlier.memory if isinstance(earlier, Computer) else None
            return Computer(self.name, seed, without=self.without, memory=memory)
        if earlier is not None:
            return earlier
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
        elif entrant.name in EFFORTS:
            warm_up(lookahead=EFFORTS[entrant.name].lookahead > 0)


def describe(error: BaseException) -> str:
    """An exception on one line, however its `__str__` behaves."""
    message = ""
    with suppress(Exception):
        message = one_line(str(error)[:200])
    return type(error).__name__ + (message and f": {message}")


def _bot_class(text: str) -> Callable[..., Player]:
    """`module:Class`, `path/to/file.py:Class`, `module.Class`, or a module that has one bot."""
    parts = re.fullmatch(r"(.*)(?::(\w*)|\.([A-Z]\w*))", text)
    path, name = (parts[1], parts[2] or parts[3]) if parts else (text, "")
    found = vars(module := _import(path))
    if not name:
        bots = [key for key, kind in found.items() if _is_bot_of(module, kind)]
        if len(bots) != 1:
            raise _bad_player(t("Say which class plays, as in {module}:Class.", module=path))
        [name] = bots
    kind: Callable[..., Player] | None = getattr(module, name, None)
    if not callable(kind):
        lack = t("{module} has no class {name}.", module=quote(path, 200), name=quote(name))
        raise _bad_player(lack, did_you_mean(name, found))
    return kind


def _import(path: str) -> ModuleType:
    folder, module = Path.cwd(), re.sub(r"[/\\]", ".", path.removesuffix(".py")).lstrip(".")
    if Path(path).is_absolute() or path.startswith(".."):
        folder, module = Path(path).parent.resolve(), Path(path).stem
    # An installed command, unlike `python -m`, does not look in the current folder.
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        return import_module(module)
    except (Exception, SystemExit) as error:
        fault = t("Cannot import {module} from {folder}.", module=quote(module, 200), folder=folder)
        raise _bad_player(fault, describe(error)) from None


def _is_bot_of(module: ModuleType, kind: object) -> bool:
    return isinstance(kind, type) and kind.__module__ == module.__name__ and hasattr(kind, "choose")


def _bad_player(*why: Words | None) -> Refusal:
    return Refusal("bad-player", sentences(*why))


def _takes_seed(kind: Callable[..., Player]) -> bool:
    try:
        return "seed" in inspect.signature(kind).parameters
    except ValueError:
        return False
