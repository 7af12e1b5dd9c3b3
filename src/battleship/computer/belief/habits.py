"""What is expected of one opponent's fleet, in place of what is expected of anyone's."""

from collections.abc import Mapping
from dataclasses import dataclass

from battleship.board import Fleet, Touching
from battleship.computer.kernels.jit import Array


@dataclass(frozen=True, eq=False)
class Habits:
    weights: Array
    """As `prior.habits`, with more of them."""
    shares: Array
    """The chance of each of those."""
    sizes: Array
    """What to multiply `prior.designs` by."""
    gap: Touching
    contact: float
    """The odds of a fleet whose ships are closer than `gap` allows."""
    fleets: Mapping[Fleet, float]
    """Those that may be used again, with their chances."""
