"""A rule set composed of mechanics for each side, its TOML form, and the presets."""

from battleship.mechanics.base.problems import BadRules
from battleship.rules.preset_files import DEFAULT_PRESET, PRESETS
from battleship.rules.ruleset import Rules

__all__ = ["DEFAULT_PRESET", "PRESETS", "BadRules", "Rules"]
