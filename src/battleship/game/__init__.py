"""Actions and their notation, the referee, reports, views and records."""

from battleship.game.actions import Action, Ask, Attack, Concede, Intel, Reply, Scan
from battleship.game.ledger import Ending, Side
from battleship.game.record import Record
from battleship.game.referee import Game
from battleship.game.reports import (
    AskReport,
    AttackReport,
    IntelReport,
    ReplyReport,
    Report,
    ScanReport,
    Sunk,
)
from battleship.game.view import View

__all__ = [
    "Action",
    "Ask",
    "AskReport",
    "Attack",
    "AttackReport",
    "Concede",
    "Ending",
    "Game",
    "Intel",
    "IntelReport",
    "Record",
    "Reply",
    "ReplyReport",
    "Report",
    "Scan",
    "ScanReport",
    "Side",
    "Sunk",
    "View",
]
