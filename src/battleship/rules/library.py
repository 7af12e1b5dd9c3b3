"""What players are offered: the presets in their groups, and the variants in `examples/`."""

from functools import cache
from pathlib import Path

from battleship.rules.preset_files import PRESET_GROUPS
from battleship.rules.ruleset import Rules
from battleship.text import Text, t

_HEADINGS = {
    "old": t("Old favourites"),
    "secret": t("Secret navies"),
    "weapons": t("More firepower"),
}
# A wheel carries the folder beside this file. In a checkout it is at the top.
_PACKED = Path(__file__).with_name("examples")
_FOLDER = _PACKED if _PACKED.is_dir() else Path(__file__).parents[3] / "examples"
EXAMPLES = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


def preset_group(preset: str) -> Text | None:
    """The heading that it stands under; None for those that lead."""
    return next(_HEADINGS.get(group) for group, keys in PRESET_GROUPS.items() if preset in keys)


@cache
def example(key: str) -> Rules:
    """One of `EXAMPLES`."""
    return Rules.load(_FOLDER / f"{key}.toml")
