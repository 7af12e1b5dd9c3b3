"""The one spelling of a fleet. Its hash is taken of this, so it must never change."""

import re
from collections.abc import Iterable
from functools import lru_cache

from battleship.board.notation import read_squares, write_squares
from battleship.board.squares import (
    Square,
    Squares,
    column_of,
    first,
    last,
    names,
    rectangle,
    row_of,
    square_name,
)


def in_line(squares: Squares) -> bool:
    """Whether they all lie in one row, or all in one column."""
    start, end = first(squares), last(squares)
    one_row = row_of(start) == row_of(end)
    return one_row or (column_of(start) == column_of(end) and not squares & ~rectangle(start, end))


def write_ship(squares: Squares) -> str:
    """`A1-E1`, `B5` or `A1+B1+B2`."""
    return write_squares(squares) if in_line(squares) else "+".join(names(squares))


@lru_cache(maxsize=4096)
def written_ship(text: str) -> Squares:
    """The straight ship that is written just so, or 0. Most fleets need no more reading."""
    if not re.fullmatch(r"[A-Z](?:1?[1-9]|10)(?:-[A-Z](?:1?[1-9]|10))?", text):
        return 0
    ends = read_squares(text)
    ship = rectangle(ends[0], ends[-1])
    return ship if write_ship(ship) == text else 0


def write_fleet(
    ships: Iterable[Squares], admiral: Square | None, mines: Squares, decoys: Squares
) -> str:
    parts = [write_ship(ship) for ship in ships]
    if admiral is not None:
        parts.append(f"admiral {square_name(admiral)}")
    parts += [f"mine {name}" for name in names(mines)]
    parts += [f"decoy {name}" for name in names(decoys)]
    return ", ".join(parts)
