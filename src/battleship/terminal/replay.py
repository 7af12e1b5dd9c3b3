"""Showing a record, and saying what checking it has proved."""

from collections.abc import Sequence

from battleship.game import Game, Record, View
from battleship.game.narrate import verdict
from battleship.game.record import PLAYERS
from battleship.phrases import counted, quote
from battleship.terminal import screen
from battleship.terminal.output import say, say_unbroken
from battleship.terminal.prompt import Prompt
from battleship.text.refusal import Refusal


def replay(record: Record, *, step: bool) -> None:
    game, names = record.game, _names(record)
    say(f"{game.rules.name}: {names[0]} against {names[1]}", "bold")
    if step:
        _step_through(game, names)
    else:
        screen.show_log(game.view(None), names)
        screen.show_boards(_open(game), names)
    say(_outcome(record), "bold")
    _warn(record)


def verify(record: Record, shown: Sequence[str]) -> None:
    """Loading a record has checked it; `shown` are the hashes seen before the first move."""
    for digest in shown:
        if not digest.strip() or digest.strip().lower() not in record.hashes:
            message = f"Neither fleet in this record has the hash {quote(digest, 64)}."
            raise Refusal("bad-record", message)
    say(f"Every report is true: {counted(len(record.game.reports), 'action')} replayed.")
    for name, digest in zip(_names(record), record.hashes, strict=True):
        if digest:
            say(f"{name}: the fleet and its salt give the hash")
            say_unbroken(digest)
        else:
            say(f"{name}: the fleet has no salt, so nothing shows that it never moved.")
    if shown:
        say(f"The record matches the {'hash' if len(shown) == 1 else 'hashes'} that you gave.")
    elif any(record.hashes):
        say("If you were shown that hash before the first move, no ship moved.")
    say(_outcome(record))
    _warn(record)


def _warn(record: Record) -> None:
    for warning in record.warnings:
        say(str(warning), "yellow")


def _step_through(finished: Game, names: tuple[str, str]) -> None:
    game, prompt = Game(finished.rules, *finished.fleets), Prompt()
    for number, report in enumerate(finished.reports):
        game.replay(str(report.action), report.player)
        screen.show_boards(_open(game), names)
        screen.show_log(game.view(None), names, number)
        try:
            if not game.over and prompt.read("Enter goes on; quit stops> ", ["quit"]):
                return
        except EOFError:
            return


def _open(game: Game) -> View:
    """A watcher's view, with the fleets that the record gives away in any case."""
    view = game.view(None)
    view.fleets = game.fleets
    return view


def _names(record: Record) -> tuple[str, str]:
    first, second = (
        name or f"{player.capitalize()} player"
        for name, player in zip(record.names, PLAYERS, strict=True)
    )
    return first, second


def _outcome(record: Record) -> str:
    view = record.game.view(None)
    return verdict(view, _names(record)) if view.over else "The game is unfinished."
