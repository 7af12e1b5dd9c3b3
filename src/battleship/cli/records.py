"""`battleship replay` and `battleship verify`."""

from typing import Annotated

import typer

_File = Annotated[str, typer.Argument(help="A game record.")]


def replay(
    file: _File,
    step: Annotated[
        bool, typer.Option("--step", help="Show the boards after each action.")
    ] = False,
) -> None:
    """Show a game record."""
    from battleship.game import Record
    from battleship.terminal import replay as terminal

    terminal.replay(Record.load(file), step=step)


def verify(
    file: _File,
    hashes: Annotated[
        list[str] | None,
        typer.Option(
            "--hash", metavar="HASH", help="A fleet's hash, as it was shown before the first move."
        ),
    ] = None,
) -> None:
    """Check a record's fleet hashes and every report in it."""
    from battleship.game import Record
    from battleship.terminal import replay as terminal

    terminal.verify(Record.load(file), hashes or [])
