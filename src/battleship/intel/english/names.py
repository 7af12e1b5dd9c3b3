"""The names that ships go by under a set of rules."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from battleship.intel.english.chart import Span
from battleship.intel.english.senses import Noun
from battleship.intel.english.vocabulary import SHIP_LENGTHS, SHORT_NAMES
from battleship.intel.english.words import Word, split
from battleship.intel.tree import ANY, Has, Named, Test, exactly
from battleship.text.refusal import Refusal

_Key = tuple[str, ...]
_COMMON = frozenset({"ship", "boat", "vessel", "craft", "one"})


class Names:
    def __init__(self, names: tuple[str, ...], grammar_words: frozenset[str]) -> None:
        meanings: dict[str, Test | Refusal] = {"battleship": ANY, "battle ship": ANY}
        meanings["destroyer"] = Refusal(
            "not-understood", "People disagree on how long a destroyer is. Give its length."
        )
        for name, length in SHIP_LENGTHS.items():
            if not names or length == 1:
                meanings[name] = Has(exactly(length))
        for name in names:
            *before, last = name.lower().split()
            alone = sum(other.lower().split()[-1] == last for other in names) == 1
            short = [last] if before and alone and last not in grammar_words | _COMMON else []
            meanings |= dict.fromkeys((*short, *SHORT_NAMES.get(name.lower(), ())), Named(name))
        meanings |= {name: Named(name) for name in names}
        self._nouns: dict[_Key, list[Noun | Refusal]] = {}
        for plural in (True, False):
            for name, meaning in meanings.items():
                for key in _keys(name, plural):
                    self._nouns[key] = _nouns(key, meaning, plural)
        self._starting: dict[str, list[_Key]] = {}
        for key in self._nouns:
            self._starting.setdefault(key[0], []).append(key)
        self._longest = max(map(len, self._nouns))
        self.words = frozenset(word for key in self._nouns for word in key)

    def spans(self, words: Sequence[Word], start: int) -> Iterator[Span]:
        """The names that begin at this word. They win over the same words in another sense."""
        if words[start].text in self.words or words[start].among(self.words):
            for end in range(start + 1, min(start + self._longest, len(words)) + 1):
                for key in self._matching(words[start:end]):
                    yield from (Span(end, noun, start + 1 - end - 1) for noun in self._nouns[key])

    def _matching(self, words: Sequence[Word]) -> list[_Key]:
        typed = tuple(word.text for word in words)
        if typed in self._nouns:
            return [typed]
        first = words[0].forms | (_COMMON if words[0].among(_COMMON) else frozenset())
        return [
            key
            for start in sorted(first)
            for key in self._starting.get(start, ())
            if len(key) == len(words)
            and all(
                k in w.forms or (w.among(_COMMON) and k in _COMMON and len(key) > 1)
                for k, w in zip(key, words, strict=True)
            )
        ]


names_of = lru_cache(maxsize=32)(Names)


def _keys(name: str, plural: bool) -> list[_Key]:
    *before, last = (word.text for word in split(name))
    return [(*before, last + ending) for ending in (("s", "es") if plural else ("",))]


def _nouns(key: _Key, meaning: Test | Refusal, plural: bool) -> list[Noun | Refusal]:
    if isinstance(meaning, Refusal):
        return [meaning]
    # Where one ship is the battleship, "your battleships" may still be all of them.
    loosely = [Noun(ANY, plural)] if key == ("battleships",) and meaning != ANY else []
    return [Noun(meaning, plural), *loosely]
