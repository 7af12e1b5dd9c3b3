"""What each word stands for, with typos mended and filler dropped."""

import re
from collections.abc import Iterable
from dataclasses import replace

from battleship.intel.english import vocabulary
from battleship.intel.english.spelling import Speller
from battleship.intel.english.vocabulary import CARDINALS, FILLER, ORDINALS, REWRITES, SYNONYMS
from battleship.intel.english.words import NOTHING, Word, split

_AFTER_ALL = frozenset(
    "of the your corner corners edge side sides row rows column columns quadrant square".split()
)
_PHRASES = [tuple(phrase.split()) for phrase in vocabulary.FILLER_PHRASES]
_PHRASE_STARTS = frozenset(phrase[0] for phrase in _PHRASES)


class Lexicon:
    """Every word that is known, whatever the rules."""

    def __init__(self, grammar_words: Iterable[str], chat_words: Iterable[str]) -> None:
        phrases = (
            *vocabulary.FILLER_PHRASES,
            *vocabulary.SHIP_LENGTHS,
            *(name for names in vocabulary.SHORT_NAMES.values() for name in names),
        )
        self.grammatical = frozenset(grammar_words)
        self.known = self.grammatical.union(
            *(SYNONYMS, REWRITES, CARDINALS, ORDINALS, FILLER),
            *(vocabulary.VAGUE, vocabulary.OTHER_NAMES, " ".join(phrases).split()),
            (f"{name.split()[-1]}s" for name in vocabulary.SHIP_LENGTHS),
        )
        self.speller = Speller(self.known.union(word for word in chat_words if len(word) > 7))
        self.known |= frozenset(chat_words)

    def words(self, text: str, names: frozenset[str]) -> list[Word]:
        """The words that bear meaning. Those in `names` are known under these rules."""
        words = [each for word in split(text) for each in self._identified(word, names)]
        return _without_filler(_compounded(words), names)

    def _identified(self, word: Word, names: frozenset[str]) -> list[Word]:
        text = word.text
        if text in names:
            return [_known(word, text)]
        if text in self.known or text[0].isdigit() or (len(text) == 1 and text.isalpha()):
            spellings = [text]
        else:
            spellings = self.speller.corrections(text)
        if len(spellings) == 1:
            parts = REWRITES.get(spellings[0], spellings[0]).split()
            if len(parts) > 1:
                return [each for part in parts for each in self._identified(Word(part), names)]
            return [_known(word, parts[0])]
        # The grammar chooses among the spellings, unless it would be choosing against a vague one.
        if any(each in vocabulary.VAGUE and each != "long" for each in spellings):
            return [word]
        rivals = [_known(word, each) for each in spellings]
        numbers = {rival.number for rival in rivals} - {None}
        ordinals = {rival.ordinal for rival in rivals} - {None}
        if len(numbers) > 1 or len(ordinals) > 1:
            return [word]
        forms = frozenset[str]().union(*(rival.forms for rival in rivals))
        number, ordinal = next(iter(numbers), None), next(iter(ordinals), None)
        return [replace(word, forms=forms, number=number, ordinal=ordinal)]


def _known(word: Word, spelling: str) -> Word:
    number, ordinal = CARDINALS.get(spelling), ORDINALS.get(spelling)
    if digits := re.fullmatch(r"([0-9]{1,4})(st|nd|rd|th)?", spelling):
        number, ordinal = (None, int(digits[1])) if digits[2] else (int(digits[1]), None)
    elif spelling[0].isdigit():
        return word
    forms = {spelling, SYNONYMS.get(spelling, spelling)}
    if number is not None:
        forms.add(str(number))
    return Word(word.text, frozenset(forms), number, ordinal, word.joined, word.paused)


def _compounded(words: list[Word]) -> list[Word]:
    """With "twenty two" as one word."""
    found: list[Word] = []
    for word in words:
        tens = (found[-1].number or 0) if found and found[-1].text.isalpha() else 0
        if tens >= 20 and word.text.isalpha() and 0 < (word.number or 0) < 10 and not word.paused:
            found[-1] = _known(found[-1], str(tens + (word.number or 0)))
        else:
            found.append(word)
    return found


def _without_filler(words: list[Word], names: frozenset[str]) -> list[Word]:
    kept: list[Word] = []
    at = 0
    while at < len(words):
        word = words[at]
        following = words[at + 1] if at + 1 < len(words) else NOTHING
        if word.text == "yet" and following.text == "to":
            kept.append(replace(word, forms=frozenset({"remaining"})))
        elif skipped := 0 if word.text in names else _filler_length(words, at):
            at += skipped - 1
            if word.paused and at + 1 < len(words):
                words[at + 1] = replace(words[at + 1], paused=True)
        elif word.text in ("(", ")", "?"):
            kept += [replace(word, forms=frozenset({word.text}))] * (
                following.text != "?" or word.text != "?"
            )
        else:
            kept.append(word)
        at += 1
    while kept and kept[-1].text == "?":
        kept.pop()
    # After a comma, a last "right" asks for agreement: it is not a side.
    if (
        len(kept) > 1
        and kept[-1].text == "right"
        and (kept[-1].paused or kept[-2].among(("touch",)))
    ):
        kept.pop()
    return kept


def _filler_length(words: list[Word], at: int) -> int:
    if words[at].forms and words[at].forms <= FILLER:
        return 1
    if words[at].among(_PHRASE_STARTS):
        for phrase in _PHRASES:
            after = words[at + len(phrase) :]
            typed = words[at : at + len(phrase)]
            if len(typed) == len(phrase) and all(map(_is, typed, phrase)):
                # These two end a question as filler, and mean something anywhere else.
                if phrase in (("or", "not"), ("at", "all")) and _goes_on(phrase, words[:at], after):
                    continue
                return len(phrase)
    return 0


def _is(word: Word, form: str) -> bool:
    return form in word.forms


def _goes_on(phrase: tuple[str, ...], before: list[Word], after: list[Word]) -> bool:
    if not after or after[0].text == "?" or after[0].paused:
        return False
    if phrase == ("at", "all"):
        return after[0].number is not None or after[0].among(_AFTER_ALL)
    return not (before and before[-1].text == "whether")
