"""Laying ships of given lengths on a board, in a bounded number of steps."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from random import Random

from battleship.board.fleet import Touching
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
"""One set of squares for each length asked for, in the same order."""

_SCATTER_TRIES = 200
_STEPS_PER_TRY = 800


def scatter(lengths: Sequence[int], board: Board, touching: Touching, rng: Random) -> Layout | None:
    """A layout drawn evenly from all the legal ones, or None where those are too rare."""
    for _ in range(_SCATTER_TRIES):
        layout, taken = [], 0
        for length in lengths:
            ship = rng.choice(_everywhere(length, board))
            if ship & taken:
                break
            layout.append(ship)
            taken |= touching.berth(ship)
        else:
            return tuple(layout)
    return None


def pack(
    lengths: Sequence[int], board: Board, touching: Touching, rng: Random, tries: int
) -> Layout | None:
    """A layout for ships that barely fit, or None when `tries` short searches find none."""
    # Ships that never touch each own a strip below and to their right, on a board one larger.
    margin = int(touching is Touching.NEVER)
    room = Board(board.width + margin, board.height + margin)
    spare = room.area - sum((length + margin) * (1 + margin) for length in lengths)
    if spare < 0 or max(lengths) > board.longest_side:
        return None
    for _ in range(tries):
        search = _Search(lengths, touching, rng)
        if search.fill(room.squares, spare):
            return tuple(search.placed[length].pop() for length in lengths)
        if search.steps > 0:
            break  # It tried everything.
    return None


def stir(layout: Layout, board: Board, touching: Touching, rng: Random) -> Layout:
    """Mirror a packed layout at random, then move each ship to wherever else it has room."""
    flip_x, flip_y = rng.random() < 0.5, rng.random() < 0.5
    ships = [_mirror(ship, board, flip_x, flip_y) for ship in layout]
    for index in [*range(len(ships))] * 3:
        free = board.squares & ~touching.berth(sum(ships) - ships[index])
        ships[index] = rng.choice(list(positions(ships[index].bit_count(), free)))
    return tuple(ships)


def positions(length: int, free: Squares) -> Iterator[Squares]:
    """Every way that a ship of this length lies wholly on `free`."""
    for step in _steps(length):
        starts = free
        for i in range(1, length):
            starts &= free >> i * step
        yield from (_line(length, step) << start for start in each(starts))


class _Search:
    """Backtracking in reading order: the first free square starts a ship or stays water."""

    def __init__(self, lengths: Sequence[int], touching: Touching, rng: Random) -> None:
        self.wanted = Counter(lengths)
        self.touching = touching
        self.rng = rng
        self.placed: dict[int, list[Squares]] = {length: [] for length in self.wanted}
        self.steps = _STEPS_PER_TRY
        # Each try has its own habits, since no one order of choices suits every fleet.
        self.disorder = rng.choice((0.1, 2, 30))
        self.leaning = {1: rng.choice((0, 30)), STRIDE: rng.choice((0, 30))}

    def fill(self, free: Squares, spare: int) -> bool:
        ways = [
            (length, step, _footprint(length, step, self.touching))
            for length, left in self.wanted.items()
            if left
            for step in _steps(length)
        ]
        if not ways:
            return True
        while free and spare >= 0 and self.steps > 0:
            self.steps -= 1
            start = first(free)
            ahead = free >> start
            fitting = [way for way in ways if way[2] & ahead == way[2]]
            for length, step, footprint in sorted(fitting, key=self._preference):
                ship, needed = _line(length, step) << start, footprint << start
                lost = free & beside(ship) if self.touching is Touching.CORNERS else needed
                self.wanted[length] -= 1
                self.placed[length].append(ship)
                if self.fill(free ^ lost, spare - (lost ^ needed).bit_count()):
                    return True
                if self.steps <= 0:
                    return False
                self.wanted[length] += 1
                self.placed[length].pop()
            free ^= 1 << start
            spare -= 1
        return False

    def _preference(self, way: tuple[int, int, Squares]) -> float:
        length, step, _ = way
        return self.rng.random() * self.disorder - length - self.leaning[step]


@cache
def _footprint(length: int, step: int, touching: Touching) -> Squares:
    ship = _line(length, step)
    if touching is not Touching.NEVER:
        return ship
    wide = ship | ship << 1
    return wide | wide << STRIDE


def _steps(length: int) -> tuple[int, ...]:
    return (1,) if length == 1 else (1, STRIDE)


@cache
def _line(length: int, step: int) -> Squares:
    return sum(1 << i * step for i in range(length))


@lru_cache(maxsize=128)
def _everywhere(length: int, board: Board) -> tuple[Squares, ...]:
    return tuple(positions(length, board.squares))


def _mirror(ship: Squares, board: Board, flip_x: bool, flip_y: bool) -> Squares:
    return set_of(
        square_at(
            board.width - 1 - column_of(square) if flip_x else column_of(square),
            board.height - 1 - row_of(square) if flip_y else row_of(square),
        )
        for square in each(ship)
    )
