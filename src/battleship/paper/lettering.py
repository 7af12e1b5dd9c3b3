"""Fonts and text styles. All text goes through `text`, so what users type is never markup."""

import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from battleship.rules import Rules
from battleship.text import Words

INK = HexColor("#1c2b39")
FAINT = HexColor("#5b6873")
RULED = HexColor("#9aa6af")

REGULAR, BOLD = "DejaVuSansCondensed", "DejaVuSansCondensed-Bold"
TITLE = ParagraphStyle("title", fontName=BOLD, fontSize=17, leading=20, textColor=INK)
LONG_TITLE = ParagraphStyle("long title", TITLE, fontSize=12, leading=14.5)
HEADING = ParagraphStyle("heading", TITLE, fontSize=9.5, leading=12)
BODY = ParagraphStyle("body", TITLE, fontName=REGULAR, fontSize=7.8, leading=9.8)
NOTE = ParagraphStyle("note", BODY, textColor=FAINT)
CLAUSE = ParagraphStyle("clause", BODY, spaceAfter=1.2)
SMALL_CLAUSE = ParagraphStyle("small clause", CLAUSE, fontSize=7, leading=8.3)
ROOMY_CLAUSE = ParagraphStyle("roomy clause", BODY, fontSize=9.5, leading=12, spaceAfter=3.5)

# Too large to ship, so these are named in the PDF and its viewer supplies them.
_EAST_ASIAN = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "euc_kr"}
_MISSING = "\N{REPLACEMENT CHARACTER}"


def text(words: Words, style: ParagraphStyle = BODY, *, lead: Words = "") -> Paragraph:
    """A paragraph, opening with `lead` in bold."""
    return Paragraph(f"{_markup(str(lead), BOLD)} {_markup(str(words), style.fontName)}", style)


def has_glyph(character: str, font: str) -> bool:
    return ord(character) in _glyphs()[font]


def unprintable(rules: Rules) -> str:
    """The distinct characters in these rules' names that a sheet shows as �."""
    names = (name for side in rules.sides for name in (*side.fleet.names, *side.abilities))
    typed = _composed("".join([rules.name, rules.description, *names]))
    return "".join(dict.fromkeys(c for c in typed if not _printable(c)))


def _printable(character: str) -> bool:
    return _font_for(character, REGULAR) is not None


def _markup(words: str, font: str) -> str:
    shown = (c if _printable(c) else _MISSING for c in _composed(words))
    return "".join(
        f'<font name="{name}">{escape("".join(run))}</font>'
        for name, run in groupby(shown, lambda c: _font_for(c, font))
    )


def _composed(words: str) -> str:
    return unicodedata.normalize("NFC", words)


def _font_for(character: str, wanted: str) -> str | None:
    # Nothing here reorders or joins letters, and a name printed backwards is worse than a gap.
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return None
    for font in (wanted, REGULAR):
        if has_glyph(character, font):
            return font
    fallbacks = (font for font, codec in _EAST_ASIAN.items() if character.encode(codec, "ignore"))
    return next(fallbacks, None)


@cache
def _glyphs() -> dict[str, frozenset[int]]:
    """The characters of each shipped font. The first call registers every font."""
    for name in _EAST_ASIAN:
        registerFont(UnicodeCIDFont(name))
    glyphs = {}
    for name in (REGULAR, BOLD):
        font = TTFont(name, BytesIO((files(__package__) / "fonts" / f"{name}.ttf").read_bytes()))
        registerFont(font)
        glyphs[name] = frozenset(font.face.charToGlyph)
    return glyphs
