"""Which font prints a character: a shipped one, the system's East Asian one, or the viewer's."""

import os
import subprocess
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from struct import error as struct_error

from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from battleship.text import Text, t

REGULAR, BOLD = "DejaVuSansCondensed", "DejaVuSansCondensed-Bold"
FONT_VARIABLE = "BATTLESHIP_FONT"

_SYSTEM = "EastAsian"
_VIEWERS = {"STSong-Light": "gbk", "HeiseiKakuGo-W5": "shift_jis", "HYGothic-Medium": "euc_kr"}
"""These are only named in the PDF, for its viewer to supply."""
# ReportLab embeds only TrueType outlines, which rules out Noto CJK and PingFang.
_USUAL = (
    *("wqy-microhei.ttc", "wqy-zenhei.ttc", "droidsansfallbackfull.ttf", "uming.ttc"),
    *("stheiti light.ttc", "arial unicode.ttf", "songti.ttc"),
    *("msyh.ttc", "msyh.ttf", "deng.ttf", "simhei.ttf", "simsun.ttc"),
)
_SIMPLIFIED = "舰敌规则，。"


def font_for(character: str, wanted: str = REGULAR) -> str | None:
    # Nothing here reorders or joins letters, and a name printed backwards is worse than a gap.
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return None
    for font in (wanted, REGULAR):
        if has_glyph(character, font):
            return font
    viewers = (font for font, codec in _VIEWERS.items() if character.encode(codec, "ignore"))
    if (fallback := next(viewers, None)) and ord(character) in _system_glyphs():
        return _SYSTEM
    return fallback


def has_glyph(character: str, font: str) -> bool:
    return ord(character) in _shipped_glyphs()[font]


def left_to_viewer(words: str) -> bool:
    return any(font_for(character) in _VIEWERS for character in words)


def how_to_install() -> Text:
    if sys.platform == "win32":
        return t("Add “Chinese (Simplified) Supplemental Fonts” in Settings, Optional features.")
    command = "sudo apt install fonts-wqy-microhei"
    if sys.platform == "darwin":
        command = "brew install --cask font-wenquanyi-micro-hei"
    elif Path("/etc/fedora-release").exists():
        command = "sudo dnf install wqy-microhei-fonts"
    elif Path("/etc/arch-release").exists():
        command = "sudo pacman -S wqy-microhei"
    return t("Install the font WenQuanYi Micro Hei: {command}", command=command)


@cache
def _shipped_glyphs() -> dict[str, frozenset[int]]:
    """The first call registers them, and the viewer's fonts."""
    for name in _VIEWERS:
        registerFont(UnicodeCIDFont(name))
    folder = files(__package__) / "fonts"
    fonts = (TTFont(n, BytesIO((folder / f"{n}.ttf").read_bytes())) for n in (REGULAR, BOLD))
    return {font.fontName: _registered(font) for font in fonts}


@cache
def _system_glyphs() -> frozenset[int]:
    """Of the first font that has Chinese and may be embedded. One is too large to ship."""
    for path in _candidates():
        with suppress(TTFError, OSError, ValueError, LookupError, struct_error):
            font = TTFont(_SYSTEM, str(path))
            if all(ord(character) in font.face.charToGlyph for character in _SIMPLIFIED):
                return _registered(font)
    return frozenset()


def _registered(font: TTFont) -> frozenset[int]:
    registerFont(font)
    return frozenset(font.face.charToGlyph)


def _candidates() -> Iterator[Path]:
    if chosen := os.environ.get(FONT_VARIABLE):
        yield Path(chosen)
        return
    found = {
        name.lower(): Path(folder, name)
        for top in _folders()
        for folder, _, names in os.walk(os.path.expandvars(top))
        for name in names
    }
    yield from (found[name] for name in _USUAL if name in found)
    with suppress(OSError, subprocess.SubprocessError):
        ask = ["fc-list", "--format=%{file}\n", ":lang=zh-cn:fontformat=TrueType"]
        told = subprocess.run(ask, capture_output=True, timeout=10, check=True).stdout
        yield from map(Path, sorted(set(os.fsdecode(told).splitlines())))


def _folders() -> list[str]:
    if sys.platform == "win32":
        return [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    if sys.platform == "darwin":
        return ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    return [
        "/usr/share/fonts",
        "/usr/local/share/fonts",
        "$HOME/.local/share/fonts",
        "$HOME/.fonts",
    ]
