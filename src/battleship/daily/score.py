"""What a day's result comes to. None of it says anything of the fleet, not even its size."""

from collections.abc import Callable
from datetime import date

from battleship.daily.challenge import rules_of
from battleship.text import Text, of_rules, t, tn


def streak(today: date, solved: Callable[[date], bool | None]) -> int:
    """How many days running have been solved. None is a day not played, which today may yet be."""
    last, days = today.toordinal() - (solved(today) is None), 0
    while days < last and solved(date.fromordinal(last - days)):
        days += 1
    return days


def against_par(turns: int | None, par: int) -> Text:
    """None is a challenge given up."""
    if turns is None:
        # Translators: par is the number of turns to beat, as in golf.
        return t("Given up. Par was {par}.", par=par)
    if turns < par:
        words = tn("{count} turn, {gap} under par.", "{count} turns, {gap} under par.", turns)
    elif turns > par:
        words = tn("{count} turn, {gap} over par.", "{count} turns, {gap} over par.", turns)
    else:
        words = tn("{count} turn, level with par.", "{count} turns, level with par.", turns)
    return words.given(gap=abs(turns - par))


def lines_to_share(day: date, turns: int | None, par: int, days: int) -> list[Text]:
    lines: list[Text] = [
        t("Tactical Battleship, {date}", date=day.isoformat()),
        t("Daily challenge: {rules}", rules=of_rules(rules_of(day).name)),
        against_par(turns, par),
    ]
    if turns is not None:
        lines.append(tn("Streak: {count} day", "Streak: {count} days", days))
    return lines
