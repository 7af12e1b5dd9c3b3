"""Shots a second in random classic games: `Game.play` beside OpenSpiel's battleship.

    pip install open_spiel
    python benchmarks/referee.py

Both get the same fleets and the same pre-shuffled shots. Setting a game up is timed too.
"""

import argparse
import time
from random import Random

from battleship import Game, Rules
from battleship.board.squares import column_of, each, first, row_of, square_name

RULES = Rules.load("classic")


def deal(games, seed):
    rng, squares = Random(seed), list(each(RULES.board.squares))
    for _ in range(games):
        orders = [rng.sample(squares, len(squares)) for _ in range(2)]
        shots = [square for pair in zip(*orders, strict=True) for square in pair]
        yield [RULES.random_fleet(rng) for _ in range(2)], shots


def ours(deals):
    typed = [
        (list(map(str, fleets)), [f"bomb {square_name(square)}" for square in shots])
        for fleets, shots in deals
    ]
    start, fired = time.process_time(), 0
    for fleets, shots in typed:
        game = Game(RULES, *fleets)
        for shot in shots:
            game.play(shot)
            fired += 1
            if game.over:
                break
    return fired, time.process_time() - start


def open_spiel(deals):
    import pyspiel

    spiel = pyspiel.load_game(
        "battleship",
        {
            "board_width": 10,
            "board_height": 10,
            "ship_sizes": "[5;4;3;3;2]",
            "ship_values": "[1;1;1;1;1]",
            "num_shots": 100,
            "allow_repeated_shots": False,
        },
    )

    def cell(square):
        return row_of(square) * 10 + column_of(square)

    numbered = [
        [
            (200 if ship.vertical else 100) + cell(first(ship.squares))
            for pair in zip(*(fleet.ships for fleet in fleets), strict=True)
            for ship in pair
        ]
        + [cell(square) for square in shots]
        for fleets, shots in deals
    ]
    placements = 2 * len(RULES.fleet.lengths)
    start, fired = time.process_time(), 0
    for actions in numbered:
        state = spiel.new_initial_state()
        fired -= placements
        for action in actions:
            state.apply_action(action)
            fired += 1
            if state.is_terminal():
                break
    return fired, time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    deals = list(deal(options.games, options.seed))
    fired, seconds = ours(deals)
    rate = fired / seconds
    print(f"Game.play  {fired:,} shots  {rate:>9,.0f} a second")
    try:
        fired, seconds = open_spiel(deals)
    except ImportError:
        raise SystemExit("For the comparison: pip install open_spiel") from None
    print(f"OpenSpiel  {fired:,} shots  {fired / seconds:>9,.0f} a second")
    print(f"Ratio      {rate * seconds / fired:.1f}")


if __name__ == "__main__":
    main()
