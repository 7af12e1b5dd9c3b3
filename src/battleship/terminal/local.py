"""A game against the computer, refereed in this process."""

import threading
from dataclasses import asdict, dataclass, replace
from random import Random, SystemRandom
from typing import Any, Self

from battleship import match
from battleship.board import Fleet
from battleship.computer import LEARNERS, Computer, Memory, ready, warm_up
from battleship.computer.levels import EFFORTS
from battleship.game import Action, Record, View
from battleship.match import (
    GUEST,
    HOST,
    Match,
    Opponent,
    Step,
    Terms,
    commands,
    seating,
    stamp,
)
from battleship.rules import Rules
from battleship.terminal import memory
from battleship.terminal.output import say
from battleship.terminal.saves import Save
from battleship.terminal.seat import COMPUTER, Position, Seat
from battleship.text import t
from battleship.text.refusal import Refusal


@dataclass(frozen=True)
class _State:
    rules: str
    level: str
    seed: int
    you: int
    draft: str
    record: str | None = None
    """None while the fleet is being placed."""
    memory: dict[str, Any] | None = None
    """The computer's as the game began, so that it plays on as it would have."""


class LocalSeat(Seat):
    against_person = False
    clock: int | None = None

    def __init__(self, save: Save) -> None:
        self._save = save
        self._state = save.read_as(_State)
        self.rules = Rules.from_toml(self._state.rules, search=False)
        self.player = None if self.rules.even else self._state.you
        known = Memory.from_dict(self._state.memory) if self._state.memory else None
        self._computer = Computer(self._state.level, self._state.seed, memory=known)
        self.level: str | None = self._computer.level
        self._match = self._resume()
        self._samples = self._computer.level in EFFORTS
        if self._samples:
            threading.Thread(target=warm_up, daemon=True).start()

    @classmethod
    def begin(cls, save: Save, rules: Rules, level: str, seed: int | None, player: int) -> Self:
        """Under even rules a lot, and not `player`, says who is first."""
        computer = Computer(level, seed)
        # Its own stream, so that the fleet offered says nothing of the computer's.
        rng = Random(f"offer {computer.seed}")
        draft = str(rules.side(player).random_fleet(rng))
        you = rng.randrange(2) if rules.even else player
        state = _State(rules.to_toml(), computer.level, computer.seed, you, draft)
        if computer.level in LEARNERS and (known := memory.recall()):
            state = replace(state, memory=known.to_dict())
        save.write(asdict(state))
        return cls(save)

    def introduce(self) -> None:
        memory.tell_of(self._computer.memory)

    def draft(self) -> Fleet | None:
        return None if self._match.game else self.side.check_fleet(self._state.draft)

    def keep_draft(self, fleet: Fleet) -> None:
        self._keep(replace(self._state, draft=str(fleet)))

    def hand_in(self) -> None:
        own = self.side.check_fleet(self._state.draft)
        other = self._computer.deploy(self.rules.side(1 - self._state.you))
        self._take(commands.deploy(self._match, HOST, own, SystemRandom(), other))

    def position(self) -> Position | None:
        if self._match.game is None:
            return None
        enemy_hash = self.record().hashes[1 - self._state.you]
        return Position(self._match.view(HOST), COMPUTER, enemy_hash)

    def play(self, action: Action, view: View) -> None:
        seat = HOST if view.you == self._state.you else GUEST
        self._take(commands.act(self._match, seat, len(view.reports), str(action)))

    def wait(self) -> None:
        view = self._match.view(GUEST)
        if self._samples and not ready():
            say(
                t("The computer is getting ready. The very first time, this can take a minute."),
                "dim",
            )
        self.play(self._computer.choose(view), view)

    def record(self) -> Record:
        return self._match.record()

    def _resume(self) -> Match:
        """The match as it was saved. It has no clock, so its events need no time."""
        terms = Terms(self.rules, Opponent.COMPUTER, self._state.level, first=self._state.you)
        resumed = Match(stamp(seating.create(terms, [match.Seat()], SystemRandom()), 0))
        if self._state.record:
            steps = seating.resume(resumed, Record.parse(self._state.record))
            resumed.apply(resumed.stamp(steps, 0))
        return resumed

    def _take(self, steps: list[Step]) -> None:
        self._match.apply(self._match.stamp(steps, 0))
        try:
            self._keep(replace(self._state, record=str(self.record())))
        except Refusal:
            self._match = self._resume()
            raise

    def _keep(self, state: _State) -> None:
        self._save.write(asdict(state))
        self._state = state
