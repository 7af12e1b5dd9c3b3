"""A round robin between levels and bots."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any

from battleship.lab.run.players import Entrant
from battleship.lab.run.schedule import Forfeits, Trial
from battleship.lab.stats.intervals import Figure, Sample, rate
from battleship.lab.stats.study import told_apart
from battleship.lab.stats.trials import Duel
from battleship.rules import Rules
from battleship.text import t
from battleship.text.refusal import Refusal


@dataclass
class Standing:
    player: str
    games: int = 0
    wins: int = 0
    turns: Sample = field(default_factory=Sample)
    against: dict[str, Figure] = field(default_factory=dict)
    forfeits: dict[str, Forfeits] = field(default_factory=dict)
    """By kind."""

    @property
    def forfeited(self) -> int:
        return sum(like.count for like in self.forfeits.values())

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
                self.forfeits.setdefault(kind, replace(like, count=0)).count += like.count

    def to_dict(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "games": self.games,
            "wins": self.win_rate.to_dict(),
            "turns": self.turns.mean().to_dict(),
            "against": {name: figure.to_dict() for name, figure in self.against.items()},
            "forfeits": [like.to_dict() for like in self.forfeits.values()],
        }


class Arena:
    def __init__(self, players: Sequence[str], rules: Rules, games: int, seed: int) -> None:
        if len(players) < 2:
            advice = t("Name two players or more, as in: battleship arena easy hard")
            raise Refusal("bad-player", advice)
        self.rules, self.games, self.seed = rules, games, seed
        entrants = [Entrant.read(player) for player in players]
        self.labels = told_apart([entrant.name for entrant in entrants])
        self.duels = {
            (one, other): Duel(rules, (entrants[one], entrants[other]), games, seed)
            for one, other in combinations(range(len(entrants)), 2)
        }

    @property
    def trials(self) -> dict[Trial, tuple[str, str]]:
        """Each with the names of its sides."""
        return {
            duel: (self.labels[one], self.labels[other])
            for (one, other), duel in self.duels.items()
        }

    def standings(self) -> list[Standing]:
        """Best first."""
        standings = [Standing(label) for label in self.labels]
        for pair, duel in self.duels.items():
            for side in (0, 1):
                standings[pair[side]].add(duel, side, self.labels[pair[1 - side]])
        return sorted(standings, key=lambda standing: -standing.win_rate.mean)
