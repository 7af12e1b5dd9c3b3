"""One text on its way through the parser."""

from collections.abc import Iterator
from functools import cached_property

from battleship.intel.context import Context
from battleship.intel.english.grammar import grammar
from battleship.intel.english.parser.chart import Budget, Chart
from battleship.intel.english.parser.costs import CEILING, LOOSE, PLAIN, TERSE
from battleship.intel.english.parser.lattice import Edge, Lattice
from battleship.intel.english.words import denials, labels, small_talk
from battleship.intel.english.words.lexicon import Lexicon
from battleship.intel.english.words.names import names_of
from battleship.intel.english.words.shapes import fits
from battleship.intel.english.words.tokens import Word, word_at
from battleship.intel.english.words.vocabulary import FILLER, OTHER_NAMES

LEXICON = Lexicon(grammar.words)

_FILLER = {start: [each for each in FILLER if each[0] == start] for start, *_ in FILLER}
_USABLE = LEXICON.grammatical | {"NUMBER", "ORDINAL", "LETTER"}
_SMALL_WORDS = frozenset({"the", "is", "do", "there", "a", "in", "of", "on", "any", "you"})


class Text:
    """The words of a text, under the rules in force."""

    def __init__(self, typed: str, context: Context) -> None:
        self.context = context
        self.names = names_of(context.setting.distinct_names, LEXICON.grammatical)
        words = LEXICON.words(typed, self.names.words)
        self.talk = list(small_talk.passages(words, self.names.words - {"boat", "row", "battle"}))
        """The start and end of each passage of small talk."""
        self.starts = {0}
        """Where the question itself may begin."""
        self.filler = sorted(_filler(words))
        for start, end in sorted((*self.talk, *self.filler)):
            if start in self.starts and end < len(words):
                self.starts.add(end)
        self.words = denials.as_asked(words, self.starts)

    def is_meaningful(self, word: Word) -> bool:
        """Whether the grammar could use the word, or it is some piece's name."""
        return word.among(self.names.words | OTHER_NAMES) or not word.tags.isdisjoint(_USABLE)

    @cached_property
    def named(self) -> set[int]:
        """The positions of the words that are part of a ship's name."""
        return {
            at + n
            for at, word in enumerate(self.words)
            for length, _ in self.names.starting(word, self.words[at + 1 :])
            for n in range(length)
        }

    @cached_property
    def idle(self) -> list[tuple[int, int, int]]:
        """The start, end and cost of each run of words that may be passed over."""
        words, grouping = self.words, _grouping_brackets(self.words)
        runs = [(start, end, PLAIN) for start, end in self.filler]
        runs += [(start, end, TERSE) for start, end in self.talk]
        for at, word in enumerate(words):
            after = word_at(words, at + 1)
            if word.among((denials.IDLE,)):
                runs.append((at, at + 1, PLAIN))
            elif word.text in "()" and word.text != after.text and at not in grouping:
                runs.append((at, at + 1, TERSE))
            elif word.text == after.text and word.among(_SMALL_WORDS):
                runs.append((at, at + 1, LOOSE))
        return runs

    @cached_property
    def unknown(self) -> list[int]:
        """The positions of the words that can be neither read nor passed over."""
        passed = {at for start, end, _ in self.idle for at in range(start, end)} | self.named
        strange = (at for at, word in enumerate(self.words) if word.tags.isdisjoint(_USABLE))
        return [at for at in strange if at not in passed]

    def lattice(self) -> Lattice:
        lattice = Lattice(len(self.words))
        for at, word in enumerate(self.words):
            self.add(lattice, at, word)
            if word.paused:
                lattice.add(at, ",", Edge(at))
            if fits(self.words, at, labels.OPENS_A_LIST):
                lattice.add(at, "^", Edge(at))
        for start, end, cost in self.idle:
            lattice.skip(start, Edge(end, cost))
        return lattice

    def add(self, lattice: Lattice, at: int, word: Word, cost: int = PLAIN) -> None:
        """Let the word at this position be taken for `word`."""
        for form in sorted(word.forms & LEXICON.grammatical):
            lattice.add(at, form, Edge(at + 1, cost))
        for length, name in self.names.starting(word, self.words[at + 1 :]):
            lattice.add(at, "<name>", Edge(at + length, cost, name))
        if labels.is_short_for_row(self.words, at, self.context.board):
            lattice.add(at, "row", Edge(at + 1, cost))
        is_column = labels.is_column(self.words, at, self.context.board)
        leaves = {
            "<digits>": None if word.among(("one",)) else word.number,
            "<one>": 1 if fits(self.words, at, labels.ROW_ONE) else None,
            "<ordinal>": word.ordinal,
            "<letter>": word.column if is_column else None,
        }
        for leaf, value in leaves.items():
            if value is not None:
                lattice.add(at, leaf, Edge(at + 1, cost, value))

    def chart(self, lattice: Lattice, budget: Budget, ceiling: int = CEILING) -> Chart:
        return Chart(grammar, lattice.edges(ceiling), self.context.setting, budget, ceiling)


def _grouping_brackets(words: list[Word]) -> set[int]:
    """The brackets that show where a description or a place ends. Any others are like commas."""
    found, opened = set[int](), []
    for at, word in enumerate(words):
        if word.text == "(":
            opened.append(at)
        elif word.text == ")" and opened:
            start = opened.pop()
            if fits(words, start, "END/=and/=or >_ | _ =that/=either/=row/=rows/=columns"):
                found |= {start, at}
    return found


def _filler(words: list[Word]) -> Iterator[tuple[int, int]]:
    for at, word in enumerate(words):
        for phrase in (each for form in word.forms for each in _FILLER.get(form, ())):
            if all(part in word_at(words, at + n).forms for n, part in enumerate(phrase)):
                yield at, at + len(phrase)
