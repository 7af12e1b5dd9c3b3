"""What looking ahead saves the expert, from far fewer games than whole ones would need.

    python -m benchmarks.lookahead classic     shots, on fleets placed evenly
    python -m benchmarks.lookahead tactical    turns, over the five families

Each game is played to where the lookahead first changes an action, and from there both with it
and without. Tactical is scored by the turns taken. Classic is not, since those are mostly
luck: each shot is scored by what it saves on bombing the likeliest square to the end, worked out
over every fleet still possible. On average those savings add up to just the difference in shots.
"""

import argparse
import time
from dataclasses import replace
from itertools import cycle
from random import Random

import numpy as np

from battleship import Game
from battleship.computer import warm_up
from battleship.computer.choice.analysis import analyse
from battleship.computer.endgame.listing import list_fleets
from battleship.computer.endgame.outlook import Endgame, best_action
from battleship.computer.endgame.position import Position
from battleship.computer.endgame.trial import Trial
from battleship.computer.levels import EFFORTS
from benchmarks.computer import CLASSIC, FAMILIES, TACTICAL, generate, mean_and_error

EXPERT = EFFORTS["expert"]
ROOM, WORK = 2_000_000, 10**12


def fire(game, action):
    game.play(action)
    game._state.turn = 0


def shots_saved(search, action):
    puzzle = search.belief.draws.puzzle
    even = puzzle.problem._replace(weights=np.sign(puzzle.problem.weights), contact=1.0)
    listing, _ = list_fleets(replace(puzzle, problem=even), ROOM, WORK)
    trial = Trial(Position(search.valuer, listing, ROOM), [action], [])
    return trial.play_out(None, WORK) - trial.play_out(action, WORK)


def gain(rules, fleet, seed, score, times):
    """The score with the lookahead less that without. `times` gets those of the expert's moves."""
    ahead, plain, total = Game(rules, fleet, fleet), Game(rules, fleet, fleet), 0.0

    def think(game):
        dice = Random(f"{seed} move {len(game.reports)}")
        return analyse(game.view(0), EXPERT, dice.getrandbits(64))

    together = True
    while not ahead.over:
        start = time.process_time()
        usual = (search := think(ahead)).best().action
        action = best_action(search, EXPERT.lookahead)
        times.append(time.process_time() - start)
        # A tie between squares falls afresh each time, so only the lookahead may part the games.
        if together and action != usual and not Endgame(search.valuer, EXPERT.lookahead):
            action = usual
        together &= action == usual
        if together:
            fire(plain, action)
        else:
            total += score(search, action)
        fire(ahead, action)
    while not plain.over:
        action = (search := think(plain)).best().action
        total -= score(search, action)
        fire(plain, action)
    return total


STUDIES = {
    "classic": (CLASSIC, ["classic"], shots_saved),
    "tactical": (TACTICAL, FAMILIES, lambda search, action: -1),
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("study", choices=STUDIES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    (rules, families, score), gains, times = STUDIES[options.study], [], []
    warm_up()
    seeds = range(options.seed, options.seed + options.games)
    for seed, family in zip(seeds, cycle(families)):
        gains.append(gain(rules, generate(family, rules, seed), seed, score, times))
        if len(gains) % 10 == 0 or len(gains) == options.games:
            (mean, error), ms = mean_and_error(gains), 1000 * np.array(times)
            print(
                f"{len(gains)} games: it saves {mean:.3f} +- {error:.3f} turns   ms a move: mean "
                f"{ms.mean():.0f}, 95th percentile {np.percentile(ms, 95):.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
