"""`battleship prune`."""

from typing import Annotated

import typer

from battleship.cli.serve import Database
from battleship.phrases import counted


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
    from battleship.server import prune as pruning

    found = pruning.prune(database, older_than, unfinished=unfinished, delete=yes)
    games = counted(found.games, "game")
    print(f"Deleted {games}." if yes else f"Would delete {games}. Add --yes to do it.")
    if found.unfinished:
        print(f"Left {counted(found.unfinished, 'unfinished game')}; --unfinished takes those too.")
