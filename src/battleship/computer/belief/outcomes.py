"""What an ability would tell and hit in each sampled fleet, from its aim and its effect."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from battleship.board import Board, Squares
from battleship.board.squares import STRIDE, each, first, rectangle, square_at
from battleship.computer.belief.fleets import Belief
from battleship.computer.belief.ship_table import flags
from battleship.computer.kernels import outcomes
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import KIND
from battleship.mechanics import Ability, Action, Aim, Report
from battleship.mechanics.attacks.hits import Counted, Named
from battleship.mechanics.attacks.missile import Sink
from battleship.mechanics.attacks.weapons import Strike

NOWHERE = STRIDE - 1
"""A square that is on no board, with which short rows of squares are filled up."""

COUNTS = ("ships", "squares", "any")
"""The measures for which the best rectangle can be searched."""

_NO_SHIPS = np.empty(0, np.int16)
_NAME_VALUE = 101
_PLACE_VALUES = np.array([pow(2, step, 1021) for step in range(STRIDE * STRIDE)], np.int32)
_DECOY_BITS = 0.3
"""How much it counts to learn of a decoy, which can only make later scans clearer."""
_REFEREED_FLEETS, _REFEREE_WORK = 100, 60_000


def has_kernel(ability: Ability) -> bool:
    """Whether it is of a known sort. Any other is put to the referee, which is slower."""
    effect, aim = ability.effect, ability.aim
    known_aim = aim.style == "run" or type(aim).reach is Aim.reach
    return known_aim and (type(effect) in (Strike, Sink) or effect.measure in (*COUNTS, "distance"))


def paths(ability: Ability, actions: Sequence[Action], board: Board) -> Array:
    """For each action, the squares that it may reach, in the order in which it does."""
    if ability.effect.measure == "distance":
        water = np.array([*each(board.water)], np.int32)
        centres = np.array([[first(action.squares)] for action in actions])
        return water[np.argsort(_distances(centres, water), axis=1, kind="stable")]
    rows = [ability.aim.path(action) for action in actions]
    longest = max(map(len, rows))
    return np.array([row + [NOWHERE] * (longest - len(row)) for row in rows], np.int32)


@lru_cache(maxsize=64)
def every_aim(ability: Ability, board: Board) -> tuple[tuple[Action, ...], Array]:
    actions = ability.options(board)
    return actions, paths(ability, actions, board)


def foresee(
    belief: Belief, ability: Ability, actions: Sequence[Action], aims: Array, *, decoys: bool = True
) -> tuple[Array, Array]:
    """For each action (with its path in `aims`) and fleet: the outcome, and the new squares hit."""
    if not has_kernel(ability):
        return _refereed(belief, ability, actions)
    effect, fleets = ability.effect, belief.fleets
    codes, ship_codes = _codes(belief, ability, actions, aims)
    stops = ability.aim.style == "run" or effect.measure in ("any", "distance")
    if stops and effect.measure != "any":  # It passes over what was struck before.
        aims = np.where(belief.unbombed[aims], aims, NOWHERE)
    sinks = belief.unhit if effect.sinks else _NO_SHIPS
    occupants = belief.echoes if decoys else belief.occupants
    found, damage = np.zeros((2, len(aims) + 1, len(fleets)), np.int32)
    outcomes.aim(
        aims, codes, stops, ship_codes, sinks, occupants, fleets, belief.unbombed, found, damage
    )
    belief.work += aims.size * len(fleets)
    return found[:-1], damage[:-1]


def ship_bits(
    belief: Belief, scan: Ability, actions: Sequence[Action], aims: Array, found: Array
) -> Array:
    """What a scan's outcomes, as `foresee` found them, tell of the ships and not of the decoys."""
    bits = entropies(found)
    if not belief.decoys.size or not has_kernel(scan):
        return bits
    true = foresee(belief, scan, actions, aims, decoys=False)[0]
    noise = entropies(found * 32 + true) - entropies(true)
    told: Array = bits - (1 - _DECOY_BITS) * noise
    return told


def _codes(
    belief: Belief, ability: Ability, actions: Sequence[Action], aims: Array
) -> tuple[Array, Array]:
    """Numbers for the kernel to add up, so that outcomes differ where reports would."""
    effect, codes, ship_codes = ability.effect, np.zeros((2, *aims.shape), np.int32), _NO_SHIPS
    disclosure = effect.disclosure if isinstance(effect, Strike) else None
    if effect.sinks:
        ship_codes = np.arange(len(belief.unhit), dtype=np.int16) * (belief.unhit > 0)
    elif isinstance(disclosure, Counted):
        codes[0] = belief.unbombed[aims]
    elif effect.damages:
        codes[0] = _PLACE_VALUES[: aims.shape[1]]
        if isinstance(disclosure, Named):
            ship_codes = (_NAME_VALUE * belief.ships[KIND]).astype(np.int16)
    elif effect.measure == "ships":
        codes[1], ship_codes = 1, np.ones_like(belief.unhit)
    elif effect.measure == "distance":
        codes[:] = _distances(np.array([[first(action.squares)] for action in actions]), aims)
    else:
        codes[:] = 1
    return codes, ship_codes


def _distances(centres: Array, squares: Array) -> Array:
    """In king's moves."""
    across, down = centres % STRIDE - squares % STRIDE, centres // STRIDE - squares // STRIDE
    moves: Array = np.maximum(abs(across), abs(down))
    return moves


def _refereed(belief: Belief, ability: Ability, actions: Sequence[Action]) -> tuple[Array, Array]:
    own, enemy, fleets = belief.view.own, belief.view.enemy, belief.some_fleets(_REFEREED_FLEETS)
    found, damage = np.zeros((2, len(actions), len(fleets)), np.int32)
    for row, action in enumerate(actions):
        seen: dict[Report, tuple[int, int]] = {}
        # Reports that leave the same facts are one outcome, since nothing else is remembered.
        known: dict[object, int] = {}
        for column, fleet in enumerate(fleets):
            if (report := ability.outcome(action, fleet, own, enemy)) not in seen:
                report.enter(own.copy(), after := enemy.copy())
                code = known.setdefault((after.hits, after.misses, after.facts), len(known))
                seen[report] = code, after.damage - enemy.damage
            found[row, column], damage[row, column] = seen[report]
    belief.work += _REFEREE_WORK * found.size
    return found, damage


def best_rectangles(
    belief: Belief, measure: str, counted: Squares, least_area: int, starts: Array, keep: int
) -> dict[Squares, float]:
    """The most telling rectangles near `starts` (left, top, right, bottom), with their bits."""
    board, fleets = belief.board, belief.fleets
    shape = 4 if measure == "ships" else 1, board.height + 1, board.width + 1, len(fleets)
    sums = np.zeros(shape, np.int16)
    outcomes.accumulate(belief.ships, fleets, flags(counted, board), sums)
    most = 1 if measure == "any" else board.area
    boxes, bits = starts.copy(), np.empty(len(starts))
    scratch, counts = np.empty(len(fleets), np.int16), np.zeros(outcomes.OUTCOMES, np.int32)
    outcomes.climb(sums, most, least_area, boxes, scratch, counts, bits)
    belief.work += 4 * sums.size * len(starts)
    found = dict(zip(map(tuple, boxes.tolist()), bits.tolist(), strict=True))
    best = sorted(found, key=found.__getitem__, reverse=True)[:keep]
    return {rectangle(square_at(*box[:2]), square_at(*box[2:])): found[box] for box in best}


def entropies(found: Array) -> Array:
    """How many bits each row of outcomes tells."""
    bits = np.empty(len(found))
    outcomes.entropies(found, np.zeros(outcomes.OUTCOMES, np.int32), bits)
    return bits
