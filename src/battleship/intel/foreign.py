"""Text that is not English, which is refused as such rather than word by word."""

import re
import unicodedata
from dataclasses import dataclass

from battleship.board.squares import STRIDE
from battleship.intel.checks import names_square
from battleship.intel.context import Context
from battleship.intel.menus import starters
from battleship.text import ENGLISH, Language, Text, Words, render, sentences, t
from battleship.text.refusal import Refusal

_ENGLISH_ONLY = t("Intel reads typed questions in English only.")

# Common in a question about ships, and neither English nor a likely slip for it.
_COMMON = """
    alguno algun alguna algum alguma algunos barco barcos buque buques casilla casillas columna
    cuantos del el esquina esta estan este fila filas hundido la las los mas mitad nave naves que
    queda quedan tiene tienes toca tocan todos tu tus un una uno borde hay
    afundado borda canto coluna da de em linha mais metade navio navios os seu seus tem teu um uma
    voce existe
    bateau bateaux bord ce colonne coule dans des deux du est il le les ligne moitie navire navires
    sont sur tes touche une vos votre vous avez
    alle auf das dein deine dem den der ecke ein eine einem eins es gibt hast ist liegt mehr noch
    reihe schiff schiffe schiffen senkrecht sind spalte und versenkt waagerecht zeile
    che ci colonna hai navi riga een heb je schip rij czy masz statek jest
"""
_WORDS = frozenset(_COMMON.split())
_WORD = re.compile(r"[^\W\d_]+")
_SQUARE = re.compile(r"(?<![a-zа-яà-ÿ\d])([a-zа-я])-?(\d\d?)(?!\d)")
_CYRILLIC_COLUMNS = "абвгдежзиклмнопрстуфхцчшэя"


@dataclass(frozen=True, slots=True)
class _Noted(Text):
    """With a reminder that only a reader of another language needs."""

    words: Words

    def render(self, language: Language) -> str:
        noted = self.words if language is ENGLISH else sentences(self.words, _ENGLISH_ONLY)
        return render(noted, language)


def reconsidered(refusal: Refusal, text: str, context: Context) -> Refusal:
    """The grammar's refusal of a text, unless that text is in another language.

    There, "de 1 a 5" and "2 e 3" name no square, so only one written as a word counts.
    """
    if not is_foreign(text, context):
        if refusal.code != "not-understood":
            return refusal
        return Refusal(refusal.code, _Noted(refusal.words), refusal.offers)
    lone_square = refusal.code == "names-square" and all(len(word) == 1 for word in _words(text))
    if lone_square or refusal.code == "about-admiral":
        return refusal
    if square := _square(text, context):
        return names_square(context, square)
    offers = starters(context)[:3] if refusal.code == "names-square" else refusal.offers
    return Refusal("not-understood", _ENGLISH_ONLY, offers)


def is_foreign(text: str, context: Context) -> bool:
    """Whether a third of it is in another script, or in words that other languages ask with."""
    own = {word for name in context.setting.names for word in _words(name or "")}
    words = [word for word in _words(text) if word not in own]
    # A lone letter may be a column, in any alphabet.
    words = [word for word in words if len(word) > 1 or _is_wide(word)]
    # A script with no spaces makes a whole question one word.
    unspaced = sum(len(word) - 1 for word in words if _is_wide(word))
    strange = sum(word in _WORDS or not word.isascii() for word in words) + unspaced
    enough = strange > 1 or not all(word.isascii() for word in words) or "¿" in text
    return enough and 3 * (strange + ("¿" in text)) >= len(words) + unspaced


def _is_wide(word: str) -> bool:
    return unicodedata.east_asian_width(word[0]) == "W"


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold())
    return _WORD.findall("".join(c for c in plain if not unicodedata.combining(c)))


def _square(text: str, context: Context) -> int:
    for letter, row in _SQUARE.findall(unicodedata.normalize("NFKC", text).lower()):
        column = ord(letter) - ord("a") if letter.isascii() else _CYRILLIC_COLUMNS.find(letter)
        if 0 <= column < context.board.width and 0 < int(row) <= context.board.height:
            return 1 << (int(row) - 1) * STRIDE + column
    return 0
