"""The parts of a sheet that are drawn and not written."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from reportlab.lib.colors import Color, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from battleship.board import Board, Shape
from battleship.board.squares import column_name, column_of, each, row_of
from battleship.paper.lettering import COLUMN, FAINT, HEADING, INK, RULED, in_words, text
from battleship.paper.typefaces import BOLD, REGULAR
from battleship.text import Words, lettered, named, t

GUTTER = 5 * mm
"""The room for a grid's letters and numbers."""


@dataclass(frozen=True)
class Pen:
    """How one weapon is drawn. Its dashes and letter tell it apart where colour cannot."""

    colour: Color = INK
    dashes: tuple[float, ...] = ()
    letter: str = ""
    weight: float = 0.6

    def take_up(self, canvas: Canvas) -> None:
        canvas.setStrokeColor(self.colour)
        canvas.setLineWidth(self.weight)
        canvas.setDash(list(self.dashes))

    def tint(self, strength: float) -> Color:
        return Color(*(1 - strength * (1 - part) for part in self.colour.rgb()))


PLAIN = Pen()
RULER = Pen(RULED, weight=0.4)


class Grid(Flowable):
    """A board with its coordinates."""

    def __init__(self, board: Board, square: float) -> None:
        super().__init__()
        self.board, self.square = board, square
        self.width = GUTTER + board.width * square
        self.height = GUTTER + board.height * square

    def draw(self) -> None:
        canvas, square = self.canv, self.square
        xs = [GUTTER + column * square for column in range(self.board.width + 1)]
        ys = [row * square for row in range(self.board.height, -1, -1)]
        for land in each(self.board.land):
            self._land(xs[column_of(land)], ys[row_of(land) + 1])
        RULER.take_up(canvas)
        canvas.grid(xs, ys)
        Pen(weight=1.1).take_up(canvas)
        canvas.rect(GUTTER, 0, xs[-1] - GUTTER, ys[0])
        canvas.setFont(BOLD, 8)
        canvas.setFillColor(INK)
        for column, x in enumerate(xs[:-1]):
            letter = in_words(lettered(column_name(column)))
            canvas.drawCentredString(x + square / 2, ys[0] + 1.3 * mm, letter)
        for row, y in enumerate(ys[1:], 1):
            canvas.drawRightString(GUTTER - 1.2 * mm, y + square / 2 - 1 * mm, str(row))

    def _land(self, left: float, bottom: float) -> None:
        """Shaded and hatched, so that it shows however faintly the printer shades."""
        canvas, side = self.canv, self.square
        canvas.setFillColor(PLAIN.tint(0.22))
        canvas.rect(left, bottom, side, side, stroke=0, fill=1)
        Pen(FAINT, weight=0.4).take_up(canvas)
        for step in (side / 3, 2 * side / 3, side):
            canvas.line(left, bottom + side - step, left + step, bottom + side)
            canvas.line(left + side - step, bottom, left + side, bottom + step)


class Track(Flowable):
    """Numbered boxes to write in, in rows of a round number."""

    _ACROSS = 30

    def __init__(self, count: int) -> None:
        super().__init__()
        self.count, self.size = count, 0.0

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.size = width / self._ACROSS
        self.width, self.height = width, ceil(self.count / self._ACROSS) * self.size
        return self.width, self.height

    def draw(self) -> None:
        canvas, size = self.canv, self.size
        RULER.take_up(canvas)
        canvas.setFont(REGULAR, 4.8)
        canvas.setFillColor(INK)
        for index in range(self.count):
            row, column = divmod(index, self._ACROSS)
            left, top = column * size, self.height - row * size
            canvas.rect(left, top - size, size, size)
            canvas.drawString(left + 0.8, top - 4.6, str(index + 1))


class Boxes(Flowable):
    """A run of boxes to tick or write in, each showing the pen's letter if it has one."""

    def __init__(self, count: int, size: float, pen: Pen = PLAIN) -> None:
        super().__init__()
        self.count, self.size, self.pen = count, size, pen
        self.width, self.height = count * size, size

    def draw(self) -> None:
        canvas, size = self.canv, self.size
        self.pen.take_up(canvas)
        canvas.setFont(BOLD, 6.5)
        for box in range(self.count):
            canvas.setFillColor(self.pen.tint(0.1) if self.pen.letter else white)
            canvas.rect(box * size, 0, size, size, fill=1)
            canvas.setFillColor(self.pen.colour)
            canvas.drawCentredString((box + 0.5) * size, size / 2 - 2.3, self.pen.letter)


class Hull(Flowable):
    """A ship with a box for each of its squares, under its name if it has one."""

    _SIZE = 3.5 * mm

    def __init__(self, shape: Shape, name: str = "") -> None:
        super().__init__()
        self.shape, self.label, self.size = shape, text(named(name)), self._SIZE

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        shape = self.shape
        self.size = min(self._SIZE, width / shape.width, 6 * self._SIZE / shape.height)
        self.height = shape.height * self.size + self.label.wrap(width, height)[1]
        self.width = max([shape.width * self.size, *self.label.getActualLineWidths0()])
        return self.width, self.height

    def draw(self) -> None:
        canvas, shape, size = self.canv, self.shape, self.size
        self.label.drawOn(canvas, 0, shape.height * size + 0.3 * mm)
        RULER.take_up(canvas)
        if shape.height > 1:
            canvas.setFillColor(white)
            _draw_shape(canvas, shape, size, PLAIN)
            return
        canvas.lines([(box * size, 0, box * size, size) for box in range(1, shape.size)])
        PLAIN.take_up(canvas)
        canvas.roundRect(0, 0, shape.size * size, size, size / 2.2)


class Pattern(Flowable):
    """A weapon's or a scan's shape, outlined as it would be on the grid."""

    def __init__(self, shape: Shape, pen: Pen, width: float) -> None:
        super().__init__()
        self.shape, self.pen = shape, pen
        self.square = min(3 * mm, width / shape.width, 15 * mm / shape.height)
        self.width, self.height = shape.width * self.square, shape.height * self.square

    def draw(self) -> None:
        self.canv.setFillColor(self.pen.tint(0.2))
        Pen(white, weight=0.4).take_up(self.canv)
        _draw_shape(self.canv, self.shape, self.square, self.pen)


def _draw_shape(canvas: Canvas, shape: Shape, square: float, pen: Pen) -> None:
    """Its squares as the canvas is set to draw them, and its outline with the pen."""
    inside, outline = set(shape.offsets), []
    for column, row in shape.offsets:
        left, top = column * square, (shape.height - row) * square
        right, bottom = left + square, top - square
        canvas.rect(left, bottom, square, square, fill=1)
        sides = {
            (column - 1, row): (left, top, left, bottom),
            (column + 1, row): (right, top, right, bottom),
            (column, row - 1): (left, top, right, top),
            (column, row + 1): (left, bottom, right, bottom),
        }
        outline += [side for neighbour, side in sides.items() if neighbour not in inside]
    pen.take_up(canvas)
    canvas.lines(outline)


class Log(Flowable):
    """Two ruled columns that fill the page, but for `spare` at its foot."""

    _LINE = 5.2 * mm
    _ANSWER = 14 * mm
    _FEWEST, _MOST = 5, 30
    LEAST, ROOM = (_FEWEST + 1) * _LINE, 10 * _LINE
    """The heights of the shortest log, and of one long enough for most games."""

    def __init__(self, titles: Sequence[Words], column: float, spare: float) -> None:
        super().__init__()
        self.titles, self.column, self.spare = titles, column, spare
        self.lines = self._FEWEST

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        fitting = int((height - self.spare) // self._LINE) - 1
        self.lines = min(max(fitting, self._FEWEST), self._MOST)
        self.width, self.height = width, (self.lines + 1) * self._LINE
        return self.width, self.height

    def draw(self) -> None:
        canvas, top = self.canv, self.lines * self._LINE
        for title, left in zip(self.titles, (0, self.width - self.column), strict=True):
            right = left + self.column
            heading = text(title, HEADING, one_line=True)
            heading.wrap(self.column - self._ANSWER, self._LINE)
            heading.drawOn(canvas, left, top + 0.6 * mm)
            answer = text(t("Answer"), COLUMN, one_line=True)
            answer.wrap(self._ANSWER, self._LINE)
            answer.drawOn(canvas, right - self._ANSWER, top + 1.1 * mm)
            RULER.take_up(canvas)
            ys = [line * self._LINE for line in range(self.lines + 1)]
            canvas.grid([left, right - self._ANSWER, right], ys)
