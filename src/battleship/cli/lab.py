"""`battleship lab`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from battleship.cli.usage import Misuse
from battleship.text import t

INTERRUPTED = 130
Seed = Annotated[int, typer.Option(help="Decides the luck: the same seed, the same games.")]
Workers = Annotated[
    int | None, typer.Option(min=1, max=1024, help="Processes to use. [default: one a core]")
]
Json = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the figures as JSON.")]


def lab(
    rules: Annotated[list[str], typer.Argument(help="Presets or rule files, to compare.")],
    games: Annotated[int, typer.Option(min=1, help="Games of each rule set.")] = 200,
    seed: Seed = 1,
    level: Annotated[
        str, typer.Option(help="beginner, easy, medium, tough, hard or expert.")
    ] = "hard",
    worth: Annotated[
        bool, typer.Option("--worth", help="Also deny one player each ability in turn.")
    ] = False,
    fleets: Annotated[
        bool, typer.Option("--fleets", help="Also find which fleet designs last longest.")
    ] = False,
    design: Annotated[
        list[str] | None,
        typer.Option(metavar="LENGTHS", help="As --fleets, for this design: 5,3,1,1. Repeatable."),
    ] = None,
    json: Json = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write them as CSV.")] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a page with charts and findings.")
    ] = None,
    workers: Workers = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
) -> None:
    """Measure how rule sets play, computer against computer."""
    if scheduler is not None and workers:
        raise Misuse(t("A cluster has its own workers. Leave out --workers."))
    navies = [_lengths(text) for text in design or ()]
    from battleship.computer import Computer
    from battleship.lab import commands
    from battleship.lab.run.cluster import Cluster
    from battleship.lab.run.pool import Pool
    from battleship.lab.stats.study import Settings

    settings = Settings(games, seed, Computer(level).level, worth, fleets or bool(navies), navies)
    runner = Pool(workers) if scheduler is None else Cluster(scheduler)
    if not commands.lab(rules, settings, runner, json=json, csv=csv, html=report):
        raise typer.Exit(INTERRUPTED)


def _lengths(text: str) -> list[int]:
    """As people list them, and as the report does: `5,3,1`, `[5, 3, 1]`, `5+3+1`."""
    lengths = re.findall(r"[^\s,;+()\[\]-]+", text)
    if not lengths or not all(each.isdecimal() and len(each) <= 2 for each in lengths):
        raise Misuse(t("--design takes the ships' lengths, as in 5,3,1,1."))
    return list(map(int, lengths))
