"""Simulation: computers and bots play many games, and the figures say how a rule set plays."""

from battleship.lab.job import Job
from battleship.lab.report.page import stylesheet

__all__ = ["Job", "stylesheet"]
