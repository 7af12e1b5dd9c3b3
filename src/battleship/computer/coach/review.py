"""A game looked back on: skill, luck, progress and turning points, as plain data and `Text`s."""

from collections import Counter
from dataclasses import dataclass, replace
from math import log2
from typing import Any

from battleship.computer.choice.analysis import analyse
from battleship.computer.choice.search import Search
from battleship.computer.choice.worth import Option, Valuer
from battleship.computer.coach.english import in_english
from battleship.computer.coach.rating import GRADES, rating
from battleship.computer.coach.reasons import percent
from battleship.computer.endgame.outlook import BOMBS, Endgame
from battleship.computer.levels import EFFORTS, Effort
from battleship.game import Game
from battleship.mechanics import Ending, Report, Side
from battleship.text import Text, figures, sentences, t, tn

_EFFORT = Effort(sweeps=1500, plain_sweeps=800, work=0, chains=2, breadth=10)

# What a review may cost: squares in the positions that it rates, and ships weighed in sampling.
# Past the first, only every so many actions are rated. Tangled positions overrun the second, and
# once all the work comes to the third no more are rated.
_SQUARES_RATED, _WORK, _MOST_WORK = 36_000, 1_500_000_000, 15_000_000_000
_MOST_RATED = 360
_FAILED = 1_000_000_000
"""What a position counts for if nothing came of it: the sampler will have tried its utmost."""
_LEAST_AHEAD = 1_000_000
"""Enough to see a win that is certain."""
_MOMENTS = 3


@dataclass(frozen=True)
class _Judgement:
    rating: dict[str, Any]
    luck: float
    luck_text: Text


def findings(game: Game) -> dict[str, Any]:
    """Each action is rated on what its player then knew. The progress shows both fleets' sizes."""
    reports, again = game.reports, Game(game.rules, *game.fleets)
    chosen = _chosen(game, min(_SQUARES_RATED // game.rules.board.area, _MOST_RATED))
    steps: list[dict[str, Any]] = []
    views = {}
    for number, report in enumerate(reports, 1):
        if number in chosen:
            views[number] = again.view(report.player)
        again.replay(str(report.action), report.player)
        step = {"number": number, "player": report.player, "action": str(report.action)}
        steps.append(step | {"rating": None, "luck": None, "progress": _progress(again)})

    effort, spent, moments = replace(_EFFORT, work=_WORK // max(len(chosen), 10)), 0, []
    # Looking ahead is counted in units twice as dear, and goes less far as its share runs low.
    ahead = _MOST_WORK // 3
    for number in chosen:
        if spent > _MOST_WORK:
            break
        search, report = analyse(views[number], effort, seed=number - 1), reports[number - 1]
        if search:
            budget = min(EFFORTS["expert"].lookahead, max(ahead // 10, _LEAST_AHEAD))
            endgame = Endgame(search.valuer, budget)
            won = number == len(reports) and game.ending is Ending.FLEET
            judged = _judge(search, endgame, report, won)
            ahead, spent = ahead - endgame.work, spent + 2 * endgame.work
            steps[number - 1] |= {"rating": judged.rating, "luck": round(judged.luck, 2)}
            moments.append({"number": number, "player": report.player} | _moment(judged))
        spent += search.belief.work if search else _FAILED
    greatest = sorted(moments, key=lambda moment: -abs(moment["swing"]))[:_MOMENTS]
    return {
        "steps": steps,
        "players": [_summary([step for step in steps if step["player"] == p]) for p in (0, 1)],
        "moments": sorted(greatest, key=lambda moment: moment["number"]),
    }


review = in_english(findings)


def _chosen(game: Game, most: int) -> list[int]:
    """The numbers of the actions to rate: evenly spread for each player, the last among them.

    They come in an order that keeps them spread wherever the list is cut short.
    """
    ranks: dict[int, str] = {}
    for player in (0, 1):
        numbers = [
            number
            for number, report in enumerate(game.reports, 1)
            if report.player == player and report.action.name in game.rules.sides[player].abilities
        ]
        spread = numbers[:: -(1 + 2 * len(numbers) // most)]
        ranks |= {number: f"{index:016b}"[::-1] for index, number in enumerate(spread)}
    return sorted(ranks, key=ranks.__getitem__)


def _judge(search: Search, endgame: Endgame, report: Report, won: bool) -> _Judgement:
    played, valuer, view = search.weigh(report.action), search.valuer, search.view
    report.enter(own := view.own.copy(), after := view.enemy.copy())
    if view.abilities[report.action.name].effect.damages:
        luck, text = _attack_luck(report, after.damage - view.enemy.damage, played, valuer, won)
        mined = own.turns_lost > view.own.turns_lost
        luck += (played.mine - mined) * valuer.lost_turn
        if mined and luck < 0:
            text = t("It struck a mine: the chance was {chance}.", chance=percent(played.mine))
    else:
        luck, text = _answer_luck(after, played, valuer)
    options = search.options(BOMBS)
    outlook = endgame.outlook([option.action for option in options], played.action)
    return _Judgement(rating(played, options, search, outlook), luck, text)


def _attack_luck(
    report: Report, hits: int, played: Option, valuer: Valuer, won: bool
) -> tuple[float, Text]:
    if report.ending is Ending.ADMIRAL:
        told = t("It struck the Admiral: the chance was {chance}.", chance=percent(played.admiral))
        return (1 - played.admiral) * valuer.turns_left, told
    size = max(1, report.covered.bit_count())
    # An unlikely hit also spares the search that it would have taken.
    found, expected = (min(hits, 1), played.chance) if size == 1 else (hits, played.hits)
    share = min(max(expected / size, 0.01), 0.5)
    luck = hits - played.hits + (found - expected) * log2((1 - share) / share) / valuer.rate
    luck -= played.admiral * valuer.turns_left
    if won and valuer.turns_left - 1 > max(luck, 2):
        return valuer.turns_left - 1, tn(
            "It won the game, about {count} turn sooner than could be expected.",
            "It won the game, about {count} turns sooner than could be expected.",
            round(valuer.turns_left - 1),
        )
    return luck, _damage_told(played, size, hits, missed=not (hits or report.hits))


def _damage_told(played: Option, size: int, hits: int, *, missed: bool) -> Text:
    chance, expected = percent(played.chance), figures.number(played.hits, 1)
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


def _answer_luck(after: Side, played: Option, valuer: Valuer) -> tuple[float, Text]:
    chance = max(valuer.belief.chance_of(after.facts[len(valuer.view.enemy.facts) :]), 0.01)
    # An unlikely answer rules out more fleets than a likely one, if it bears on them at all.
    bearing = played.bits / played.surprise if played.surprise else 1.0
    luck = (-log2(chance) - played.surprise) * bearing / valuer.rate
    if luck > 0:
        return luck, t("This answer was {chance} likely, and told a lot.", chance=percent(chance))
    return luck, t("This answer was {chance} likely, and told little.", chance=percent(chance))


def _moment(judged: _Judgement) -> dict[str, Any]:
    loss, best = judged.rating["loss"], judged.rating["best"]
    if abs(judged.luck) >= loss:
        return {"kind": "luck", "swing": round(judged.luck, 2), "text": judged.luck_text}
    text = judged.rating["reason"]
    if loss <= GRADES["good"]:  # The reason of anything worse names the better action.
        text = sentences(text, t("Better was “{action}”.", action=best["label"]))
    return {"kind": "skill", "swing": -loss, "text": text}


def _progress(game: Game) -> list[float]:
    sides = game.view(None).sides
    shares = [
        round(side.damage / fleet.squares.bit_count(), 4)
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
