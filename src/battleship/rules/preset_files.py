"""The presets, each a rule file of the package, and what `extends` inherits from them."""

import tomllib
from functools import cache
from importlib.resources import files

from battleship.mechanics.base.keys import Table, folded
from battleship.mechanics.base.problems import bad_rules
from battleship.rules.schema import merge, read
from battleship.rules.toml_text import read_toml
from battleship.text import Text, did_you_mean, listed, quote, sentences, t

_PRESETS = files(__package__) / "presets"
_INDEX = tomllib.loads((files(__package__) / "presets.toml").read_text(encoding="utf-8"))
PRESET_GROUPS: dict[str, list[str]] = _INDEX["groups"]
PRESETS = tuple(key for group in PRESET_GROUPS.values() for key in group)
DEFAULT_PRESET: str = _INDEX["default"]
_BASE: str = _INDEX["base"]


def preset(name: str) -> Table:
    wanted = folded(name)
    if wanted not in PRESETS:
        missing = t("There is no preset called {name}.", name=quote(name))
        raise bad_rules("", sentences(missing, nearest(wanted)))
    return read_toml((_PRESETS / f"{wanted}.toml").read_bytes())


def nearest(name: str) -> Text:
    """The preset that may have been meant, or else all of them."""
    return did_you_mean(name, PRESETS) or t("The presets are {names}.", names=listed(PRESETS))


def inherited(extends: object) -> Table:
    """What a file with this `extends` builds on."""
    name = _BASE if extends is None else folded(extends) if isinstance(extends, str) else ""
    if name not in PRESETS:
        hint = did_you_mean(name, PRESETS) or t("Choose {names}.", names=listed(PRESETS, "or"))
        raise bad_rules("extends", sentences(t("Must be the name of a preset."), hint))
    return _tables(name)


@cache
def _tables(name: str) -> Table:
    own = read(preset(name))
    parent = {} if name == _BASE else inherited(own.pop("extends", None))
    return merge(parent, own) | {"name": "", "description": ""}
