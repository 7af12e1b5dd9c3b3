"""A rule set written back as tables and as TOML."""

from typing import TYPE_CHECKING

import tomli_w

from battleship.rules.fleet_rules import FleetRules
from battleship.rules.parts import Scanner, Uses, Weapon
from battleship.rules.tables import DESIGN_KEYS, Tables

if TYPE_CHECKING:
    from battleship.rules.ruleset import Rules


def as_tables(rules: "Rules") -> Tables:
    written: Tables = {
        "name": rules.name,
        "description": rules.description,
        "board": {"width": rules.board.width, "height": rules.board.height},
        "fleet": _fleet(rules.fleet),
        "turn": {
            "sinking": rules.sinking.value,
            "salvo": rules.salvo,
            "again_on_hit": rules.again_on_hit,
        },
        "weapons": {weapon.name: _weapon(weapon) for weapon in rules.weapons},
        "scans": {scan.name: _scan(scan) for scan in rules.scans},
        "intel": rules.intel and {"uses": _uses(rules.intel.uses), "places": rules.intel.places},
    }
    return {key: value for key, value in written.items() if value}


def as_toml(tables: Tables) -> str:
    return tomli_w.dumps(tables, indent=2)


def _fleet(fleet: FleetRules) -> Tables:
    ships: Tables
    if fleet.designed:
        ships = {key: getattr(fleet, key) for key in DESIGN_KEYS}
    elif fleet.names:
        ships = {"ships": dict(zip(fleet.names, fleet.lengths, strict=True))}
    else:
        ships = {"ships": list(fleet.lengths)}
    lead = {"admiral_lead": fleet.admiral_lead} if fleet.admiral_lead else {}
    return ships | {"touching": fleet.touching.value, "admiral": fleet.admiral} | lead


def _weapon(weapon: Weapon) -> Tables:
    return {
        "pattern": weapon.shape.pattern,
        "uses": _uses(weapon.uses),
        "colour": weapon.colour,
        "diagonal": weapon.shape.diagonal,
        "sinks": weapon.sinks,
    }


def _scan(scan: Scanner) -> Tables:
    pattern = {"pattern": scan.shape.pattern} if scan.shape else {}
    return pattern | {"reports": scan.reports.value, "uses": _uses(scan.uses)}


def _uses(uses: Uses) -> int | str:
    return "unlimited" if uses is None else uses
