"""What the computer gains by learning, over matches against model-written habits.

    python -m benchmarks.learning attack [HIDER...]   turns to sink a fleet, in games 4 to 8
    python -m benchmarks.learning hiding              turns that its own fleet lasts in those games

Each game is also played by a computer that has learnt nothing, with the same seed.
"""

import argparse
from dataclasses import replace
from random import Random

import numpy as np

from battleship import Computer, Game, Rules
from battleship.board.squares import beside, column_of, each, row_of
from battleship.computer import LEARNERS, warm_up
from battleship.computer.levels import EFFORTS
from battleship.lab.run.one_game import siege
from benchmarks.computer import CLASSIC, TACTICAL, generate, mean_and_error

GAMES, COUNTED = 8, 5
APART = Rules.from_dict({"extends": "classic", "fleet": {"touching": "never"}})
INLAND = Rules.from_dict(
    {"extends": "classic", "board": {"map": ["#" * 10, *["#" + "." * 8 + "#"] * 8, "#" * 10]}}
)
LEFT = Rules.from_dict({"extends": "classic", "board": {"width": 6}})


def touching(rng):
    while True:
        fleet = CLASSIC.random_fleet(rng)
        if sum(bool(beside(s.squares) & fleet.squares & ~s.squares) for s in fleet.ships) > 2:
            return fleet


def rim(rng):
    return generate("edges", CLASSIC, rng.random())


def favourite(rules, seed):
    return rules.random_fleet(Random(f"favourite {seed}"))


# The rules, and the fleet for a game of a match, from that game's number and a seed and a
# generator for the match. Those that change do it just when the computer has come to trust them.
HIDERS = {
    "repeats": (CLASSIC, lambda game, seed, rng: favourite(CLASSIC, seed)),
    "apart": (CLASSIC, lambda game, seed, rng: APART.random_fleet(rng)),
    "left": (CLASSIC, lambda game, seed, rng: LEFT.random_fleet(rng)),
    "uniform": (CLASSIC, lambda game, seed, rng: CLASSIC.random_fleet(rng)),
    "repeats-then-new": (
        CLASSIC,
        lambda game, seed, rng: CLASSIC.random_fleet(rng) if game > 2 else favourite(CLASSIC, seed),
    ),
    "apart-then-touching": (
        CLASSIC,
        lambda game, seed, rng: touching(rng) if game > 2 else APART.random_fleet(rng),
    ),
    "rim-then-inland": (
        CLASSIC,
        lambda game, seed, rng: INLAND.random_fleet(rng) if game > 2 else rim(rng),
    ),
    "apart-by-turns": (
        CLASSIC,
        lambda game, seed, rng: touching(rng) if game % 2 else APART.random_fleet(rng),
    ),
    "rim-by-turns": (
        CLASSIC,
        lambda game, seed, rng: INLAND.random_fleet(rng) if game % 2 else rim(rng),
    ),
    "one-navy": (TACTICAL, lambda game, seed, rng: TACTICAL.random_fleet(rng, [5, 4, 3, 3, 2])),
    "tactical-repeats": (TACTICAL, lambda game, seed, rng: favourite(TACTICAL, seed)),
}


class Searcher:
    """It follows up every hit, and otherwise takes the square that comes first by `order`."""

    def __init__(self, order, rng):
        self.order = sorted(each(CLASSIC.board.water), key=lambda square: order(square, rng))

    def choose(self, view):
        unbombed = view.rules.board.water & ~view.enemy.bombed
        wanted = beside(view.enemy.hits & ~view.fatal(view.enemy.player)) & unbombed or unbombed
        return view.abilities["bomb"].at(1 << next(s for s in self.order if wanted >> s & 1))


def from_middle(square, rng):
    return np.hypot(column_of(square) - 4.5, row_of(square) - 4.5) + rng.gauss(0, 1.5)


SEARCHERS = {
    "from the top": lambda rng: Searcher(lambda square, rng: row_of(square) + rng.gauss(0, 2), rng),
    "from the middle": lambda rng: Searcher(from_middle, rng),
    "at random": lambda rng: Searcher(lambda square, rng: rng.random(), rng),
    "hard": lambda rng: Computer("hard", rng.random()),
}


def sink(rules, attacker, fleet):
    game = Game(siege(rules), fleet, fleet)
    while not game.over:
        game.play(attacker.choose(game.view(0)))
    return game


def report(name, matches):
    """Each match gives pairs of turns, learnt and not. Games of one match are not independent."""
    turns = np.array(matches, float)
    learnt, fresh = turns.mean(axis=1).T
    figures = [learnt, fresh, learnt - fresh, turns[:, 0, 0] - turns[:, 0, 1]]
    told = "learnt {}  not {}  difference {}  in game 4 {}".format(
        *("{:5.2f} +- {:.2f}".format(*mean_and_error(each)) for each in figures)
    )
    print(f"{name:<20}{turns[:, :, 0].size:>5} games  {told}", flush=True)


def attack(options):
    for name in options.hiders or HIDERS:
        (rules, hide), matches = HIDERS[name], []
        for seed in range(options.seed, options.seed + options.matches):
            rng, learner, pairs = Random(seed), Computer(options.level), []
            for number in range(GAMES):
                fleet = str(hide(number, seed, rng))
                if number >= GAMES - COUNTED:
                    learner.seed = rng.random()
                    both = learner, Computer(options.level, learner.seed)
                    pairs.append([len(sink(rules, each, fleet).reports) for each in both])
                # The fleet is shown however a game ends, so one that is resigned teaches as much.
                game = Game(rules, fleet, fleet)
                game.play("resign")
                learner.learn(game.view(0))
            matches.append(pairs)
        report(name, matches)


def hiding(options):
    for name, searcher in SEARCHERS.items():
        matches = []
        for seed in range(options.seed, options.seed + options.matches):
            learner, fresh = (Computer(options.level, seed) for _ in range(2))
            rng, pairs = Random(seed), []
            for number in range(GAMES):
                attacker, usual = searcher(rng), fresh.deploy(CLASSIC)
                game = sink(CLASSIC, attacker, learner.deploy(CLASSIC))
                learner.learn(game.view(1))
                if number >= GAMES - COUNTED:
                    pairs.append([len(game.reports), len(sink(CLASSIC, attacker, usual).reports)])
            matches.append(pairs)
        report(name, matches)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("study", choices=["attack", "hiding"])
    parser.add_argument("hiders", nargs="*", metavar="HIDER", help=", ".join(HIDERS))
    parser.add_argument("--level", choices=LEARNERS, default="expert")
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-lookahead", action="store_true", help="which is far quicker")
    options = parser.parse_args()
    if options.no_lookahead:
        EFFORTS["expert"] = replace(EFFORTS["expert"], lookahead=0)
    warm_up()
    (attack if options.study == "attack" else hiding)(options)


if __name__ == "__main__":
    main()
