"""How long a player has: until their fleet is sunk, their ammo spent or a needed ship lost."""

from collections.abc import Sequence
from math import inf

from battleship.board import Ship
from battleship.game import View
from battleship.mechanics import BOMB, Ability

_TURNS_TO_FIND = 5


def turns_to_live(view: View) -> float:
    """Roughly how long the other player needs to win, once they have begun to hit."""
    return _turns_to_sink(view, view.fleet.ships) if view.fleet else inf


def turns_to_use(view: View, ability: Ability) -> float:
    """For how many more turns, this one among them, the rules should let it be used."""
    turns = inf
    if view.fleet and ability.needs:
        turns = _turns_to_sink(view, [s for s in view.fleet.ships if s.name == ability.needs])
    return turns if view.own.ammo is None else min(turns, view.own.ammo)


def _turns_to_sink(view: View, ships: Sequence[Ship]) -> float:
    hits, squares = view.own.hits, sum(ship.squares for ship in ships)
    if not squares & hits:
        return inf
    unfound = sum(not ship.squares & hits for ship in ships)
    volley = view.rules.sides[view.enemy.player].abilities[BOMB].aim.size(view.enemy, view.own)
    return ((squares & ~hits).bit_count() + _TURNS_TO_FIND * unfound) / max(volley, 1)
