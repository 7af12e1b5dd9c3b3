"""The three ways into a game: a new one, a link, or a save."""

from collections.abc import Callable

from battleship.rules import Rules
from battleship.terminal.connection import Link
from battleship.terminal.local import LocalSeat
from battleship.terminal.output import say, say_unbroken
from battleship.terminal.prompt import Prompt
from battleship.terminal.remote import RemoteSeat, save_for
from battleship.terminal.saves import Save
from battleship.terminal.screen import show_rules
from battleship.terminal.seat import CalledOff, Seat
from battleship.terminal.session import Session
from battleship.text.refusal import Refusal


def play_computer(rules: Rules, level: str, seed: int | None) -> None:
    _run(Save.new(), lambda save: LocalSeat.begin(save, rules, level, seed))


def join(link: str, name: str) -> None:
    _run(save_for(Link.parse(link), name), RemoteSeat)


def resume() -> None:
    saves = Save.unfinished()
    if not saves:
        raise Refusal("no-game", "There is no game to resume. Start one with: battleship play")
    _run(saves[0], RemoteSeat if "base" in saves[0].read() else LocalSeat)


def _run(save: Save, sit: Callable[[Save], Seat]) -> None:
    try:
        seat = sit(save)
        session = Session(seat, Prompt())
        if seat.draft():
            show_rules(seat.rules)
            if seat.clock:
                say(f"There is a clock: {seat.clock} seconds a move, or you lose.", "bold")
            session.deploy()
        session.battle()
        path = save.finish(seat.record())
    except CalledOff as ending:
        save.discard()
        say(str(ending), "bold")
    except (EOFError, KeyboardInterrupt):
        say("\nThe game is saved. To go on: battleship play --resume")
    else:
        say("The enemy fleet matches its hash, and every report was true.")
        say_unbroken(f"Record: {path}")
