"""The trials that the lab runs on a rule set, and the figures that they give."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, NamedTuple

from battleship.computer import LEVELS
from battleship.computer.level_names import level_name
from battleship.game import Ending
from battleship.lab.run.designs import OWN_FLEET, Design, designs
from battleship.lab.run.one_game import FORFEIT
from battleship.lab.run.players import Entrant
from battleship.lab.run.schedule import Trial
from battleship.lab.stats.intervals import Figure, rate
from battleship.lab.stats.trials import Duel, Mirror, Siege
from battleship.mechanics import BOMB
from battleship.rules import Rules
from battleship.text import Words, named, of_rules, t, tc

_ENDINGS = {
    Ending.FLEET: t("Fleet sunk"),
    Ending.ADMIRAL: t("Admiral struck"),
    Ending.AMMO: t("More hits at the end"),
    Ending.DRAW: tc("a game's ending", "Draw"),
    FORFEIT: t("Forfeit"),
}


@dataclass(frozen=True)
class Settings:
    games: int
    seed: int
    level: str = "hard"
    worth: bool = False
    fleets: bool = False
    navies: Sequence[Sequence[int]] = ()
    """Designs to try in place of the lab's own, by their ships' lengths."""

    @property
    def side_games(self) -> int:
        """For the skill figure and for each fleet design, which need less precision."""
        return max(self.games // 8 * 2, min(self.games, 100))

    @property
    def unequal(self) -> tuple[str, str]:
        """The stronger and the weaker level of the skill figure."""
        place = max(1, LEVELS.index(self.level))
        return LEVELS[place], LEVELS[place - 1]


class Topic(Enum):
    LENGTH = t("Turns in a game")
    CHANCES = t("Who wins")
    ENDINGS = t("How games end")
    ACTIONS = t("Uses in a game")
    STRUCK = t("Struck in a game")
    WORTH = t("Wins when denied")
    FLEETS = t("Turns a fleet lasts")


class Measure(NamedTuple):
    topic: Topic
    path: tuple[str, ...]
    """Its place in the JSON."""
    label: Words
    figure: Figure


class Study:
    def __init__(self, source: str, label: Words, rules: Rules, settings: Settings) -> None:
        self.source, self.label, self.rules, self.settings = source, label, rules, settings
        level, seed = Entrant(settings.level), settings.seed
        stronger, weaker = map(Entrant, settings.unequal)
        self.mirror = Mirror(rules, level, settings.games, seed)
        self.skill = Duel(rules, (stronger, weaker), settings.side_games, seed)
        self.worth = {
            name: Duel(rules, (Entrant(settings.level, (name,)), level), settings.games, seed)
            for name in rules.uses
            if settings.worth and name != BOMB
        }
        tried = _sieges(rules, settings.navies) if settings.fleets else []
        self.fleets = [
            Siege(each, level, fleet, settings.side_games, seed) for each, fleet in tried
        ]
        self.has_admiral = any(side.fleet.admiral for side in rules.sides)

    @property
    def trials(self) -> list[Trial]:
        return [self.mirror, self.skill, *self.worth.values(), *self.fleets]

    def figure(self, *path: str) -> Figure:
        return next(measure.figure for measure in self.measures() if measure.path == path)

    def on(self, topic: Topic) -> list[Measure]:
        return [measure for measure in self.measures() if measure.topic is topic]

    def measures(self) -> Iterator[Measure]:
        """Every figure that means something under these rules, in the order of the tables."""
        mirror, games = self.mirror, self.mirror.games
        yield Measure(Topic.LENGTH, ("turns",), t("Average"), mirror.turns.mean())
        yield Measure(Topic.LENGTH, ("median_turns",), t("Median"), mirror.turns.quantile(0.5))
        strong, weak = map(level_name, self.settings.unequal)
        skill = t("Skill: {strong} beats {weak}", strong=strong, weak=weak)
        second = "second_player_wins", t("Second player wins"), rate(mirror.wins[1], games)
        for key, label, figure in (
            ("first_player_wins", t("First player wins"), rate(mirror.wins[0], games)),
            *([] if self.rules.even else [second]),
            ("stronger_wins", skill, self.skill.win_rate()),
            ("comebacks", t("Comebacks"), rate(mirror.comebacks.total(), mirror.with_leader)),
        ):
            yield Measure(Topic.CHANCES, (key,), label, figure)
        yield from self._endings()
        for name, sample in mirror.actions.items():
            yield Measure(Topic.ACTIONS, ("actions", name), named(name), sample.mean())
        for key, sample in mirror.struck.items():
            yield Measure(Topic.STRUCK, ("struck", key), mirror.pieces[key], sample.mean())
        for name, duel in self.worth.items():
            label = t("without {ability}", ability=named(name))
            yield Measure(Topic.WORTH, ("worth", name), label, duel.win_rate())
        for siege in sorted(self.fleets, key=lambda siege: -siege.turns.mean().mean):
            design = siege.design.name
            yield Measure(Topic.FLEETS, ("fleets", str(design)), design, siege.turns.mean())

    def to_dict(self) -> dict[str, Any]:
        mirror = self.mirror
        told: dict[str, Any] = {
            "rules": self.source,
            "name": self.rules.name,
            "games": mirror.games,
            "seed": self.settings.seed,
            "level": self.settings.level,
            "complete": all(trial.games == trial.planned for trial in self.trials),
            "admiral_endings": rate(mirror.endings[Ending.ADMIRAL], mirror.games).to_dict(),
        }
        samples = {}
        for _, path, _, figure in self.measures():
            home = told.setdefault(path[0], {}) if len(path) > 1 else told
            home[path[-1]] = figure.to_dict()
            samples[".".join(path)] = figure.games
        counts = {str(turns): n for turns, n in sorted(mirror.turns.counts.items())}
        return told | {"turn_counts": counts, "samples": samples, "tables": self.rules.to_dict()}

    def _endings(self) -> Iterator[Measure]:
        mirror = self.mirror
        usual = [Ending.FLEET, Ending.ADMIRAL] if self.has_admiral else [Ending.FLEET]
        for ending, label in _ENDINGS.items():
            if ending in usual or mirror.endings[ending]:
                figure = rate(mirror.endings[ending], mirror.games)
                yield Measure(Topic.ENDINGS, ("endings", str(ending)), label, figure)
        if self.has_admiral:
            figure = rate(mirror.comebacks[Ending.ADMIRAL], mirror.endings[Ending.ADMIRAL])
            yield Measure(Topic.ENDINGS, ("admiral_comebacks",), t("Admiral comebacks"), figure)


def _sieges(rules: Rules, navies: Sequence[Sequence[int]]) -> list[tuple[Rules, Design]]:
    """Each design, with rules under which the second player hides it."""
    if rules.even:
        return [(rules, design) for design in (*designs(rules, navies), OWN_FLEET)]
    tables = rules.to_dict()
    swapped = {"first": tables.get("second", {}), "second": tables.get("first", {})}
    sides = {
        t("First: {design}"): Rules.from_dict(tables | swapped, search=False),
        t("Second: {design}"): rules,
    }
    return [
        (each, replace(design, name=label.given(design=design.name)))
        for label, each in sides.items()
        for design in (*designs(each.side(1), navies, rival=each.side(0)), OWN_FLEET)
    ]


def studies(rule_sets: Sequence[tuple[str, Rules]], settings: Settings) -> list[Study]:
    """One for each rule set, which comes with the preset's name or path that it was given by."""
    names = [rules.name for _, rules in rule_sets]
    labels = [
        t("{rules} ({number})", rules=of_rules(name), number=names[: place + 1].count(name))
        if names.count(name) > 1
        else of_rules(name)
        for place, name in enumerate(names)
    ]
    pairs = zip(rule_sets, labels, strict=True)
    return [Study(source, label, rules, settings) for (source, rules), label in pairs]


def told_apart(names: Sequence[str]) -> list[str]:
    """The names, numbered where they repeat."""
    seen, labels = Counter[str](), []
    for name in names:
        seen[name] += 1
        labels.append(f"{name} ({seen[name]})" if names.count(name) > 1 else name)
    return labels


def side_by_side(studies: Sequence[Study]) -> dict[Topic, dict[Words, list[Figure | None]]]:
    """By topic and label, each study's figure; None where its rules have no such thing."""
    table: dict[Topic, dict[Words, list[Figure | None]]] = {topic: {} for topic in Topic}
    for place, study in enumerate(studies):
        for topic, _, label, figure in study.measures():
            table[topic].setdefault(label, [None] * len(studies))[place] = figure
    return {topic: rows for topic, rows in table.items() if rows}
