"""The actions worth considering from now to the end."""

from collections.abc import Callable, Sequence
from itertools import combinations, combinations_with_replacement, islice, product
from math import comb

import numpy as np

from battleship.board import Squares
from battleship.board.squares import STRIDE, each, rectangle, set_of, square_at
from battleship.computer.belief.outcomes import COUNTS, entropies, every_aim, foresee, paths
from battleship.computer.belief.ship_table import overlaps
from battleship.computer.choice.questions import area_question, stock_questions
from battleship.computer.endgame.position import Position
from battleship.computer.kernels.jit import Array
from battleship.mechanics import BOMB, INTEL, Ability, Action, Intel

_MOST_VOLLEYS, _MOST_RECTANGLES = 300, 800
_FEWEST_LOOKS, _LOOK_CELLS = 32, 4000
"""The looks of one sort that are kept: this many, or as many as find this many things in all."""
_SAMPLES = 128


def has_every_bomb(position: Position) -> bool:
    return comb(np.count_nonzero(position.chances), position.view.bombs) <= _MOST_VOLLEYS


def bombs(position: Position) -> list[Action]:
    """Every bomb or volley that might hit, the likeliest first; or just the likeliest volley."""
    view, order = position.view, np.argsort(-position.chances, kind="stable")
    squares = position.squares[order[: np.count_nonzero(position.chances)]].tolist()
    dead = each(position.valuer.belief.targets & ~position.live)
    squares += islice(dead, max(0, view.bombs - len(squares)))
    volleys = islice(combinations(squares, view.bombs), None if has_every_bomb(position) else 1)
    return [view.abilities[BOMB].at(set_of(volley)) for volley in volleys]


def neighbours(position: Position, volley: Action) -> list[Action]:
    """The volleys that differ from this in one bomb, those that hit most first."""
    chances = dict(zip(position.squares.tolist(), position.chances.tolist(), strict=True))
    others = [square for square in chances if chances[square] and not volley.squares >> square & 1]
    swaps = sorted(
        product(each(volley.squares), others), key=lambda s: chances.get(s[0], 0) - chances[s[1]]
    )
    bomb = position.view.abilities[BOMB]
    return [bomb.at(volley.squares ^ 1 << old ^ 1 << new) for old, new in swaps[:_MOST_VOLLEYS]]


def aims(position: Position, weapon: Ability) -> list[Action]:
    """One aim for each different thing that a weapon could do, but for those plainly worse."""
    view, belief = position.view, position.valuer.belief
    live = position.live & view.targets(weapon)
    actions = [a for a in every_aim(weapon, belief.board)[0] if a.squares & live]
    if weapon.aim.style == "run":
        return actions
    if weapon.effect.sinks:
        met = overlaps(belief.ships.take(position.used, axis=1), [a.squares for a in actions]) > 0
        return list({row.tobytes(): a for row, a in zip(met, actions, strict=True)}.values())
    reached = {action.squares & live: action for action in actions}
    if view.rules.counted or belief.mine_chances.any():  # Then more is not always better.
        return list(reached.values())
    widest: list[Squares] = []
    for squares in sorted(reached, key=int.bit_count, reverse=True):
        if all(squares & ~wider for wider in widest):
            widest.append(squares)
    return [reached[squares] for squares in widest]


def looks(position: Position, ability: Ability) -> dict[Action, Array]:
    """Ways to scan or ask that divide the fleets differently, with what each finds in each."""
    view, belief = position.view, position.belief
    if ability.name == INTEL and not view.intel_context.setting.places:
        questions = stock_questions(view.intel_context)
        return _varied(position, belief.answers(questions), lambda row: Intel(questions[row]))
    if ability.name == INTEL:
        areas = [area for area in _rectangles(position) if area.bit_count() > 1]
        found = _counts(position, [area & belief.targets for area in areas], "any")
        return _varied(position, found, lambda row: Intel(area_question(areas[row], view)))
    if ability.aim.style != "rectangle":
        actions, covered = every_aim(ability, belief.board)
        return _varied(position, foresee(belief, ability, actions, covered)[0], actions.__getitem__)
    areas = _rectangles(position) if ability.effect.measure in COUNTS else []
    found = _counts(position, areas, ability.effect.measure)
    return _varied(position, found, lambda row: ability.at(areas[row]))


def findings(position: Position, look: Action) -> Array:
    """What any one scan or question finds in each fleet."""
    belief, ability = position.belief, position.view.abilities[look.name]
    if ability not in position.looks:
        found = np.zeros((1, len(position.fleets)), np.int32)
    elif isinstance(look, Intel):
        found = belief.answers([look.question])
    else:
        found = foresee(belief, ability, [look], paths(ability, [look], belief.board))[0]
    row: Array = found[0]
    return row


def _rectangles(position: Position) -> list[Squares]:
    """Any other tells no more than the one that it shrinks to around the ships in doubt."""
    belief, fleets = position.belief, position.listing.fleets
    times = np.bincount(fleets.ravel(), minlength=len(belief.unhit))
    doubtful = belief.spread(((times > 0) & (times < len(fleets))).astype(float))
    rows, columns = np.divmod(np.flatnonzero(doubtful), STRIDE)
    down, across = (
        list(combinations_with_replacement(np.unique(lines).tolist(), 2))
        for lines in (rows, columns)
    )
    count = len(down) * len(across)
    chosen = np.random.default_rng(0).choice(count, min(count, _MOST_RECTANGLES), replace=False)
    spans = ((*across[n % len(across)], *down[n // len(across)]) for n in np.sort(chosen).tolist())
    return [rectangle(square_at(x, y), square_at(right, bottom)) for x, right, y, bottom in spans]


def _counts(position: Position, areas: Sequence[Squares], measure: str) -> Array:
    fleets = position.listing.fleets
    used, slots = np.unique(fleets, return_inverse=True)
    inside = overlaps(position.belief.ships.take(used, axis=1), areas).T.copy()
    adds = inside if measure == "squares" else np.minimum(inside, 1)
    found: Array = adds[slots.reshape(fleets.shape)].sum(axis=1, dtype=np.int16).T
    return np.minimum(found, 1) if measure == "any" else found


def _varied(position: Position, found: Array, make: Callable[[int], Action]) -> dict[Action, Array]:
    """The most telling rows, and a thinning share of the rest, whose turn may come later."""
    weights = position.listing.weights
    points = (np.arange(_SAMPLES) + 0.5) * position.whole / _SAMPLES
    bits = entropies(found[:, np.searchsorted(weights.cumsum(), points)].astype(np.int32, "C"))
    distinct = {(found[row] - found[row, 0]).tobytes(): row for row in np.argsort(bits).tolist()}
    distinct.pop(bytes(found.itemsize * len(weights)), None)
    rows = list(distinct.values())[::-1]
    if len(rows) > (most := max(_FEWEST_LOOKS, _LOOK_CELLS // len(weights))):
        ranks = np.arange(most) + np.linspace(0, 1, most) ** 3 * (len(rows) - most)
        rows = [rows[int(rank)] for rank in ranks]
    return {make(row): found[row] for row in rows}
