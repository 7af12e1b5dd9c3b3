"""Players scored alone, against the fleets in a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from battleship.board import Fleet
from battleship.lab.run.players import Entrant
from battleship.lab.run.schedule import Trial
from battleship.lab.stats.study import told_apart
from battleship.lab.stats.trials import Solo
from battleship.rules import Rules
from battleship.text import of_rules, quote, t
from battleship.text.refusal import Refusal
from battleship.text.typed import read_file

_MOST_BYTES = 16 * 1024 * 1024


class Score(NamedTuple):
    player: str
    solo: Solo

    @property
    def beaten(self) -> int:
        return self.solo.turns.counts.total()

    def to_dict(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "games": self.solo.games,
            "beaten": self.beaten,
            "turns": self.solo.turns.mean().to_dict(),
            "by_fleet": self.solo.by_fleet,
            "forfeits": [like.to_dict() for like in self.solo.forfeits.values()],
        }


class Gauntlet:
    def __init__(
        self, players: Sequence[str], rules: Rules, fleets: Sequence[Fleet], seed: int
    ) -> None:
        self.rules, self.games, self.seed = rules, len(fleets), seed
        entrants = [Entrant.read(player) for player in players]
        labels = told_apart([entrant.name for entrant in entrants])
        self._scores = [
            Score(label, Solo(rules, entrant, fleets, seed))
            for label, entrant in zip(labels, entrants, strict=True)
        ]

    @property
    def trials(self) -> dict[Trial, tuple[str, str]]:
        """Each with the names of its sides."""
        return {solo: (player, "") for player, solo in self._scores}

    def standings(self) -> list[Score]:
        """Best first. Giving up on a fleet does not improve a player's place."""
        return sorted(self._scores, key=lambda s: (s.solo.games - s.beaten, s.solo.turns.mean()))


def read_fleets(path: Path, rules: Rules, most: int | None = None) -> list[Fleet]:
    """One a line, for the second side. Blank lines, and whatever follows a #, are passed over."""
    fleets, file = list[Fleet](), quote(str(path), 300)
    lines = read_file(path, code="bad-fleet", limit=_MOST_BYTES).split("\n")
    for number, line in enumerate(lines, 1):
        if (typed := line.partition("#")[0].strip()) and len(fleets) != most:
            try:
                fleets.append(rules.side(1).check_fleet(typed))
            except Refusal as refusal:
                problem = t("Line {number} of {file} is not a fleet for {rules}. {why}")
                told = problem.given(
                    number=number, file=file, rules=of_rules(rules.name), why=refusal.words
                )
                raise Refusal("bad-fleet", told) from None
    if not fleets:
        raise Refusal("bad-fleet", t("There are no fleets in {file}.", file=file))
    return fleets
