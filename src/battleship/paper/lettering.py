"""Text styles. All text goes through `text`, so what users type is never markup."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import groupby
from operator import itemgetter
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable, Paragraph

from battleship.paper.typefaces import BOLD, REGULAR, font_for
from battleship.rules import Rules
from battleship.text import ENGLISH, Language, Words, render
from battleship.text.line_breaks import broken, is_unspaced, unbreakable

INK = HexColor("#1c2b39")
FAINT = HexColor("#5b6873")
RULED = HexColor("#9aa6af")

TITLE = ParagraphStyle("title", fontName=BOLD, fontSize=17, leading=20, textColor=INK)
LONG_TITLE = ParagraphStyle("long title", TITLE, fontSize=12, leading=14.5)
HEADING = ParagraphStyle("heading", TITLE, fontSize=9.5, leading=12)
BODY = ParagraphStyle("body", TITLE, fontName=REGULAR, fontSize=7.8, leading=9.8)
NOTE = ParagraphStyle("note", BODY, textColor=FAINT)
COLUMN = ParagraphStyle(
    "column", HEADING, fontSize=7, leading=8, textColor=FAINT, alignment=TA_CENTER
)
CLAUSE = ParagraphStyle("clause", BODY, spaceAfter=1.2)
SMALL_CLAUSE = ParagraphStyle("small clause", CLAUSE, fontSize=7, leading=8.3)
ROOMY_CLAUSE = ParagraphStyle("roomy clause", BODY, fontSize=9.5, leading=12, spaceAfter=3.5)

_MISSING = "\N{REPLACEMENT CHARACTER}"
_SMALLEST = 0.7
"""How far type may shrink to fit, as a share of its size."""
_language = ContextVar("language", default=ENGLISH)

_Glyph = tuple[str, str]
"""A character and its font."""


@contextmanager
def written_in(language: Language) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def in_words(words: Words) -> str:
    return _composed(render(words, _language.get()))


def text(
    words: Words, style: ParagraphStyle = BODY, *, lead: Words = "", one_line: bool = False
) -> Paragraph:
    """A paragraph, opening with `lead` in bold."""
    opening = [*_glyphs(lead, BOLD), (" ", style.fontName)] if in_words(lead) else []
    return _Fitted([*opening, *_glyphs(words, style.fontName)], style, one_line)


def typed_in(rules: Rules) -> str:
    """All that a sheet repeats of what the rules' author wrote."""
    names = (name for side in rules.sides for name in (*side.fleet.names, *side.abilities))
    return _composed("".join([rules.name, rules.description, *names]))


def unprintable(rules: Rules) -> str:
    """The distinct characters in these rules' names that a sheet shows as �."""
    return "".join(dict.fromkeys(c for c in typed_in(rules) if not font_for(c)))


class _Fitted(Paragraph):
    """Its type shrinks before a long word is split, and Chinese gets its own line breaks."""

    def __init__(self, glyphs: list[_Glyph], style: ParagraphStyle, one_line: bool) -> None:
        super().__init__(_markup(glyphs), style)
        self._glyphs, self._full_size, self._fitted_to = glyphs, style, 0.0
        self._plain = "".join(character for character, _ in glyphs)
        self._widths: dict[str, float] = {}
        for character, font in set(glyphs):
            width = stringWidth(character, font, style.fontSize)
            self._widths[character] = max(width, self._widths.get(character, 0))
        parts = [self._plain] if one_line else unbreakable(self._plain)
        self._widest = max((self._measure(part.strip()) for part in parts), default=0)

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if width != self._fitted_to:
            self._fit(width)
        return super().wrap(width, height)

    def split(self, width: float, height: float) -> list[Flowable]:
        return []

    def _fit(self, width: float) -> None:
        scale = min(1, max(_SMALLEST, (width - 0.1) / (self._widest or 1)))
        size, glyphs, lines = self._full_size.fontSize * scale, self._glyphs, []
        if is_unspaced(self._plain):
            at = 0
            for line in broken(self._plain, (width - 0.1) / scale, self._measure):
                at = self._plain.index(line, at) + len(line)
                lines.append(glyphs[at - len(line) : at])
        if lines or size != self.style.fontSize:
            style = ParagraphStyle("fitted", self._full_size, fontSize=size)
            Paragraph.__init__(self, "<br/>".join(map(_markup, lines or [glyphs])), style)
        self._fitted_to = width

    def _measure(self, part: str) -> float:
        return sum(self._widths[character] for character in part)


def _glyphs(words: Words, wanted: str) -> list[_Glyph]:
    fonts = ((character, font_for(character, wanted)) for character in in_words(words))
    return [(character, font) if font else (_MISSING, wanted) for character, font in fonts]


def _markup(glyphs: list[_Glyph]) -> str:
    return "".join(
        f'<font name="{font}">{escape("".join(character for character, _ in run))}</font>'
        for font, run in groupby(glyphs, itemgetter(1))
    )


def _composed(words: str) -> str:
    return unicodedata.normalize("NFC", words)
