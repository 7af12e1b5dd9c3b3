"""`battleship prune`."""

from typing import Annotated

import typer

from battleship.cli.serve import Database
from battleship.stdio import in_words
from battleship.text import tn


def prune(
    older_than: Annotated[
        int,
        typer.Option(min=0, max=36500, metavar="DAYS", help="Days since anything happened in it."),
    ],
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Take games that are not over, too.")
    ] = False,
    yes: Annotated[
        bool, typer.Option("--yes", help="Delete them. Without it, only count.")
    ] = False,
    database: Database = None,
) -> None:
    """Delete old finished games from the server's database."""
    from battleship.server.hosting import prune as pruning

    found = pruning.prune(database, older_than, unfinished=unfinished, delete=yes)
    deleted = tn("Deleted {count} game.", "Deleted {count} games.", found.games)
    counted = tn(
        "Would delete {count} game. Add --yes to do it.",
        "Would delete {count} games. Add --yes to do it.",
        found.games,
    )
    left = tn(
        "Left {count} unfinished game; --unfinished takes those too.",
        "Left {count} unfinished games; --unfinished takes those too.",
        found.unfinished,
    )
    print(in_words(deleted if yes else counted))
    if found.unfinished:
        print(in_words(left))
