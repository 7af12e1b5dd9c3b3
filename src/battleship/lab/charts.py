"""SVG charts. Across they are laid out in percentages, so that text keeps its size on a phone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from battleship.lab.markup import tag
from battleship.lab.stats import Figure, Sample
from battleship.phrases import counted

_INKS = 6
_ROW = 44
_LONGEST_LABEL = 26
_PLOT = 90


class Bar(NamedTuple):
    label: str
    figure: Figure
    series: int = 0


def ink(series: int) -> str:
    """The class that gives a rule set its colour."""
    return f"lab-ink{series % _INKS}"


def full_scale(figures: Iterable[Figure]) -> float:
    """What the whole width of a chart stands for, so that it holds all of these."""
    return max((1 if each.rate else 1.15 * each.mean for each in figures), default=0) or 1


def bars(rows: Sequence[Bar], top: float = 1, *, even: bool = False) -> Element:
    """A bar for each figure, with its interval as a whisker. `even` marks the 50% line."""
    groups = [_bar(row, place * _ROW, top, even) for place, row in enumerate(rows)]
    said = "; ".join(f"{row.label}: {row.figure}" for row in rows)
    return _chart(groups, len(rows) * _ROW, said)


def histogram(turns: Sample, bins: range, series: int) -> Element:
    """How many games took each number of turns."""
    binned, parts = turns.binned(bins), []
    for column, (least, games) in enumerate(zip(bins, binned, strict=True)):
        if games:
            height = max(1, round(_PLOT * games / max(binned)))
            title = tag(
                "title", f"{least} to {least + bins.step - 1} turns: {counted(games, 'game')}"
            )
            x, width = _share(column + 0.06, len(bins)), _share(0.88, len(bins))
            parts.append(
                tag(
                    "rect",
                    title,
                    class_="lab-bar",
                    x=x,
                    y=_PLOT - height,
                    width=width,
                    height=height,
                )
            )
    parts.append(tag("line", class_="lab-axis", x1=0, x2="100%", y1=_PLOT, y2=_PLOT))
    for column in range(0, len(bins), -(-len(bins) // 6)):
        x, anchor = _share(column, len(bins)), "middle" if column else "start"
        parts.append(tag("line", class_="lab-axis", x1=x, x2=x, y1=_PLOT, y2=_PLOT + 5))
        parts.append(
            tag("text", str(bins[column]), class_="lab-soft", x=x, y=_PLOT + 19, text_anchor=anchor)
        )
    seen = turns.counts or [0]
    said = f"Games took from {min(seen)} to {max(seen)} turns."
    return _chart([tag("g", *parts, class_=ink(series))], _PLOT + 24, said)


def _bar(row: Bar, y: int, top: float, even: bool) -> Element:
    figure, label = row.figure, row.label
    if len(label) > _LONGEST_LABEL:
        label = f"{label[: _LONGEST_LABEL - 5]}…{label[-4:]}"
    value = tag("text", figure.value, class_="lab-value", x="100%", y=y + 15, text_anchor="end")
    parts = [
        tag("title", f"{row.label}: {figure}"),
        tag("text", label, x=0, y=y + 15),
        value,
        tag("rect", class_="lab-track", width="100%", y=y + 22, height=12, rx=3),
    ]
    if figure.games:
        value.append(tag("tspan", f" ({figure.interval})", class_="lab-soft"))
        mean, low, high = (_share(x, top) for x in figure[:3])
        parts.append(tag("rect", class_="lab-bar", width=mean, y=y + 22, height=12, rx=3))
        parts.append(tag("line", class_="lab-whisker", x1=low, x2=high, y1=y + 28, y2=y + 28))
        for end in (low, high):
            parts.append(tag("line", class_="lab-whisker", x1=end, x2=end, y1=y + 24, y2=y + 32))
    if even:
        parts.append(tag("line", class_="lab-even", x1="50%", x2="50%", y1=y + 19, y2=y + 38))
    return tag("g", *parts, class_=ink(row.series))


def _chart(parts: Sequence[Element], height: int, said: str) -> Element:
    return tag(
        "svg", *parts, class_="lab-chart", width="100%", height=height, role="img", aria_label=said
    )


def _share(part: float, whole: float) -> str:
    return f"{min(100, 100 * part / whole):.4g}%"
