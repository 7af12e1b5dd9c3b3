"""A game between two seats, for the server and the terminal alike.

A command looks at a `Match` and returns steps, or refuses. Whoever keeps the game stamps those as
events, stores them, and only then applies them. Time and randomness are passed in.

A *seat* is fixed: 0 made the game, and 1 joined it or is the computer. Each seat becomes a *player*
of the referee's `Game` when the battle begins.
"""

from battleship.match.events import Event, Kind, Step, stamp
from battleship.match.state import GUEST, HOST, SEATS, Match, Opponent, Phase, Practice, Seat, Terms

__all__ = [
    "GUEST",
    "HOST",
    "SEATS",
    "Event",
    "Kind",
    "Match",
    "Opponent",
    "Phase",
    "Practice",
    "Seat",
    "Step",
    "Terms",
    "stamp",
]
