"""What an ability would tell and hit in each sampled fleet, from its aim and its effect."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from battleship.board import Board, Squares
from battleship.board.squares import STRIDE, rectangle, square_at
from battleship.computer.belief.fleets import Belief
from battleship.computer.belief.ship_table import flags
from battleship.computer.kernels import outcomes
from battleship.computer.kernels.jit import Array
from battleship.mechanics import Ability, Action, Aim, Report
from battleship.mechanics.attacks.missile import Sink
from battleship.mechanics.attacks.weapons import Strike

NOWHERE = STRIDE - 1
"""A square that is on no board, with which short rows of squares are filled up."""

COUNTS = ("ships", "squares", "any")
"""The measures for which the best rectangle can be searched."""

_NO_SHIPS = np.empty(0, np.int16)
_PLACE_VALUES = np.array([pow(2, step, 1021) for step in range(STRIDE * STRIDE)], np.int32)
_REFEREED_FLEETS, _REFEREE_WORK = 100, 60_000


def has_kernel(ability: Ability) -> bool:
    """Whether it is of a known sort. Any other is put to the referee, which is slower."""
    effect, reaches_all = ability.effect, type(ability.aim).reach is Aim.reach
    return reaches_all and (type(effect) in (Strike, Sink) or effect.measure in COUNTS)


def paths(ability: Ability, actions: Sequence[Action]) -> Array:
    """For each action, its squares in the order in which they are reached."""
    rows = [ability.aim.path(action) for action in actions]
    longest = max(map(len, rows))
    return np.array([row + [NOWHERE] * (longest - len(row)) for row in rows], np.int32)


@lru_cache(maxsize=64)
def every_aim(ability: Ability, board: Board) -> tuple[tuple[Action, ...], Array]:
    actions = ability.options(board)
    return actions, paths(ability, actions)


def foresee(
    belief: Belief, ability: Ability, actions: Sequence[Action], aims: Array
) -> tuple[Array, Array]:
    """For each action (with its path in `aims`) and fleet: the outcome, and the new squares hit."""
    if not has_kernel(ability):
        return _refereed(belief, ability, actions)
    effect, codes = ability.effect, np.zeros((2, *aims.shape), np.int32)
    ship_codes = sinks = _NO_SHIPS
    if effect.sinks:
        sinks = belief.unhit
        ship_codes = np.arange(len(sinks), dtype=np.int16) * (sinks > 0)
    elif effect.damages:
        codes[0] = _PLACE_VALUES[: aims.shape[1]]
    elif effect.measure == "ships":
        ship_codes = np.ones_like(belief.unhit)
    else:
        codes[0] = 1
    found, damage = np.zeros((2, len(aims) + 1, len(belief.fleets)), np.int32)
    fleets, stops = (belief.occupants, belief.fleets, belief.unbombed), effect.measure == "any"
    outcomes.aim(aims, codes, stops, ship_codes, sinks, *fleets, found, damage)
    belief.work += aims.size * len(belief.fleets)
    return found[:-1], damage[:-1]


def _refereed(belief: Belief, ability: Ability, actions: Sequence[Action]) -> tuple[Array, Array]:
    own, enemy, fleets = belief.view.own, belief.view.enemy, belief.some_fleets(_REFEREED_FLEETS)
    found, damage = np.zeros((2, len(actions), len(fleets)), np.int32)
    for row, action in enumerate(actions):
        seen: dict[Report, tuple[int, int]] = {}
        for column, fleet in enumerate(fleets):
            if (report := ability.outcome(action, fleet, own, enemy)) not in seen:
                report.enter(own.copy(), after := enemy.copy())
                seen[report] = len(seen), after.damage - enemy.damage
            found[row, column], damage[row, column] = seen[report]
    belief.work += _REFEREE_WORK * found.size
    return found, damage


def best_rectangles(
    belief: Belief, measure: str, counted: Squares, least_area: int, starts: Array
) -> dict[Squares, float]:
    """The most telling rectangles near `starts` (left, top, right, bottom), with their bits."""
    board, fleets = belief.board, belief.fleets
    shape = 4 if measure == "ships" else 1, board.height + 1, board.width + 1, len(fleets)
    sums = np.zeros(shape, np.int16)
    outcomes.accumulate(belief.ships, fleets, flags(counted, board), sums)
    most = 1 if measure == "any" else board.area
    boxes, bits = starts.copy(), np.empty(len(starts))
    found, counts = np.empty(len(fleets), np.int16), np.zeros(outcomes.OUTCOMES, np.int32)
    outcomes.climb(sums, most, least_area, boxes, found, counts, bits)
    belief.work += 4 * sums.size * len(starts)
    ranked = sorted(zip(bits.tolist(), boxes.tolist(), strict=True), reverse=True)
    return {rectangle(square_at(*box[:2]), square_at(*box[2:])): told for told, box in ranked}


def entropies(found: Array) -> Array:
    """How many bits each row of outcomes tells."""
    bits = np.empty(len(found))
    outcomes.entropies(found, np.zeros(outcomes.OUTCOMES, np.int32), bits)
    return bits
