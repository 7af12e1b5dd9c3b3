"""How faults in a rule set are reported."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from battleship.text import Words
from battleship.text.refusal import Refusal

_MOST_LISTED = 8


class Problem(NamedTuple):
    key: str
    """Dotted, as in `weapons.cross.uses`; empty when the fault is in no one key."""
    reason: Words

    def __str__(self) -> str:
        return f"{self.key}: {self.reason}" if self.key else str(self.reason)


class BadRules(Refusal):
    """A `bad-rules` Refusal that lists its problems by key, for an editor to show in place."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)[:_MOST_LISTED]
        super().__init__("bad-rules", "\n".join(map(str, self.problems)))
        self.args = (self.problems,)

    def to_dict(self) -> dict[str, Any]:
        problems = [{"key": key, "reason": str(reason)} for key, reason in self.problems]
        return super().to_dict() | {"problems": problems}


def bad_rules(key: str, reason: Words) -> BadRules:
    return BadRules([Problem(key, reason)])
