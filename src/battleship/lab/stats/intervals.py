"""Running totals and their 95% intervals.

A total holds only whole numbers, so the order in which games finish cannot change a figure.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil, floor, hypot, sqrt
from statistics import NormalDist

from battleship.game.public_state import MAX_ACTIONS
from battleship.text import Text, Words, number, percent, sentences, t
from battleship.text.messages import Language

_Z = NormalDist().inv_cdf(0.975)
_T = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764, 5: 2.5706, 6: 2.4469, 7: 2.3646}


@dataclass(frozen=True, order=True)
class Figure(Text):
    """An estimate and its 95% interval. From no games, the interval is all that is possible."""

    mean: float
    low: float
    high: float
    games: int
    rate: bool = False

    def render(self, language: Language) -> str:
        return sentences(self.value, self.interval).render(language)

    @property
    def value(self) -> Words:
        if not self.games:
            return "–"
        return percent(self.mean) if self.rate else self._show(self.mean)

    @property
    def interval(self) -> Words:
        if not self.rate and self.high >= MAX_ACTIONS > self.mean:
            return t("(too few games)") if self.games else ""
        low, high = self._show(self.low), self._show(self.high)
        return t("({low}–{high})", low=low, high=high) if self.games else ""

    def to_dict(self) -> dict[str, float]:
        return {key: round(getattr(self, key), 6) for key in ("mean", "low", "high")}

    def exceeds(self, other: "Figure") -> bool:
        """Whether the 95% interval of the difference, by Newcombe's method, lies above zero."""
        doubt = hypot(self.mean - self.low, other.high - other.mean)
        return bool(self.games and other.games) and self.mean - other.mean > doubt

    def _show(self, value: float) -> Text:
        return number(value * 100) if self.rate else number(value, 1)


def rate(count: int, games: int) -> Figure:
    """A share of the games, with Wilson's interval, which stays honest near 0 and 1."""
    if not games:
        return Figure(0.0, 0.0, 1.0, 0, rate=True)
    centre = (count + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    low = centre - reach if count else 0.0
    high = centre + reach if count < games else 1.0
    return Figure(count / games, low, high, games, rate=True)


@dataclass
class Sample:
    """A count of turns from each game, as a histogram: its size is bounded by the longest game."""

    counts: Counter[int] = field(default_factory=Counter)

    def add(self, turns: int) -> None:
        self.counts[turns] += 1

    def mean(self) -> Figure:
        """With Student's interval."""
        games = self.counts.total()
        total = sum(turns * n for turns, n in self.counts.items())
        if games < 2:
            return Figure(float(total), 0.0, float(MAX_ACTIONS), games)
        squares = sum(turns * turns * n for turns, n in self.counts.items())
        variance = (games * squares - total * total) / (games * (games - 1))
        mean, reach = total / games, _student(games - 1) * sqrt(variance / games)
        return Figure(mean, max(0.0, mean - reach), min(mean + reach, float(MAX_ACTIONS)), games)

    def quantile(self, share: float) -> Figure:
        """With the interval between two order statistics, which assumes no distribution."""
        games = self.counts.total()
        rank, reach = games * share, _Z * sqrt(games * share * (1 - share))
        ranks = ceil(rank), floor(rank - reach), ceil(rank + reach) + 1
        middle, low, high = map(self._ranked, ranks)
        if 0 < rank == ceil(rank) < games:
            middle = (middle + self._ranked(ceil(rank) + 1)) / 2
        return Figure(middle, low, high, games)

    def binned(self, bins: range) -> list[int]:
        """The games in each bin, of which `bins` gives the least number of turns."""
        return [sum(self.counts[least + i] for i in range(bins.step)) for least in bins]

    def _ranked(self, rank: int) -> float:
        if rank < 1:
            return 0.0
        for turns in sorted(self.counts):
            rank -= self.counts[turns]
            if rank <= 0:
                return float(turns)
        return float(MAX_ACTIONS)


def shared_bins(samples: Iterable[Sample], most: int) -> range:
    """About `most` round bins, or fewer, that hold all of these samples."""
    seen = [turns for sample in samples for turns in sample.counts] or [0]
    # The players alternate, so an odd step would favour every other bin.
    step = next(s for s in (2, 4, 10, 20, 50, 100, 200, 500) if max(seen) - min(seen) < s * most)
    return range(min(seen) // step * step, max(seen) + 1, step)


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t: the Cornish-Fisher series, where that is close."""
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _T.get(freedom) or _Z + sum(term / freedom**n for n, term in enumerate(terms, 1))
