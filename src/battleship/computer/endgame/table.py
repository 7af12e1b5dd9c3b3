"""Laying a position and its actions out for the kernels."""

from collections.abc import Mapping, Sequence

import numpy as np

from battleship.board.squares import first
from battleship.computer.belief.ship_table import overlaps
from battleship.computer.endgame.position import Position, pack
from battleship.computer.kernels.endgame import moves
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import KIND
from battleship.mechanics import BOMB, Ability, Action, Sinking
from battleship.mechanics.attacks.hits import Counted, Named
from battleship.mechanics.attacks.weapons import Strike
from battleship.mechanics.turns.points import purse

_WHOLE = 2**40
"""Weights are whole numbers that add up to about this, so that their sums are exact."""


def lay_out(
    position: Position, actions: Sequence[Action], found: Mapping[Action, Array]
) -> tuple[moves.Table, Array]:
    """The table, with a move for each action, and the state now. `found` has the looks."""
    view, valuer, belief = position.view, position.valuer, position.valuer.belief
    # Missiles come first, to have the pick of the ships.
    abilities = [view.abilities[BOMB], *sorted(valuer.abilities, key=lambda a: not a.effect.sinks)]
    numbers = {ability.name: number for number, ability in enumerate(abilities)}
    owners = np.array([numbers[action.name] for action in actions])
    rows = {look: row for row, look in enumerate(found)}
    details = [rows[action] if action in rows else _heading(action) for action in actions]
    aimed = position.words([action.squares for action in actions])

    ships, used = pack(position.covers.T), belief.ships.take(position.used, axis=1)
    weights = np.ceil(position.listing.weights * _WHOLE).astype(np.int64)
    hulls = sum(ships[slot] for slot in position.fleets.T)
    hits = overlaps(used, [action.squares & belief.targets for action in actions])
    gains = np.array([hits[owners == n].max(axis=0, initial=0) for n in numbers.values()], np.int16)
    described = []
    for number, ability in enumerate(abilities):
        sizes = [(a.squares & position.live).bit_count() for a in actions if a.name == ability.name]
        reach = max(sizes, default=0) if ability.effect.damages else 0
        reach = min(reach, 1) if ability.aim.style == "run" else reach
        gains[number] = moves.ENDLESS if ability.effect.sinks else np.minimum(gains[number], reach)
        described.append((_effect(ability), ability.cost, reach))

    income = purse(view.rules.sides[view.player]) if any(a.cost for a in abilities) else None
    water = float((belief.unbombed - belief.chances).sum())
    table = moves.Table(
        ships=np.column_stack([ships, _sinkings(used, view.enemy.sinking), used[KIND]]),
        fleets=position.fleets,
        hulls=np.column_stack([hulls, weights]),
        abilities=np.array(described, np.int64),
        gains=gains,
        moves=np.column_stack([aimed, owners, details]),
        told=np.array([*found.values()], np.int32).reshape(len(found), len(weights)),
        volley=view.bombs,
        again_on_hit=view.rules.again_on_hit,
        silent=view.enemy.sinking is Sinking.SILENT,
        mine_toll=float(belief.mine_chances.sum() / max(water, 1) * (valuer.lost_turn > 0)),
        per_turn=income.per_turn if income else 0,
        per_hit=income.per_hit if income else 0,
        rate=valuer.rate,
    )
    uses = [view.own.uses[ability.name] for ability in abilities]
    stock = [moves.ENDLESS if left is None else min(left, moves.ENDLESS) for left in uses]
    return table, np.array([*position.words([view.enemy.bombed])[0], view.own.points or 0, *stock])


def _effect(ability: Ability) -> int:
    effect = ability.effect
    if not isinstance(effect, Strike):
        return moves.LOOK
    if effect.sinks:
        return moves.SINK
    if isinstance(effect.disclosure, Counted):
        return moves.COUNTED
    return moves.NAMED if isinstance(effect.disclosure, Named) else moves.STRIKE


def _heading(action: Action) -> int:
    """1 if it runs up the squares' numbers, -1 if down, and 0 if it does not run."""
    return 0 if action.origin is None else 1 if action.origin == first(action.squares) else -1


def _sinkings(ships: Array, sinking: Sinking) -> Array:
    """A number for each ship, the same for two if their sinkings would sound the same."""
    count = ships.shape[1]
    sounds = {Sinking.NAMED: ships[KIND], Sinking.SHOWN: np.arange(count)}.get(sinking, [0] * count)
    codes: Array = np.random.default_rng(0).integers(1, 2**52, max(sounds) + 1)[sounds]
    return codes * (sinking is not Sinking.SILENT)
