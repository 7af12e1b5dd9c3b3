"""One player's sheet, laid out on as few pages as will do."""

from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate
from threading import Lock

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Spacer

from battleship.paper.drawings import GUTTER, Grid, Log
from battleship.paper.instructions import instructions
from battleship.paper.layout import block, columns, half, height_of, table
from battleship.paper.lettering import CLAUSE, HEADING, LONG_TITLE, NOTE, ROOMY_CLAUSE, TITLE, text
from battleship.paper.tallies import BLANK, arsenal, enemy_fleet, own_fleet
from battleship.rules import Rules
from battleship.text import Text, Words, did_you_mean, listed, quote, sentences, t
from battleship.text.refusal import Refusal

_PAPERS = {"a4": A4, "letter": LETTER}
_MARGIN = 11 * mm
_SMALLEST_SQUARE, _LARGEST_SQUARE = 5.5 * mm, 10 * mm
_GRIDS = t("Enemy waters"), t("Your waters")
# ReportLab keeps each font's subset in the font itself, which all threads share.
_PRESS = Lock()


def sheet(rules: Rules, paper: str = "a4") -> bytes:
    """One player's sheet as a PDF, on `a4` or `letter` paper."""
    size = _PAPERS.get(paper.strip().lower())
    if size is None:
        wrong = t("The paper is a4 or letter, not {paper}.", paper=quote(paper))
        raise Refusal("bad-paper", sentences(wrong, did_you_mean(paper.lower(), _PAPERS)))
    width, height = (side - 2 * _MARGIN for side in size)
    pdf = BytesIO()
    document = BaseDocTemplate(
        pdf,
        pagesize=size,
        pageTemplates=[PageTemplate(frames=[Frame(_MARGIN, _MARGIN, width, height, 0, 0, 0, 0)])],
        title=rules.name,
        author="",
        subject="",
        creator="Tactical Battleship",
        invariant=True,
    )
    with _PRESS:
        document.build(_story(rules, width, height))
    return pdf.getvalue()


def _story(rules: Rules, width: float, height: float) -> list[Flowable]:
    story, uses, brief = _heading(rules, width), arsenal(rules, width), _brief(rules, width, CLAUSE)
    logged = _logged(rules)
    rest = _height([*uses, brief], width)
    least, wanted = (rest + Log.LEAST, rest + Log.ROOM) if logged else (rest, rest)
    story += [*_waters(rules, width, height - _height(story, width), least, wanted), *uses]
    if logged:
        titles = t("Your {scans}", scans=logged), t("The enemy's {scans}", scans=logged)
        log = Log(titles, half(width), spare=height_of(brief, width) + 1)
        return [*story, Spacer(0, 1 * mm), log, brief]
    roomy = [*story, Spacer(0, 3 * mm), _brief(rules, width, ROOMY_CLAUSE)]
    return roomy if _height(roomy, width) < height else [*story, brief]


def _logged(rules: Rules) -> Text | None:
    """What the log is for, in words short enough for its heading; None if it needs none."""
    names = [scan.name for scan in rules.scans]
    scans: list[Words] = [t("scans")] if len(names) > 1 or len("".join(names)) > 8 else [*names]
    kinds = scans + [t("Intel")] * bool(rules.intel)
    return listed(kinds) if kinds else None


def _height(parts: list[Flowable], width: float) -> float:
    return sum(height_of(part, width) for part in parts)


def _heading(rules: Rules, width: float) -> list[Flowable]:
    players = text(t("You {blank}  Enemy {blank}", blank=BLANK * 2), NOTE)
    room = width - 80 * mm
    title = text(rules.name, TITLE)
    if height_of(title, room) > TITLE.leading:
        title = text(rules.name, LONG_TITLE)
    top = table([[title, players]], [room, width - room], ("VALIGN", "BOTTOM"))
    return [top, Spacer(0, 0.8 * mm), text(rules.description, NOTE)]


def _waters(
    rules: Rules, width: float, height: float, least: float, wanted: float
) -> Iterator[Flowable]:
    """Each grid over its fleet: side by side, or in turn where half the page is too narrow.

    The squares shrink to leave `wanted` for the rest of the sheet, if they can leave it `least`.
    """
    board = rules.board
    for column in (half(width), width):
        fleets = enemy_fleet(rules, column), own_fleet(rules.fleet, column)
        below = max(height_of(block(fleet, column), column) for fleet in fleets)
        if (column - GUTTER) / board.width >= _SMALLEST_SQUARE and below < height:
            break
    abreast = column < width
    upright = (height - below - GUTTER - 8 * mm) / board.height
    if abreast and upright - least / board.height >= _SMALLEST_SQUARE:
        upright -= wanted / board.height
    square = min((column - GUTTER) / board.width, max(upright, _SMALLEST_SQUARE), _LARGEST_SQUARE)
    grids = [[text(name, HEADING), Grid(board, square)] for name in _GRIDS]
    if abreast:
        yield columns(grids[0], grids[1], width)
        yield columns(*fleets, width)
    else:
        for grid, fleet in zip(grids, fleets, strict=True):
            yield from (block(grid, width), block(fleet, width))


def _brief(rules: Rules, width: float, style: ParagraphStyle) -> Flowable:
    """The rules in two columns of about equal length."""
    clauses = [
        text(words, style, lead=t("{topic}.", topic=topic)) for topic, words in instructions(rules)
    ]
    parts = [text(t("The rules"), HEADING), *clauses]
    ends = list(accumulate(height_of(part, half(width)) for part in parts))
    split = 1 + min(range(len(ends)), key=lambda last: abs(2 * ends[last] - ends[-1]))
    return columns(parts[:split], parts[split:], width)
