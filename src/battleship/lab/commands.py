"""What `battleship lab` and `battleship arena` do. Each returns whether it played every game."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from rich.console import RenderableType

from battleship.lab.report import files, page, terminal
from battleship.lab.report.progress import console, noting_interrupts, watch
from battleship.lab.run.schedule import Run, Runner
from battleship.lab.stats.arena import Arena
from battleship.lab.stats.gauntlet import Gauntlet, read_fleets
from battleship.lab.stats.study import Settings, studies
from battleship.rules import Rules
from battleship.stdio import chosen_language, warn
from battleship.text import t

_ARENA_GAMES = 100


def lab(
    sources: Sequence[str],
    settings: Settings,
    runner: Runner,
    *,
    json: Path | None,
    csv: Path | None,
    html: Path | None,
) -> bool:
    compared = studies([(source, _load(source)) for source in sources], settings)
    wanted: list[files.Output] = [
        (json, lambda: files.as_json([study.to_dict() for study in compared])),
        (csv, lambda: files.as_csv(compared)),
        (html, lambda: page.whole(compared, chosen_language())),
    ]
    files.check(wanted, sources)
    return _conduct(
        Run([trial for study in compared for trial in study.trials]),
        runner,
        lambda: terminal.lab_so_far(compared),
        lambda: terminal.lab_results(compared, console().width),
        wanted,
    )


def arena(
    players: Sequence[str],
    source: str,
    games: int | None,
    seed: int,
    runner: Runner,
    *,
    match: int,
    fleets: Path | None,
    records: Path | None,
    json: Path | None,
) -> bool:
    rules = _load(source)
    field: Arena | Gauntlet
    if fleets:
        field = Gauntlet(players, rules, read_fleets(fleets, rules, games), seed)
        so_far = partial(terminal.gauntlet_so_far, field)
        results = partial(terminal.gauntlet_results, field)
    else:
        field = Arena(players, rules, games or _ARENA_GAMES, seed)
        so_far = partial(terminal.arena_so_far, field)
        results = partial(terminal.arena_results, field)
    wanted = [(json, lambda: files.as_json([each.to_dict() for each in field.standings()]))]
    trials = list(field.trials)
    for trial, names in field.trials.items():
        trial.match, trial.names = match, names if records else None
    run = Run(trials, files.Records(records, trials).keep if records else None)
    files.check(wanted, [source, str(fleets or "")])
    return _conduct(run, runner, so_far, results, wanted)


def _load(source: str) -> Rules:
    rules = Rules.load(source)
    for warning in rules.warnings:
        warn(t("{source}: Warning: {problem}", source=source, problem=warning.words))
    return rules


def _conduct(
    run: Run,
    runner: Runner,
    so_far: Callable[[], RenderableType],
    results: Callable[[], RenderableType],
    wanted: Sequence[files.Output],
) -> bool:
    with noting_interrupts() as interrupted:
        try:
            watch(run, runner, so_far, interrupted)
        finally:
            # However it ended, the games that were finished are reported.
            if 0 < run.done < run.total:
                warn(t("Stopped early. These are the games finished so far."))
            elif interrupted and not run.done:
                warn(t("Stopped before any game was finished."))
            try:
                files.write(wanted if run.done else [])
            finally:
                if run.done:
                    console().print(results())
    return run.done == run.total
