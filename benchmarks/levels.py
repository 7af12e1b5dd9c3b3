"""How often each level of the computer beats the one below, in whole games with the seats swapped.

    python -m benchmarks.levels ladder     in Tactical
    python -m benchmarks.levels presets    under every other preset, and hard against easy
    python -m benchmarks.levels hiding     hard with the expert's fleets against hard with its own
    python -m benchmarks.levels child      how often two model-written children beat the beginner

A drawn game counts as half a win.
"""

import argparse
from collections import defaultdict
from functools import partial
from itertools import pairwise
from random import Random

from battleship import Computer, Rules
from battleship.board.squares import beside, each, set_of
from battleship.computer import LEVELS, warm_up
from battleship.lab.run.one_game import Plan, play
from battleship.lab.run.players import Entrant
from battleship.rules import PRESETS
from benchmarks.computer import CLASSIC, mean_and_error
from benchmarks.learning import sink


class Child:
    """It shoots at random, but on half its turns beside any of its hits."""

    def __init__(self, seed):
        self.seed, self.rng = seed, Random(seed)

    def deploy(self, rules):
        return rules.random_fleet(self.rng)

    def followed(self, hits):
        return hits if self.rng.random() < 0.5 else 0

    def choose(self, view):
        unbombed = view.rules.board.water & ~view.enemy.bombed
        leads = beside(self.followed(view.enemy.hits)) & unbombed
        return view.abilities["bomb"].at(1 << self.rng.choice([*each(leads or unbombed)]))


class Forgetful(Child):
    """It shoots all round half its hits, and never round the others."""

    def followed(self, hits):
        return set_of(hit for hit in each(hits) if Random(f"{self.seed} {hit}").random() < 0.5)


class WellHidden(Computer):
    """It hides as the expert does and attacks as `hard`, which takes a twentieth of the time."""

    def __init__(self, seed):
        super().__init__("hard", seed)
        self.deploy = Computer("expert", seed).deploy


def duel(preset, one, other, games, seed):
    """The share that `one` wins of each pair of games."""
    rules, entrants, pairs = Rules.load(preset), (Entrant(one), Entrant(other)), []
    for pair in range(games // 2):
        score = 0
        for seat, seated in enumerate((entrants, entrants[::-1])):
            outcome = play(Plan(rules, seated, f"{seed} {pair}"))
            assert not outcome.forfeit, outcome.forfeit
            score += 0.5 if outcome.winner is None else outcome.winner == seat
        pairs.append(score / 2)
    return pairs


def report(rules, one, other, pairs):
    rate = "{:.1%} +- {:.1%}".format(*mean_and_error(pairs))
    print(f"{rules:<15}{one} beats {other} in {rate} of {2 * len(pairs)} games", flush=True)


def steps(options):
    return [(above, below) for below, above in pairwise(LEVELS[: LEVELS.index(options.top) + 1])]


def ladder(options):
    for pair in steps(options):
        yield "tactical", *pair, 400


def presets(options):
    for preset in options.presets:
        for pair in [*steps(options) * (preset != "tactical"), ("hard", "easy")]:
            yield preset, *pair, 100


def hiding(options):
    for preset in options.presets:
        yield preset, "benchmarks.levels:WellHidden", "hard", 600


def child(options):
    for name, make in SHOOTERS.items():
        fleets = (CLASSIC.random_fleet(Random(seed + 99)) for seed in range(400))
        shots = [len(sink(CLASSIC, make(s), fleet).reports) for s, fleet in enumerate(fleets)]
        print("{} takes {:.1f} +- {:.1f} shots".format(name, *mean_and_error(shots)))
    for preset in ("classic", "tactical"):
        for kind in ("Child", "Forgetful"):
            yield preset, f"benchmarks.levels:{kind}", "beginner", 400


SHOOTERS = {"Child": Child, "Forgetful": Forgetful} | {
    level: partial(Computer, level) for level in LEVELS[:2]
}
STUDIES = {"ladder": ladder, "presets": presets, "hiding": hiding, "child": child}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("study", choices=STUDIES)
    parser.add_argument("--games", type=int, help="for each line of figures")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--top", choices=LEVELS, default="expert", help="the highest level played")
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=PRESETS, metavar="NAME")
    options = parser.parse_args()
    warm_up()
    scores = defaultdict(list)
    for preset, one, other, games in STUDIES[options.study](options):
        pairs = duel(preset, one, other, options.games or games, options.seed)
        scores[one, other] += pairs
        report(preset, one, other, pairs)
    for (one, other), pairs in scores.items() if options.study == "presets" else ():
        report("all together", one, other, pairs)


if __name__ == "__main__":
    main()
