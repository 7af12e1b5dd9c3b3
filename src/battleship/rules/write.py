"""Complete tables written back, with no more in them than is needed to read them again."""

from copy import deepcopy
from itertools import takewhile

from battleship.mechanics.base.keys import Table
from battleship.mechanics.fleet.ships import DESIGN_KEYS
from battleship.rules.schema import NAMED, SIDES, keys_of

_SPELT_OUT = {
    "board": ("width", "height"),
    "fleet": ("ships", *DESIGN_KEYS, "touching", "admiral"),
    "turn": ("sinking", "salvo", "again_on_hit"),
    "weapons": ("pattern", "uses", "colour", "diagonal", "sinks"),
    "scans": ("pattern", "reports", "uses"),
    "intel": ("uses", "places"),
    "points": ("start", "per_turn", "per_hit"),
}
"""These come first, in this order, whatever their values. Any other key only where it is set."""


def written(tables: Table) -> Table:
    found: Table = {}
    for name, table in tables.items():
        if name in NAMED:
            table = {n: _keys(name, each) for n, each in table.items() if each["uses"] != 0}
        else:
            table = table.get("uses") != 0 and _keys(name, table)
        if table:
            found[name] = table
    return deepcopy(found)


def written_apart(first: Table, second: Table) -> Table:
    """Sides that differ, written in one way however they were given, so that like equals like."""
    common = {name: table for name, table in first.items() if name in second}
    for kind in NAMED:
        used = ([each for each in s[kind].items() if each[1]["uses"] != 0] for s in (first, second))
        shared = takewhile(lambda pair: _can_become(*pair), zip(*used, strict=False))
        common[kind] = dict(ability for ability, _ in shared)
    changes = zip(SIDES, (_difference(common, side) for side in (first, second)), strict=True)
    return written(common) | {side: table for side, table in changes if table}


def _can_become(one: tuple[str, Table], other: tuple[str, Table]) -> bool:
    """A side can change a key of a common ability, but cannot take one away."""
    (name, old), (other_name, new) = one, other
    return name == other_name and all(old[key] is None for key in new if new[key] is None)


def _difference(common: Table, side: Table) -> Table:
    """What `[first]` or `[second]` must say to turn the common tables into that side's."""
    found: Table = {}
    for name, table in side.items():
        if name in NAMED:
            changes = {n: _changes(name, common[name].get(n), each) for n, each in table.items()}
            changes = {n: each for n, each in changes.items() if each}
        else:
            changes = _changes(name, common.get(name), table)
        if changes:
            found[name] = changes
    return deepcopy(found)


def _changes(kind: str, old: Table | None, new: Table) -> Table:
    absent = old is None or old.get("uses") == 0
    if new.get("uses") == 0:
        return {} if absent else {"uses": 0}
    if old is None or absent:
        return _keys(kind, new)
    # Ships take their names in the order listed, so a table of them differs by its order too.
    return {k: value for k, value in new.items() if value is not None and str(value) != str(old[k])}


def _keys(kind: str, table: Table) -> Table:
    keys = [key.name for key in keys_of(kind) if key.default != table[key.name]]
    names = dict.fromkeys((*_SPELT_OUT.get(kind, ()), *keys))
    return {name: table[name] for name in names if table[name] is not None}
