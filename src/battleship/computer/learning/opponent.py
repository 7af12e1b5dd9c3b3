"""From a memory to what should be expected of the opponent's next fleet."""

from functools import lru_cache

import numpy as np

from battleship.board import Board
from battleship.computer.belief import prior
from battleship.computer.belief.habits import Habits
from battleship.computer.belief.ship_table import ship_table
from battleship.computer.kernels.ships import LENGTH
from battleship.computer.learning.gaps import gap_habit
from battleship.computer.learning.memory import Memory
from battleship.computer.learning.navies import navy_habits
from battleship.computer.learning.places import place_habits
from battleship.computer.learning.repeats import likely_fleets, novel
from battleship.mechanics import FleetRules


@lru_cache(maxsize=64)
def habits_of(memory: Memory, rules: FleetRules, board: Board) -> Habits:
    games = novel(memory.games)
    table = ship_table(rules, board)
    places, trust = place_habits(games, table.ships, board)
    lengths, sizes = navy_habits(games, rules, board)
    usual = prior.habits(table, board)
    weights = np.vstack([usual, usual[0] * places[trust > 0]]) * lengths[table.ships[LENGTH]]
    shares = np.append(prior.RIM_SHARE * (1 - trust.sum()), trust[trust > 0])
    fleets = likely_fleets(memory.games, rules, board)
    return Habits(weights.astype(np.float32), shares, sizes, *gap_habit(games), fleets)
