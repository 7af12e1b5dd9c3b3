"""Where one ship lies: its two ends, all its squares, runs joined by `+`, or `A1 H 5`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from battleship.board.fleet_notation.typed import bad_fleet
from battleship.board.fleet_notation.written import in_line, write_ship
from battleship.board.notation import SQUARE, UP_TO, read_squares
from battleship.board.squares import (
    MAX_SIDE,
    Squares,
    around,
    column_of,
    first,
    groups,
    rectangle,
    row_of,
    set_of,
    square_at,
    square_name,
)
from battleship.text import quote, t

_WAYS = {
    (1, 0): "h hor horiz horizontal horizontally across r right east →",
    (0, 1): "v ver vert vertical vertically d down downwards south ↓",
    (-1, 0): "l left west ←",
    (0, -1): "u up upwards north ↑",
}
_STEPS = {word: step for step, words in _WAYS.items() for word in words.split()}
DIRECTION = f"(?:{'|'.join(sorted(_STEPS, key=len, reverse=True))})"

_JOIN = rf"\s*+(?:{UP_TO}|[+/])\s*+"
_RUN = rf"{SQUARE}(?>(?:(?:/|(?>(?:{UP_TO}|[\s+.])*)){SQUARE})*)"
PLACE = re.compile(rf"(?<![^\W_])({_RUN})(?![^\W_])")
"""Squares with no word or comma between them. It may hold several ships."""

_HEADING = rf"({SQUARE})\s*(?:([hv]|[rdlu](?=\s))(\s*)(\d\d?)|(\d\d?)\s*([hv]|(?<=\s)[rdlu]))"
_JOINED = re.compile(rf"{SQUARE}(?>(?:{_JOIN}{SQUARE})*)")


class Place(NamedTuple):
    squares: Squares
    """The whole ship; or, with a `direction`, the square that it starts from."""
    direction: str = ""
    length: int | None = None


def habits_in(places: Iterable[str]) -> set[bool]:
    """How those that can only be a start, a direction and a length are spaced."""
    return {_heading(place)[1] for place in places if _surely_heading(place)}


def read_places(text: str, habits: set[bool]) -> list[Place]:
    """The ships in one `PLACE`. Its writer's `habits` show what they mean by `A3 H 3`."""
    if re.fullmatch(_HEADING, text):
        return [_heading_or_ends(text, habits)]
    headings = [found[0] for found in re.finditer(_HEADING, text)]
    if " ".join(headings).split() == text.split() and (own := habits_in(headings)):
        return [_heading_or_ends(heading, own) for heading in headings]
    # Pasting into a box of one line leaves only spaces between ships.
    runs = _JOINED.findall(text)
    spaced = " ".join(runs).split() == text.replace(". ", " ").split()
    apart = spaced and any(len(read_squares(run)) > 1 for run in runs)
    return [Place(_ship(run)) for run in (runs if apart else [text])]


def sail(start: Place, length: int | None) -> Squares:
    """The ship that runs from a square in its direction."""
    bow = first(start.squares)
    if not length:
        message = t(
            "Give a length for the ship at {square}, as in A1 H 5.", square=square_name(bow)
        )
        raise bad_fleet(message)
    across, down = _STEPS[start.direction]
    column, row = column_of(bow) + across * (length - 1), row_of(bow) + down * (length - 1)
    if not (0 <= column < MAX_SIDE and 0 <= row < MAX_SIDE):
        raise bad_fleet(
            t(
                "A ship of length {length} from {square} runs off the board.",
                length=length,
                square=square_name(bow),
            )
        )
    return rectangle(bow, square_at(column, row))


def _heading(text: str) -> tuple[Place, bool]:
    """It, and whether its length stands apart, as no square's row would."""
    found = re.fullmatch(_HEADING, text)
    assert found
    start = set_of(read_squares(found[1]))
    spaced = bool(found[5] or found[3]) and " " not in found[1]
    return Place(start, found[2] or found[6], int(found[4] or found[5])), spaced


def _surely_heading(text: str) -> bool:
    if not re.fullmatch(_HEADING, text):
        return False
    length_first = text[-1].isalpha() and text[0].isalpha()
    is_row = 1 <= (_heading(text)[0].length or 0) <= MAX_SIDE
    return length_first or not is_row or not in_line(set_of(read_squares(text)))


def _heading_or_ends(text: str, habits: set[bool]) -> Place:
    """`A3 H 3` is three squares across; but it also gives the two ends of A3-H3."""
    heading, spaced = _heading(text)
    if spaced in habits or _surely_heading(text):
        return heading
    ends = _ship(text)
    if spaced and heading.direction in "hv" and ends != (sailed := sail(heading, heading.length)):
        raise bad_fleet(
            t(
                "{ship} could be {one}, by its direction and length, or {other}, by its two ends. "
                "Type one of those.",
                ship=quote(text.upper()),
                one=write_ship(sailed),
                other=write_ship(ends),
            )
        )
    return Place(ends)


def _ship(text: str) -> Squares:
    ship = 0
    for run in text.split("+"):
        typed = read_squares(run)
        line = rectangle(min(typed), max(typed))
        if not in_line(line) or (len(typed) > 2 and set_of(typed) != line):
            raise bad_fleet(
                t(
                    "{ship} is not one straight ship. Give its two ends, as in A1-E1, "
                    "and put commas between ships.",
                    ship=quote(text.upper()),
                )
            )
        ship |= line
    if groups(1 << first(ship), ship, around) != {ship}:
        raise bad_fleet(t("The squares of {ship} do not all join.", ship=quote(text.upper())))
    return ship
