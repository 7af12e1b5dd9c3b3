"""A made-up language that shows what escapes the catalogue, and what has no room to grow.

Every letter is accented, so that any plain English stands out, and each vowel is doubled, which
makes a message about as long as its German.
"""

import re
from string import ascii_letters

from battleship.text import catalogue
from battleship.text.language import Language

_ACCENTED = "áƀçđéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓƤɊŔŠŢÚṼŴẊÝŽ"
_DISGUISE = str.maketrans(
    {
        plain: accented + accented.lower() * (plain in "aeiouAEIOU")
        for plain, accented in zip(ascii_letters, _ACCENTED, strict=True)
    }
)
_WORDS = re.compile(r"(\{[^}]*\})|[A-Za-z]+")


def language(code: str) -> Language:
    disguised = {
        catalogue.key(entry): tuple(map(_disguise, catalogue.forms(entry.id)))
        for entry in catalogue.template()
    }
    return Language(code, disguised)


def _disguise(english: str) -> str:
    return _WORDS.sub(lambda found: found[1] or found[0].translate(_DISGUISE), english)
