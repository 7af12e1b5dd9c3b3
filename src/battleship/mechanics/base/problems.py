"""How faults in a rule set are reported."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from battleship.text import Words, lines, t
from battleship.text.refusal import Refusal

_MOST_LISTED = 8


class Problem(NamedTuple):
    key: str
    """Dotted, as in `weapons.cross.uses`; empty when the fault is in no one key."""
    reason: Words

    def __str__(self) -> str:
        return str(self.words)

    @property
    def words(self) -> Words:
        # Translators: a fault in a rule file: "board.width: Must be a whole number…". Any reason
        # that opens with "Must", "Is", "Has" or "Leaves" is about that key's value.
        return t("{key}: {reason}", key=self.key, reason=self.reason) if self.key else self.reason

    def to_dict(self) -> dict[str, str]:
        return {"key": self.key, "reason": str(self.reason)}


class BadRules(Refusal):
    """A `bad-rules` Refusal that lists its problems by key, for an editor to show in place."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(dict.fromkeys(problems))[:_MOST_LISTED]
        super().__init__("bad-rules", lines(problem.words for problem in self.problems))
        self.args = (self.problems,)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"problems": [problem.to_dict() for problem in self.problems]}


def bad_rules(key: str, reason: Words) -> BadRules:
    return BadRules([Problem(key, reason)])
