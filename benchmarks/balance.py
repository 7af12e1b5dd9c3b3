"""The figures of docs/balance.md for the newer presets and for the head start.

That page gives the commands.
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
PARENTS = Entrant("medium"), HARD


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


def play(trials, given):
    Run(trials).play(Pool(given.workers))
    assert not any(trial.forfeits for trial in trials)


def presets(given):
    print("| Preset | First player wins | Turns | `hard` beats `easy` | Uses in a game |")
    for name in given.rules or PRESETS:
        rules = Rules.load(name)
        mirror = Mirror(rules, HARD, given.games, given.seed)
        skill = Duel(rules, (HARD, EASY), given.games // 5, given.seed)
        play([mirror, skill], given)
        counted = mirror.actions | mirror.struck
        uses = ", ".join(f"{key} {sample.mean().value}" for key, sample in counted.items())
        first, turns = rate(mirror.wins[0], mirror.games), mirror.turns.mean().value
        print(f"| `{name}` | {first} | {turns} | {skill.win_rate()} | {uses} |", flush=True)


def denied(given):
    for name in given.rules or ["spymaster"]:
        without = [Entrant("hard", (ability,)) for ability in ("recon", "intel")]
        duels = [Duel(Rules.load(name), (each, HARD), given.games, given.seed) for each in without]
        play(duels, given)
        print(f"{name}: {duels[0].win_rate()} without recon, {duels[1].win_rate()} without Intel")


def child_against(other, rules, given):
    """The child always moves first, as the helped side does."""
    trial = Mirror(rules, other, given.games, given.seed)
    trial.entrants = CHILD, other
    return trial


def head_starts(given):
    print("| Rules | Against | None | Step 1 | Step 2 | Step 3 |")
    for name in given.rules or ["junior", "classic", "tactical"]:
        even = Rules.load(name)
        steps = even, *(head_start(even, step) for step in STEPS)
        rows = {other: [child_against(other, each, given) for each in steps] for other in PARENTS}
        play([trial for row in rows.values() for trial in row], given)
        for other, row in rows.items():
            wins = " | ".join(str(rate(trial.wins[0], trial.games).value) for trial in row)
            print(f"| `{name}` | `{other.name}` | {wins} |", flush=True)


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
