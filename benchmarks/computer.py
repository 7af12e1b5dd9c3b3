"""The computer's strength and speed. Each study prints its figures with their standard errors.

    python benchmarks/computer.py tactical     turns to sink five families of fleets
    python benchmarks/computer.py no-recon     the same for one family, with Intel alone
    python benchmarks/computer.py classic      shots to sink fleets placed evenly
    python benchmarks/computer.py edges        shots to sink fleets that lie along the rim
    python benchmarks/computer.py people       shots to sink fleets on the squares that people use
    python benchmarks/computer.py own          how long its own fleets last, beside the best family
    python benchmarks/computer.py speed        CPU time a move on the presets and on 26x26

Fleets are generated from the seed. With `--fleets FOLDER` they are read from FAMILY.txt instead,
one fleet a line. With `--against CHECKOUT`, the computer of another checkout, which has its own
.venv, attacks the same fleets from the same seeds, and the difference is given too.
"""

import argparse
import json
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np

from battleship import Computer, Fleet, Game, Refusal, Rules
from battleship.board import Shape, Ship
from battleship.board.packing import positions
from battleship.board.squares import each as each_square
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
OTHER_CHECKOUT = """
import json, sys
sys.path.insert(0, "benchmarks")
from computer import Rules, siege
tables, level, games = json.load(sys.stdin)
print([len(siege(Rules.from_dict(tables), level, fleet, seed)) for fleet, seed in games])
"""


@cache
def peoples_places():
    """Each ship's places, with odds fitted so that squares are used as often as in people.txt."""
    wanted = np.loadtxt(Path(__file__).with_name("people.txt")).ravel()
    squares = list(each_square(CLASSIC.board.water))
    places = [list(positions(Shape.line(n), CLASSIC.board.water)) for n in FIXED["classic"]]
    covers = [np.array([[ship >> s & 1 for s in squares] for ship in ships]) for ships in places]
    liking = np.zeros(len(squares))
    for _ in range(300):
        odds = [np.exp(cover @ liking) for cover in covers]
        used = sum(o @ cover / o.sum() for o, cover in zip(odds, covers, strict=True))
        liking += 0.2 * np.log(wanted / used)
    return list(zip(places, odds, strict=True))


def generate(family, rules, seed):
    rng = Random(f"{family} {seed}")
    if family == "own":
        return Computer("expert", rng.getrandbits(32)).deploy(rules)
    while family in ("edges", "people"):
        if family == "edges":
            rim = (positions(Shape.line(n), rules.board.edge) for n in FIXED["classic"])
            ships = [rng.choice(list(places)) for places in rim]
        else:
            ships = [rng.choices(places, odds)[0] for places, odds in peoples_places()]
        try:
            return rules.check_fleet(Fleet(tuple(map(Ship, ships))))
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
    if options.against:
        theirs = np.array(other_checkout(rules, targets, seeds, options))
        fewer, doubt = mean_and_error(theirs - [len(times) for times in games])
        print(f"{'':<25}the other: {theirs.mean():6.2f}; this saves {fewer:.2f} +- {doubt:.2f}")
    return mean, error


def other_checkout(rules, targets, seeds, options):
    """The turns that its computer takes over each fleet."""
    python = options.against.absolute() / ".venv" / "bin" / "python"
    task = json.dumps([rules.to_dict(), options.level, list(zip(targets, seeds, strict=True))])
    command = [python, "-c", OTHER_CHECKOUT]
    return json.loads(subprocess.check_output(command, input=task, cwd=options.against, text=True))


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
    "classic": partial(family, "classic", CLASSIC, 20_000),
    "edges": partial(family, "edges", CLASSIC, 1000),
    "people": partial(family, "people", CLASSIC, 2000),
    "own": own,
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
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    warm_up()
    STUDIES[options.study](options)


if __name__ == "__main__":
    main()
