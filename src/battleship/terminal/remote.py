"""A seat in a game on a server."""

import secrets
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from battleship.board import Fleet
from battleship.game import Action, Record, View
from battleship.rules import Rules
from battleship.terminal.connection import Connection, Link, Unreachable
from battleship.terminal.saves import Save
from battleship.terminal.seat import CalledOff, Position, Seat
from battleship.text import Text, sentences, t
from battleship.text.refusal import Refusal


@dataclass(frozen=True)
class _State:
    base: str
    game: str
    token: str = ""
    join: dict[str, str] | None = None
    """The request for a seat, kept so that sending it again gives the same seat."""
    enemy_hash: str = ""
    """As it was first shown, for the record to be held to."""


def save_for(link: Link, name: str) -> Save:
    """The save that already holds this link's seat, or a new one."""
    for save in Save.unfinished():
        with suppress(Refusal):
            state = save.read()
            keys = state.get("token"), (state.get("join") or {}).get("invite")
            if state.get("game") == link.game and link.key in keys:
                save.write(state | {"base": link.base})
                return save
    connection, state = Connection(link.base, link.game), {"token": link.key}
    if link.kind == "join":
        connection.once("POST", "/preview", {"invite": link.key})
        state = {"join": {"invite": link.key, "name": name, "retry": secrets.token_hex(16)}}
    else:
        connection.token = link.key
        connection.once("GET")
    save = Save.new()
    save.write(asdict(_State(link.base, link.game, **state)))
    return save


class RemoteSeat(Seat):
    def __init__(self, save: Save) -> None:
        self._save = save
        self._state = save.read_as(_State)
        self._server = Connection(self._state.base, self._state.game)
        self._changed = threading.Event()
        self._told = self._sit()
        self._heard: dict[str, Any] = self._told | {"chat": []}
        self.rules = Rules.from_dict(self._told["rules"], search=False)
        self.player = {"first": 0, "second": 1}.get(self._told.get("side", ""))
        self.against_person: bool = self._told["opponent"] != "computer"
        self.level: str | None = None if self.against_person else self._told["level"]
        self.clock: int | None = self._told["clock"] and self._told["clock"]["seconds"]
        self._server.listen(self._changed.set)

    def _sit(self) -> dict[str, Any]:
        try:
            if not self._state.token:
                token = self._server.once("POST", "/join", self._state.join)["token"]
                self._keep(replace(self._state, token=token))
            self._server.token = self._state.token
            return dict(self._server.once("GET"))
        except Unreachable as trouble:
            # An old game's dead server must not stand in the way of every other game.
            self._save.put_last()
            advice = t("Your seat is kept: try again later.")
            raise Refusal(trouble.code, sentences(trouble.words, advice)) from None
        except Refusal as refusal:
            if self._state.token or refusal.code == "not-saved":
                self._save.put_last()
            else:
                self._save.discard()
            raise

    def draft(self) -> Fleet | None:
        self._check_not_called_off()
        if self._told["seats"][self._told["seat"]]["ready"]:
            return None
        with suppress(Refusal):
            return self.side.check_fleet(self._server.request("GET", "/draft")["fleet"] or "")
        self.keep_draft(fleet := self.side.random_fleet())
        return fleet

    def keep_draft(self, fleet: Fleet) -> None:
        self._server.request("PUT", "/draft", {"fleet": str(fleet)})

    def hand_in(self) -> None:
        try:
            self._server.request("PUT", "/fleet", {"fleet": str(self.draft())})
        except Refusal as refusal:
            # It arrived before, and the answer was lost.
            if refusal.code != "fleet-locked":
                raise
        self._refresh()

    def position(self) -> Position | None:
        self._check_not_called_off()
        told = self._told
        if told["turn"] is None:
            return None
        opponent = _opponent(told)
        if not self._state.enemy_hash:
            self._keep(replace(self._state, enemy_hash=opponent["hash"]))
        left = told["clock"] and told["clock"]["left"]
        return Position(View.from_dict(told), opponent["label"], self._state.enemy_hash, left)

    def play(self, action: Action, view: View) -> None:
        try:
            move = {"number": len(view.reports), "action": str(action)}
            self._server.request("POST", "/actions", move)
        finally:
            self._changed.set()

    def chat(self, text: str) -> None:
        self._server.once("POST", "/chat", {"text": text})

    def call_off(self) -> None:
        self._server.request("DELETE")
        self._refresh()

    def has_news(self) -> bool:
        return self._changed.is_set()

    def news(self) -> list[Text]:
        if self.has_news():
            self._refresh()
        heard, told = self._heard, self._told
        self._heard, opponent = told, _opponent(told)
        name = opponent["label"]
        lines: list[Text] = [
            t("{name} says: {text}", name=name, text=line["text"])
            for line in _after(heard["chat"], told["chat"])
            if line["seat"] != told["seat"]
        ]
        if opponent["present"] != _opponent(heard)["present"]:
            here, away = t("{name} is here.", name=name), t("{name} is away.", name=name)
            lines.append(here if opponent["present"] else away)
        return lines

    def wait(self) -> None:
        # In short waits, since on Windows Ctrl-C cannot end a long one.
        while not self._changed.wait(0.2):
            pass

    def record(self) -> Record:
        record, position = (
            Record.parse(self._server.request("GET", "/record")["record"]),
            self.position(),
        )
        assert position and position.view.you is not None
        you = position.view.you
        if record.hashes[1 - you] != position.enemy_hash or record.game.view(you) != position.view:
            raise Refusal("bad-record", t("The server's record is not the game that was played."))
        return record

    def _check_not_called_off(self) -> None:
        if self._told["over"] and self._told["turn"] is None:
            raise CalledOff(self._told["verdict"])

    def _refresh(self) -> None:
        self._changed.clear()
        self._told = self._server.request("GET")

    def _keep(self, state: _State) -> None:
        self._save.write(asdict(state))
        self._state = state


def _opponent(told: dict[str, Any]) -> Any:
    return told["seats"][1 - told["seat"]]


def _after(old: list[Any], new: list[Any]) -> list[Any]:
    """What `new` adds to `old`, though it may have dropped the oldest lines."""
    kept = next(
        old[start:] for start in range(len(old) + 1) if old[start:] == new[: len(old) - start]
    )
    return new[len(kept) :]
