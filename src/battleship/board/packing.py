"""Laying ships of given shapes on a board's water, in a bounded number of steps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from battleship.board.fleet import Touching
from battleship.board.shapes import Shape
from battleship.board.squares import (
    STRIDE,
    Board,
    Squares,
    beside,
    column_of,
    each,
    first,
    row_of,
    set_of,
    square_at,
)

Layout = tuple[Squares, ...]
"""One set of squares for each shape asked for, in the same order."""

_SCATTER_TRIES = 200
_STEPS_PER_TRY = 800


def scatter(
    shapes: Sequence[Shape], board: Board, touching: Touching, rng: Random
) -> Layout | None:
    """A layout drawn evenly from all the legal ones, or None where those are too rare."""
    places = [_everywhere(shape, board) for shape in shapes]
    for _ in range(_SCATTER_TRIES if all(places) else 0):
        layout, taken = [], 0
        for choices in places:
            ship = rng.choice(choices)
            if ship & taken:
                break
            layout.append(ship)
            taken |= touching.berth(ship)
        else:
            return tuple(layout)
    return None


def pack(
    shapes: Sequence[Shape], board: Board, touching: Touching, rng: Random, tries: int
) -> Layout | None:
    """A layout for ships that barely fit, or None when `tries` short searches find none."""
    if not all(_everywhere(shape, board) for shape in shapes):
        return None
    # Ships that never touch each own a strip below and to their right, on a board one larger.
    margin = touching is Touching.NEVER
    room = Board(board.width + 1, board.height + 1).squares if margin else board.water
    needed = sum(min(_footprint(s, touching).bit_count() for s in one.stamps) for one in shapes)
    if (spare := room.bit_count() - needed) < 0:
        return None
    for _ in range(tries):
        search = _Search(shapes, board.land, touching, rng)
        if search.fill(room, spare):
            return tuple(search.placed[shape].pop() for shape in shapes)
        if search.steps > 0:
            break  # It tried everything.
    return None


def stir(layout: Layout, board: Board, touching: Touching, rng: Random) -> Layout:
    """Mirror a packed layout at random, then move each ship to wherever else it has room."""
    flip_x, flip_y = rng.random() < 0.5, rng.random() < 0.5
    ships = [mirror(ship, board, flip_x, flip_y) for ship in layout]
    if sum(ships) & board.land:
        ships = list(layout)
    for index in [*range(len(ships))] * 3:
        free = board.water & ~touching.berth(sum(ships) - ships[index])
        ships[index] = rng.choice(list(positions(Shape.of(ships[index]), free)))
    return tuple(ships)


def positions(shape: Shape, free: Squares) -> Iterator[Squares]:
    """Every way that a ship of this shape lies wholly on `free`."""
    for stamp in shape.stamps:
        starts = free
        for step in each(stamp):
            starts &= free >> step
        yield from (stamp << start for start in each(starts))


class _Way(NamedTuple):
    kind: int
    stamp: Squares
    footprint: Squares
    appeal: int


class _Search:
    """Backtracking in reading order: the first free square starts a ship or stays water."""

    def __init__(
        self, shapes: Sequence[Shape], land: Squares, touching: Touching, rng: Random
    ) -> None:
        counts = Counter(shapes)
        self.wanted = list(counts.values())
        self.land, self.touching, self.rng = land, touching, rng
        self.placed: dict[Shape, list[Squares]] = {shape: [] for shape in counts}
        self.steps = _STEPS_PER_TRY
        # Each try has its own habits, since no one order of choices suits every fleet.
        self.disorder = rng.choice((0.1, 2, 30))
        leaning = rng.choice((0, 30)), rng.choice((0, 30))
        self._laid = list(self.placed.values())
        self._ways = [
            _Way(kind, stamp, _footprint(stamp, touching), shape.size + leaning[turn % 2])
            for kind, shape in enumerate(counts)
            for turn, stamp in enumerate(shape.stamps)
        ]

    def fill(self, free: Squares, spare: int) -> bool:
        ways = [way for way in self._ways if self.wanted[way.kind]]
        if not ways:
            return True
        while free and spare >= 0 and self.steps > 0:
            self.steps -= 1
            start = first(free)
            ahead, land = free >> start, self.land >> start
            fitting = [w for w in ways if w.footprint & ahead == w.footprint and not w.stamp & land]
            for kind, stamp, footprint, _ in sorted(fitting, key=self._preference):
                ship, needed = stamp << start, footprint << start
                lost = free & beside(ship) if self.touching is Touching.CORNERS else needed
                self.wanted[kind] -= 1
                self._laid[kind].append(ship)
                if self.fill(free ^ lost, spare - (lost ^ needed).bit_count()):
                    return True
                if self.steps <= 0:
                    return False
                self.wanted[kind] += 1
                self._laid[kind].pop()
            free ^= 1 << start
            spare -= 1
        return False

    def _preference(self, way: _Way) -> float:
        return self.rng.random() * self.disorder - way.appeal


def _footprint(stamp: Squares, touching: Touching) -> Squares:
    if touching is not Touching.NEVER:
        return stamp
    wide = stamp | stamp << 1
    return wide | wide << STRIDE


@lru_cache(maxsize=128)
def _everywhere(shape: Shape, board: Board) -> tuple[Squares, ...]:
    return tuple(positions(shape, board.water))


def mirror(ship: Squares, board: Board, flip_x: bool, flip_y: bool) -> Squares:
    return set_of(
        square_at(
            board.width - 1 - column_of(square) if flip_x else column_of(square),
            board.height - 1 - row_of(square) if flip_y else row_of(square),
        )
        for square in each(ship)
    )
