"""Fleets as people type or draw them, and as they are written back."""

from battleship.board.fleet_notation.drawn import is_drawn, read_drawing
from battleship.board.fleet_notation.listed import read_list
from battleship.board.fleet_notation.typed import Expected, TypedFleet, bad_fleet
from battleship.board.fleet_notation.written import in_line, write_fleet, write_ship, written_ship
from battleship.text import t
from battleship.text.refusal import Refusal

__all__ = [
    "Expected",
    "TypedFleet",
    "in_line",
    "is_drawn",
    "read_fleet",
    "write_fleet",
    "write_ship",
]

MAX_TEXT = 8000


def read_fleet(text: str, expected: Expected | None = None) -> TypedFleet:
    """A list of ships, a grid drawn in characters, or both; or a `bad-fleet` Refusal."""
    if len(text) > MAX_TEXT:
        raise bad_fleet(t("That is too long to be a fleet."))
    fleet = TypedFleet(expected or Expected())
    if all(written := [written_ship(part) for part in text.split(", ")]):
        fleet.ships += [(squares, None) for squares in written]
        return fleet
    try:
        read_list(read_drawing(text.splitlines(), fleet), fleet)
    except Refusal as refusal:
        raise bad_fleet(refusal.words, refusal.suggestions) from None
    if not fleet.ships:
        raise bad_fleet(t("A fleet needs a ship. Type them like this: A1-E1, B5."))
    return fleet
