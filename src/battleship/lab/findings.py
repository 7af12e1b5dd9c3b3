"""The figures in plain sentences. A difference is claimed only where the intervals bear it out."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from battleship.game import Ending
from battleship.lab.stats import Figure
from battleship.lab.study import Study, Topic
from battleship.phrases import listed

_FEWEST_GAMES = 10
_COMPARED = {
    "turns": "{0} gives longer games than {1}: {2} turns against {3}.",
    "first_player_wins": "Going first helps more in {0} than in {1}: {2} against {3}.",
    "stronger_wins": "Skill counts for more in {0} than in {1}: {2} against {3}.",
    "comebacks": "Comebacks are more common in {0} than in {1}: {2} against {3}.",
}


def scope(studies: Sequence[Study]) -> str:
    """What was played."""
    settings = studies[0].settings
    fewest = min(study.mirror.games for study in studies)
    played = f"{fewest:,}" + f" of {settings.games:,}" * (fewest < settings.games)
    return (
        f"{played} game{'s' * (settings.games > 1)}{' of each rule set' * (len(studies) > 1)}, "
        f"the {settings.level} computer against itself. "
        "The figures for skill, abilities and fleets each come from further games."
    )


def reading_notes(seed: int) -> str:
    return (
        "Luck blurs every figure. The range in brackets is its 95% interval: the true figure is "
        "very likely inside it, and more games narrow it. "
        f"The seed, {seed}, decides the luck: the same seed plays the same games again."
    )


def findings(study: Study) -> list[str]:
    if study.mirror.games < _FEWEST_GAMES:
        return ["Too few games have been played to say anything."]
    parts = _length, _first_move, _skill, _comebacks, _endings, _unused, _worth, _fleets
    return [sentence for part in parts for sentence in part(study)]


def comparisons(studies: Sequence[Study]) -> list[str]:
    """For each main figure, the two rule sets that clearly differ the most."""
    if len(studies) < 2 or min(study.mirror.games for study in studies) < _FEWEST_GAMES:
        return []
    sentences = []
    for key, wording in _COMPARED.items():
        ranked = sorted(((study.figure(key), study.label) for study in studies), reverse=True)
        clear = [pair for pair in combinations(ranked, 2) if pair[0][0].exceeds(pair[1][0])]
        if clear:
            (more, one), (less, other) = max(clear, key=lambda p: p[0][0].mean - p[1][0].mean)
            sentences.append(wording.format(one, other, more.value, less.value))
    return sentences or ["These games show no clear difference in length, fairness or luck."]


def _length(study: Study) -> Iterator[str]:
    turns = study.figure("turns").mean
    short, long = (study.mirror.turns.quantile(share).mean for share in (0.1, 0.9))
    yield (
        f"A game takes about {turns:.0f} turns, or {turns / 2:.0f} each. "
        f"Eight in ten took from {short:.0f} to {long:.0f}."
    )


def _first_move(study: Study) -> Iterator[str]:
    wins = study.figure("first_player_wins")
    verdict = _against_even(
        wins,
        "Going first is an advantage",
        "Going first is no help",
        "Going first shows no clear edge",
    )
    yield f"{verdict}: the first player wins {wins.value} of games."


def _skill(study: Study) -> Iterator[str]:
    wins = study.figure("stronger_wins")
    if wins.games:
        stronger, weaker = study.settings.unequal
        counts = "Skill decides most games" if wins.low > 0.75 else "Skill counts, but so does luck"
        verdict = _against_even(wins, counts, "The levels are upset", "Skill shows no clear edge")
        yield f"{verdict}: {stronger} beats {weaker} in {wins.value} of games."


def _comebacks(study: Study) -> Iterator[str]:
    wins = study.figure("comebacks")
    if wins.games:
        yield f"The player who is behind at half time goes on to win {wins.value} of the time."


def _endings(study: Study) -> Iterator[str]:
    endings = study.mirror.endings
    if endings[Ending.ADMIRAL]:
        struck, behind = study.figure("endings", Ending.ADMIRAL), study.figure("admiral_comebacks")
        verdict = "decides many games" if struck.low > 0.25 else "decides some games"
        verdict = "is a rare upset" if struck.high < 0.15 else verdict
        yield (
            f"The Admiral {verdict}: it ends {struck.value} of them, and {behind.value} of "
            "those go to the player who was behind."
        )
    elif study.rules.fleet.admiral:
        yield "No game ended on the Admiral."
    if endings[Ending.DRAW]:
        yield f"{study.figure('endings', Ending.DRAW).value} of games go on until they are drawn."


def _unused(study: Study) -> Iterator[str]:
    if idle := [each.label for each in study.on(Topic.ACTIONS) if each.figure.mean < 0.1]:
        yield f"The computer hardly ever uses {listed(idle, 'or')}."


def _worth(study: Study) -> Iterator[str]:
    denied = sorted((duel.win_rate(), name) for name, duel in study.worth.items() if duel.games)
    if missed := [f"{wins.value} without {name}" for wins, name in denied if wins.high < 0.5]:
        yield f"Against an opponent who has everything, a player wins only {listed(missed)}."
    if spare := [name for wins, name in denied if wins.high >= 0.5]:
        yield f"Going without {listed(spare, 'or')} does no clear harm."


def _fleets(study: Study) -> Iterator[str]:
    lasting = [each for each in study.on(Topic.FLEETS) if each.figure.games]
    if len(lasting) < 2:
        return
    best, worst = lasting[0], lasting[-1]
    if not best.figure.exceeds(worst.figure):
        yield "No fleet that was tried clearly outlasts the others."
        return
    yield (
        f"Of the fleets tried, “{best.label}” lasts longest, {best.figure.value} turns, and "
        f"“{worst.label}” is beaten soonest, in {worst.figure.value}."
    )
    if close := [f"“{x.label}”" for x in lasting[1:] if not best.figure.exceeds(x.figure)]:
        yield f"{listed(close)} may be just as good as the best."


def _against_even(wins: Figure, above: str, below: str, unclear: str) -> str:
    if wins.low > 0.5:
        return above
    return below if wins.high < 0.5 else unclear
