"""A match as it stands, built up from its events."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from battleship.board import Fleet
from battleship.computer.learning.memory import Memory
from battleship.computer.levels import LEARNERS
from battleship.game import Ending, Game, Record, View
from battleship.match.events import Event, Kind, Step, stamp
from battleship.rules import Rules
from battleship.text import t
from battleship.text.refusal import Refusal

HOST, GUEST = SEATS = (0, 1)


class Opponent(StrEnum):
    FRIEND = "friend"
    COMPUTER = "computer"
    LOCAL = "local"
    """Pass-and-play: one browser holds both seats."""
    DAILY = "daily"
    """The daily challenge's fleet, which never fires."""

    @property
    def human(self) -> bool:
        return self in (Opponent.FRIEND, Opponent.LOCAL)


class Practice(StrEnum):
    """A game whose player may know the hidden fleet. No record counts it, and nothing learns it."""

    FIRST_GAME = "first-game"
    TRY_AGAIN = "try-again"


class Phase(StrEnum):
    DEPLOYING = "deploying"
    BATTLE = "battle"
    OVER = "over"


_UNNOTICED = {Kind.SEEN, Kind.READ}
"""A player does nothing to make these, so they neither count against a seat nor date a game."""


class Terms(NamedTuple):
    rules: Rules
    opponent: Opponent
    level: str | None = None
    clock: int | None = None
    first: int | None = None
    """The seat that is to be player 0; None leaves it to a lot."""
    practice: Practice | None = None
    day: str | None = None
    """A daily challenge's date."""

    @property
    def learning(self) -> bool:
        """Whether the opponent is a computer that plays by what it has learnt."""
        return self.level in LEARNERS and self.practice is None


@dataclass(slots=True)
class Seat:
    joined: bool = False
    name: str = ""
    token: str | None = None
    """A digest, as is `watch`."""
    watch: str | None = None
    fleet: Fleet | None = None
    salt: str = ""
    extras: int = 0
    """How many messages and changes of mind it has made."""
    moved: bool = False
    saw_battle: float | None = None
    chat_read: int = 0
    """How many lines the chat had when it last looked."""
    stranger: bool = False
    """It was taken from the lobby, with no invitation."""
    muting: bool = False
    """It does not hear the other seat's chat."""

    def admits(self, digest: str) -> bool:
        return digest in (self.token, self.watch)


class CallOff(NamedTuple):
    seat: int
    absent: bool
    """True if the server called it off, since that seat never came to the battle."""


class Match:
    def __init__(self, events: Sequence[Event]) -> None:
        self.id = events[0].game
        told = events[0].data
        rules, opponent = _stored_rules(json.dumps(told["rules"])), Opponent(told["opponent"])
        practice = Practice(told["practice"]) if "practice" in told else None
        self.terms = Terms(
            rules, opponent, told["level"], told["clock"], told["first"], practice, told.get("day")
        )
        self.invite: str | None = told["invite"]
        self.first = self.terms.first
        """The seat that is player 0."""
        self._earlier_wins: list[int] = told["score"]
        self.seats = Seat(), Seat()
        self.game: Game | None = None
        self._tried: dict[tuple[int, str], Game] = {}
        self.memory = Memory()
        """What the computer knew of its opponent when it deployed."""
        self.number = 0
        """How many actions have been played."""
        self.chat: list[tuple[int, str]] = []
        self.offered_by: int | None = None
        self.rematch: str | None = None
        self.called_off: CallOff | None = None
        self.unseated: list[Seat] = []
        """The guests who have had to make way for a new invitation."""
        self.old_invites: set[str | None] = set()
        self.length = 1
        """How many events there have been."""
        self.updated = self.turn_began = events[0].at
        self.apply(events)

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return Phase.OVER if self.called_off else Phase.DEPLOYING
        return Phase.OVER if self.game.over else Phase.BATTLE

    @property
    def to_move(self) -> int | None:
        """The seat whose turn it is, in battle."""
        return None if self.game is None or self.game.over else self.seat_of(self.game.turn)

    @property
    def winner(self) -> int | None:
        if self.game is None or self.game.winner is None:
            return None
        return self.seat_of(self.game.winner)

    @property
    def ending(self) -> Ending | None:
        if self.game:
            return self.game.ending
        return Ending.CALLED_OFF if self.called_off else None

    @property
    def score(self) -> list[int]:
        """Each seat's wins, in this game and those that it is a rematch of."""
        return [wins + (seat == self.winner) for seat, wins in enumerate(self._earlier_wins)]

    def seat_of(self, player: int) -> int:
        return 1 - player if self.first else player

    def player_of(self, seat: int | None) -> int | None:
        """None for a watcher, and before the battle."""
        return None if seat is None or self.game is None else self.seat_of(seat)

    def rules_of(self, seat: int) -> Rules:
        """That seat's side. Uneven rules know from the start who is first."""
        return self.terms.rules.side(self.seat_of(seat))

    def is_computer(self, seat: int | None) -> bool:
        return seat == GUEST and not self.terms.opponent.human

    def view(self, seat: int | None) -> View:
        return self.started().view(self.player_of(seat))

    def unread(self, seat: int, lines: int | None = None) -> int:
        """How many of the other seat's lines it has not read, among the chat's first `lines`."""
        if not self.chat or self.seats[seat].muting:
            return 0
        return sum(speaker != seat for speaker, _ in self.chat[self.seats[seat].chat_read : lines])

    def draft_slot(self, seat: int) -> int:
        """Each new guest has a draft of their own, and so cannot read the last one's."""
        return seat + len(self.unseated) if seat == GUEST else seat

    def check_not_called_off(self) -> None:
        if self.called_off:
            raise Refusal("game-over", t("This game was called off. Start a new one."))

    def check_over(self) -> None:
        if self.phase is not Phase.OVER:
            raise Refusal("not-over", t("That has to wait until the game is over."))

    def started(self) -> Game:
        if self.game is None:
            self.check_not_called_off()
            message = t("The battle has not begun: both fleets must be in first.")
            raise Refusal("not-started", message)
        return self.game

    def record(self) -> Record:
        """It holds both fleets, so it is for no player until the game is over."""
        if self.game is None and self.called_off:
            message = t("This game was called off before the battle, so it has no record.")
            raise Refusal("not-started", message)
        first, second = (self.seats[self.seat_of(player)] for player in SEATS)
        return Record(self.started(), (first.name, second.name), (first.salt, second.salt))

    def try_out(self, seat: int, action: str) -> None:
        """Refuse an action that would not replay. Its outcome is kept, in case it is stored."""
        game = self.started().copy()
        game.replay(action, self.player_of(seat))
        self._tried = {(seat, action): game}

    def stamp(self, steps: Iterable[Step], now: float) -> list[Event]:
        """The steps as its next events."""
        return stamp(steps, now, self.id, self.length)

    def apply(self, events: Iterable[Event]) -> set[Kind]:
        """Take in those of the events that are new to it, and say of which kinds they were."""
        kinds = set()
        for event in events:
            if event.game == self.id and event.number == self.length:
                kinds.add(kind := Kind(event.kind))
                self._apply(kind, event)
                self.length += 1
                self._tried.clear()
        return kinds

    def _apply(self, kind: Kind, event: Event) -> None:
        data, index = event.data, event.seat
        assert index is not None, "only the first event has no seat"
        seat = self.seats[index]
        if kind not in _UNNOTICED:
            seat.extras += kind is not Kind.ACTED
            self.updated = event.at
        match kind:
            case Kind.ACTED:
                if tried := self._tried.get((index, data["action"])):
                    self.game = tried
                else:
                    self.started().replay(data["action"], self.player_of(index))
                self.number += 1
                self.turn_began = event.at
                seat.moved, seat.saw_battle = True, seat.saw_battle or event.at
            case Kind.SEEN:
                seat.saw_battle = event.at
            case Kind.CALLED_OFF:
                self.called_off = CallOff(index, data["absent"])
                if self.game:
                    self.game.replay("call-off", self.player_of(index))
                    self.number += 1
            case Kind.INVITED:
                self.unseated.append(self.seats[GUEST])
                self.old_invites.add(self.invite)
                self.seats, self.invite = (seat, Seat()), data["invite"]
                self.chat, seat.chat_read, self._earlier_wins = [], 0, [0, 0]
                seat.muting = False
            case Kind.READ:
                seat.chat_read = data["lines"]
            case Kind.SEATED:
                seat.joined = True
                seat.name, seat.token, seat.watch = data["name"], data["token"], data["watch"]
                seat.stranger, seat.muting = data.get("stranger", False), data.get("muting", False)
            case Kind.MUTED:
                seat.muting = data["muted"]
            case Kind.NAMED:
                seat.name = data["name"]
            case Kind.DEPLOYED:
                seat.fleet = (
                    self.rules_of(index).check_fleet(data["fleet"]) if data["fleet"] else None
                )
                seat.salt = data["salt"]
            case Kind.RECALLED:
                self.memory = Memory.from_dict(data)
            case Kind.STARTED:
                self.first, self.turn_began = index, event.at
                first, second = seat.fleet, self.seats[1 - index].fleet
                assert first and second
                self.game = Game(self.terms.rules, first, second)
            case Kind.SAID:
                self.chat.append((index, data["text"]))
            case Kind.OFFERED:
                self.offered_by = index if data["open"] else None
            case Kind.REMATCHED:
                self.offered_by, self.rematch = None, data["game"]


@lru_cache(maxsize=64)
def _stored_rules(tables: str) -> Rules:
    return Rules.from_dict(json.loads(tables), search=False)
