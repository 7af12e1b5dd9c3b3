from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from battleship.board import Board, Touching
from battleship.board.packing import pack, positions, scatter, stir


def fits(lengths, free, touching):
    """Exhaustive search, too slow for anything but tiny boards."""
    return not lengths or any(
        fits(lengths[1:], free & ~touching.berth(ship), touching)
        for ship in positions(lengths[0], free)
    )


def assert_legal(layout, lengths, board, touching):
    assert [ship.bit_count() for ship in layout] == list(lengths)
    assert all(ship in positions(ship.bit_count(), board.squares) for ship in layout)
    assert not any(touching.berth(one) & other for one, other in combinations(layout, 2))


@pytest.mark.parametrize("touching", Touching)
@pytest.mark.parametrize("board", [Board(2, 2), Board(3, 3), Board(2, 4), Board(4, 3)], ids=str)
def test_packing_finds_a_layout_exactly_when_there_is_one(board, touching):
    rng = Random(0)
    for count in range(1, 5):
        for lengths in combinations_with_replacement([4, 3, 2, 1], count):
            layout = pack(lengths, board, touching, rng, tries=20)
            assert (layout is not None) == fits(lengths, board.squares, touching), lengths
            if layout:
                assert_legal(layout, lengths, board, touching)
                assert_legal(stir(layout, board, touching, rng), lengths, board, touching)


def test_scattering_gives_every_layout_about_equally_often():
    rng, counts = Random(0), {}
    for _ in range(4400):
        layout = scatter([2, 2], Board(3, 2), Touching.ALLOWED, rng)
        counts[layout] = counts.get(layout, 0) + 1
    assert len(counts) == 22
    assert 150 < min(counts.values()) <= max(counts.values()) < 250
