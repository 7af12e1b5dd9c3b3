"""The computer player, the coach and the review. Importing this package does not load Numba."""

from battleship.computer.levels import LEVELS
from battleship.computer.player import Computer
from battleship.computer.startup import ready, warm_up

__all__ = ["LEVELS", "Computer", "ready", "warm_up"]
