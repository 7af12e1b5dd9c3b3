"""The daily challenge, refereed in this process. A date's one try is a save named for it."""

import threading
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date
from random import Random, SystemRandom
from typing import Self

from battleship import daily, match
from battleship.board import Fleet
from battleship.game import Action, Game, Record, View
from battleship.match import HOST, Match, commands, stamp
from battleship.terminal.output import say, say_unbroken
from battleship.terminal.saves import Save
from battleship.terminal.seat import COMPUTER, Position, Seat
from battleship.text import t
from battleship.text.refusal import Refusal


@dataclass(frozen=True)
class _State:
    day: str
    seed: int
    """Of the salts, so that the hash shown stays the same."""
    actions: list[str]


class DailySeat(Seat):
    against_person = False
    level: str | None = None
    clock: int | None = None
    player: int | None = None

    def __init__(self, save: Save) -> None:
        self._save, self._state = save, save.read_as(_State)
        try:
            self._day = date.fromisoformat(self._state.day)
            self._match = self._replayed(self._state)
        except (ValueError, TypeError, Refusal):
            raise save.damaged() from None
        self.rules = self._match.terms.rules
        self._expert = threading.Thread(target=daily.par, args=[self._day], daemon=True)
        self._expert.start()

    @classmethod
    def begin(cls, save: Save, day: date) -> Self:
        save.write(asdict(_State(day.isoformat(), SystemRandom().getrandbits(63), [])))
        return cls(save)

    def draft(self) -> Fleet | None:
        return None

    def position(self) -> Position:
        return Position(self._match.view(HOST), COMPUTER, self.record().hashes[1])

    def play(self, action: Action, view: View) -> None:
        steps = commands.act(self._match, HOST, len(view.reports), str(action))
        state = replace(self._state, actions=[*self._state.actions, str(action)])
        self._save.write(asdict(state))
        self._state = state
        self._match.apply(self._match.stamp(steps, 0))

    def check_coached(self) -> None:
        raise Refusal("no-coach", t("There are no hints in the daily challenge."))

    def record(self) -> Record:
        return self._match.record()

    def conclude(self) -> None:
        if self._expert.is_alive():
            say(t("The expert is setting the par…"), "dim")
            self._expert.join()
        show_score(self._day, self._match.started())

    def _replayed(self, state: _State) -> Match:
        begun = Match(stamp(daily.begin(self._day, match.Seat(), Random(state.seed)), 0))
        for number, action in enumerate(state.actions):
            begun.apply(begun.stamp(commands.act(begun, HOST, number, action), 0))
        return begun


def save_of(day: date) -> Save:
    return Save.named(f"daily-{day.isoformat()}")


def finished(day: date) -> Game | None:
    with suppress(Refusal):
        return Record.load(save_of(day).record_path).game
    return None


def streak(day: date) -> int:
    return daily.streak(day, lambda each: game.winner == 0 if (game := finished(each)) else None)


def show_score(day: date, game: Game) -> None:
    turns = len(game.reports) if game.winner == 0 else None
    say()
    for line in daily.lines_to_share(day, turns, daily.par(day), streak(day)):
        say_unbroken(line)
    say()
    say(
        t("Those lines give nothing away, so share them. There is a new challenge at midnight."),
        "dim",
    )
