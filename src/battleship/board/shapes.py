"""The shape of a weapon or a scan, and every way that it can lie on a board."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from battleship.board.squares import Board, Squares, column_of, each, first, row_of, square_at

Offsets = tuple[tuple[int, int], ...]
"""(column, row) steps from the top left of a shape's bounding box, in reading order."""


@dataclass(frozen=True)
class Shape:
    """A pattern that may be turned and mirrored; with `diagonal`, a line may also slant."""

    offsets: Offsets
    diagonal: bool = False

    @classmethod
    def from_pattern(cls, rows: Sequence[str], *, diagonal: bool = False) -> "Shape":
        marked = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "X"]
        return cls(_normal(marked), diagonal)

    @classmethod
    def line(cls, length: int) -> "Shape":
        return _line(length)

    @classmethod
    def of(cls, squares: Squares) -> "Shape":
        return cls(_normal((column_of(s), row_of(s)) for s in each(squares)))

    @property
    def size(self) -> int:
        return len(self.offsets)

    @property
    def width(self) -> int:
        return _extent(self.offsets)[0]

    @property
    def height(self) -> int:
        return _extent(self.offsets)[1]

    @property
    def straight(self) -> bool:
        return 1 in _extent(self.offsets)

    @property
    def solid(self) -> bool:
        return self.size == self.width * self.height

    @property
    def is_line(self) -> bool:
        """Whether it is one unbroken row or column."""
        return self.straight and self.solid

    @property
    def pattern(self) -> list[str]:
        marked, (width, height) = set(self.offsets), _extent(self.offsets)
        return ["".join(".X"[(x, y) in marked] for x in range(width)) for y in range(height)]

    @cached_property
    def orientations(self) -> tuple[Offsets, ...]:
        """Each distinct way to lie: as drawn, then by quarter turns, then mirrored or slanted."""
        found: list[Offsets] = []
        for start in (self.offsets, _normal((-x, y) for x, y in self.offsets)):
            for _ in range(4):
                found.append(start)
                start = _normal((-y, x) for x, y in start)
        if self.diagonal:
            for steps in [[x + y for x, y in way] for way in found]:
                found += [_normal((i, i) for i in steps), _normal((-i, i) for i in steps)]
        return tuple(dict.fromkeys(found))

    @cached_property
    def stamps(self) -> tuple[Squares, ...]:
        """Each orientation as a set whose first square is 0, to be shifted to where it starts."""
        sets = (sum(1 << square_at(x, y) for x, y in way) for way in self.orientations)
        return tuple(squares >> first(squares) for squares in sets)

    def matches(self, squares: Squares) -> bool:
        return squares != 0 and squares >> first(squares) in self.stamps

    def fits(self, board: Board) -> bool:
        short, long = sorted((self.width, self.height))
        return short <= min(board.width, board.height) and long <= board.longest_side

    def placements(self, board: Board) -> tuple[Squares, ...]:
        """Every set of squares that it can cover while wholly on the board."""
        return _placements(self, board)


@cache
def _line(length: int) -> Shape:
    return Shape(tuple((x, 0) for x in range(length)))


ONE_SQUARE = Shape.line(1)


def middle(offsets: Offsets) -> tuple[int, int]:
    """The middle of a bounding box; of two middle rows or columns, the upper and the left one."""
    width, height = _extent(offsets)
    return (width - 1) // 2, (height - 1) // 2


@lru_cache(maxsize=64)
def _placements(shape: Shape, board: Board) -> tuple[Squares, ...]:
    found: list[Squares] = []
    for offsets in shape.orientations:
        width, height = _extent(offsets)
        at_origin = sum(1 << square_at(x, y) for x, y in offsets)
        found += [
            at_origin << square_at(x, y)
            for y in range(board.height - height + 1)
            for x in range(board.width - width + 1)
        ]
    return tuple(sorted(found, key=first))


def _extent(offsets: Offsets) -> tuple[int, int]:
    return max(x for x, _ in offsets) + 1, offsets[-1][1] + 1


def _normal(points: Iterable[tuple[int, int]]) -> Offsets:
    ordered = sorted(points, key=lambda point: (point[1], point[0]))
    left, top = min(x for x, _ in ordered), ordered[0][1]
    return tuple((x - left, y - top) for x, y in ordered)
