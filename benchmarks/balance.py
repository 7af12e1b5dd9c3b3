"""The figures of docs/balance.md for the newer presets and for the head start.

python -m benchmarks.balance presets --games 1000
python -m benchmarks.balance denied --games 1000
python -m benchmarks.balance head-start --games 200
"""

import argparse
from random import Random

from battleship import Rules
from battleship.board.squares import beside, names
from battleship.lab.run.players import Entrant
from battleship.lab.run.pool import Pool
from battleship.lab.run.schedule import Run
from battleship.lab.stats.intervals import rate
from battleship.lab.stats.trials import Duel, Mirror
from battleship.rules.head_start import STEPS, head_start

PRESETS = ["junior", "spymaster", "archipelago", "armoury", "blind-salvo"]
HARD, EASY, CHILD = Entrant("hard"), Entrant("easy"), Entrant("benchmarks.balance:Child")


class Child:
    """It shoots at random, follows up half of the time, and fires a big weapon while it has one."""

    def __init__(self, seed):
        self.rng = Random(seed)

    def deploy(self, rules):
        lengths = [5, 4, 3, 3, 2] if rules.fleet.designed else None
        return rules.random_fleet(self.rng, lengths)

    def choose(self, view):
        fresh = view.rules.board.water & ~view.enemy.bombed
        for name, ability in view.abilities.items():
            big = ability.effect.damages and name != "bomb"
            if places := [p for p in view.options(name) if big and not p.squares & ~fresh]:
                return self.rng.choice(places)
        leads = names(beside(view.enemy.hits & ~view.fatal(1 - view.you)) & fresh)
        chosen = []
        while len(chosen) < view.bombs:
            near = [square for square in leads if square not in chosen]
            anywhere = [square for square in view.unbombed if square not in chosen]
            chosen.append(self.rng.choice(near if near and self.rng.random() < 0.5 else anywhere))
        return "bomb " + " ".join(chosen)


def played(trial, given):
    Run([trial]).play(Pool(given.workers))
    assert not trial.forfeits, trial.forfeits
    return trial


def presets(given):
    print("| Preset | First player wins | Turns | `hard` beats `easy` | Uses in a game |")
    for name in given.rules or PRESETS:
        rules = Rules.load(name)
        mirror = played(Mirror(rules, HARD, given.games, given.seed), given)
        skill = played(Duel(rules, (HARD, EASY), given.games // 5, given.seed), given)
        counted = mirror.actions | mirror.struck
        uses = ", ".join(f"{key} {sample.mean().value}" for key, sample in counted.items())
        first, turns = rate(mirror.wins[0], mirror.games), mirror.turns.mean().value
        print(f"| `{name}` | {first} | {turns} | {skill.win_rate()} | {uses} |", flush=True)


def denied(given):
    for name in given.rules or ["spymaster"]:
        for ability in ("recon", "intel"):
            players = Entrant("hard", (ability,)), HARD
            duel = played(Duel(Rules.load(name), players, given.games, given.seed), given)
            print(f"{name}: without {ability}, {duel.win_rate()}", flush=True)


def head_starts(given):
    print("| Rules | Helped player | Against | None | Step 1 | Step 2 | Step 3 |")
    for name in given.rules or ["junior", "classic", "tactical"]:
        even = Rules.load(name)
        for helped, other in ((CHILD, EASY), (CHILD, HARD), (EASY, HARD)):
            wins = []
            for rules in (even, *(head_start(even, step) for step in STEPS)):
                trial = Mirror(rules, other, given.games, given.seed)
                trial.entrants = helped, other
                wins.append(str(rate(played(trial, given).wins[0], given.games).value))
            who = "a child" if helped is CHILD else f"`{helped.name}`"
            print(f"| `{name}` | {who} | `{other.name}` | {' | '.join(wins)} |", flush=True)


def main():
    studies = {"presets": presets, "denied": denied, "head-start": head_starts}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("study", choices=studies)
    parser.add_argument("rules", nargs="*", help="presets or rule files, in place of the usual")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    studies[given.study](given)


if __name__ == "__main__":
    main()
