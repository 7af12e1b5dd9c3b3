"""`battleship arena`."""

from pathlib import Path
from typing import Annotated

import typer

from battleship.cli.lab import INTERRUPTED, Json, Seed, Workers


def arena(
    players: Annotated[
        list[str],
        typer.Argument(help="Levels, or bots as module:Class. One will do with --fleets."),
    ],
    rules: Annotated[
        str | None, typer.Option(help="A preset or a rule file. [default: tactical]")
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, help="Games between each two players. [default: 100; with --fleets, all of them]"
        ),
    ] = None,
    match: Annotated[
        int | None,
        typer.Option(min=2, help="Keep the players for this many games, and call their learn."),
    ] = None,
    fleets: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Score each player alone against these, one a line."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each game there as a record.")
    ] = None,
    seed: Seed = 1,
    move_seconds: Annotated[
        float, typer.Option(min=0, help="A bot that thinks for longer forfeits; 0 is no limit.")
    ] = 60,
    json: Json = None,
    workers: Workers = None,
) -> None:
    """Play bots and levels against each other, with the seats swapped."""
    from battleship.lab import commands
    from battleship.lab.run.pool import Pool
    from battleship.rules import DEFAULT_PRESET

    runner = Pool(workers, move_seconds=move_seconds)
    source = rules or DEFAULT_PRESET
    if not commands.arena(
        players,
        source,
        games,
        seed,
        runner,
        match=match or 1,
        fleets=fleets,
        records=records,
        json=json,
    ):
        raise typer.Exit(INTERRUPTED)
