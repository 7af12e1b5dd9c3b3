"""Advice during a game, and its review afterwards. Importing this package loads Numba."""

from battleship.computer.coach.advice import advise, chances, hints, questions, rate

__all__ = ["advise", "chances", "hints", "questions", "rate"]
