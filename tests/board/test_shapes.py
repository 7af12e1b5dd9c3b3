import pytest

from battleship.board import Board, Shape
from battleship.board.notation import read_squares
from battleship.board.squares import around, beside, names, set_of


def squares(text):
    return set_of(read_squares(text))


@pytest.mark.parametrize(
    ("pattern", "diagonal", "ways", "placements"),
    [
        (["X"], True, 1, 100),
        (["XX"], False, 2, 180),
        (["XX"], True, 4, 342),
        (["XX", "XX"], False, 1, 81),
        (["...", ".X.", ".X."], False, 2, 180),
        (["X.", "X.", "XX"], False, 8, 576),
    ],
)
def test_a_shape_turns_and_mirrors(pattern, diagonal, ways, placements):
    shape = Shape.from_pattern(pattern, diagonal=diagonal)
    found = shape.placements(Board(10, 10))
    assert (len(shape.orientations), len(set(found))) == (ways, placements)
    assert all(map(shape.matches, found))


def test_nothing_wraps_round_the_widest_board():
    assert names(beside(squares("Z1"))) == ["Y1", "Z1", "Z2"]
    assert names(around(squares("A26"))) == ["A25", "B25", "A26", "B26"]
    assert not Shape.from_pattern(["XX"], diagonal=True).matches(squares("Z1 A2"))
