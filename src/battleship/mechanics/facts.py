"""All that reports can tell of a fleet, besides which squares are hits and misses.

The computer, the crosses and the wrecks read these, and never ask which action gave them.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self, TypeAlias

from battleship.board import Square, Squares
from battleship.board.squares import names
from battleship.intel import Question


class Sinking(StrEnum):
    """What the attacker is told when a ship sinks. Each tells all that the one before does."""

    SILENT = "silent"
    ANNOUNCED = "announced"
    NAMED = "named"
    SHOWN = "shown"


def size_code(length: int) -> str:
    """How reports and records name a ship that has no name. It is notation, in every language."""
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
class Count:
    """Something in `squares` numbers from `least` to `most`, where None is no bound."""

    squares: Squares
    least: int
    most: int | None
    decoys: bool = False
    """Whether each decoy there that has not been found yet counts as one too."""

    def without(self, found: Squares) -> Self:
        """What is left of this fact once these decoys have been found."""
        gone = (found & self.squares).bit_count() * self.decoys
        most = None if self.most is None else self.most - gone
        return replace(self, least=max(0, self.least - gone), most=most)


@dataclass(frozen=True, slots=True)
class Holds(Count):
    """A count of ship squares."""


@dataclass(frozen=True, slots=True)
class Meets(Count):
    """A count of the ships that have a square there."""


@dataclass(frozen=True, slots=True)
class Lies:
    """One ship is exactly these squares."""

    squares: Squares
    name: str | None


@dataclass(frozen=True, slots=True)
class Belongs:
    """Each of these squares is part of a ship of this name."""

    squares: Squares
    name: str


@dataclass(frozen=True, slots=True)
class Sank:
    """Exactly these ships lie within the squares bombed `after` an attack, but not `before` it."""

    before: Squares
    after: Squares
    ships: tuple[Sunk, ...]


@dataclass(frozen=True, slots=True)
class Answer:
    """A question's truth, with how things stood when it was asked."""

    question: Question
    truth: bool
    hits: Squares
    last_hit: Square | None


Fact: TypeAlias = Holds | Meets | Lies | Belongs | Sank | Answer
