"""The daily challenge: one hidden fleet for everyone on a date, and no return fire."""

from battleship.daily.challenge import begin, hidden_fleet, par, rules_of
from battleship.daily.score import against_par, lines_to_share, streak

__all__ = ["against_par", "begin", "hidden_fleet", "lines_to_share", "par", "rules_of", "streak"]
