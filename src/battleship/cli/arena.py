"""`battleship arena`."""

from typing import Annotated

import typer

from battleship.cli.lab import INTERRUPTED, Json, Seed, Workers


def arena(
    players: Annotated[
        list[str], typer.Argument(help="Two or more: levels, or bots as module:Class.")
    ],
    rules: Annotated[
        str | None, typer.Option(help="A preset or a rule file. [default: tactical]")
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="Games between each two players.")] = 100,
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
    if not commands.arena(players, rules or DEFAULT_PRESET, games, seed, runner, json):
        raise typer.Exit(INTERRUPTED)
