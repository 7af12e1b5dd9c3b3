"""Showing a record, and saying what checking it has proved."""

from collections.abc import Sequence

from battleship.game import Game, Record, View
from battleship.game.narrate import verdict
from battleship.match.seating import COMPUTER_NAME
from battleship.terminal import screen
from battleship.terminal.output import say, say_unbroken
from battleship.terminal.prompt import Prompt
from battleship.terminal.seat import COMPUTER, Names
from battleship.terminal.vocabulary import QUIT
from battleship.text import of_rules, quote, t, tn
from battleship.text.refusal import Refusal


def replay(record: Record, *, step: bool) -> None:
    game, names = record.game, _names(record)
    title = t("{rules}: {first} against {second}")
    say(title.given(rules=of_rules(game.rules.name), first=names[0], second=names[1]), "bold")
    if step:
        _step_through(game, names)
    else:
        screen.show_log(game.view(None), names)
        screen.show_boards(_open(game), names)
    _show_outcome(record, "bold")


def verify(record: Record, shown: Sequence[str]) -> None:
    """Loading a record has checked it; `shown` are the hashes seen before the first move."""
    for digest in shown:
        if not digest.strip() or digest.strip().lower() not in record.hashes:
            message = t("Neither fleet in this record has the hash {hash}.", hash=quote(digest, 64))
            raise Refusal("bad-record", message)
    say(
        tn(
            "Every report is true: {count} action replayed.",
            "Every report is true: {count} actions replayed.",
            len(record.game.reports),
        )
    )
    for name, digest in zip(_names(record), record.hashes, strict=True):
        if digest:
            say(t("{name}: the fleet and its salt give the hash", name=name))
            say_unbroken(digest)
        else:
            say(
                t("{name}: the fleet has no salt, so nothing shows that it never moved.", name=name)
            )
    if shown:
        say(
            tn(
                "The record matches the hash that you gave.",
                "The record matches the hashes that you gave.",
                len(shown),
            )
        )
    elif any(record.hashes):
        say(t("If you were shown that hash before the first move, no ship moved."))
    _show_outcome(record)


def _step_through(finished: Game, names: Names) -> None:
    game, prompt = Game(finished.rules, *finished.fleets), Prompt()
    for number, report in enumerate(finished.reports):
        game.replay(str(report.action), report.player)
        screen.show_boards(_open(game), names)
        screen.show_log(game.view(None), names, number)
        try:
            if not game.over and prompt.read(t("Enter goes on; {quit} stops", quit=QUIT), [QUIT]):
                return
        except EOFError:
            return


def _open(game: Game) -> View:
    """A watcher's view, with the fleets that the record gives away in any case."""
    view = game.view(None)
    view.fleets = game.fleets
    return view


def _names(record: Record) -> Names:
    first, second = (COMPUTER if name == COMPUTER_NAME else name for name in record.names)
    return first or t("First player"), second or t("Second player")


def _show_outcome(record: Record, style: str = "") -> None:
    view = record.game.view(None)
    say(verdict(view, _names(record)) if view.over else t("The game is unfinished."), style)
    for warning in record.warnings:
        say(warning, "yellow")
