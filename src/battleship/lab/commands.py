"""What `battleship lab` and `battleship arena` do. Each returns whether it played every game."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from rich.console import RenderableType

from battleship.lab import outputs, report, tables
from battleship.lab.arena import Arena
from battleship.lab.progress import console, noting_interrupts, watch
from battleship.lab.run import Run, Runner
from battleship.lab.study import Settings, studies
from battleship.phrases import counted
from battleship.rules import Rules


def lab(
    sources: Sequence[str],
    settings: Settings,
    runner: Runner,
    *,
    json: Path | None,
    csv: Path | None,
    html: Path | None,
) -> bool:
    compared = studies([(source, Rules.load(source)) for source in sources], settings)
    files: list[outputs.Output] = [
        (json, lambda: outputs.as_json([study.to_dict() for study in compared])),
        (csv, lambda: outputs.as_csv(compared)),
        (html, lambda: report.page(compared)),
    ]
    outputs.check(files, sources)
    return _conduct(
        Run([trial for study in compared for trial in study.trials]),
        runner,
        lambda: tables.lab_so_far(compared),
        lambda: tables.lab_results(compared, console().width),
        files,
    )


def arena(
    players: Sequence[str], source: str, games: int, seed: int, runner: Runner, json: Path | None
) -> bool:
    rules = Rules.load(source)
    field = Arena(players, rules, games, seed)
    files = [(json, lambda: outputs.as_json([each.to_dict() for each in field.standings()]))]
    outputs.check(files, [source])
    heading = f"{rules.name}: {counted(games, 'game')} between each two players."
    return _conduct(
        Run(list(field.duels.values())),
        runner,
        lambda: tables.arena_so_far(field.standings()),
        lambda: tables.arena_results(field.standings(), heading, seed),
        files,
    )


def _conduct(
    run: Run,
    runner: Runner,
    so_far: Callable[[], RenderableType],
    results: Callable[[], RenderableType],
    files: Sequence[outputs.Output],
) -> bool:
    with noting_interrupts() as interrupted:
        try:
            watch(run, runner, so_far, interrupted)
        finally:
            # However it ended, the games that were finished are reported.
            if 0 < run.done < run.total:
                print("Stopped early. These are the games finished so far.", file=sys.stderr)
            elif interrupted and not run.done:
                print("Stopped before any game was finished.", file=sys.stderr)
            try:
                outputs.write(files if run.done else [])
            finally:
                if run.done:
                    console().print(results())
    return run.done == run.total
