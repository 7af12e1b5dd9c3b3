"""What the rules ask of a fleet, and whether a given one complies."""

from dataclasses import dataclass
from itertools import combinations

from battleship.board import Board, Fleet, Ship, Touching
from battleship.board.squares import square_name
from battleship.phrases import counted, listed
from battleship.text.refusal import Refusal

MAX_SHIPS = 20


@dataclass(frozen=True)
class FleetRules:
    """The limits hold for both kinds of fleet: for a fixed one they are its own figures."""

    min_ships: int
    max_ships: int
    min_length: int
    max_length: int
    min_squares: int
    max_squares: int
    touching: Touching
    admiral: bool
    lengths: tuple[int, ...] = ()
    """The ships of a fixed fleet; empty where players design their own."""
    names: tuple[str, ...] = ()
    """One for each of `lengths`, or empty where ships have no names."""
    admiral_lead: int = 0
    """The Admiral can be struck only while its side leads by this many hits; 0 is at any time."""

    @property
    def designed(self) -> bool:
        return not self.lengths

    def check(self, fleet: Fleet, board: Board) -> Fleet:
        """The same fleet, its ships named as the rules name them; or a `bad-fleet` Refusal."""
        if self.designed:
            self._check_design(fleet)
            ships = tuple(Ship(ship.squares) for ship in fleet.ships)
        else:
            ships = self._christen(fleet)
        self._check_layout(fleet, board)
        self._check_admiral(fleet, board)
        return Fleet(ships, fleet.admiral)

    def _check_design(self, fleet: Fleet) -> None:
        lengths = [ship.length for ship in fleet.ships]
        _within(len(lengths), self.min_ships, self.max_ships, "The fleet has", "ship")
        for ship in fleet.ships:
            _within(ship.length, self.min_length, self.max_length, f"{ship} covers", "square")
        _within(sum(lengths), self.min_squares, self.max_squares, "The fleet covers", "square")

    def _christen(self, fleet: Fleet) -> tuple[Ship, ...]:
        given = sorted((ship.length for ship in fleet.ships), reverse=True)
        if given != sorted(self.lengths, reverse=True):
            raise _bad(
                f"These rules need ships of lengths {listed(self.lengths)}, "
                f"but this fleet has {listed(given)}."
            )
        unused: dict[int, list[str]] = {}
        for length, name in zip(self.lengths, self.names, strict=False):
            unused.setdefault(length, []).append(name)
        return tuple(
            Ship(ship.squares, unused[ship.length].pop(0) if self.names else None)
            for ship in fleet.ships
        )

    def _check_layout(self, fleet: Fleet, board: Board) -> None:
        for ship in fleet.ships:
            if ship.squares & ~board.squares:
                raise _bad(f"{ship} is not wholly on the {board} board.")
        for one, other in combinations(fleet.ships, 2):
            if one.squares & other.squares:
                raise _bad(f"{one} and {other} overlap. Move one of them.")
            if self.touching.berth(one.squares) & other.squares:
                never = self.touching is Touching.NEVER
                rule = "may not touch, even at corners" if never else "may touch only at corners"
                raise _bad(f"{one} and {other} touch. Under these rules ships {rule}.")

    def _check_admiral(self, fleet: Fleet, board: Board) -> None:
        if fleet.admiral is None:
            if self.admiral:
                raise _bad("Put the Admiral on a square of open water, as in “admiral B2”.")
        elif not self.admiral:
            raise _bad("These rules have no Admiral. Leave it out.")
        elif not 1 << fleet.admiral & board.squares & ~fleet.squares:
            where = square_name(fleet.admiral)
            raise _bad(f"The Admiral needs open water on the board, and {where} is not.")


def _within(number: int, least: int, most: int, subject: str, noun: str) -> None:
    if number < least:
        raise _bad(f"{subject} {counted(number, noun)}; these rules need at least {least}.")
    if number > most:
        raise _bad(f"{subject} {counted(number, noun)}; these rules allow at most {most}.")


def _bad(message: str) -> Refusal:
    return Refusal("bad-fleet", message)
