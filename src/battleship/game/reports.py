"""What the referee tells both players of each action. A report holds nothing secret."""

from dataclasses import dataclass
from typing import Any

from battleship.board import Square, Squares
from battleship.board.squares import names, square_name
from battleship.game.actions import Action, Ask, Attack, Intel, Reply, Scan


def label(length: int) -> str:
    """What a ship with no name is called where sinkings are named."""
    return f"{length}-square ship"


@dataclass(frozen=True, slots=True)
class Sunk:
    """One sinking, as far as it was told."""

    name: str | None = None
    length: int | None = None
    """Known where the ship is named or shown."""
    squares: Squares = 0
    """Empty unless the ship is shown."""

    def to_dict(self) -> dict[str, Any]:
        told = {"name": self.name, "squares": names(self.squares)}
        return {key: value for key, value in told.items() if value}


@dataclass(frozen=True, slots=True)
class Report:
    """An action and who took it. Each kind of action that has a result has its own subclass."""

    player: int
    action: Action

    def to_dict(self) -> dict[str, Any]:
        return {"player": self.player, "action": str(self.action), **self._result()}

    def _result(self) -> dict[str, Any]:
        return {}


@dataclass(frozen=True, slots=True)
class AttackReport(Report):
    action: Attack
    hits: Squares
    """Those of the squares aimed at that hold a ship, bombed before or not."""
    misses: Squares
    sunk: tuple[Sunk, ...]
    admiral: Square | None

    def _result(self) -> dict[str, Any]:
        struck = {} if self.admiral is None else {"admiral": square_name(self.admiral)}
        sunk = [sinking.to_dict() for sinking in self.sunk]
        return {"hits": names(self.hits), "misses": names(self.misses), "sunk": sunk, **struck}


@dataclass(frozen=True, slots=True)
class ScanReport(Report):
    action: Scan
    found: int | bool
    """A count; or, from a scan that reports `any`, True or False."""

    def _result(self) -> dict[str, Any]:
        return {"answer" if isinstance(self.found, bool) else "count": self.found}


@dataclass(frozen=True, slots=True)
class IntelReport(Report):
    action: Intel
    answer: bool
    reading: str
    hits: Squares
    """With `last_hit`, how things stood when it was asked, which the answer depends on."""
    last_hit: Square | None

    def _result(self) -> dict[str, Any]:
        return {"answer": self.answer, "reading": self.reading}


@dataclass(frozen=True, slots=True)
class AskReport(Report):
    action: Ask

    def _result(self) -> dict[str, Any]:
        return {"question": self.action.text, "turn": 1 - self.player}


@dataclass(frozen=True, slots=True)
class ReplyReport(Report):
    """The player's own word: nothing verifies it, and nothing may rely on it."""

    action: Reply

    def _result(self) -> dict[str, Any]:
        return {"answer": self.action.answer}
