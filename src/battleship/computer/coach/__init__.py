"""Advice during a game, and its review afterwards. Importing this package loads Numba.

These give English. A front end calls their namesakes in `advice`, whose words are still `Text`s.
"""

from battleship.computer.coach import advice
from battleship.computer.coach.advice import chances
from battleship.computer.coach.english import in_english

__all__ = ["advise", "chances", "hints", "questions", "rate"]

advise = in_english(advice.advise)
hints = in_english(advice.hints)
questions = in_english(advice.questions)
rate = in_english(advice.rate)
