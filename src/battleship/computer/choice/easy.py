"""A player that needs no kernels: it fires where a ship has room, and finishes what it finds."""

from collections.abc import Collection, Sequence
from functools import reduce
from operator import or_
from random import Random

from battleship.board import Shape, Square, Squares
from battleship.board.packing import positions
from battleship.board.squares import MAX_SIDE, STRIDE, around, beside, each, set_of
from battleship.game import View
from battleship.mechanics import BOMB, Action, FleetRules, Side, Sunk
from battleship.mechanics.facts import Holds, Lies, Sank

_WEAPON_CHANCE = 0.08


def easy_action(view: View, rng: Random, without: Collection[str] = ()) -> Action:
    return fire(view, _ranked(view, rng), rng, without)


def fire(view: View, ranked: Sequence[Square], rng: Random, without: Collection[str]) -> Action:
    """A bomb or a salvo at the first of these squares; now and then a special weapon instead."""
    weapons = [a for a in view.abilities.values() if a.effect.damages and view.can_use(a.name)]
    weapons = [w for w in weapons if w.name not in (BOMB, *without)]
    weapons = [w for w in weapons if (w.aim.shape.size if w.aim.shape else 1) >= view.bombs]
    if weapons and rng.random() < _WEAPON_CHANCE:
        ways = [
            way for way in view.options(rng.choice(weapons).name) if way.squares >> ranked[0] & 1
        ]
        if ways:
            fresh = room(view)
            return max(ways, key=lambda way: (way.squares & fresh).bit_count())
    return view.abilities[BOMB].at(set_of(ranked[: view.bombs]))


def room(view: View) -> Squares:
    """The unbombed squares where, on the plain evidence, there could be something to hit."""
    waters, fleet = view.enemy, view.enemy.fleet_rules
    unbombed = waters.board.water & ~waters.bombed
    if any(piece.fatal and view.exposed(piece, waters.player) for piece in fleet.pieces):
        return unbombed
    lengths = {ship.length for ship in view.afloat(waters.player) or [Sunk()]}
    shapes = [shape for shape in _shapes(fleet) if lengths & {None, shape.size}]
    shortest = min((shape.size for shape in shapes if shape.is_line), default=0)
    free = waters.board.water & ~(view.crosses(waters.player) | waters.misses | waters.shown)
    covered = 0
    for shape in shapes:
        if shape.size == shortest or not shape.is_line:
            covered |= reduce(or_, positions(shape, free), 0)
    return covered & unbombed


def _ranked(view: View, rng: Random) -> list[Square]:
    """Every unbombed square, the most promising first."""
    roomy, wounds = room(view), open_wounds(view.enemy)
    ships = roomy & ~view.crosses(view.enemy.player)
    leads = ships & beside(wounds)
    # Weaker leads: where a bent ship may turn, and round a volley that told only that it hit.
    hints = around(wounds) if view.enemy.fleet_rules.bent else 0
    hints = ships & (hints | beside(_last_count(view.enemy)))
    squares = list(each(view.targets(view.abilities[BOMB])))
    rng.shuffle(squares)

    def promise(square: Square) -> int:
        lead = _lead(square, wounds) if leads >> square & 1 else 0
        return lead + (hints >> square & 1) + (ships >> square & 1) + (roomy >> square & 1)

    return sorted(squares, key=promise, reverse=True)


def _lead(square: Square, wounds: Squares) -> int:
    """2 at the end of a line of hits, 1 beside a lone hit, 0 along a line's flank."""
    best = 0
    for step in (1, -1, STRIDE, -STRIDE):
        if _holds(wounds, square + step):
            if _holds(wounds, square + 2 * step):
                return 2
            hit = 1 << square + step
            best = max(best, int(beside(hit) & wounds == hit))
    return best


def open_wounds(waters: Side) -> Squares:
    """The hits that seem to be on ships still afloat."""
    wounds = waters.hits
    for fact in waters.facts:
        if isinstance(fact, Lies):
            wounds &= ~fact.squares
        elif isinstance(fact, Sank):
            for ship in fact.ships:
                wounds &= ~(ship.squares or _wreck(waters.fleet_rules, wounds, fact, ship.length))
    return wounds


def _wreck(fleet: FleetRules, wounds: Squares, sank: Sank, length: int | None) -> Squares:
    """A guess at the ship that sank: the largest that would do."""
    for shape in sorted(_shapes(fleet), key=lambda shape: -shape.size):
        for ship in positions(shape, wounds & sank.after) if length in (None, shape.size) else ():
            if ship & ~sank.before:
                return ship
    return 0


def _last_count(waters: Side) -> Squares:
    """The latest volley that hit without telling where, unless a ship has sunk since."""
    for fact in reversed(waters.facts):
        if isinstance(fact, Sank):
            break
        if isinstance(fact, Holds) and fact.least and not fact.squares & ~waters.bombed:
            return fact.squares
    return 0


def _shapes(fleet: FleetRules) -> list[Shape]:
    lines = map(Shape.line, range(fleet.min_length, min(fleet.max_length, MAX_SIDE) + 1))
    return list(dict.fromkeys(ship.shape for ship in fleet.ships)) or [*lines, *fleet.shapes]


def _holds(squares: Squares, square: int) -> bool:
    return square >= 0 and bool(squares >> square & 1)
