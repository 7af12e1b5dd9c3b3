"""A rule file as plain tables: evening out its spelling, and `extends`."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, TypeAlias

from battleship.phrases import did_you_mean, listed, quote
from battleship.rules.errors import bad_rules
from battleship.rules.toml_text import read_toml
from battleship.text.typed import one_line

Tables: TypeAlias = dict[str, Any]

DESIGN_KEYS = ("min_ships", "max_ships", "min_length", "max_length", "min_squares", "max_squares")

_PRESETS = files(__package__) / "presets"
_INDEX = tomllib.loads((files(__package__) / "presets.toml").read_text(encoding="utf-8"))
PRESET_GROUPS: dict[str, list[str]] = _INDEX["groups"]
PRESETS = tuple(key for group in PRESET_GROUPS.values() for key in group)
DEFAULT_PRESET: str = _INDEX["default"]
_BASE: str = _INDEX["base"]

_DEEPEST = 3


def preset(name: str) -> Tables:
    wanted = one_line(name).lower()
    if wanted not in PRESETS:
        hint = did_you_mean(wanted, PRESETS) or f" The presets are {listed(PRESETS)}."
        raise bad_rules("", f"There is no preset called {quote(name)}.{hint}")
    return read_toml((_PRESETS / f"{wanted}.toml").read_bytes())


def resolve(tables: Mapping[str, Any]) -> Tables:
    """The tables in one spelling, with all that they inherit filled in."""
    own = _normal(tables, ())
    parent = own.pop("extends", _BASE)
    if not isinstance(parent, str) or one_line(parent).lower() not in PRESETS:
        hint = did_you_mean(str(parent).lower(), PRESETS) or f" Choose {listed(PRESETS, 'or')}."
        raise bad_rules("extends", f"Must be the name of a preset.{hint}")
    inherited = preset(parent)
    if one_line(parent).lower() != _BASE:
        inherited = resolve(inherited)
    del inherited["name"], inherited["description"]
    if isinstance(fleet := own.get("fleet"), dict):
        _drop_other_kind(inherited["fleet"], fleet)
    return _merge(inherited, own)


def _drop_other_kind(inherited: Tables, own: Tables) -> None:
    if own.keys() & {"ships", *DESIGN_KEYS}:
        inherited.pop("ships", None)
    if "ships" in own:
        for key in DESIGN_KEYS:
            inherited.pop(key, None)


def _merge(base: Tables, over: Tables) -> Tables:
    merged = dict(base)
    for key, value in over.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merge(base[key], value) if both else value
    return merged


def _normal(table: Mapping[str, Any], path: tuple[str, ...]) -> Tables:
    normal: Tables = {}
    for typed, value in table.items():
        key = one_line(str(typed)).lower()
        if key == "color" and len(path) == 2 and path[0] == "weapons":
            key = "colour"
        if key in normal:
            raise bad_rules(".".join((*path, key[:40])), "Is given twice. Keep one.")
        nested = isinstance(value, Mapping) and len(path) < _DEEPEST
        normal[key] = _normal(value, (*path, key)) if nested else value
    return normal
