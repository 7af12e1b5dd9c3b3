"""Tactical Battleship. The names exported here are the public interface; the rest is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from battleship.board import Fleet
    from battleship.computer import Computer
    from battleship.game import Action, Game, Record, Report, View
    from battleship.rules import Rules
    from battleship.text.refusal import Refusal

__version__ = "1.1.0"
__all__ = ["Action", "Computer", "Fleet", "Game", "Record", "Refusal", "Report", "Rules", "View"]

# Imported on first use, so that `battleship --help` and the referee never wait for Numba.
_HOMES = {
    "Action": "game",
    "Computer": "computer",
    "Fleet": "board",
    "Game": "game",
    "Record": "game",
    "Refusal": "text.refusal",
    "Report": "game",
    "Rules": "rules",
    "View": "game",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'battleship' has no attribute {name!r}")
        return getattr(import_module(f"battleship.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
