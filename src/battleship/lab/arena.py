"""A round robin between levels and bots."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from battleship.lab.players import Entrant
from battleship.lab.stats import Figure, Sample, rate
from battleship.lab.study import told_apart
from battleship.lab.trials import Duel
from battleship.rules import Rules
from battleship.text.refusal import Refusal


@dataclass
class Standing:
    player: str
    games: int = 0
    wins: int = 0
    forfeits: int = 0
    turns: Sample = field(default_factory=Sample)
    against: dict[str, Figure] = field(default_factory=dict)
    reasons: dict[str, tuple[int, str]] = field(default_factory=dict)
    """For each kind of forfeit, how many there were and one of the reasons."""

    @property
    def win_rate(self) -> Figure:
        return rate(self.wins, self.games)

    def add(self, duel: Duel, side: int, opponent: str) -> None:
        self.games += duel.games
        self.wins += duel.wins[side]
        self.turns.counts.update(duel.turns[side].counts)
        self.against[opponent] = duel.win_rate(side)
        for (culprit, kind), like in sorted(duel.forfeits.items()):
            if culprit == side:
                count, reason = self.reasons.get(kind, (0, like.reason))
                self.reasons[kind] = count + like.count, reason
                self.forfeits += like.count

    def to_dict(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "games": self.games,
            "wins": self.win_rate.to_dict(),
            "turns": self.turns.mean().to_dict(),
            "against": {name: figure.to_dict() for name, figure in self.against.items()},
            "forfeits": [{"games": n, "reason": reason} for n, reason in self.reasons.values()],
        }


class Arena:
    def __init__(self, players: Sequence[str], rules: Rules, games: int, seed: int) -> None:
        if len(players) < 2:
            raise Refusal(
                "bad-player", "Name two players or more, as in: battleship arena easy hard"
            )
        entrants = [Entrant.read(player) for player in players]
        self.labels = told_apart([entrant.name for entrant in entrants])
        self.duels = {
            (one, other): Duel(rules, (entrants[one], entrants[other]), games, seed)
            for one, other in combinations(range(len(entrants)), 2)
        }

    def standings(self) -> list[Standing]:
        """Best first."""
        standings = [Standing(label) for label in self.labels]
        for pair, duel in self.duels.items():
            for side in (0, 1):
                standings[pair[side]].add(duel, side, self.labels[pair[1 - side]])
        return sorted(standings, key=lambda standing: -standing.win_rate.mean)
