"""Whether the opponent keeps ships apart where the rules would let them touch."""

from collections.abc import Sequence
from math import prod
from statistics import geometric_mean

from battleship.board import Shape, Touching
from battleship.board.packing import positions
from battleship.computer.learning.memory import Meeting
from battleship.computer.learning.trust import trust

_RULES = Touching.CORNERS, Touching.NEVER
_SHARE = 0.06
_LAPSES = 0.02
"""The share of fleets that someone with the habit places without a thought for it."""


def gap_habit(games: Sequence[Meeting]) -> tuple[Touching, float]:
    """The rule that they seem to keep, and the odds of a fleet that breaks it.

    The odds are against one that keeps it, so they are 1 where there is no such habit.
    """
    lucks = [[_luck(game, rule) for game in games] for rule in _RULES]
    record = [[*map(_ratio, both)] for both in zip(*lucks, strict=True)]
    at_sides, all_round = (each * (1 - _LAPSES) for each in trust(record, len(_RULES), _SHARE))
    by_side, by_corner = (geometric_mean([x for x in row if 0 < x < 1] or [1]) for row in lucks)
    rule, luck = (
        (Touching.NEVER, by_corner) if all_round > at_sides else (Touching.CORNERS, by_side)
    )
    if luck == 1:
        return rule, 1
    keeps = all_round + at_sides * min(1, luck / by_side) + (1 - all_round - at_sides) * luck
    return rule, (1 - keeps) / (1 - luck) / (keeps / luck)


def _ratio(luck: float) -> float:
    return _LAPSES + ((1 - _LAPSES) / luck if luck else 0)


def _luck(game: Meeting, rule: Touching) -> float:
    """The chance that ships placed at random would have kept the rule; 0 if these did not."""
    allowed = clear = game.board.water
    chances = []
    for ship in game.fleet.ships:
        if ship.squares & ~clear:
            return 0
        shape = Shape.of(ship.squares)
        chances.append(len([*positions(shape, clear)]) / len([*positions(shape, allowed)]))
        allowed &= ~game.touching.berth(ship.squares)
        clear &= allowed & ~rule.berth(ship.squares)
    return prod(chances)
