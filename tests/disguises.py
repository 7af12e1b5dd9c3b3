"""Finding English in what should have none, and a stand-in for Chinese that is never incomplete."""

import re
from functools import cache
from zlib import crc32

from battleship.text import Language, catalogue

_MARKS = str.maketrans({",": "，", ".": "。", ":": "：", ";": "；", "?": "？", " ": ""})
_IDEOGRAPHS = "舰敌规则海域回合命中侦察发射导弹地毯轰炸问题玩家格行列击沉双方每次使用"


def english_in(text):
    """Under the pseudo-language: words in plain letters, but for squares and hashes."""
    return set(re.findall(r"\b[A-Za-z]{2,}\b", text))


@cache
def ideographic():
    """Each word of every message as two ideographs, with no spaces between them."""

    def disguise(found):
        code, size = crc32(found[0].encode()), len(_IDEOGRAPHS)
        word = _IDEOGRAPHS[code % size] + _IDEOGRAPHS[code // size % size]
        return found[1] or (word if found[2] else found[0].translate(_MARKS))

    return Language(
        "zh",
        {
            catalogue.key(entry): tuple(
                re.sub(r"(\{[^}]*\})|([A-Za-z]+)|.", disguise, form)
                for form in catalogue.forms(entry.id)
            )
            for entry in catalogue.template()
        },
    )
