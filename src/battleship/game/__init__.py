"""The referee, the public state, views and records."""

from battleship.game.record import Record
from battleship.game.referee import Game
from battleship.game.view import View
from battleship.mechanics import Action, Ending, Report, Side, Sunk

__all__ = ["Action", "Ending", "Game", "Record", "Report", "Side", "Sunk", "View"]
