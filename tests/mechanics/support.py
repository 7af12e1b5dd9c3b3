import pytest

from battleship import Game, Refusal, Rules

SHIPS = "A1-C1, A3-B3"


def rules_of(toml="", ships="{ cruiser = 3, sloop = 2 }"):
    """A 6×6 game. Keys before any heading go under [fleet]."""
    board = "" if "[board]" in toml else "\n[board]\nwidth = 6\nheight = 6"
    return Rules.from_toml(f"[fleet]\nships = {ships}\n{toml}{board}")


def game_of(toml="", fleet=SHIPS, **more):
    return Game(rules_of(toml, **more), fleet, fleet)


def play(game, *actions):
    """The last report, less its player and action."""
    for action in actions:
        told = game.play(action).to_dict()
    return {key: value for key, value in told.items() if key not in ("player", "action")}


def refusal(call, *arguments):
    with pytest.raises(Refusal) as refused:
        call(*arguments)
    return refused.value
