"""From typed text to words: case, contractions and symbols."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from battleship.intel.english import vocabulary

_PLAIN = str.maketrans(
    dict.fromkeys("’‘`´ʼ", "'")
    | dict.fromkeys("‐‑‒–—−_", "-")
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | {"؟": "?", "。": ".", "،": ",", "、": ","}
    | dict.fromkeys('"“”«»¿¡\ufe0f', " ")
)
# Faces and ornaments. Pictures that may mean something (ships, arrows, colours, "no") are kept.
_MOODS = re.compile(
    r"(?![🚢🚤🛳🛥🛶🚫👆👇👈👉👎🙅🔝🔴-🔽🟠-🟫])[\U0001f300-\U0001faff]|[✨❤⚓☺❓❗⭐]"
    r"|[:;]-?[()dp](?!\w)|\bxd\b|\^-?\^|\bt-t\b|(?<=[?!]) ?<3$| :3$"
)
STOP = "?"
"""The word that stands for the end of a sentence."""

_SPELT_OUT = [
    (re.compile(pattern), words)
    for pattern, words in {
        r"^\s*(?:(?:q|question)\s*#?\d+\s*[:.)]|\d+[.)]\s)": " ",
        r"\b(col|cols|vert|horiz|max|min|sq|incl)\.": r"\1 ",
        r"\bain't\b": "is not",
        r"\bcan'?t\b": "cannot",
        r"n't\b": " not",
        r"'ve\b": " have",
        r"'m\b": " am",
        r"\byou're\b": "your",
        r"\blet's\b": "lets",
        r"'re\b": " are",
        r"'d\b": " would",
        r"\b(it|there|that|what|where|one)'s\b": r"\1 is",
        r"\bd'(you|ya)\b": "do you",
        r"(?<=\d)s\b": "'s",
        r"(?<=\d)-?ers\b": " long ships",
        r"(?<=\d)-?er\b": " long",
        r"\bb/w\b": "between",
        r"\b([a-j])[/#](?=\d)": r"\1",
        r"\bw/o\b": "without",
        r"\bw/": "with ",
        r"\by/n\b": "yes or no",
        r"\band[/ ]or\b": "or",
        r"\b(sub) (marines?)\b": r"\1\2",
        r"\bany1\b": "any",
        r"(?<=[a-z])\*(?=[\s?]*$)| (question mark|period|full stop)\W*$": "",
        r"\b((?:touch|adjacent).*?),? also (?=(?:in |at |by |the )*(?:diag|corner))": r"\1 even ",
        r"(?<!the )(?<!top )(?<!bottom )\b(?:in )?right (?=next|beside|against|alongside)": "",
        r"\b(?:very|exact|exactly the|precisely the) (?=same)": "",
        r"\bup ?(?:/|&| and | n |-and-) ?down\b": "vertically",
        r"\b(the|odd|even|total|same|equal) no\.? of\b": r"\1 number of",
        r"[,(]\s*(?:sunk|hit|damaged|found|afloat) or (?:not|afloat|sunk|otherwise)"
        r"\s*(?:[,)]|(?=\?|$))": " ",
        r"\(any (?:ship|boat|part|one)?(?: at all)?\)": " ",
        r"\bit is (?=squares|tiles|parts|pieces|cells|blocks|spaces)": "its ",
        r"\bstrictly (?=to the|left|right|above|below|before|after|more|less|fewer|\w+er\b)": "",
        r"\by or n\b": "yes or no",
        r"\b(?:at|in) (?:the )?same time\b": "",
        r"\bleft 2 (?=hit|sink|find|go)": "left to ",
        r"\bhalf a dozen\b": "six",
        r"\ba dozen\b": "twelve",
        r"\bone and only one\b": "exactly one",
        r"\bup to and including\b": "to",
        r"!=": " not ",
        r"\bno\.\s*(?=\d)": "number ",
        r"(?<=\d)\s*(?:-+|\.\.+|~)\s*(?=\d)": " to ",
        r"(?<![\w'])([a-z])\s*(?:-+|\.\.+|~)\s*(?=[a-z](?![\w']))": r"\1 to ",
        r"\b(rows?|col(?:umn)?s?)\s*-\s*(?=\w)": r"\1 ",
        r"(?<=[a-z])\s*-\s*(?=(?:rows?|col(?:umn)?s?) )": " to ",
        r"(?<=\d)\s*-\s*(?=rows? \d)": " to ",
        r"\b(?:col|column)([a-j])\b(?<!cold)": r"column \1",
        r"\b((?:the|in|on) \d+)\.(?= (?:row|col))": r"\1th",
        r"!+|(?<!\.)\.(?=\s)": STOP,
        r"\s-+\s": ", ",
        r"([a-z])\1\1+": r"\1\1",
    }.items()
]
_TOKEN = re.compile(
    r"\d+(?:st|nd|rd|th)(?![a-z])|\d+\.\d+|\d+|'s\b|[^\W\d_]+|[<>=]=|=[<>]|[^\s'-]", re.ASCII
)
_PAUSES = frozenset(",.;:…")


@dataclass(frozen=True)
class Word:
    text: str
    """As typed, in lower case."""
    forms: frozenset[str] = frozenset()
    """The grammar's words that it may stand for; none if it is unknown."""
    number: int | None = None
    ordinal: int | None = None
    joined: bool = False
    """Nothing parts it from the word before, as with the 4 of B4."""
    paused: bool = False
    """A comma or the like comes before it."""

    def among(self, words: Iterable[str]) -> bool:
        return not self.forms.isdisjoint(words)


NOTHING = Word("")
"""What lies before the first word and after the last."""


def split(text: str) -> Iterator[Word]:
    """The words as typed, with contractions and symbols spelt out."""
    text = unicodedata.normalize("NFKD", text.translate(_PLAIN)).casefold()
    text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    text = _MOODS.sub(" ", text.translate(_PLAIN))
    for pattern, words in _SPELT_OUT:
        text = pattern.sub(words, text)
    end, paused = -1, False
    for found in re.finditer(r"[^\W\d_a-z]+|" + _TOKEN.pattern, text):
        token = found.group()
        if token not in _PAUSES:
            for each in vocabulary.SYMBOLS.get(token, token).split():
                yield Word(each, joined=found.start() == end and each == token, paused=paused)
            end = found.end()
        paused = token in _PAUSES
