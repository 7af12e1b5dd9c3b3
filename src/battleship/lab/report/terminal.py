"""The lab's and the arena's figures for a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import ceil

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column, Table

from battleship.lab.report.findings import comparisons, findings, reading_notes, scope
from battleship.lab.run.schedule import Forfeits
from battleship.lab.stats.arena import Arena
from battleship.lab.stats.gauntlet import Gauntlet
from battleship.lab.stats.intervals import Figure, shared_bins
from battleship.lab.stats.study import Study, side_by_side
from battleship.stdio import in_words
from battleship.stdio.prose import Prose
from battleship.text import Message, Words, number, of_rules, t, tn

_LABELS, _COLUMN = 26, 18


def plain(*words: Words, style: str = "") -> Prose:
    """In which a name can never be taken for markup."""
    return Prose("".join(map(in_words, words)), style)


def lab_so_far(studies: Sequence[Study]) -> Table:
    """The main figures, short enough to redraw while the games go on."""
    table = _table(t("Rules"), t("Games"), t("Turns"), t("First wins"), t("Skill"), t("Comebacks"))
    for study in studies:
        keys = "turns", "first_player_wins", "stronger_wins", "comebacks"
        cells = [_cell(study.figure(key)) for key in keys]
        table.add_row(plain(study.label), _count(study.mirror.games), *cells)
    return table


def lab_results(studies: Sequence[Study], width: int) -> Group:
    notes = reading_notes(studies[0].settings.seed)
    parts: list[RenderableType] = [plain(scope(studies), "\n", notes, "\n")]
    abreast = max(1, (width - _LABELS) // _COLUMN)
    for start in range(0, len(studies), abreast):
        parts += [_figures(studies[start : start + abreast]), ""]
    parts.append(_lengths(studies))
    for study in studies:
        faults = [like for trial in study.trials for like in trial.forfeits.values()]
        parts += [*_list(study.label, findings(study)), *_forfeited(t("The computer"), faults)]
    return Group(*parts, *_list(t("Side by side"), comparisons(studies)))


def arena_so_far(arena: Arena) -> Table:
    table = _table(t("Player"), t("Games in all"), t("Wins"), t("Turns to win"), t("Forfeits"))
    for each in arena.standings():
        figures = _cell(each.win_rate), _cell(each.turns.mean())
        table.add_row(plain(each.player), _count(each.games), *figures, _count(each.forfeited))
    return table


def arena_results(arena: Arena) -> Group:
    heading = tn(
        "{rules}: {count} game between each two players.",
        "{rules}: {count} games between each two players.",
        arena.games,
    )
    standings = arena.standings()
    parts: list[RenderableType] = [_lead(heading, arena), arena_so_far(arena)]
    if len(standings) > 2:
        pairs = _table(t("Player"), t("Against"), t("Wins"))
        for one, other in combinations(standings, 2):
            pairs.add_row(plain(one.player), plain(other.player), _cell(one.against[other.player]))
        parts += ["", pairs]
    for each in standings:
        parts += _forfeited(each.player, each.forfeits.values())
    return Group(*parts)


def gauntlet_so_far(gauntlet: Gauntlet) -> Table:
    table = _table(t("Player"), t("Fleets"), t("Beaten"), t("Turns"), t("Median"))
    for each in gauntlet.standings():
        turns = each.solo.turns
        figures = _cell(turns.mean()), _cell(turns.quantile(0.5))
        table.add_row(plain(each.player), _count(each.solo.games), _count(each.beaten), *figures)
    return table


def gauntlet_results(gauntlet: Gauntlet) -> Group:
    heading = tn(
        "{rules}: {count} fleet, with no return fire.",
        "{rules}: {count} fleets, with no return fire.",
        gauntlet.games,
    )
    scores = gauntlet.standings()
    faults = (part for s in scores for part in _forfeited(s.player, s.solo.forfeits.values()))
    return Group(_lead(heading, gauntlet), gauntlet_so_far(gauntlet), *faults)


def _lead(heading: Message, field: Arena | Gauntlet) -> Prose:
    played = heading.given(rules=of_rules(field.rules.name), count=number(field.games))
    return plain(played, "\n", reading_notes(field.seed), "\n")


def _figures(studies: Sequence[Study]) -> Table:
    table = _table("", *(study.label for study in studies))
    for topic, rows in side_by_side(studies).items():
        table.add_row(plain(topic.value, style="bold"))
        for label, figures in rows.items():
            table.add_row(plain("  ", label), *map(_cell, figures))
    return table


def _lengths(studies: Sequence[Study]) -> Table:
    bins = shared_bins((study.mirror.turns for study in studies), most=40)
    span = t("{least} to {most} turns", least=bins.start, most=bins[-1] + bins.step - 1)
    table = _table(t("Game lengths"), span)
    for study in studies:
        binned = study.mirror.turns.binned(bins)
        heights = [ceil(games * 8 / max(1, *binned)) for games in binned]
        table.add_row(plain(study.label), "".join(" ▁▂▃▄▅▆▇█"[height] for height in heights))
    return table


def _forfeited(player: Words, forfeits: Iterable[Forfeits]) -> Iterator[RenderableType]:
    lines = [
        tn("{count} game: {reason}", "{count} games: {reason}", like.count, reason=like.reason)
        for like in forfeits
    ]
    return _list(t("{player} forfeited", player=player), lines)


def _table(*headings: Words) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in headings:
        table.add_column(plain(heading), overflow="fold")
    return table


def _list(heading: Words, lines: Sequence[Words]) -> Iterator[RenderableType]:
    """Nothing, if there are no lines."""
    grid = Table.grid(Column(), Column(overflow="fold"), padding=(0, 1))
    for line in lines:
        grid.add_row("-", plain(line))
    if lines:
        yield from ("", plain(heading, style="bold"), grid)


def _count(games: int) -> Prose:
    return plain(number(games))


def _cell(figure: Figure | None) -> RenderableType:
    return plain(figure.value, " ") + plain(figure.interval, style="dim") if figure else ""
