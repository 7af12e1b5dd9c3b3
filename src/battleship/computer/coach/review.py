"""A game looked back on: skill, luck, progress and turning points, as JSON-ready data."""

from collections import Counter
from dataclasses import dataclass, replace
from math import log2
from typing import Any

import numpy as np

from battleship.computer.belief.fleets import as_aims, entropies
from battleship.computer.choice.analysis import analyse
from battleship.computer.choice.search import Search
from battleship.computer.choice.worth import Option, Scales
from battleship.computer.coach.rating import GRADES, rating
from battleship.computer.coach.reasons import percent
from battleship.computer.levels import Effort
from battleship.game import (
    Attack,
    AttackReport,
    Ending,
    Game,
    Intel,
    IntelReport,
    Report,
    Scan,
    ScanReport,
)
from battleship.text import Text, sentences, t, tn

_EFFORT = Effort(sweeps=1500, plain_sweeps=800, work=0, chains=2, breadth=10)

# What a review may cost: squares in the positions that it rates, and ships weighed in sampling.
# Past the first, only every so many actions are rated. Tangled positions overrun the second, and
# once all the work comes to the third no more are rated.
_SQUARES_RATED, _WORK, _MOST_WORK = 36_000, 1_500_000_000, 15_000_000_000
_MOST_RATED = 360
_AIMING = 8_000_000
"""The work of finding how best to use one ability."""
_FAILED = 1_000_000_000
"""What a position counts for if nothing came of it: the sampler will have tried its utmost."""
_MOMENTS = 3


@dataclass(frozen=True)
class _Judgement:
    rating: dict[str, Any]
    luck: float
    luck_text: Text


def review(game: Game) -> dict[str, Any]:
    """Each action is rated on what its player then knew. The progress shows both fleets' sizes."""
    reports, again = game.reports, Game(game.rules, *game.fleets)
    chosen = _chosen(reports, min(_SQUARES_RATED // game.rules.board.area, _MOST_RATED))
    steps: list[dict[str, Any]] = []
    views = {}
    for number, report in enumerate(reports, 1):
        if number in chosen:
            views[number] = again.view(report.player)
        again.replay(str(report.action), report.player)
        step = {"number": number, "player": report.player, "action": str(report.action)}
        steps.append(step | {"rating": None, "luck": None, "progress": _progress(again)})

    effort, spent, moments = replace(_EFFORT, work=_WORK // max(len(chosen), 10)), 0, []
    for number in chosen:
        if spent > _MOST_WORK:
            break
        search = analyse(views[number], effort, seed=number - 1)
        spent += search.belief.work + _AIMING * len(search.usable) if search else _FAILED
        if search:
            report, won = (
                reports[number - 1],
                number == len(reports) and game.ending is Ending.FLEET,
            )
            judged = _judge(search, report, won)
            steps[number - 1] |= {"rating": judged.rating, "luck": round(judged.luck, 2)}
            moments.append({"number": number, "player": report.player} | _moment(judged))
    greatest = sorted(moments, key=lambda moment: -abs(moment["swing"]))[:_MOMENTS]
    return {
        "steps": steps,
        "players": [_summary([step for step in steps if step["player"] == p]) for p in (0, 1)],
        "moments": sorted(greatest, key=lambda moment: moment["number"]),
    }


def _chosen(reports: tuple[Report, ...], most: int) -> list[int]:
    """The numbers of the actions to rate: evenly spread for each player, the last among them.

    They come in an order that keeps them spread wherever the list is cut short.
    """
    ranks: dict[int, str] = {}
    for player in (0, 1):
        numbers = [
            number
            for number, report in enumerate(reports, 1)
            if report.player == player and isinstance(report.action, Attack | Scan | Intel)
        ]
        spread = numbers[:: -(1 + 2 * len(numbers) // most)]
        ranks |= {number: f"{index:016b}"[::-1] for index, number in enumerate(spread)}
    return sorted(ranks, key=ranks.__getitem__)


def _judge(search: Search, report: Report, won: bool) -> _Judgement:
    assert isinstance(report.action, Attack | Scan | Intel)
    played, scales = search.scales.weigh(report.action), search.scales
    if isinstance(report, AttackReport):
        luck, text = _attack_luck(report, played, scales, won)
    else:
        assert isinstance(report, ScanReport | IntelReport)
        luck, text = _answer_luck(report, played, scales)
    return _Judgement(rating(played, search.options(1), scales), luck, text)


def _attack_luck(
    report: AttackReport, played: Option, scales: Scales, won: bool
) -> tuple[float, Text]:
    if report.admiral is not None:
        luck = (1 - played.admiral) * scales.turns_left
        return luck, t(
            "It struck the Admiral: the chance was {chance}.", chance=percent(played.admiral)
        )
    struck = report.hits
    for sinking in report.sunk:
        struck |= sinking.squares
    hits, size = (struck & ~scales.view.enemy.hits).bit_count(), report.action.squares.bit_count()
    # An unlikely hit also spares the search that it would have taken.
    found, expected = (min(hits, 1), played.chance) if size == 1 else (hits, played.hits)
    share = min(max(expected / size, 0.01), 0.5)
    luck = hits - played.hits + (found - expected) * log2((1 - share) / share) / scales.rate
    luck -= played.admiral * scales.turns_left
    if won and scales.turns_left - 1 > max(luck, 2):
        return scales.turns_left - 1, tn(
            "It won the game, about {count} turn sooner than could be expected.",
            "It won the game, about {count} turns sooner than could be expected.",
            round(scales.turns_left - 1),
        )
    return luck, _damage_told(played, size, hits, missed=not report.hits)


def _damage_told(played: Option, size: int, hits: int, *, missed: bool) -> Text:
    chance, expected = percent(played.chance), round(played.hits, 1)
    if size == 1 and missed:
        return t("A miss, though the chance of a hit was {chance}.", chance=chance)
    if size == hits == 1 and played.hits <= 1:
        if played.chance < 0.5:
            return t("A lucky hit: the chance was {chance}.", chance=chance)
        return t("A hit: the chance was {chance}.", chance=chance)
    if not hits:
        return t("It hit nothing new, where about {hits} could be expected.", hits=expected)
    return tn(
        "It hit {count} new square, where about {hits} could be expected.",
        "It hit {count} new squares, where about {hits} could be expected.",
        hits,
        hits=expected,
    )


def _answer_luck(
    report: ScanReport | IntelReport, played: Option, scales: Scales
) -> tuple[float, Text]:
    belief = scales.belief
    if isinstance(report, IntelReport):
        found, told = belief.answers([report.action.question]), int(report.answer)
    else:
        scanner = scales.view.rules.abilities[report.action.name]
        found, told = belief.aim(scanner, as_aims([report.action.squares]))[0], int(report.found)
    chance = max(float(np.mean(found == told)), 0.01)
    # An unlikely answer rules out more fleets than a likely one, if it bears on them at all.
    expected = float(entropies(found)[0])
    bearing = played.bits / expected if expected else 1.0
    luck = (-log2(chance) - expected) * bearing / scales.rate
    if luck > 0:
        return luck, t("This answer was {chance} likely, and told a lot.", chance=percent(chance))
    return luck, t("This answer was {chance} likely, and told little.", chance=percent(chance))


def _moment(judged: _Judgement) -> dict[str, Any]:
    loss, best = judged.rating["loss"], judged.rating["best"]
    if abs(judged.luck) >= loss:
        return {"kind": "luck", "swing": round(judged.luck, 2), "text": str(judged.luck_text)}
    text = sentences(judged.rating["reason"], t("Better was “{action}”.", action=best["label"]))
    return {"kind": "skill", "swing": -loss, "text": str(text)}


def _progress(game: Game) -> list[float]:
    sides = game.view(None).sides
    shares = [
        round(side.hits.bit_count() / fleet.squares.bit_count(), 4)
        for side, fleet in zip(sides, game.fleets, strict=True)
    ][::-1]
    if game.ending is Ending.ADMIRAL and game.winner is not None:
        shares[game.winner] = 1.0
    return shares


def _summary(steps: list[dict[str, Any]]) -> dict[str, Any]:
    ratings = [step["rating"] for step in steps if step["rating"]]
    grades = Counter(each["grade"] for each in ratings)
    return {
        "accuracy": round(sum(r["score"] for r in ratings) / len(ratings), 3) if ratings else None,
        "loss": round(sum(each["loss"] for each in ratings), 2),
        "luck": round(sum(step["luck"] or 0.0 for step in steps), 2),
        "grades": {grade: grades[grade] for grade in GRADES},
    }
