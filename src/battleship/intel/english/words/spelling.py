"""Typos. A correction never adds or drops a denial, and is seldom made to a real word."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

from battleship.intel.english.words.vocabulary import DOUBTFUL_SLIPS, PLAIN_WORDS

_DENIALS = ("un", "non", "dis", "anti", "im", "ir")
_KEYS = {
    letter: (row, column + row / 2)
    for row, letters in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, letter in enumerate(letters)
}
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in {
        "qu": "kw",
        "dg|dj": "j",
        "c(?=[eiy])|z": "s",
        "c": "k",
        "(?<=[^aeiou])e(?=s?$)": "",
        "[aeiouy]+": "a",
        r"(.)\1": r"\1",
    }.items()
]
_SHORT_WORDS = frozenset(
    "the any you row are and hit top one two six ten all not has did its odd col sub got in on "
    "at is do of it to or up".split()
)
"""The only words this short that a typo is taken for."""
_SHORTEST = 3
_LONGEST = 24


class Speller:
    def __init__(self, known: Iterable[str]) -> None:
        self.known = frozenset(word for word in known if word.isalpha() and word.isascii())
        self._by_length: defaultdict[int, list[str]] = defaultdict(list)
        self._by_sound: defaultdict[str, list[str]] = defaultdict(list)
        for word in sorted(self.known):
            self._by_sound[_sound(word)].append(word)
            if len(word) > _SHORTEST or word in _SHORT_WORDS:
                for length in range(len(word) - 2, len(word) + 3):
                    self._by_length[length].append(word)

    @property
    def fingerprint(self) -> int:
        """Changes with the known words, so that a stale list of real words can be noticed."""
        return zlib.crc32(" ".join(sorted(self.known)).encode())

    def corrections(self, word: str) -> list[str]:
        """The nearest known words, or pairs of them run together."""
        if len(word) >= _SHORTEST and word not in real_words():
            return self.nearest(word)
        plain = () if word in DOUBTFUL_SLIPS else sorted(PLAIN_WORDS)
        return [each for each in plain if _is_slip(word, each)]

    def respaced(self, one: str, other: str, names: frozenset[str]) -> list[str]:
        """The known words that two words make when their space is dropped or moved by a letter."""
        both = one + other
        if both in self.known or both in names:
            return [both]
        for cut in (len(one) - 1, len(one) + 1):
            pair = [both[:cut], both[cut:]]
            if all(each in self.known or each in names for each in pair) and (
                min(map(len, pair)) > 1 or "a" in pair
            ):
                return pair
        return []

    def nearest(self, word: str) -> list[str]:
        """As `corrections`, even for a real word."""
        if not (_SHORTEST <= len(word) <= _LONGEST and word.isalpha() and word.isascii()):
            return []
        slips = 1 if len(word) < 7 else 2
        found = process.extract(
            word, self._by_length[len(word)], scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        close = [(distance, each) for each, distance, _ in found if _may_be(word, each, distance)]
        nearest = min(close, default=(0, ""))[0]
        # "invertical" is no more "in vertical" than "unvertical" is "vertical".
        may_split = nearest != 1 and not word.startswith(("invert", "inhor", "inco"))
        if may_split and len(splits := self._splits(word)) == 1:
            return splits
        alike = self._by_sound.get(_sound(word), []) if len(word) > _SHORTEST else []
        best = sorted(each for distance, each in close if distance == nearest)
        if nearest > 1:
            best = [each for each in best if each in alike] or best
        return best or alike

    def _splits(self, word: str) -> list[str]:
        """The ways to cut it into the fewest known words."""
        ways: list[list[list[str]]] = [[[]]]
        for end in range(1, len(word) + 1):
            pieces = ((start, word[start:end]) for start in range(end - 1))
            known = ((at, each) for at, each in pieces if each in self.known)
            found = [
                [*way, each]
                for at, each in known
                if len(each) > 3 or each in _SHORT_WORDS
                for way in ways[at]
            ]
            fewest = min(map(len, found), default=0)
            ways.append([way for way in found if len(way) == fewest][:2])
        return [" ".join(way) for way in ways[-1]]


def slips_of(word: str, names: frozenset[str]) -> list[str]:
    """The names that are one slip from a word, or of which it is the start."""
    longer = (name for name in sorted(names) if len(name) > _SHORTEST and word not in real_words())
    return [
        name
        for name in longer
        if OSA.distance(word, name, score_cutoff=1) == 1
        or (len(word) > _SHORTEST and name.startswith(word))
    ]


def _is_slip(typed: str, known: str) -> bool:
    """Whether a finger missed a key, hit the next one, or swapped two."""
    if len(typed) > len(known) or OSA.distance(typed, known, score_cutoff=1) != 1:
        return False
    slips = [a + b for a, b in zip(typed, known, strict=False) if a != b]
    return (
        len(typed) < len(known) or len(slips) == 2 or (slips[0].isascii() and _is_likely(slips[0]))
    )


def _sound(word: str) -> str:
    """A rough key that is the same for "cruiser" and "crooser"."""
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word


def _may_be(typed: str, known: str, distance: float) -> bool:
    if len(typed) == len(known) <= 4:
        # So many short words differ by a letter that only a likely slip counts.
        slips = [a + b for a, b in zip(typed, known, strict=True) if a != b]
        return len(slips) != 1 or _is_likely(slips[0])
    if distance > 1 and (typed[0] != known[0] or len(known) < 6):
        return False
    if distance > 1 and typed.endswith(("less", "ish")):
        return False
    return distance == 1 or typed.startswith(_DENIALS) == known.startswith(_DENIALS)


def _is_likely(pair: str) -> bool:
    (row, column), (other_row, other_column) = (_KEYS[letter] for letter in pair)
    beside = abs(row - other_row) <= 1 and abs(column - other_column) <= 1
    return beside or set(pair) <= set("aeiouy") or set(pair) == set("sz")


@cache
def real_words() -> frozenset[str]:
    """The English words that lie close to a known one. scripts/real_words.py makes the list."""
    text = files(__package__).joinpath("real_words.txt").read_text(encoding="utf-8")
    return frozenset(
        word for line in text.splitlines() if not line.startswith("#") for word in line.split()
    )
