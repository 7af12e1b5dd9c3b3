"""The levels, and how hard each one thinks."""

from dataclasses import dataclass

LEVELS = ("beginner", "easy", "medium", "tough", "hard", "expert")
DEFAULT_LEVEL = "medium"
LEARNERS = LEVELS[LEVELS.index("tough") :]
"""The levels that play by what they have learnt."""


@dataclass(frozen=True)
class Effort:
    """Counted in samples and never by the clock, so that a seed repeats on any machine's load."""

    sweeps: int
    """How many times the sampler redraws every ship."""
    plain_sweeps: int
    """The same when there is nothing to choose but a square to bomb, which needs fewer."""
    work: int
    """The most ships that it weighs in all, which cuts the sweeps short on large boards."""
    chains: int
    breadth: int
    """How widely it looks for the best aim."""


EFFORTS = {
    "medium": Effort(sweeps=120, plain_sweeps=60, work=6_000_000, chains=1, breadth=3),
    "tough": Effort(sweeps=120, plain_sweeps=60, work=6_000_000, chains=1, breadth=2),
    "hard": Effort(sweeps=150, plain_sweeps=200, work=12_000_000, chains=1, breadth=4),
    "expert": Effort(sweeps=8000, plain_sweeps=800, work=150_000_000, chains=4, breadth=30),
}
