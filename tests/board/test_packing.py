from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from battleship.board import Board, Shape, Touching
from battleship.board.packing import pack, positions, scatter, stir

HULLS = [Shape.from_pattern(rows) for rows in (["XX", "X."], [".X", "X."], ["XXX", ".X."], ["XX"])]


def fits(shapes, free, touching):
    """Exhaustive search, too slow for anything but tiny boards."""
    return not shapes or any(
        fits(shapes[1:], free & ~touching.berth(ship), touching)
        for ship in positions(shapes[0], free)
    )


def assert_legal(layout, shapes, board, touching):
    assert [ship.bit_count() for ship in layout] == [shape.size for shape in shapes]
    for ship, shape in zip(layout, shapes, strict=True):
        assert ship in shape.placements(board) and not ship & board.land
    assert not any(touching.berth(one) & other for one, other in combinations(layout, 2))


@pytest.mark.parametrize("touching", Touching)
@pytest.mark.parametrize("kinds", [[Shape.line(n) for n in (4, 3, 2, 1)], HULLS])
@pytest.mark.parametrize(
    "board", [Board(2, 2), Board(3, 3), Board(2, 4), Board(4, 3), Board(4, 3, land=1 | 1 << 34)]
)
def test_packing_finds_a_layout_exactly_when_there_is_one(board, kinds, touching):
    rng = Random(0)
    for count in range(1, 5):
        for shapes in combinations_with_replacement(kinds, count):
            layout = pack(shapes, board, touching, rng, tries=20)
            assert (layout is not None) == fits(shapes, board.water, touching), shapes
            if layout:
                assert_legal(layout, shapes, board, touching)
                assert_legal(stir(layout, board, touching, rng), shapes, board, touching)


def test_scattering_gives_every_layout_about_equally_often():
    rng, counts = Random(0), {}
    for _ in range(4400):
        layout = scatter([Shape.line(2)] * 2, Board(3, 2), Touching.ALLOWED, rng)
        counts[layout] = counts.get(layout, 0) + 1
    assert len(counts) == 22
    assert 150 < min(counts.values()) <= max(counts.values()) < 250
