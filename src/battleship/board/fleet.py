"""Ships and fleets, whatever the rules."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from battleship.board.notation import plain, read_squares, write_squares
from battleship.board.squares import (
    Square,
    Squares,
    around,
    beside,
    column_of,
    first,
    last,
    rectangle,
    row_of,
    set_of,
    square_name,
)
from battleship.phrases import quote
from battleship.text.refusal import Refusal

_MAX_TEXT = 4000


class Touching(StrEnum):
    """Where ships may touch one another."""

    ALLOWED = "allowed"
    CORNERS = "corners"
    NEVER = "never"

    def berth(self, squares: Squares) -> Squares:
        """The squares that a ship lying on `squares` denies to all others, its own among them."""
        if self is Touching.ALLOWED:
            return squares
        return beside(squares) if self is Touching.CORNERS else around(squares)


@dataclass(frozen=True, slots=True)
class Ship:
    """A straight run of squares. One of a single square is neither horizontal nor vertical."""

    squares: Squares
    name: str | None = None

    def __str__(self) -> str:
        return write_squares(self.squares)

    def __repr__(self) -> str:
        return f"<Ship {self}>"

    @property
    def length(self) -> int:
        return self.squares.bit_count()

    @property
    def horizontal(self) -> bool:
        return column_of(first(self.squares)) != column_of(last(self.squares))

    @property
    def vertical(self) -> bool:
        return row_of(first(self.squares)) != row_of(last(self.squares))


@dataclass(frozen=True)
class Fleet:
    """One side's ships and, where the rules have one, its Admiral. `str` gives its notation."""

    ships: tuple[Ship, ...]
    admiral: Square | None = None

    @classmethod
    def parse(cls, text: str) -> "Fleet":
        """Read `A1-E1, B5, admiral J10`. Whether the rules allow it is for `Rules.check_fleet`."""
        if len(text) > _MAX_TEXT:
            raise Refusal("bad-fleet", "That is too long to be a fleet.")
        ships: list[Ship] = []
        admirals: list[Square] = []
        for part in re.split(r"[,;\n]|(?=admiral)", plain(text)):
            if part.startswith("admiral"):
                admirals += _squares(re.sub(r"^admiral\s*(at|on)?", "", part))
            elif part.strip():
                ships.append(_ship(part.strip()))
        if not ships:
            raise Refusal("bad-fleet", "A fleet needs a ship. Type them like this: A1-E1, B5.")
        if len(admirals) > 1:
            raise Refusal("bad-fleet", "There is only one Admiral, and it stands on one square.")
        return cls(tuple(ships), admirals[0] if admirals else None)

    def __str__(self) -> str:
        admiral = [] if self.admiral is None else [f"admiral {square_name(self.admiral)}"]
        return ", ".join([*map(str, self.ships), *admiral])

    def __repr__(self) -> str:
        return f"Fleet.parse({str(self)!r})"

    @cached_property
    def squares(self) -> Squares:
        """Where its ships are; the Admiral is no ship."""
        covered = 0
        for ship in self.ships:
            covered |= ship.squares
        return covered


def _squares(text: str) -> tuple[Square, ...]:
    try:
        return read_squares(text)
    except Refusal as refusal:
        raise Refusal("bad-fleet", refusal.message) from None


def _ship(text: str) -> Ship:
    typed = _squares(text)
    ship = Ship(rectangle(min(typed), max(typed)))
    if (ship.horizontal and ship.vertical) or (len(typed) > 2 and set_of(typed) != ship.squares):
        raise Refusal(
            "bad-fleet",
            f"{quote(text.upper())} is not one straight ship. Give its two ends, as in A1-E1, "
            "and put commas between ships.",
        )
    return ship
