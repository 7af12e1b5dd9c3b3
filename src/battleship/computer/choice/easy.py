"""A player that needs no kernels: it fires where a ship has room, and finishes what it finds."""

from collections.abc import Collection
from random import Random

from battleship.board import Square, Squares
from battleship.board.packing import positions
from battleship.board.squares import STRIDE, beside, each, set_of
from battleship.computer.seats import foe
from battleship.game import Action, Attack, AttackReport, View
from battleship.game.deduce import proved_empty
from battleship.rules import BOMB

_WEAPON_CHANCE = 0.08


def easy_action(view: View, rng: Random, without: Collection[str] = ()) -> Action:
    """A bomb or a salvo; now and then a special weapon, laid over the same square."""
    ranked = _ranked(view, rng)
    weapons = [w for w in view.rules.weapons if view.own.uses[w.name] != 0]
    weapons = [w for w in weapons if w.name not in without and w.shape.size >= view.bombs]
    if weapons and rng.random() < _WEAPON_CHANCE:
        weapon, fresh = rng.choice(weapons), room(view)
        ways = [way for way in weapon.shape.placements(view.rules.board) if way >> ranked[0] & 1]
        if ways:
            return Attack(weapon.name, max(ways, key=lambda way: (way & fresh).bit_count()))
    return Attack(BOMB.name, set_of(ranked[: view.bombs]))


def room(view: View) -> Squares:
    """The unbombed squares where, on the plain evidence, there could be something to hit."""
    fleet, waters = view.rules.fleet, view.enemy
    unbombed = view.targets(BOMB)
    if view.admiral_exposed(foe(view)):
        return unbombed
    lengths = [ship.length or fleet.min_length for ship in view.afloat(foe(view)) or ()]
    free = (unbombed & ~proved_empty(view, foe(view))) | (waters.hits & ~waters.shown)
    covered = 0
    for ship in positions(min(lengths, default=fleet.min_length), free):
        covered |= ship
    return covered & unbombed


def _ranked(view: View, rng: Random) -> list[Square]:
    """Every unbombed square, the most promising first."""
    roomy, wounds = room(view), _wounds(view)
    ships = roomy & ~proved_empty(view, foe(view))
    leads = ships & beside(wounds)
    squares = list(each(view.targets(BOMB)))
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


def _wounds(view: View) -> Squares:
    """The hits that seem to be on ships still afloat."""
    wounds = known = 0
    for report in view.reports:
        if report.player == foe(view) or not isinstance(report, AttackReport):
            continue
        fresh = report.hits & ~known
        known |= fresh
        wounds |= fresh
        for sinking in report.sunk:
            wounds &= ~(sinking.squares or _wreck(wounds, fresh, sinking.length))
    return wounds


def _wreck(wounds: Squares, fresh: Squares, length: int | None) -> Squares:
    """A guess at the ship that one of the `fresh` hits sank: the longest line that would do."""
    for size in [length] if length else range(wounds.bit_count(), 0, -1):
        for ship in positions(size, wounds):
            if ship & fresh:
                return ship
    return 0


def _holds(squares: Squares, square: int) -> bool:
    return square >= 0 and bool(squares >> square & 1)
