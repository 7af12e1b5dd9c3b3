"""Places: rows, columns, rows crossed with columns, and unions of those."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from battleship.board import Board, Squares
from battleship.board.squares import MAX_SIDE, STRIDE, column_name

Lines = tuple[int, ...]
"""Rows or columns, counted from 0, in rising order."""

_ROW = (1 << MAX_SIDE) - 1
_COLUMN = sum(1 << row * STRIDE for row in range(MAX_SIDE))


@dataclass(frozen=True)
class Area:
    """These rows crossed with these columns. No rows means every row, and so for columns."""

    rows: Lines = ()
    columns: Lines = ()

    def __str__(self) -> str:
        rows = _written("rows", self.rows, lambda row: str(row + 1))
        return " ".join(rows + _written("columns", self.columns, column_name))

    @cached_property
    def squares(self) -> Squares:
        line = sum(1 << column for column in self.columns or range(MAX_SIDE))
        return sum(line << row * STRIDE for row in self.rows or range(MAX_SIDE))


@dataclass(frozen=True)
class Place:
    """Every square that is in any of the areas."""

    areas: tuple[Area, ...]

    def __str__(self) -> str:
        return " + ".join(map(str, self.areas))

    def __hash__(self) -> int:
        return hash(self.squares)  # The parser hashes places all the time.

    @cached_property
    def squares(self) -> Squares:
        """It may reach past a small board, where no ship lies."""
        covered = 0
        for area in self.areas:
            covered |= area.squares
        return covered

    @classmethod
    @lru_cache(maxsize=1024)
    def of(cls, squares: Squares, board: Board) -> "Place":
        """The one standard way to write these squares: whole rows, whole columns, then the rest."""
        whole = (1 << board.width) - 1
        lines = [squares >> row * STRIDE & whole for row in range(board.height)]
        rows = tuple(row for row, line in enumerate(lines) if line == whole)
        columns = tuple(x for x in range(board.width) if all(line >> x & 1 for line in lines))
        areas = [Area(rows=rows)] if rows else []
        if columns and len(rows) < board.height:
            areas.append(Area(columns=columns))
        for line in dict.fromkeys(lines):
            area = Area(
                tuple(row for row, other in enumerate(lines) if other & line == line),
                tuple(x for x in range(board.width) if line >> x & 1),
            )
            if line and area.squares & ~cls(tuple(areas)).squares:
                areas.append(area)
        return cls(tuple(areas))


@lru_cache(maxsize=1024)
def rows_of(squares: Squares) -> frozenset[int]:
    return frozenset(row for row in range(MAX_SIDE) if squares >> row * STRIDE & _ROW)


@lru_cache(maxsize=1024)
def columns_of(squares: Squares) -> frozenset[int]:
    return frozenset(column for column in range(MAX_SIDE) if squares >> column & _COLUMN)


def is_crossing(one: Squares, other: Squares) -> bool:
    """Whether one is a band of rows, and the other a band of columns that runs right across it."""
    if any(len(rows_of(s)) * len(columns_of(s)) != s.bit_count() for s in (one, other)):
        return False
    return any(
        rows_of(a) < rows_of(b) and columns_of(b) < columns_of(a)
        for a, b in ((one, other), (other, one))
    )


def runs(lines: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each unbroken run."""
    found: list[tuple[int, int]] = []
    for line in lines:
        if found and found[-1][1] == line - 1:
            found[-1] = (found[-1][0], line)
        else:
            found.append((line, line))
    return found


def _written(word: str, lines: Lines, name: Callable[[int], str]) -> list[str]:
    spans = [name(a) if a == b else f"{name(a)}-{name(b)}" for a, b in runs(lines)]
    return [word, *spans] if spans else []
