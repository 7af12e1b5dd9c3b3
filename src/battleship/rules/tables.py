"""A rule file as plain tables: reading the TOML, evening out its spelling, and `extends`."""

import re
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, TypeAlias

from battleship.phrases import did_you_mean, listed, quote
from battleship.rules.errors import bad_rules
from battleship.text.typed import decode, one_line

Tables: TypeAlias = dict[str, Any]

MAX_BYTES = 64 * 1024
DESIGN_KEYS = ("min_ships", "max_ships", "min_length", "max_length", "min_squares", "max_squares")

_PRESETS = files(__package__) / "presets"
_INDEX = tomllib.loads((files(__package__) / "presets.toml").read_text(encoding="utf-8"))
PRESETS: tuple[str, ...] = tuple(_INDEX["order"])
DEFAULT_PRESET: str = _INDEX["default"]
_BASE: str = _INDEX["base"]

_WORD_PROCESSOR = str.maketrans({"“": '"', "”": '"', "\xa0": " "})
_DEEPEST = 3


def parse(data: bytes | str) -> Tables:
    text = decode(data, code="bad-rules", limit=MAX_BYTES)
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_mend(text))
    except RecursionError:
        problem = "The file is nested too deeply to be rules."
    except ValueError as error:
        problem = _syntax_message(text, error)
    # Raised out here, it holds no deep traceback, which Dask would try to pickle with it.
    raise bad_rules("", problem)


def preset(name: str) -> Tables:
    wanted = one_line(name).lower()
    if wanted not in PRESETS:
        hint = did_you_mean(wanted, PRESETS) or f" The presets are {listed(PRESETS)}."
        raise bad_rules("", f"There is no preset called {quote(name)}.{hint}")
    return parse((_PRESETS / f"{wanted}.toml").read_bytes())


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


def _mend(text: str) -> str:
    """Undo what typing does to TOML: curly quotes, hard spaces, a capital in `True`."""
    return re.sub(
        r"(?i)(=[ \t]*)(true|false)(?=[ \t]*(?:[#,}\n]|$))",
        lambda found: found[1] + found[2].lower(),
        text.translate(_WORD_PROCESSOR),
    )


def _syntax_message(text: str, error: ValueError) -> str:
    found = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(error), re.DOTALL)
    if not found:
        return f"The file is not valid TOML: {str(error)[:200]}."
    cause, number = found[1][:200], int(found[2])
    hint = ' Words need quotes, as in sinking = "silent".' if cause == "Invalid value" else ""
    line = text.split("\n")[number - 1]
    return f"Line {number}, {quote(line)}, is not valid TOML: {cause}.{hint}"
