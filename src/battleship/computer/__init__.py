"""The computer player, the coach and the review. Importing this package does not load Numba."""

from battleship.computer.learning.memory import Memory
from battleship.computer.levels import DEFAULT_LEVEL, LEARNERS, LEVELS
from battleship.computer.player import Computer
from battleship.computer.startup import ready, warm_up

__all__ = ["DEFAULT_LEVEL", "LEARNERS", "LEVELS", "Computer", "Memory", "ready", "warm_up"]
