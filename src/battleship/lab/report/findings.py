"""The figures in plain sentences. A difference is claimed only where the intervals bear it out."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import itemgetter

from battleship.computer.level_names import level_name
from battleship.game import Ending
from battleship.lab.stats.study import Measure, Study, Topic
from battleship.text import Text, listed, named, number, sentences, t, tn

_FEWEST_GAMES = 10
_DIFFERENCES = {
    "turns": t("{a} gives longer games than {b}: {more} turns against {less}."),
    "first_player_wins": t("Going first helps more in {a} than in {b}: {more} against {less}."),
    "stronger_wins": t("Skill counts for more in {a} than in {b}: {more} against {less}."),
    "comebacks": t("Comebacks are more common in {a} than in {b}: {more} against {less}."),
}


def scope(studies: Sequence[Study]) -> Text:
    """What was played."""
    asked, done = studies[0].settings.games, min(study.mirror.games for study in studies)
    games = tn("{count} game", "{count} games", asked)
    if done < asked:
        games = tn("{done} of {count} game", "{done} of {count} games", asked, done=number(done))
    told = {
        "games": games.given(count=number(asked)),
        "level": level_name(studies[0].settings.level),
    }
    return sentences(
        t("{games} of each rule set, the {level} computer against itself.", **told)
        if len(studies) > 1
        else t("{games}, the {level} computer against itself.", **told),
        t("The figures for skill, abilities and fleets each come from further games."),
    )


def reading_notes(seed: int) -> Text:
    return t(
        "Luck blurs every figure. The range in brackets is its 95% interval: the true figure is "
        "very likely inside it, and more games narrow it. "
        "The seed, {seed}, decides the luck: the same seed plays the same games again."
    ).given(seed=seed)


def findings(study: Study) -> list[Text]:
    if study.mirror.games < _FEWEST_GAMES:
        return [t("Too few games have been played to say anything.")]
    parts = _length, _first_move, _skill, _comebacks, _endings, _unused, _worth, _fleets
    return list(dict.fromkeys(sentence for part in parts for sentence in part(study)))


def comparisons(studies: Sequence[Study]) -> list[Text]:
    """For each main figure, the two rule sets that clearly differ the most."""
    if len(studies) < 2 or min(study.mirror.games for study in studies) < _FEWEST_GAMES:
        return []
    found: list[Text] = []
    for key, wording in _DIFFERENCES.items():
        # Under uneven rules, the first player's wins say nothing of going first.
        alike = [study for study in studies if study.rules.even or key != "first_player_wins"]
        ranked = sorted(((s.figure(key), s.label) for s in alike), key=itemgetter(0), reverse=True)
        if clear := [pair for pair in combinations(ranked, 2) if pair[0][0].exceeds(pair[1][0])]:
            (more, one), (less, other) = max(clear, key=lambda p: p[0][0].mean - p[1][0].mean)
            found.append(wording.given(a=one, b=other, more=more.value, less=less.value))
    return found or [t("These games show no clear difference in length, fairness or luck.")]


def _length(study: Study) -> Iterator[Text]:
    turns = study.figure("turns").mean
    short, long = (round(study.mirror.turns.quantile(share).mean) for share in (0.1, 0.9))
    mean, each = round(turns), round(turns / 2)
    yield sentences(
        tn(
            "A game takes about {count} turn, or {each} each.",
            "A game takes about {count} turns, or {each} each.",
            mean,
            each=each,
        ),
        # Translators: games, and turns.
        t("Eight in ten took from {short} to {long}.", short=short, long=long),
    )


def _first_move(study: Study) -> Iterator[Text]:
    wins = study.figure("first_player_wins")
    told = {"share": wins.value}
    if not study.rules.even:
        yield t(
            "The sides differ: the first wins {share} of games, and the second {rest}.",
            rest=study.figure("second_player_wins").value,
            **told,
        )
    elif wins.low > 0.5:
        yield t("Going first is an advantage: the first player wins {share} of games.", **told)
    elif wins.high < 0.5:
        yield t("Going first is no help: the first player wins {share} of games.", **told)
    else:
        yield t("Going first shows no clear edge: the first player wins {share} of games.", **told)


def _skill(study: Study) -> Iterator[Text]:
    wins, (strong, weak) = study.figure("stronger_wins"), map(level_name, study.settings.unequal)
    # Translators: here and below, {strong} and {weak} are levels of the computer.
    verdict = t("Skill shows no clear edge: {strong} beats {weak} in {share} of games.")
    if wins.low > 0.75:
        verdict = t("Skill decides most games: {strong} beats {weak} in {share} of games.")
    elif wins.low > 0.5:
        verdict = t("Skill counts, but so does luck: {strong} beats {weak} in {share} of games.")
    elif wins.high < 0.5:
        verdict = t("The levels are upset: {strong} beats {weak} in {share} of games.")
    if wins.games:
        yield verdict.given(strong=strong, weak=weak, share=wins.value)


def _comebacks(study: Study) -> Iterator[Text]:
    if (wins := study.figure("comebacks")).games:
        finding = t("The player who is behind at half time goes on to win {share} of the time.")
        yield finding.given(share=wins.value)


def _endings(study: Study) -> Iterator[Text]:
    if study.mirror.endings[Ending.ADMIRAL]:
        struck, behind = study.figure("endings", Ending.ADMIRAL), study.figure("admiral_comebacks")
        verdict = t(
            "The Admiral decides some games: it ends {share} of them, "
            "and {behind} of those go to the player who was behind."
        )
        if struck.high < 0.15:
            verdict = t(
                "The Admiral is a rare upset: it ends {share} of them, "
                "and {behind} of those go to the player who was behind."
            )
        elif struck.low > 0.25:
            verdict = t(
                "The Admiral decides many games: it ends {share} of them, "
                "and {behind} of those go to the player who was behind."
            )
        yield verdict.given(share=struck.value, behind=behind.value)
    elif study.has_admiral:
        yield t("No game ended on the Admiral.")
    if study.mirror.endings[Ending.AMMO]:
        counted = study.figure("endings", Ending.AMMO)
        yield t("{share} of games are won on hits, when the turns run out.", share=counted.value)
    if study.mirror.endings[Ending.DRAW]:
        drawn = study.figure("endings", Ending.DRAW)
        yield t("{share} of games go on until they are drawn.", share=drawn.value)


def _unused(study: Study) -> Iterator[Text]:
    if idle := [each.label for each in study.on(Topic.ACTIONS) if each.figure.mean < 0.1]:
        yield t("The computer hardly ever uses {abilities}.", abilities=listed(idle, "or"))


def _worth(study: Study) -> Iterator[Text]:
    denied = sorted((duel.win_rate(), name) for name, duel in study.worth.items() if duel.games)
    if missed := [(wins.value, named(name)) for wins, name in denied if wins.high < 0.5]:
        shares = listed(t("{share} without {ability}", share=s, ability=a) for s, a in missed)
        finding = t("Against an opponent who has everything, a player wins only {shares}.")
        yield finding.given(shares=shares)
    if spare := [named(name) for wins, name in denied if wins.high >= 0.5]:
        yield t("Going without {abilities} does no clear harm.", abilities=listed(spare, "or"))


def _fleets(study: Study) -> Iterator[Text]:
    """Uneven sides face different weapons, so each one's fleets are compared apart."""
    for rules in dict.fromkeys(siege.rules for siege in study.fleets):
        tried = {
            siege.design.name for siege in study.fleets if siege.rules == rules and siege.games
        }
        yield from _lasting([each for each in study.on(Topic.FLEETS) if each.label in tried])


def _lasting(lasting: Sequence[Measure]) -> Iterator[Text]:
    if len(lasting) < 2:
        return
    best, worst = lasting[0], lasting[-1]
    if not best.figure.exceeds(worst.figure):
        yield t("No fleet that was tried clearly outlasts the others.")
        return
    yield t(
        "Of the fleets tried, “{best}” lasts longest, {most} turns, and "
        "“{worst}” is beaten soonest, in {fewest}."
    ).given(best=best.label, most=best.figure.value, worst=worst.label, fewest=worst.figure.value)
    if close := [each.label for each in lasting[1:] if not best.figure.exceeds(each.figure)]:
        fleets = listed(t("“{text}”", text=label) for label in close)
        yield t("{fleets} may be just as good as the best.", fleets=fleets)
