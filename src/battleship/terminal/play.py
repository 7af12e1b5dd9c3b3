"""The three ways into a game: a new one, a link, or a save."""

from collections.abc import Callable

from battleship.rules import Rules
from battleship.terminal.battle import Battle
from battleship.terminal.connection import Link
from battleship.terminal.conversation import Conversation
from battleship.terminal.deployment import Deployment
from battleship.terminal.local import LocalSeat
from battleship.terminal.output import say, say_unbroken
from battleship.terminal.prompt import Prompt
from battleship.terminal.remote import RemoteSeat, save_for
from battleship.terminal.saves import Save
from battleship.terminal.screen import show_rules
from battleship.terminal.seat import CalledOff, Seat
from battleship.text import t, tn
from battleship.text.refusal import Refusal


def play_computer(rules: Rules, level: str, seed: int | None, player: int = 0) -> None:
    _run(Save.new(), lambda save: LocalSeat.begin(save, rules, level, seed, player))


def join(link: str, name: str) -> None:
    _run(save_for(Link.parse(link), name), RemoteSeat)


def resume() -> None:
    saves = Save.unfinished()
    if not saves:
        raise Refusal("no-game", t("There is no game to resume. Start one with: battleship play"))
    _run(saves[0], RemoteSeat if "base" in saves[0].read() else LocalSeat)


def _run(save: Save, sit: Callable[[Save], Seat]) -> None:
    try:
        seat, prompt = sit(save), Prompt()
        if seat.draft():
            show_rules(seat.rules)
            if seat.clock:
                say(
                    tn(
                        "There is a clock: {count} second a move, or you lose.",
                        "There is a clock: {count} seconds a move, or you lose.",
                        seat.clock,
                    ),
                    "bold",
                )
            if seat.player is not None:
                first, second = t("You are the first player."), t("You are the second player.")
                say(second if seat.player else first, "bold")
            Deployment(seat, prompt).run()
        Conversation(seat, prompt).await_other_fleet()
        Battle(seat, prompt).run()
        path = save.finish(seat.record())
    except CalledOff as ending:
        save.discard()
        say(str(ending), "bold")
    except (EOFError, KeyboardInterrupt):
        say()
        say(t("The game is saved. To go on: battleship play --resume"))
    else:
        say(t("The enemy fleet matches its hash, and every report was true."))
        say_unbroken(t("Record: {path}", path=path))
