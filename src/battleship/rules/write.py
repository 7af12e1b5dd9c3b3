"""Complete tables written back, with no more in them than is needed to read them again."""

from copy import deepcopy

from battleship.mechanics.base.keys import Table
from battleship.mechanics.fleet.ships import DESIGN_KEYS
from battleship.rules.schema import NAMED, keys_of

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


def difference(common: Table, side: Table) -> Table:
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
