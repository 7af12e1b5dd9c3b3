"""How far to trust a habit: as far as it has predicted each game from the games before it."""

from collections.abc import Iterable, Sequence

FADING = 0.8
"""What a game counts for, against the one after it."""

_FICKLENESS = {0.03: 0.8, 0.3: 0.12, 1.0: 0.08}
"""The chance that a player starts afresh after a game, and the share of players who are so."""
_LEAST = 0.25
"""Luck alone often wins this much trust, so a smaller gain is not acted on."""


def trust(record: Iterable[Sequence[float]], habits: int, share: float = 0.04) -> list[float]:
    """The chance that each of some rival habits holds in the next game.

    `record` has, for each game, how many times likelier each habit made it than no habit did.
    `share` is that of players who have any one of them. A player who has dropped habits before is
    expected to do it again.
    """
    fresh = [*[share] * habits, 1 - share * habits]
    beliefs = {change: [many * each for each in fresh] for change, many in _FICKLENESS.items()}
    for ratios in record:
        scale = 1 / sum(map(sum, beliefs.values()))
        for change, belief in beliefs.items():
            weighed = [scale * b * ratio for b, ratio in zip(belief, [*ratios, 1], strict=True)]
            afresh = change * sum(weighed)
            belief[:] = [(1 - change) * w + afresh * f for w, f in zip(weighed, fresh, strict=True)]
    totals = [sum(each) for each in zip(*beliefs.values(), strict=True)]
    chances = [total / sum(totals) for total in totals[:-1]]
    if sum(chances) < share * habits + _LEAST:
        return [0.0] * habits
    return chances
