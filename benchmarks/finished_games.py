"""Count every distinct finished game on tiny boards, against the figures in OpenSpiel's tests.

    python benchmarks/finished_games.py

A game is both placements, then alternating single bombs until a win or the end of the allowance.
"""

from itertools import product

from battleship import Fleet, Game, Refusal, Rules
from battleship.board import Shape, Ship
from battleship.board.packing import positions
from battleship.board.squares import names

# (width, height, ships, bombs each): games
EXPECTED = {
    (2, 2, (1,), 2): 1_072,
    (2, 2, (1,), 3): 2_224,
    (2, 2, (1, 2), 2): 9_216,
    (2, 2, (1, 2), 3): 32_256,
    (3, 2, (1,), 2): 19_116,
    (3, 2, (1,), 3): 191_916,
    (3, 2, (1,), 4): 969_516,
}


def count(width, height, ships, bombs):
    """Every placement and every square is tried, so that the referee alone says what is legal."""
    tables = {"board": {"width": width, "height": height}, "fleet": {"ships": list(ships)}}
    rules = Rules.from_dict(tables)
    squares = names(rules.board.squares)
    layouts = product(*(positions(Shape.line(length), rules.board.squares) for length in ships))
    fleets = [Fleet(tuple(map(Ship, layout))) for layout in layouts]

    def endings(game, left):
        if game.over or not left:
            return 1
        total, branch = 0, game.copy()
        for square in squares:
            try:
                branch.play(square)
            except Refusal:
                continue
            total += endings(branch, left - 1)
            branch = game.copy()
        return total

    total = 0
    for pair in product(fleets, repeat=2):
        try:
            game = Game(rules, *pair)
        except Refusal:
            continue
        total += endings(game, 2 * bombs)
    return total


if __name__ == "__main__":
    for case, expected in EXPECTED.items():
        found = count(*case)
        print(f"{case}: {found:,}", flush=True)
        if found != expected:
            raise SystemExit(f"Expected {expected:,}.")
