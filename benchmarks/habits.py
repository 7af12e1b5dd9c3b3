"""What it gains or costs to expect Classic ships on the rim and apart, before anything is learnt.

    python -m benchmarks.habits

The effect is too small to see in games, so it is given in bits: how much likelier the computer
holds the true fleet than it would with no such expectation. A bit is worth about a shot.
"""

import argparse
from itertools import combinations
from math import prod
from random import Random

import numpy as np

from battleship.board.squares import beside
from battleship.computer.belief import prior
from battleship.computer.belief.ship_table import ship_table, squares_of
from battleship.computer.kernels.ships import KIND
from benchmarks.computer import CLASSIC, generate, mean_and_error

TABLE = ship_table(CLASSIC.fleet, CLASSIC.board)
KINDS, HABITS = TABLE.ships[KIND, 1:], prior.habits(TABLE, CLASSIC.board)[:, 1:].astype(float)
SHIPS = [squares_of(TABLE.ships, ship + 1) for ship in range(len(KINDS))]
LIKINGS = dict(zip(SHIPS, (HABITS / HABITS[0]).T, strict=True))
DRAWS = 200_000


def touch(ships):
    return any(beside(one) & other for one, other in combinations(ships, 2))


def odds(ships):
    rim = prior.RIM_SHARE @ prod(LIKINGS[ship] for ship in ships)
    return rim * (prior.CONTACT if touch(ships) else 1)


def legal_shares(habit):
    """Of fleets drawn a ship at a time by this habit, the shares that lie apart and that touch."""
    rng = Random(0)
    slots = [rng.choices(SHIPS, habit * (kind == KINDS), k=DRAWS) for kind in np.unique(KINDS)]
    squares = sum(slot[0].bit_count() for slot in slots)
    legal = [ships for ships in zip(*slots, strict=True) if sum(ships).bit_count() == squares]
    return np.bincount([touch(ships) for ships in legal]) / DRAWS


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--fleets", type=int, default=20_000)
    seeds = range(parser.parse_args().fleets)
    even, people = (
        [[ship.squares for ship in generate(family, CLASSIC, seed).ships] for seed in seeds]
        for family in ("classic", "people")
    )
    families = {
        "placed evenly": even,
        "on people's squares": people,
        "the same, and apart": [ships for ships in people if not touch(ships)],
    }
    legal = np.array([legal_shares(habit) for habit in HABITS])
    mean_odds = prior.RIM_SHARE @ legal @ [1, prior.CONTACT] / legal[0].sum()
    for name, fleets in families.items():
        bits = np.log2([odds(ships) / mean_odds for ships in fleets])
        print("{:<22}{:+.3f} +- {:.3f} bits".format(name, *mean_and_error(bits)))


if __name__ == "__main__":
    main()
