"""The weapons, scans and Intel that a rule set offers."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from battleship.board import Shape
from battleship.board.shapes import ONE_SQUARE

Uses: TypeAlias = int | None
"""How many times in a game; None is unlimited."""


class Sinking(StrEnum):
    """What the attacker is told when a ship sinks. Each tells all that the one before does."""

    SILENT = "silent"
    ANNOUNCED = "announced"
    NAMED = "named"
    SHOWN = "shown"


class Reports(StrEnum):
    """What a scan tells of its area."""

    SHIPS = "ships"
    SQUARES = "squares"
    ANY = "any"


@dataclass(frozen=True)
class Weapon:
    name: str
    shape: Shape
    uses: Uses = None
    colour: str | None = None
    """None for the plain bomb alone, which leaves no outline."""
    sinks: bool = False


@dataclass(frozen=True)
class Scanner:
    name: str
    shape: Shape | None
    """None is any rectangle."""
    reports: Reports
    uses: Uses = None


@dataclass(frozen=True)
class IntelRules:
    uses: Uses = None
    places: bool = True


BOMB = Weapon("bomb", ONE_SQUARE)
INTEL = "intel"
