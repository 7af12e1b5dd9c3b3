"""Intel: yes/no questions about a fleet, as a tree, in formal notation and in English."""

from battleship.intel.checks import MAX_LENGTH, check
from battleship.intel.context import Context, Setting
from battleship.intel.menus import menu, starters
from battleship.intel.picking import picker
from battleship.intel.proofs import empty_squares, ships_apart
from battleship.intel.reading import may_ask, read, warm_up
from battleship.intel.tree import Question
from battleship.intel.truth import answer
from battleship.intel.wording import in_words, wording

__all__ = [
    "MAX_LENGTH",
    "Context",
    "Question",
    "Setting",
    "answer",
    "check",
    "empty_squares",
    "in_words",
    "may_ask",
    "menu",
    "picker",
    "read",
    "ships_apart",
    "starters",
    "warm_up",
    "wording",
]
