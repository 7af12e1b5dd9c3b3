"""Ships and fleets, whatever the rules."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from battleship.board.fleet_notation import Expected, in_line, read_fleet, write_fleet, write_ship
from battleship.board.squares import Square, Squares, around, beside, first, last, row_of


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
    """Squares joined at sides or corners. A single square has no direction, and is not bent."""

    squares: Squares
    name: str | None = None

    def __str__(self) -> str:
        return write_ship(self.squares)

    def __repr__(self) -> str:
        return f"<Ship {self}>"

    @property
    def length(self) -> int:
        return self.squares.bit_count()

    @property
    def horizontal(self) -> bool:
        return self.length > 1 and row_of(first(self.squares)) == row_of(last(self.squares))

    @property
    def vertical(self) -> bool:
        return self.length > 1 and not self.horizontal and not self.bent

    @property
    def bent(self) -> bool:
        return not in_line(self.squares)


@dataclass(frozen=True)
class Fleet:
    """One side's ships, and what else the rules have it hide. `str` gives its notation."""

    ships: tuple[Ship, ...]
    admiral: Square | None = None
    mines: Squares = 0
    decoys: Squares = 0

    @classmethod
    def parse(cls, text: str, expected: Expected | None = None) -> "Fleet":
        """Read `A1-E1, B5, admiral J10`. Whether the rules allow it is for `Rules.check_fleet`."""
        typed = read_fleet(text, expected)
        ships = tuple(Ship(squares, name) for squares, name in typed.ships)
        return cls(ships, typed.admiral, typed.mines, typed.decoys)

    def __str__(self) -> str:
        ships = (ship.squares for ship in self.ships)
        return write_fleet(ships, self.admiral, self.mines, self.decoys)

    def __repr__(self) -> str:
        return f"Fleet.parse({str(self)!r})"

    @cached_property
    def squares(self) -> Squares:
        """Where its ships are; the Admiral, mines and decoys are no ships."""
        covered = 0
        for ship in self.ships:
            covered |= ship.squares
        return covered
