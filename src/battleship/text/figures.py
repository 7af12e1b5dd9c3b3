"""Numbers, with the decimal sign and the grouping of the reader's language."""

from dataclasses import dataclass
from functools import cache

from battleship.text.language import ENGLISH, Language
from battleship.text.messages import Text, t


@dataclass(frozen=True, slots=True)
class _Number(Text):
    english: str

    def render(self, language: Language) -> str:
        return self.english if language is ENGLISH else self.english.translate(_signs(language))


def number(value: float, digits: int = 0) -> Text:
    """`1,234.5`"""
    return _Number(f"{value:,.{digits}f}")


def percent(share: float, digits: int = 0) -> Text:
    """`12%` for 0.12."""
    return t("{number}%", number=number(share * 100, digits))


@cache
def _signs(language: Language) -> dict[int, str]:
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol, get_group_symbol

    try:
        locale = Locale.parse(language.code, sep="-")
    except (UnknownLocaleError, ValueError):
        return {}
    return {ord("."): get_decimal_symbol(locale), ord(","): get_group_symbol(locale)}
