"""A PettingZoo environment for any rule set. It needs the `env` extra."""

import os
from collections.abc import Mapping
from typing import Any

from battleship.rules import DEFAULT_PRESET, Rules

try:
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ModuleNotFoundError(
        "battleship.env needs PettingZoo, from the extra tactical-battleship[env]. "
        'In the project\'s folder, run: pip install ".[env]" (or anywhere: pip install pettingzoo)',
        name=error.name,
    ) from None

from battleship.env.aec import BattleshipEnv

__all__ = ["BattleshipEnv", "env"]


def env(
    rules: Rules | Mapping[str, Any] | str | os.PathLike[str] = DEFAULT_PRESET,
    render_mode: str | None = None,
) -> OrderEnforcingWrapper[str, dict[str, Any], Any]:
    """An AEC environment for a preset, a rule file, its tables or a `Rules`."""
    if isinstance(rules, Mapping):
        rules = Rules.from_dict(rules)
    elif isinstance(rules, str | os.PathLike):
        rules = Rules.load(rules)
    return OrderEnforcingWrapper(BattleshipEnv(Rules.require(rules), render_mode))
