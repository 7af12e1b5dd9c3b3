"""Fleets as people type them, and as they are written back."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from battleship.board.notation import plain, read_squares, write_squares
from battleship.board.squares import (
    Square,
    Squares,
    around,
    column_of,
    first,
    last,
    names,
    rectangle,
    row_of,
    set_of,
    square_name,
)
from battleship.text import Words, quote, t
from battleship.text.refusal import Refusal

_MAX_TEXT = 4000


@dataclass
class TypedFleet:
    """What a text says, before any rules are asked. A ship comes with the name typed beside it."""

    ships: list[tuple[Squares, str | None]] = field(default_factory=list)
    admiral: Square | None = None
    mines: Squares = 0
    decoys: Squares = 0


def in_line(squares: Squares) -> bool:
    """Whether they all lie in one row, or all in one column."""
    start, end = first(squares), last(squares)
    one_row = row_of(start) == row_of(end)
    return one_row or (column_of(start) == column_of(end) and not squares & ~rectangle(start, end))


def write_ship(squares: Squares) -> str:
    """`A1-E1`, `B5` or `A1+B1+B2`."""
    return write_squares(squares) if in_line(squares) else "+".join(names(squares))


def write_fleet(
    ships: Iterable[Squares], admiral: Square | None, mines: Squares, decoys: Squares
) -> str:
    """The one spelling of a fleet. Its hash is taken of this, so it must never change."""
    parts = [write_ship(ship) for ship in ships]
    if admiral is not None:
        parts.append(f"admiral {square_name(admiral)}")
    parts += [f"mine {name}" for name in names(mines)]
    parts += [f"decoy {name}" for name in names(decoys)]
    return ", ".join(parts)


def read_fleet(text: str) -> TypedFleet:
    if len(text) > _MAX_TEXT:
        raise _bad(t("That is too long to be a fleet."))
    ships: list[tuple[Squares, str | None]] = []
    pieces: dict[str, list[Square]] = {"admiral": [], "mine": [], "decoy": []}
    for part in re.split(r"[,;\n]|(?=admiral|mine|decoy)", plain(text)):
        if piece := re.match(r"(admiral|mine|decoy)\s*(?:at|on)?", part):
            pieces[piece[1]] += _squares(part[piece.end() :])
        elif part.strip():
            ships.append((_ship(part.strip()), None))
    if not ships:
        raise _bad(t("A fleet needs a ship. Type them like this: A1-E1, B5."))
    admirals, mines, decoys = pieces.values()
    if len(admirals) > 1:
        raise _bad(t("There is only one Admiral, and it stands on one square."))
    return TypedFleet(ships, admirals[0] if admirals else None, set_of(mines), set_of(decoys))


def _squares(text: str) -> tuple[Square, ...]:
    try:
        return read_squares(text)
    except Refusal as refusal:
        raise _bad(refusal.words) from None


def _ship(text: str) -> Squares:
    ship = 0
    for run in text.split("+"):
        typed = _squares(run)
        line = rectangle(min(typed), max(typed))
        if not in_line(line) or (len(typed) > 2 and set_of(typed) != line):
            raise _bad(
                t(
                    "{ship} is not one straight ship. Give its two ends, as in A1-E1, "
                    "and put commas between ships.",
                    ship=quote(text.upper()),
                )
            )
        ship |= line
    joined = 1 << first(ship)
    while (grown := around(joined) & ship) != joined:
        joined = grown
    if joined != ship:
        raise _bad(t("The squares of {ship} do not all join.", ship=quote(text.upper())))
    return ship


def _bad(message: Words) -> Refusal:
    return Refusal("bad-fleet", message)
