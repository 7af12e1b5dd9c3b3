"""One player's sheet, laid out on as few pages as will do."""

from collections.abc import Iterator
from io import BytesIO
from threading import Lock

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate, Spacer

from battleship.mechanics import INTEL
from battleship.paper.arsenal import arsenal, tracks
from battleship.paper.drawings import GUTTER, Grid, Log
from battleship.paper.instructions import instructions
from battleship.paper.layout import balanced, block, columns, half, height_of, table
from battleship.paper.lettering import (
    CLAUSE,
    HEADING,
    LONG_TITLE,
    NOTE,
    ROOMY_CLAUSE,
    SMALL_CLAUSE,
    TITLE,
    in_words,
    text,
    typed_in,
    written_in,
)
from battleship.paper.tallies import BLANK, enemy_fleet, own_fleet
from battleship.paper.typefaces import REGULAR, how_to_install, left_to_viewer
from battleship.rules import Rules
from battleship.text import (
    ENGLISH,
    Language,
    Text,
    Words,
    did_you_mean,
    listed,
    named,
    of_rules,
    quote,
    sentences,
    t,
    tc,
)
from battleship.text.refusal import Refusal

_PAPERS = {"a4": A4, "letter": LETTER}
_MARGIN = 10 * mm
_HEAD = 20 * mm
_SMALLEST_SQUARE, _LARGEST_SQUARE = 5.5 * mm, 10 * mm
_TYPE_SIZES = ROOMY_CLAUSE, CLAUSE, SMALL_CLAUSE
_GRIDS = t("Enemy waters"), t("Your waters")
# ReportLab keeps each font's subset in the font itself, which all threads share.
_PRESS = Lock()


def sheet(rules: Rules, paper: str = "a4", language: Language = ENGLISH) -> bytes:
    """One player's sheet as a PDF, on `a4` or `letter` paper; under uneven rules, one for each."""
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
        title=of_rules(rules.name).render(language),
        lang=language.code,
        author="",
        subject="",
        creator="Tactical Battleship",
        invariant=True,
        initialFontName=REGULAR,
    )
    with _PRESS, written_in(language):
        story = _story(rules, 0, width, height)
        if not rules.even:
            story += [PageBreak(), *_story(rules, 1, width, height)]
        document.build(story)
    return pdf.getvalue()


def font_advice(rules: Rules, language: Language) -> Text | None:
    """What to install, if this sheet would have to rely on its viewer's fonts."""
    if not left_to_viewer(typed_in(rules) + _GRIDS[0].render(language)):
        return None
    lack = t(
        "This computer has no font for some of the sheet's characters that can go into a PDF, "
        "so they will print only from a viewer that has its own."
    )
    return sentences(lack, how_to_install())


def _story(rules: Rules, player: int, width: float, height: float) -> list[Flowable]:
    """The rules share the page in small type if they can, and otherwise follow it in large."""
    story = _heading(rules, player, width)
    counts = [*arsenal(rules, player, width), *tracks(rules, player, width)]
    roomy, *briefs = (_rules(rules, width, height, style) for style in _TYPE_SIZES)
    titles = _log_titles(rules)
    least, wanted = (Log.LEAST + 1.5 * mm, Log.ROOM) if titles else (0, 0)
    room = height - _height([*story, *counts], width)
    for foot in (*briefs, []):
        spare = _height(foot, width)
        waters = list(_waters(rules, player, width, height, room - spare - wanted))
        if (left := room - _height(waters, width)) > spare + least:
            break
    story += [*waters, *counts]
    if titles:
        return [*story, Spacer(0, 1 * mm), Log(titles, half(width), spare + 1), *(foot or roomy)]
    return [*story, *(foot if foot and left < _height(roomy, width) else roomy)]


def _log_titles(rules: Rules) -> tuple[Text, Text] | None:
    """What each column of the log is for, in words short enough; None if no log is needed."""
    abilities = (each for side in rules.sides for each in side.abilities.values())
    looks = dict.fromkeys(each.name for each in abilities if not each.effect.damages)
    names = [in_words(named(name)) for name in looks if name != INTEL]
    scans: list[Words] = [t("scans")] if len(names) > 1 or len("".join(names)) > 8 else [*names]
    logged = listed(scans + [t("Intel")] * (INTEL in looks))
    # Translators: over a log. {scans} is a list such as “recon and Intel”.
    titles = t("Your {scans}", scans=logged), t("The enemy's {scans}", scans=logged)
    return titles if looks else None


def _height(parts: list[Flowable], width: float) -> float:
    return sum(height_of(part, width) for part in parts)


def _heading(rules: Rules, player: int, width: float) -> list[Flowable]:
    players = text(t("You {blank}  Enemy {blank}", blank=BLANK * 2), NOTE, one_line=True)
    room = width - 80 * mm
    title = text(of_rules(rules.name), TITLE)
    if height_of(title, room) > TITLE.leading:
        title = text(of_rules(rules.name), LONG_TITLE)
    top = table([[title, players]], [room, width - room], ("VALIGN", "BOTTOM"))
    whose = t("The second player's sheet.") if player else t("The first player's sheet.")
    about = text(of_rules(rules.description), NOTE, lead="" if rules.even else whose)
    return [top, Spacer(0, 0.8 * mm), about]


def _waters(
    rules: Rules, player: int, width: float, height: float, room: float
) -> Iterator[Flowable]:
    """Each grid over its fleet: side by side, or in turn where half the page is too narrow.

    Side by side, the squares shrink towards taking no more than `room` in all.
    """
    board = rules.board
    for column in (half(width), width):
        fleets = enemy_fleet(rules, player, column), own_fleet(rules, player, column)
        below = max(height_of(block(fleet, column), column) for fleet in fleets)
        if (column - GUTTER) / board.width >= _SMALLEST_SQUARE and below < height:
            break
    abreast = column < width
    upright = ((room if abreast else height - _HEAD) - below - GUTTER - 8 * mm) / board.height
    square = min((column - GUTTER) / board.width, max(upright, _SMALLEST_SQUARE), _LARGEST_SQUARE)
    grids = [[text(name, HEADING), Grid(board, square)] for name in _GRIDS]
    if abreast:
        yield columns(grids[0], grids[1], width)
        yield columns(*fleets, width)
    else:
        for grid, fleet in zip(grids, fleets, strict=True):
            yield from (block(grid, width), block(fleet, width))


def _rules(rules: Rules, width: float, height: float, style: ParagraphStyle) -> list[Flowable]:
    # Translators: opens a rule on paper, in bold. Chinese has no bold there, so bracket it: 【】.
    lead = tc("paper", "{topic}.")
    clauses = [
        text(clause.text, style, lead=lead.given(topic=clause.topic))
        for clause in instructions(rules)
    ]
    return list(
        balanced(
            [text(t("The rules of {name}", name=of_rules(rules.name)), HEADING), *clauses],
            width,
            height,
        )
    )
