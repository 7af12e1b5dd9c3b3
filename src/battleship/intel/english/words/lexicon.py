"""What each typed word stands for, with typos mended."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from string import ascii_lowercase

from battleship.intel.english.words import small_talk, vocabulary
from battleship.intel.english.words.spelling import Speller, slips_of
from battleship.intel.english.words.tokens import STOP, Word, split
from battleship.intel.english.words.vocabulary import CARDINALS, ORDINALS, REWRITES, SLIPS, SYNONYMS

_NUMERAL = re.compile(r"([0-9]{1,4})(st|nd|rd|th)?")


class Lexicon:
    """Every word that is known, whatever the rules."""

    def __init__(self, grammar_words: Iterable[str]) -> None:
        names = [*vocabulary.SHIP_LENGTHS, *sum(vocabulary.SHORT_NAMES.values(), ())]
        self.grammatical = frozenset(grammar_words)
        spelt = self.grammatical.union(SYNONYMS, REWRITES, CARDINALS, ORDINALS, *vocabulary.FILLER)
        spelt = spelt.union(vocabulary.OTHER_NAMES, " ".join(names).split())
        spelt = spelt.union(f"{name.split()[-1]}s" for name in vocabulary.SHIP_LENGTHS)
        self.speller = Speller(spelt.union(word for word in small_talk.WORDS if len(word) > 5))
        self.known = spelt.union(small_talk.WORDS, SLIPS)

    def words(self, text: str, names: frozenset[str]) -> list[Word]:
        """The words of a text. Those in `names` are known under the rules in force."""
        found: list[Word] = []
        for typed in self._respaced(list(split(text)), names):
            for word in self._identified(typed, names):
                before = found[-1] if found else Word(STOP)
                tens = (before.number or 0) if before.text.isalpha() and not word.paused else 0
                if tens >= 20 and word.text.isalpha() and 0 < (word.number or 0) < 10:
                    found[-1] = standing_for(before, str(tens + (word.number or 0)))
                elif not word.text == before.text == STOP:
                    found.append(word)
        return found[:-1] if found and found[-1].text == STOP else found

    def _is_known(self, text: str, names: frozenset[str]) -> bool:
        return text in self.known or text in names or len(text) == 1 or not text.isalpha()

    def _respaced(self, words: list[Word], names: frozenset[str]) -> Iterator[Word]:
        """With a stray or misplaced space put right: "a nother", "shipsi n", "ther eany"."""
        while words:
            word = words.pop(0)
            pair = (word.text, words[0].text) if words and not words[0].paused else ("", "")
            if "".join(pair).isalpha() and not all(self._is_known(each, names) for each in pair):
                mended = self.speller.respaced(*pair, names)
                if mended:
                    word = replace(word, text=mended[0])
                    words[:1] = map(Word, mended[1:])
            yield word

    def _identified(self, word: Word, names: frozenset[str]) -> list[Word]:
        text = word.text
        if text in names:
            return [standing_for(word, text)]
        if self._is_known(text, names):
            spellings = [text]
        elif text in ascii_lowercase[:10]:
            spellings = [" ".join(text)]  # "abc"
        else:
            spellings = slips_of(text, names) or self.speller.corrections(text)
        if len(spellings) != 1:
            # A word typed without an "s" was not meant to be a plural.
            spellings = [
                each for each in spellings if each[-1] != "s" or text[-1] == "s"
            ] or spellings
        if len(spellings) != 1:
            return [standing_for(word, *spellings)]
        first, *rest = REWRITES.get(spellings[0], spellings[0]).split()
        if not rest:
            return [standing_for(word, first, *SLIPS.get(first, ()))]
        parts = [replace(word, text=first), *map(Word, rest)]
        return [each for part in parts for each in self._identified(part, names)]


def standing_for(word: Word, *spellings: str) -> Word:
    """The word, taken for any of these. The grammar chooses, but never between two numbers."""
    numbers, ordinals = set[int](), set[int]()
    forms = set(spellings)
    for spelling in spellings:
        forms.update(SYNONYMS.get(spelling, ()))
        if numeral := _NUMERAL.fullmatch(spelling):
            (ordinals if numeral[2] else numbers).add(int(numeral[1]))
        elif spelling in CARDINALS:
            numbers.add(CARDINALS[spelling])
        elif spelling in ORDINALS:
            ordinals.add(ORDINALS[spelling])
    if len(numbers) > 1 or len(ordinals) > 1:
        return word
    forms.update(map(str, numbers))
    number, ordinal = min(numbers, default=None), min(ordinals, default=None)
    return replace(word, forms=frozenset(forms), number=number, ordinal=ordinal)
