"""Small rules, and a runner that needs no processes."""

from battleship import Rules
from battleship.lab.run.one_game import play
from battleship.lab.run.schedule import Run
from battleship.lab.stats.study import Settings, studies

SMALL_TOML = """
name = "Small"
board = { width = 5, height = 5 }
fleet = { max_ships = 3, max_squares = 6, max_length = 4, admiral = true }
turn = { sinking = "silent" }
weapons.net = { pattern = ["XXX", "XXX"], uses = 2 }
"""
SMALL = Rules.from_toml(SMALL_TOML)
# One rowboat on four squares: whatever the players do, each needs 1 to 4 turns, evenly.
COIN_TOML = 'name = "Coin"\nboard = { width = 2, height = 2 }\nfleet = { ships = [1] }\n'
COIN = Rules.from_toml(COIN_TOML)


class Here:
    def play(self, tickets, entrants):
        for ticket in tickets:
            yield [(ticket, play(ticket.plan))]


def studied(*rules, games, runner=None, seed=1, level="easy", go_on=lambda run: True, **settings):
    named = [(each.name, each) for each in rules]
    compared = studies(named, Settings(games, seed, level, **settings))
    run = Run([trial for study in compared for trial in study.trials])
    run.play(runner or Here(), lambda: go_on(run))
    return compared


def figures(compared):
    return [study.to_dict() for study in compared]
