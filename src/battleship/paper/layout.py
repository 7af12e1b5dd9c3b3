"""Ways to set parts of a sheet beside one another."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Table

from battleship.paper.typefaces import REGULAR

Cell: TypeAlias = Flowable | Sequence[Flowable] | str

GAP = 7 * mm
"""Between the two columns of a page."""
_ABOVE = 2.5 * mm


class Flow(Flowable):
    """Parts set in lines and wrapped like words."""

    def __init__(self, parts: Iterable[Flowable], space: float = 1.3 * mm) -> None:
        super().__init__()
        self.parts, self.space = list(parts), space
        self._corners: list[tuple[float, float]] = []

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self._corners, x, top, bottom = [], 0.0, 0.0, 0.0
        for part in self.parts:
            across, down = part.wrap(width, height)
            if x and x + across > width:
                x, top = 0, bottom + 1.3 * mm
            self._corners.append((x, top + down))
            x, bottom = x + across + self.space, max(bottom, top + down)
        self.width, self.height = width, bottom
        return self.width, self.height

    def draw(self) -> None:
        for part, (x, drop) in zip(self.parts, self._corners, strict=True):
            part.drawOn(self.canv, x, self.height - drop)


def half(width: float) -> float:
    return (width - GAP) / 2


def columns(left: Cell, right: Cell, width: float) -> Table:
    return table([[left, "", right]], [half(width), GAP, half(width)], ("TOPPADDING", _ABOVE))


def balanced(parts: list[Flowable], width: float, height: float) -> Iterator[Table]:
    """Parts in two columns of about equal length, on as many pages of that height as they take."""
    while parts:
        heights = [height_of(part, half(width)) + part.getSpaceAfter() for part in parts]
        for count in range(len(parts), 0, -1):
            tallest, split = min(
                (max(sum(heights[:at]), sum(heights[at:count])), at) for at in range(1, count + 1)
            )
            if tallest < height - _ABOVE:
                break
        yield columns(parts[:split], parts[split:count], width)
        parts = parts[count:]


def block(parts: Sequence[Flowable], width: float) -> Table:
    """Parts that stay together on one page."""
    return table([[parts]], [width], ("TOPPADDING", _ABOVE))


def height_of(part: Flowable, width: float) -> float:
    return part.wrap(width, float("inf"))[1]


def table(rows: Sequence[list[Cell]], widths: list[float], *styles: tuple[Any, ...]) -> Table:
    """A table with no padding, and with `styles` applied to every cell."""
    bare = [(f"{side}PADDING", 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    every = [("FONTNAME", REGULAR), ("VALIGN", "TOP"), *bare, *styles]
    commands: list[Any] = [(name, (0, 0), (-1, -1), *values) for name, *values in every]
    return Table(rows, widths, style=commands, hAlign="LEFT")
