"""A second statement of what questions mean, which shares nothing with Intel's tree.

A case is a line `RULES | question | meaning`. RULES is `T` for Tactical, `N` for the named
classic fleet, or `C` for four coloured ships on 8×8. The meaning is a refusal's code, or a Python
expression over the names that `scope` gives.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

CODES = ("names-square", "not-yes-no", "not-understood")
LETTERS = "ABCDEFGHIJ"


@cache
def places(size):
    """The names for places on a square board."""
    board = frozenset(product(LETTERS[:size], range(1, size + 1)))

    def rows(first, last=None):
        return frozenset(cell for cell in board if first <= cell[1] <= (last or first))

    def cols(first, last=None):
        return frozenset(cell for cell in board if first <= cell[0] <= (last or first))

    half, ends, sides = size // 2, rows(1) | rows(size), cols("A") | cols(LETTERS[size - 1])
    return {
        "rows": rows,
        "cols": cols,
        "BOARD": board,
        "TOP": rows(1, half),
        "BOTTOM": rows(half + 1, size),
        "LEFT": cols("A", LETTERS[half - 1]),
        "RIGHT": cols(LETTERS[half], "J"),
        "CENTRE": rows(half - 1, half + 2) & cols(LETTERS[half - 2], LETTERS[half + 1]),
        "EDGE": ends | sides,
        "CORNERS": ends & sides,
    }


@dataclass(frozen=True)
class Boat:
    cells: frozenset
    """Pairs such as ("B", 4)."""
    unhit: frozenset
    name: str | None

    n = property(lambda self: len(self.cells))
    rows = property(lambda self: {row for _, row in self.cells})
    cols = property(lambda self: {column for column, _ in self.cells})
    h = property(lambda self: len(self.cols) > 1)
    v = property(lambda self: len(self.rows) > 1)
    hit = property(lambda self: self.unhit != self.cells)
    sunk = property(lambda self: not self.unhit)
    afloat = property(lambda self: bool(self.unhit))
    damaged = property(lambda self: self.hit and self.afloat)

    def on(self, place):
        return bool(self.cells & place)

    def inside(self, place):
        return self.cells <= place

    def touches(self, other, corners=False):
        gaps = {(abs(ord(a) - ord(b)), abs(i - j)) for a, i in self.cells for b, j in other.cells}
        near = {(0, 1), (1, 0), (1, 1)} if corners else {(0, 1), (1, 0)}
        return self != other and bool(gaps & near)

    def parallel(self, other):
        return (self.h and other.h) or (self.v and other.v)

    def above(self, other):
        return max(self.rows) < min(other.rows)

    def leftof(self, other):
        return max(self.cols) < min(other.cols)


def scope(size, ships, last_hit):
    lengths = sorted((ship.n for ship in ships), reverse=True)
    return {
        **places(size),
        **{ship.name.split()[-1]: ship for ship in ships if ship.name},
        "patrol": next((ship for ship in ships if ship.name == "patrol boat"), None),
        "ships": ships,
        "pairs": list(combinations(ships, 2)),
        "it": next(ship for ship in ships if last_hit in ship.cells),
        "lengths": lengths,
        "longest": [ship for ship in ships if ship.n == lengths[0]],
        "shortest": [ship for ship in ships if ship.n == lengths[-1]],
        "cells": frozenset().union(*(ship.cells for ship in ships)),
        "unhit": frozenset().union(*(ship.unhit for ship in ships)),
    }
