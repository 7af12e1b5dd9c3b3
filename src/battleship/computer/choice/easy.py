"""A player that needs no kernels: it fires where a ship has room, and finishes what it finds."""

from collections.abc import Collection
from random import Random

from battleship.board import Shape, Square, Squares
from battleship.board.packing import positions
from battleship.board.squares import MAX_SIDE, STRIDE, beside, each, set_of
from battleship.game import View
from battleship.mechanics import BOMB, Action, Side
from battleship.mechanics.facts import Lies, Sank

_WEAPON_CHANCE = 0.08


def easy_action(view: View, rng: Random, without: Collection[str] = ()) -> Action:
    """A bomb or a salvo; now and then a special weapon, laid over the same square."""
    ranked = _ranked(view, rng)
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
    lengths = [ship.length or fleet.min_length for ship in view.afloat(waters.player) or ()]
    free = waters.board.water & ~(view.crosses(waters.player) | waters.misses | waters.shown)
    covered = 0
    for ship in positions(Shape.line(min(lengths, default=fleet.min_length)), free):
        covered |= ship
    return covered & unbombed


def _ranked(view: View, rng: Random) -> list[Square]:
    """Every unbombed square, the most promising first."""
    roomy, wounds = room(view), _wounds(view.enemy)
    ships = roomy & ~view.crosses(view.enemy.player)
    leads = ships & beside(wounds)
    squares = list(each(view.targets(view.abilities[BOMB])))
    rng.shuffle(squares)

    def promise(square: Square) -> int:
        lead = _lead(square, wounds) if leads >> square & 1 else 0
        return lead + (ships >> square & 1) + (roomy >> square & 1)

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


def _wounds(waters: Side) -> Squares:
    """The hits that seem to be on ships still afloat."""
    wounds = waters.hits
    for fact in waters.facts:
        if isinstance(fact, Lies):
            wounds &= ~fact.squares
        elif isinstance(fact, Sank):
            for ship in fact.ships:
                wounds &= ~(ship.squares or _wreck(wounds & fact.after, ~fact.before, ship.length))
    return wounds


def _wreck(wounds: Squares, fresh: Squares, length: int | None) -> Squares:
    """A guess at the ship that one of the `fresh` hits sank: the longest line that would do."""
    for size in [length] if length else range(min(wounds.bit_count(), MAX_SIDE), 0, -1):
        for ship in positions(Shape.line(size), wounds):
            if ship & fresh:
                return ship
    return 0


def _holds(squares: Squares, square: int) -> bool:
    return square >= 0 and bool(squares >> square & 1)
