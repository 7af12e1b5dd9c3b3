"""The names that ships go by under a set of rules."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from battleship.intel.english.words.tokens import Word, split
from battleship.intel.english.words.vocabulary import SHIP_LENGTHS, SHORT_NAMES
from battleship.intel.tree import ANY, Has, Named, Test, exactly

_Key = tuple[str, ...]
_COMMON = frozenset({"ship", "boat", "vessel", "craft", "one"})


class Name(NamedTuple):
    test: Test
    plural: bool

    @property
    def proper(self) -> bool:
        return isinstance(self.test, Named)

    @property
    def generic(self) -> bool:
        """It stands for any ship, as "battleship" may."""
        return self.test == ANY


class Names:
    def __init__(self, names: tuple[str, ...], grammar_words: frozenset[str]) -> None:
        meanings: dict[str, Test] = {"battleship": ANY, "battle ship": ANY}
        for name, length in SHIP_LENGTHS.items():
            if not names or length == 1:
                meanings[name] = Has(exactly(length))
        for name in names:
            *before, last = name.casefold().split()
            alone = sum(other.casefold().split()[-1] == last for other in names) == 1
            short = [last] if before and alone and last not in grammar_words | _COMMON else []
            meanings |= dict.fromkeys((*short, *SHORT_NAMES.get(name.casefold(), ())), Named(name))
        meanings |= {name: Named(name) for name in names}
        self._names: dict[_Key, list[Name]] = {}
        for ending in ("es", "s", ""):
            for name, test in meanings.items():
                if texts := [word.text for word in split(name)]:
                    self._names[(*texts[:-1], texts[-1] + ending)] = [Name(test, bool(ending))]
        if self._names["battleships",][0].test != ANY:
            # Where one ship is the battleship, "your battleships" may still be all of them.
            self._names["battleships",].append(Name(ANY, plural=True))
        self.words = frozenset(word for key in self._names for word in key)

    def starting(self, word: Word, rest: Sequence[Word]) -> Iterator[tuple[int, Name]]:
        """The names that begin with this word, each with how many words it has."""
        for key, names in self._names.items() if word.among(self.words) else ():
            if (
                key[0] in word.forms
                and len(key) <= len(rest) + 1
                and all(map(_fits, key[1:], rest))
            ):
                yield from ((len(key), name) for name in names)


def _fits(part: str, word: Word) -> bool:
    """A "patrol ship" is the patrol boat."""
    return part in word.forms or (part in _COMMON and word.among(_COMMON))


names_of = lru_cache(maxsize=32)(Names)
