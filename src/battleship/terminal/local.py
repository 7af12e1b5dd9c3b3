"""A game against the computer, refereed in this process."""

import secrets
import threading
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Self

from battleship.board import Fleet
from battleship.computer import Computer, ready, warm_up
from battleship.game import Action, Game, Record, View
from battleship.rules import Rules
from battleship.terminal.output import say
from battleship.terminal.saves import Save
from battleship.terminal.seat import Position
from battleship.text.refusal import Refusal

OPPONENT = "Computer"


@dataclass(frozen=True)
class _State:
    rules: str
    level: str
    seed: int
    you: int
    draft: str
    record: str | None = None
    """None while the fleet is being placed."""


class LocalSeat:
    against_person = False
    clock: int | None = None

    def __init__(self, save: Save) -> None:
        self._save = save
        self._state = save.read_as(_State)
        self.rules = Rules.from_toml(self._state.rules, search=False)
        self._computer = Computer(self._state.level, self._state.seed)
        self._record = Record.parse(self._state.record) if self._state.record else None
        self._samples = self._state.level != "easy"
        if self._samples:
            threading.Thread(target=warm_up, daemon=True).start()

    @classmethod
    def begin(cls, save: Save, rules: Rules, level: str, seed: int | None) -> Self:
        computer = Computer(level, seed)
        # Its own stream, so that the fleet offered says nothing of the computer's.
        rng = Random(f"offer {computer.seed}")
        draft = str(rules.random_fleet(rng))
        state = _State(rules.to_toml(), computer.level, computer.seed, rng.randrange(2), draft)
        save.write(asdict(state))
        return cls(save)

    def draft(self) -> Fleet | None:
        return None if self._record else self.rules.check_fleet(self._state.draft)

    def keep_draft(self, fleet: Fleet) -> None:
        self._keep(replace(self._state, draft=str(fleet)))

    def hand_in(self) -> None:
        sides = [(self._state.draft, ""), (str(self._computer.deploy(self.rules)), OPPONENT)]
        fleets, names = zip(*(reversed(sides) if self._state.you else sides), strict=True)
        salts = secrets.token_hex(16), secrets.token_hex(16)
        self._enter(Record(Game(self.rules, *fleets), names, salts))

    def position(self) -> Position | None:
        if self._record is None:
            return None
        you = self._state.you
        return Position(self._record.game.view(you), OPPONENT, self._record.hashes[1 - you])

    def play(self, action: Action, view: View) -> None:
        game = self.record().game.copy()
        game.play(action, view.you)
        self._enter(replace(self.record(), game=game))

    def chat(self, text: str) -> None:
        raise Refusal("no-chat", "The computer does not chat.")

    def has_news(self) -> bool:
        return False

    def news(self) -> list[str]:
        return []

    def wait(self) -> None:
        view = self.record().game.view(1 - self._state.you)
        if self._samples and not ready():
            say(
                "The computer is getting ready. The very first time, this can take a minute.", "dim"
            )
        self.play(self._computer.choose(view), view)

    def record(self) -> Record:
        assert self._record, "both fleets are in"
        return self._record

    def _enter(self, record: Record) -> None:
        self._keep(replace(self._state, record=str(record)))
        self._record = record

    def _keep(self, state: _State) -> None:
        self._save.write(asdict(state))
        self._state = state
