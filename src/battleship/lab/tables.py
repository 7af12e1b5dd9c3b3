"""The lab's and the arena's figures for a terminal. Names go in as `Text`, never as markup."""

from collections.abc import Iterator, Sequence
from math import ceil

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from battleship.lab.arena import Standing
from battleship.lab.findings import comparisons, findings, reading_notes, scope
from battleship.lab.stats import Figure, shared_bins
from battleship.lab.study import Study, side_by_side
from battleship.phrases import counted

_LABELS, _COLUMN = 26, 18


def lab_so_far(studies: Sequence[Study]) -> Table:
    """The main figures, short enough to redraw while the games go on."""
    table = _table("Rules", "Games", "Turns", "First wins", "Skill", "Comebacks")
    for study in studies:
        keys = "turns", "first_player_wins", "stronger_wins", "comebacks"
        cells = [_cell(study.figure(key)) for key in keys]
        table.add_row(Text(study.label), f"{study.mirror.games:,}", *cells)
    return table


def lab_results(studies: Sequence[Study], width: int) -> Group:
    notes = reading_notes(studies[0].settings.seed)
    parts: list[RenderableType] = [Text(f"{scope(studies)}\n{notes}\n")]
    abreast = max(1, (width - _LABELS) // _COLUMN)
    for start in range(0, len(studies), abreast):
        parts += [_figures(studies[start : start + abreast]), ""]
    parts += [_lengths(studies), ""]
    for study in studies:
        parts += [Text(study.label, "bold"), _list([*findings(study), *_faults(study)]), ""]
    if compared := comparisons(studies):
        parts += [Text("Side by side", "bold"), _list(compared), ""]
    return Group(*parts[:-1])


def arena_so_far(standings: Sequence[Standing]) -> Table:
    table = _table("Player", "Games in all", "Wins", "Turns to win", "Forfeits")
    for each in standings:
        figures = _cell(each.win_rate), _cell(each.turns.mean())
        table.add_row(Text(each.player), f"{each.games:,}", *figures, f"{each.forfeits:,}")
    return table


def arena_results(standings: Sequence[Standing], heading: str, seed: int) -> Group:
    lead = Text(f"{heading}\n{reading_notes(seed)}\n")
    parts: list[RenderableType] = [lead, arena_so_far(standings)]
    if len(standings) > 2:
        pairs = _table("Player", "Against", "Wins")
        for place, one in enumerate(standings):
            for other in standings[place + 1 :]:
                pairs.add_row(
                    Text(one.player), Text(other.player), _cell(one.against[other.player])
                )
        parts += ["", pairs]
    for each in standings:
        if lines := [f"{counted(n, 'game')}: {why}" for n, why in each.reasons.values()]:
            parts += ["", Text(f"{each.player} forfeited", "bold"), _list(lines)]
    return Group(*parts)


def _figures(studies: Sequence[Study]) -> Table:
    table = _table("", *(study.label for study in studies))
    for topic, rows in side_by_side(studies).items():
        table.add_row(Text(topic, "bold"))
        for label, figures in rows.items():
            table.add_row(Text(f"  {label}"), *map(_cell, figures))
    return table


def _lengths(studies: Sequence[Study]) -> Table:
    bins = shared_bins((study.mirror.turns for study in studies), most=40)
    table = _table("Game lengths", f"{bins.start} to {bins[-1] + bins.step - 1} turns")
    for study in studies:
        binned = study.mirror.turns.binned(bins)
        heights = [ceil(games * 8 / max(1, *binned)) for games in binned]
        table.add_row(Text(study.label), "".join(" ▁▂▃▄▅▆▇█"[height] for height in heights))
    return table


def _faults(study: Study) -> Iterator[str]:
    for trial in study.trials:
        for like in trial.forfeits.values():
            yield f"The computer forfeited {counted(like.count, 'game')}: it {like.reason}"


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    return table


def _list(lines: Sequence[str]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column()
    grid.add_column(overflow="fold")
    for line in lines:
        grid.add_row("-", Text(line))
    return grid


def _cell(figure: Figure | None) -> Text:
    if figure is None or not figure.games:
        return Text(str(figure or ""))
    return Text.assemble(figure.value, (f" ({figure.interval})", "dim"))
