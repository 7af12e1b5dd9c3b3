"""The record of whoever plays in this terminal: how each finished game went."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from statistics import mean
from typing import Any

from pydantic import TypeAdapter, ValidationError
from rich.table import Column, Table

from battleship.computer.level_names import level_name
from battleship.folders import data_folder
from battleship.game import Ending, View
from battleship.match.results import next_level, turns
from battleship.stdio import in_words, warn
from battleship.stdio.prose import Prose
from battleship.terminal.output import console, say
from battleship.terminal.saves import Save
from battleship.text import Text, Words, as_label, number, of_rules, percent, sentences, t, tn
from battleship.text.refusal import Refusal


@dataclass(frozen=True)
class _Result:
    rules: str
    level: str | None
    """None is a person."""
    won: bool | None
    turns: int | None
    """None unless the game was played to the end."""


def add(view: View, level: str | None) -> None:
    """A file that cannot be read is left as it is, and does not spoil the end of the game."""
    if view.ending is Ending.CALLED_OFF or not view.rules.return_fire:
        return
    played_out = view.ending not in (Ending.RESIGN, Ending.TIMEOUT)
    won = None if view.winner is None else view.winner == view.you
    result = _Result(view.rules.name, level, won, turns(view) if played_out else None)
    try:
        file = _file()
        file.write({"games": [asdict(each) for each in (*_read(file), result)]})
    except Refusal as refusal:
        warn(refusal.words)


def show() -> None:
    by_rules = defaultdict(list)
    for result in _read(_file()):
        by_rules[result.rules].append(result)
    if not by_rules:
        say(t("Finish a game against the computer or a friend, and your record begins here."))
    for name, results in by_rules.items():
        say(of_rules(name), "bold")
        headings = t("Opponent"), t("Games"), t("Wins"), t("Turns")
        table = Table.grid(Column(), *(Column(justify="right") for _ in "123"), padding=(0, 2))
        for row in (headings, *_rows(results)):
            table.add_row(*(Prose(in_words(cell)) for cell in row))
        console.print(table)
        if advice := _advice(results):
            say(advice)
        say()


def _rows(results: Sequence[_Result]) -> Iterator[Sequence[Words]]:
    for level in dict.fromkeys(each.level for each in results):
        games = [each for each in results if each.level == level]
        lengths = [each.turns for each in games if each.turns is not None]
        yield (
            as_label(level_name(level)) if level else t("A friend"),
            number(len(games)),
            percent(mean(bool(each.won) for each in games)),
            number(mean(lengths), 1) if lengths else "–",
        )


def _advice(results: Sequence[_Result]) -> Text | None:
    told: list[Any] = [asdict(each) for each in results]
    if not (found := next_level(told)):
        return None
    reason = tn(
        "You won {wins} of {count} game against {last}.",
        "You won {wins} of your last {count} games against {last}.",
        found["games"],
    ).given(wins=found["wins"], last=level_name(found["last"]))
    advice = t("Stay with {level}.") if found["level"] == found["last"] else t("Try {level} next.")
    return sentences(reason, advice.given(level=level_name(found["level"])))


def _read(file: Save) -> list[_Result]:
    if not file.path.exists():
        return []
    try:
        return TypeAdapter(list[_Result]).validate_python(file.read().get("games"))
    except (Refusal, ValidationError):
        message = t("{path} cannot be read. Move it away to start a new record.", path=file.path)
        raise Refusal("bad-save", message) from None


def _file() -> Save:
    return Save(data_folder() / "results.json")
