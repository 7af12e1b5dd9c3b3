"""The computer's strength and speed. Each study prints its figures with their standard errors.

    python benchmarks/computer.py tactical     turns to sink five families of fleets
    python benchmarks/computer.py no-recon     the same for one family, with Intel alone
    python benchmarks/computer.py classic      shots to sink fleets placed evenly
    python benchmarks/computer.py edges        shots to sink fleets that lie along the rim
    python benchmarks/computer.py own          how long its own fleets last, beside the best family
    python benchmarks/computer.py levels       each level against the one below
    python benchmarks/computer.py presets      hard against easy under each preset
    python benchmarks/computer.py speed        CPU time a move on the presets and on 26x26

Fleets are generated from the seed. With `--fleets FOLDER` they are read from FAMILY.txt instead,
one fleet a line.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np

from battleship import Computer, Fleet, Game, Refusal, Rules
from battleship.board import Shape, Ship
from battleship.board.packing import positions
from battleship.computer import LEVELS, warm_up
from battleship.rules import PRESETS

TACTICAL, CLASSIC = Rules.load("tactical"), Rules.load("classic")
FAMILIES = ("rowboats", "destroyers", "classic", "mixed", "full")
FIXED = {"rowboats": [1] * 6, "destroyers": [10, 10], "classic": [5, 4, 3, 3, 2]}
LARGE = {"board": {"width": 26, "height": 26}}
LARGE_RULES = {
    "26x26, 20 fixed ships": {**LARGE, "fleet": {"ships": [6, 5, 4, 3, 2] * 4}},
    "26x26, 20 designed ships": {
        **LARGE,
        "extends": "tactical",
        "fleet": {"min_ships": 20, "max_ships": 20, "max_squares": 80},
    },
}


def generate(family, rules, seed):
    rng = Random(f"{family} {seed}")
    if family == "own":
        return Computer("expert", rng.getrandbits(32)).deploy(rules)
    while family == "edges":
        rim = [
            rng.choice(list(positions(Shape.line(n), rules.board.edge))) for n in FIXED["classic"]
        ]
        try:
            return rules.check_fleet(Fleet(tuple(map(Ship, rim))))
        except Refusal:
            continue
    lengths, count = FIXED.get(family), 6 if family == "full" else rng.randint(3, 6)
    while not lengths or sum(lengths) > 20 or (family == "full" and sum(lengths) < 20):
        lengths = [rng.randint(1, 10) for _ in range(count)]
    return rules.random_fleet(rng, lengths)


def fleets(family, rules, options, games):
    games = options.games or games
    if options.fleets and family != "own":
        lines = (options.fleets / f"{family}.txt").read_text(encoding="utf-8").splitlines()
        return lines[:games]
    return [str(generate(family, rules, options.seed + game)) for game in range(games)]


def siege(rules, level, fleet, seed):
    """The CPU time of each move that it takes to sink a fleet that never fires back."""
    game, computer, times = Game(rules, fleet, fleet), Computer(level, seed), []
    while not game.over:
        view, start = game.view(0), time.process_time()
        action = computer.choose(view)
        times.append(time.process_time() - start)
        game.play(action)
        game._state.turn = 0
    return times


def duel(rules, levels, seed):
    """The stronger level's share of two games, one in each seat."""
    wins = 0
    for seat in (0, 1):
        players = [Computer(level, 2 * seed + rank) for rank, level in enumerate(levels)]
        players = players if seat else players[::-1]
        game = Game(rules, *(player.deploy(rules) for player in players))
        while not game.over:
            game.play(players[game.turn].choose(game.view(game.turn)))
        wins += game.winner == seat
    return wins / 2


def each(options, work, *arguments):
    if options.workers == 1:
        return list(map(work, *arguments))
    with ProcessPoolExecutor(options.workers, initializer=warm_up) as pool:
        return list(pool.map(work, *arguments, chunksize=4))


def mean_and_error(values):
    error = np.std(values, ddof=1) / np.sqrt(len(values)) if len(values) > 1 else np.nan
    return np.mean(values), error


def attack(label, rules, targets, options):
    seeds = range(options.seed, options.seed + len(targets))
    games = each(options, partial(siege, rules, options.level), targets, seeds)
    mean, error = mean_and_error([len(times) for times in games])
    ms = 1000 * np.concatenate(games)
    print(
        f"{label:<25}{len(games):>6} games {mean:6.2f} +- {error:.2f} turns   ms a move: "
        f"mean {ms.mean():.1f}, 95th percentile {np.percentile(ms, 95):.1f}, most {ms.max():.0f}",
        flush=True,
    )
    return mean, error


def family(name, rules, games, options):
    return attack(name, rules, fleets(name, rules, options, games), options)


def tactical(options):
    means, errors = np.array([family(name, TACTICAL, 200, options) for name in FAMILIES]).T
    print(f"Mean of the five: {means.mean():.2f} +- {np.hypot.reduce(errors) / len(errors):.2f}")


def no_recon(options):
    rules = Rules.from_dict({"extends": "tactical", "scans": {"recon": {"uses": 0}}})
    family("mixed", rules, 200, options)


def own(options):
    for name in ("own", "full"):
        family(name, TACTICAL, 200, options)


def contest(name, levels, games, options):
    seeds = range(options.seed, options.seed + (options.games or games) // 2)
    rate, error = mean_and_error(each(options, partial(duel, Rules.load(name), levels), seeds))
    weaker, stronger = levels
    print(
        f"{name}: {stronger} beats {weaker} in {rate:.1%} +- {error:.1%} of {2 * len(seeds)} games"
    )


def levels(options):
    for pair in pairwise(LEVELS):
        contest("tactical", pair, 400, options)


def presets(options):
    for name in PRESETS:
        contest(name, ("easy", "hard"), 200, options)


def speed(options):
    studied = [(name, Rules.load(name), 10) for name in PRESETS]
    studied += [(name, Rules.from_dict(tables), 1) for name, tables in LARGE_RULES.items()]
    for name, rules, games in studied:
        attack(name, rules, fleets("own", rules, options, games), options)
    if sys.platform != "win32" and options.workers == 1:
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"Peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


STUDIES = {
    "tactical": tactical,
    "no-recon": no_recon,
    "classic": partial(family, "classic", CLASSIC, 10_000),
    "edges": partial(family, "edges", CLASSIC, 1000),
    "own": own,
    "levels": levels,
    "presets": presets,
    "speed": speed,
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("study", choices=STUDIES)
    parser.add_argument("--level", choices=LEVELS, default="expert", help="the attacker")
    parser.add_argument("--games", type=int, help="for each line of figures")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fleets", type=Path, metavar="FOLDER")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    warm_up()
    STUDIES[options.study](options)


if __name__ == "__main__":
    main()
