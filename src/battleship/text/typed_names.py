"""Names typed in any language, put back as the rules have them."""

import re
import unicodedata
from functools import lru_cache

from battleship.text.languages import available, translated
from battleship.text.names import NAME

_LETTER = r"[^\W\d_]"


def respelt(text: str, names: tuple[str, ...], *, leading: bool = False) -> str:
    """The text with each translation of one of `names`, or only a `leading` one, as that name.

    Case and accents do not matter. A translation that could stand for two of them is left alone.
    """
    text = unicodedata.normalize("NFC", text)
    pattern, meant = _spellings(names)
    folded = unaccented(text)
    for found in reversed(list(pattern.finditer(folded))):
        name = meant.get(" ".join(found[0].split()))
        if name and not (leading and folded[: found.start()].strip()):
            rest = text[found.end() :]
            text = text[: found.start()] + name + " " * rest[:1].isalnum() + rest
    return text


@lru_cache(maxsize=256)
def _spellings(names: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    fits: dict[str, set[str]] = {}
    for code in available()[1:]:
        translations = translated(code, NAME)
        for name in filter(translations.__contains__, names):
            fits.setdefault(unaccented(translations[name]), set()).add(name)
    own = set(map(unaccented, names))
    meant = {each: min(fits[each]) for each in fits.keys() - own if len(fits[each]) == 1}
    # The names themselves are matched too, so that no word inside one is taken for another.
    longest_first = sorted({*meant, *own}, key=len, reverse=True)
    either = "|".join(r"\s+".join(map(re.escape, each.split())) for each in longest_first)
    # A square may follow with no space, as it does in Chinese.
    return re.compile(rf"(?<!{_LETTER})(?:{either})(?:(?!{_LETTER})|(?=\w\d))"), meant


def unaccented(text: str) -> str:
    """In lower case, with a character for each that it had, so that a place in one is in both."""
    return "".join(unicodedata.normalize("NFD", each.lower())[0] for each in text)
