"""SVG charts. Across they are laid out in percentages, so that text keeps its size on a phone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from battleship.lab.report.markup import Tag, tag
from battleship.lab.stats.intervals import Figure, Sample
from battleship.text import Language, Text, Words, listed, number, render, t, tn

_INKS = 6
_ROW = 44
_LONGEST_LABEL = 26
_PLOT = 90


class Bar(NamedTuple):
    label: Words
    figure: Figure
    series: int = 0

    @property
    def words(self) -> Text:
        return t("{label}: {figure}", label=self.label, figure=self.figure)


@dataclass(frozen=True)
class _Shortened(Text):
    """To leave room for the figure beside it. Its end may be what tells it from the others."""

    label: Words

    def render(self, language: Language) -> str:
        label = render(self.label, language)
        if cell_len(label) <= _LONGEST_LABEL:
            return label
        end = f"…{label[-4:]}"
        return set_cell_size(label, _LONGEST_LABEL - cell_len(end)) + end


def ink(series: int) -> str:
    """The class that gives a rule set its colour."""
    return f"lab-ink{series % _INKS}"


def full_scale(figures: Iterable[Figure]) -> float:
    """What the whole width of a chart stands for, so that it holds all of these."""
    return max((1 if each.rate else 1.15 * each.mean for each in figures), default=0) or 1


def bars(rows: Sequence[Bar], top: float = 1, *, even: bool = False) -> Tag:
    """A bar for each figure, with its interval as a whisker. `even` marks the 50% line."""
    groups = [_bar(row, place * _ROW, top, even) for place, row in enumerate(rows)]
    return _chart(groups, len(rows) * _ROW, listed((row.words for row in rows), ";"))


def histogram(turns: Sample, bins: range, series: int) -> Tag:
    """How many games took each number of turns."""
    binned, parts = turns.binned(bins), []
    for column, (least, games) in enumerate(zip(bins, binned, strict=True)):
        if games:
            span = t("{least} to {most} turns", least=least, most=least + bins.step - 1)
            title = tn(
                "{span}: {count} game",
                "{span}: {count} games",
                games,
                span=span,
                count=number(games),
            )
            height = max(1, round(_PLOT * games / max(binned)))
            x, width = _share(column + 0.06, len(bins)), _share(0.88, len(bins))
            box = {"x": x, "y": _PLOT - height, "width": width, "height": height}
            parts.append(tag("rect", tag("title", title), class_="lab-bar", **box))
    parts.append(tag("line", class_="lab-axis", x1=0, x2="100%", y1=_PLOT, y2=_PLOT))
    for column in range(0, len(bins), -(-len(bins) // 6)):
        x, anchor = _share(column, len(bins)), "middle" if column else "start"
        parts.append(tag("line", class_="lab-axis", x1=x, x2=x, y1=_PLOT, y2=_PLOT + 5))
        parts.append(
            tag("text", str(bins[column]), class_="lab-soft", x=x, y=_PLOT + 19, text_anchor=anchor)
        )
    seen = turns.counts or [0]
    said = t("Games took from {least} to {most} turns.", least=min(seen), most=max(seen))
    return _chart([tag("g", *parts, class_=ink(series))], _PLOT + 24, said)


def _bar(row: Bar, y: int, top: float, even: bool) -> Tag:
    figure, label = row.figure, _Shortened(row.label)
    value = figure.value, " ", tag("tspan", figure.interval, class_="lab-soft")
    parts = [
        tag("title", row.words),
        tag("text", label, x=0, y=y + 15),
        tag("text", *value, class_="lab-value", x="100%", y=y + 15, text_anchor="end"),
        tag("rect", class_="lab-track", width="100%", y=y + 22, height=12, rx=3),
    ]
    if figure.games:
        mean, low, high = (_share(x, top) for x in (figure.mean, figure.low, figure.high))
        parts.append(tag("rect", class_="lab-bar", width=mean, y=y + 22, height=12, rx=3))
        parts.append(tag("line", class_="lab-whisker", x1=low, x2=high, y1=y + 28, y2=y + 28))
        for end in (low, high):
            parts.append(tag("line", class_="lab-whisker", x1=end, x2=end, y1=y + 24, y2=y + 32))
    if even:
        parts.append(tag("line", class_="lab-even", x1="50%", x2="50%", y1=y + 19, y2=y + 38))
    return tag("g", *parts, class_=ink(row.series))


def _chart(parts: Sequence[Tag], height: int, said: Text) -> Tag:
    return tag(
        "svg", *parts, class_="lab-chart", width="100%", height=height, role="img", aria_label=said
    )


def _share(part: float, whole: float) -> str:
    return f"{min(100, 100 * part / whole):.4g}%"
