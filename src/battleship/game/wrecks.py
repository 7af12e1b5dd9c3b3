"""Where sunk ships lie, as far as the facts leave no doubt. A guess is never drawn."""

from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from battleship.board import Shape, Squares, Touching
from battleship.board.packing import positions
from battleship.board.squares import around, beside, groups
from battleship.mechanics import FleetRules, Side, Sunk
from battleship.mechanics.facts import Belongs, Lies, Sank


class Wreck(NamedTuple):
    squares: Squares
    name: str | None
    twin: int = 0
    """Which it is of the ships so long, by which a drawing tells them apart."""


class Wreckage(NamedTuple):
    wrecks: tuple[Wreck, ...]
    fatal: Squares
    """Hits that are known to be of sunk ships, whether or not the whole ship is."""


_AFLOAT = Wreckage((), 0)


def wreckage(side: Side) -> Wreckage:
    if not side.sunk:
        return _AFLOAT
    told = tuple(fact for fact in side.facts if isinstance(fact, (Sank, Lies, Belongs)))
    # Only what was bombed by the last sinking matters, which lets the answer be kept.
    then = max((fact.after for fact in told if isinstance(fact, Sank)), default=0)
    return _wreckage(side.fleet_rules, told, then & side.hits, then & ~side.misses)


@lru_cache(maxsize=4096)
def _wreckage(
    fleet: FleetRules, facts: tuple[Sank | Lies | Belongs, ...], hits: Squares, maybe: Squares
) -> Wreckage:
    """`maybe` is the hits, and any bombed squares whose result was not told."""
    found: dict[Squares, str | None] = {}
    owners: list[Belongs] = []
    fatal = 0
    for fact in facts:
        if isinstance(fact, Belongs):
            owners.append(fact)
        elif isinstance(fact, Lies):
            found[fact.squares] = fact.name
        elif unseen := [ship for ship in fact.ships if not ship.squares]:
            loose = fact.after & maybe & ~sum(found)
            fresh = loose & ~fact.before
            if fresh.bit_count() == len(unseen):
                fatal |= fresh
            apart = set() if loose & ~hits else _apart(fleet, fresh, loose)
            for ship in unseen:
                foreign = reduce(
                    or_, (each.squares for each in owners if each.name != ship.name), 0
                )
                places = _places(fleet, ship, fresh, loose & ~foreign, apart)
                if len(places) == 1 or (not ship.length and len(places) == len(unseen)):
                    found |= dict.fromkeys(sorted(places), ship.name)
    wrecks = tuple(Wreck(at, name, _twin(fleet, name)) for at, name in found.items())
    return Wreckage(wrecks, fatal | sum(found))


def _apart(fleet: FleetRules, fresh: Squares, loose: Squares) -> set[Squares]:
    """The ships just hit, as far as they are known, where the gaps between ships show it."""
    if fleet.touching is Touching.NEVER:
        return groups(fresh, loose, around)
    if fleet.touching is Touching.CORNERS and not fleet.bent:
        return groups(fresh, loose, beside)
    return set()


def _places(
    fleet: FleetRules, ship: Sunk, fresh: Squares, loose: Squares, apart: set[Squares]
) -> set[Squares]:
    if not ship.length:
        return apart
    shapes = [kind.shape for kind in fleet.ships if kind.name in (None, ship.name)]
    shapes = shapes or [Shape.line(ship.length), *fleet.shapes]
    places = {
        at for s in shapes if s.size == ship.length for at in positions(s, loose) if at & fresh
    }
    return places & apart or places


def _twin(fleet: FleetRules, name: str | None) -> int:
    length = next((kind.length for kind in fleet.ships if name and kind.name == name), None)
    return [kind.name for kind in fleet.ships if kind.length == length].index(name) if length else 0
