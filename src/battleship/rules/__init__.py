"""The validated rule set, its TOML form, and the presets."""

from battleship.rules.errors import BadRules
from battleship.rules.fleet_rules import FleetRules
from battleship.rules.parts import BOMB, INTEL, IntelRules, Reports, Scanner, Sinking, Weapon
from battleship.rules.ruleset import Rules
from battleship.rules.tables import DEFAULT_PRESET, PRESETS

__all__ = [
    "BOMB",
    "DEFAULT_PRESET",
    "INTEL",
    "PRESETS",
    "BadRules",
    "FleetRules",
    "IntelRules",
    "Reports",
    "Rules",
    "Scanner",
    "Sinking",
    "Weapon",
]
