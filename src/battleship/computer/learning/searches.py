"""Where the opponent looks first, so that the computer can hide where they look last."""

from collections.abc import Sequence
from math import exp, sqrt
from statistics import fmean

from battleship.board import Board, Square
from battleship.board.squares import around, column_of, each, row_of, square_at
from battleship.computer.learning.memory import Meeting
from battleship.computer.learning.trust import FADING, trust

Danger = dict[Square, float]
"""How soon each square is searched, in standard deviations from the mean."""

_SEARCHED = 0.6
"""The share of the water that a search covers before a game is over."""
_SIGNAL = 2.5
"""By how many standard errors a habit is expected to beat chance in one game."""


def danger(games: Sequence[Meeting], board: Board) -> Danger:
    """Scaled down by the doubt in it, and empty if their searches have not been predictable."""
    squares = list(each(board.water))
    habit, record = dict.fromkeys(squares, 0.0), []
    for game in (game for game in games if game.looks):
        latest, expected = _earliness(game, board), _standard(habit)
        if any(expected.values()):
            agreement = fmean(expected[square] * latest[square] for square in squares)
            errors = agreement * sqrt(min(len(squares), game.board.water.bit_count()))
            record.append([exp(_SIGNAL * errors - _SIGNAL**2 / 2)])
        for square in squares:
            # People favour parts of the sea more than single squares.
            nearby = fmean(latest[other] for other in each(around(1 << square) & board.water))
            habit[square] = FADING * habit[square] + latest[square] + nearby
    [trusted] = trust(record, 1)
    return {s: trusted * soon for s, soon in _standard(habit).items()} if trusted else {}


def _earliness(game: Meeting, board: Board) -> Danger:
    """Of one game, with its board stretched to this one."""
    span = _SEARCHED * game.board.water.bit_count()
    early = {square: max(0, 1 - order / span) for order, square in enumerate(game.looks)}

    def there(square: Square) -> Square:
        column = (2 * column_of(square) + 1) * game.board.width // (2 * board.width)
        return square_at(column, (2 * row_of(square) + 1) * game.board.height // (2 * board.height))

    return _standard({square: early.get(there(square), 0) for square in each(board.water)})


def _standard(values: Danger) -> Danger:
    mean = fmean(values.values())
    spread = max(sqrt(fmean((value - mean) ** 2 for value in values.values())), 1e-6)
    return {square: (value - mean) / spread for square, value in values.items()}
