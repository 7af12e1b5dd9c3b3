"""The levels, and how hard each one thinks."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """How a level falls short of its best. None of it depends on who is winning."""

    lapses: float = 0.0
    """The share of its moves that it makes offhand, without weighing one against another."""
    whims: float = 0.0
    """The share of its navies that it designs at random."""
    gentle: float = 0.0
    """The share that have a few large ships."""
    learns: bool = True
    """Whether it plays by what it has learnt, and takes care where it hides."""
    snug: float = 0.0
    """Where ships may not touch, how keenly it packs large ones to leave small ones room."""
    sly: float = 0.0
    """How keenly it hides its smallest ships where a hunt with bombs comes last."""


STYLES = {
    "beginner": Style(gentle=0.7, learns=False),
    "easy": Style(gentle=0.25, learns=False),
    "medium": Style(lapses=1, gentle=0.15, learns=False, snug=0.3),
    "tough": Style(lapses=0.4, whims=0.5, snug=0.5),
    "hard": Style(snug=0.9),
    "expert": Style(snug=3, sly=0.7),
}
LEVELS = tuple(STYLES)
DEFAULT_LEVEL = "medium"
LEARNERS = tuple(level for level, style in STYLES.items() if style.learns)
_LONG_CHAIN = 1000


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
    lookahead: int = 0
    """The work that it may spend on playing an endgame out."""

    @property
    def favourites(self) -> bool:
        """Whether it allows for favourite navies, which a short chain would seldom come upon."""
        return self.sweeps >= _LONG_CHAIN


EFFORTS = {
    "medium": Effort(sweeps=120, plain_sweeps=60, work=6_000_000, chains=1, breadth=3),
    "tough": Effort(sweeps=120, plain_sweeps=100, work=6_000_000, chains=1, breadth=3),
    "hard": Effort(sweeps=150, plain_sweeps=200, work=12_000_000, chains=1, breadth=4),
    "expert": Effort(
        sweeps=8000, plain_sweeps=800, work=150_000_000, chains=4, breadth=30, lookahead=160_000_000
    ),
}
