"""Spotting a square in any spelling, whatever the words around it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from battleship.board import Board, Squares
from battleship.board.squares import MAX_SIDE, rectangle, square_at
from battleship.intel.english.words.tokens import NO_WORD, Word, word_at
from battleship.intel.english.words.vocabulary import CARDINALS

_RUSSIAN_COLUMNS = "абвгдежзик"
_LINE = frozenset({"row", "rows", "column", "columns", "line", "lines"})
_SIZE = frozenset(
    "square long length ship ships sized x by 's holer squared celled tiled spaced pegger hit "
    "hits plus longer shorter more less times".split()
)
_BEFORE_A_SQUARE = frozenset({"at", "on", "in", "square", "coordinate", "position", "about", "to"})
_OF_A_SQUARE = frozenset(
    {"water", "empty", "occupied", "a", "hit", "miss", "taken", "safe", "part"}
)
_OF_A_SHIP = frozenset({"ship", "one", "it", "that", "this", "longest", "shortest", "there"})
_GLUED = frozenset({"is", "was", "hit", "the", "ship", "anything", "try", "and", "or"})
_AFTER_A = {"rows", "columns", "to", "or", "and", ")", "?", "left", "empty", "have", "is"}
_ENDS = frozenset({"last", "top", "bottom", "leftmost", "rightmost", "topmost", "centre"})
_LETTER_NAMES = (
    "ay bee see cee sea dee ee ef eff gee aitch eye jay "
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett"
)
_LETTERS = frozenset(_LETTER_NAMES.split())
_BEFORE_I = frozenset({"am", "is", "do", "have", "can", "will", "would", "if", "should"})
_AFTER_I = frozenset(
    "am only shot still is sunk damaged last do need have can hit found mean think".split()
)


def is_column(words: Sequence[Word], at: int, board: Board) -> bool:
    """Whether it is a column's letter: "is column I hit", but not "a ship" or "the row I hit"."""
    word, before, earlier, after = (word_at(words, at + step) for step in (0, -1, -2, 1))
    if word.column is None:
        return False
    listed = before.column is not None and word.paused
    listed |= before.among(("and", "or", "to")) and earlier.column is not None
    labelled = before.among(_LINE | {"letter"})
    if word.column >= board.width:
        return labelled or (listed and before.among(("to",)))
    if word.text not in "airunw":
        return True
    if word.text == "i" and after.among(_AFTER_I):
        return listed or (
            labelled and not earlier.among(("the", "that", "same", "a", "any", "last"))
        )
    if labelled:
        return not (word.paused and after.among(("ship",)))
    if before.among(("have", "do", "can", "there", "n't")) and before.text != "does":
        return False
    ends = after is NO_WORD or after.paused or after.among(_AFTER_A) or after.column is not None
    return (
        ends
        or (word.text != "a" and (listed or before.among(_BEFORE_A_SQUARE)))
        or (before.text == "the" and after.among(_LINE))
    )


def is_short_for_row(word: Word, after: Word, board: Board) -> bool:
    """ "R7", on a board with no column R."""
    return (
        word.text == "r"
        and after.joined
        and bool(after.number)
        and (word.column or 0) >= board.width
    )


def is_row_one(words: Sequence[Word], at: int) -> bool:
    """Whether the word "one" may be a row, as it is not in "one corner" and "the other one"."""
    listed = word_at(words, at + 1).among(("to", "and", "or")) or word_at(words, at + 1).number
    return bool(listed) or word_at(words, at - 1).among(_LINE | {"number", "numbered", "and", "or"})


def opens_a_list(words: Sequence[Word], at: int) -> bool:
    """Whether bare letters or numbers may begin here, and do not just go on from the last."""
    word, before = words[at], word_at(words, at - 1)
    if before.among(("or", "and", "to")):
        before = word_at(words, at - 2)
    if word.number is not None:
        return before.number is None
    if word.column is not None:
        return before.column is None or before.text in "ru"
    return word.among(("between", "from", "number", "letter"))


def named_squares(words: Sequence[Word], board: Board) -> Squares | None:
    """The first square or range of squares that is named, or None. It is empty if unknown."""
    for at in range(len(words)):
        if corner := _spelt_square(words, at, board):
            ends = [corner, *_far_corner(words, corner, board)]
            if any(not 0 <= each.row < MAX_SIDE for each in ends):
                return 0
            squares = [square_at(each.column, each.row) for each in ends]
            return rectangle(squares[0], squares[-1]) & board.squares
        if any(
            spots(words, at)
            for spots in (_is_spelt_out, _is_labelled, _is_pair_of_numbers, _is_nth_square)
        ):
            return 0
    return None


class _Corner(NamedTuple):
    column: int
    row: int
    end: int


def _spelt_square(words: Sequence[Word], at: int, board: Board) -> _Corner | None:
    """A letter with a number before or after it."""
    word, before, after = (word_at(words, at + step) for step in (0, -1, 1))
    if len(word.text) == 1 and word.text in _RUSSIAN_COLUMNS:
        number = after.number or before.number
        return _Corner(_RUSSIAN_COLUMNS.index(word.text), number - 1, at + 2) if number else None
    if (
        word.column is None
        or (word.text == "x" and before.number is not None)
        or is_short_for_row(word, after, board)
    ):
        return None
    spaced = word.column < board.width and not _is_listed(words, at)
    if after.number is not None and (
        (after.joined and not _ends_run(words, at))
        or (spaced and after.number and _is_spaced_square(words, at))
    ):
        return _Corner(word.column, after.number - 1, at + 2)
    if before.number is not None and (word.joined or (spaced and _ends_square(words, at))):
        return _Corner(word.column, before.number - 1, at + 1)
    return None


def _far_corner(words: Sequence[Word], corner: _Corner, board: Board) -> list[_Corner]:
    """The other end of "A1 to D4", "between A1 and D4" or "B2-6"."""
    joint, following = word_at(words, corner.end), word_at(words, corner.end + 1)
    if not (
        joint.among(("to",)) or (joint.text == "and" and any(w.among(("between",)) for w in words))
    ):
        return [each for each in [_spelt_square(words, corner.end, board)] if each and joint.joined]
    for at in (corner.end + 1, corner.end + 2):
        if far := _spelt_square(words, at, board):
            return [far]
    if following.number:
        return [corner._replace(row=following.number - 1)]
    return [] if following.column is None else [corner._replace(column=following.column)]


def _ends_run(words: Sequence[Word], at: int) -> bool:
    """Whether a letter ends a run of letters, as in "A-D1-4"."""
    return (
        word_at(words, at + 2).among(("to",))
        and word_at(words, at - 1).among(("to",))
        and word_at(words, at - 2).column is not None
        and word_at(words, at - 3).number is None
    )


def _is_listed(words: Sequence[Word], at: int) -> bool:
    """Whether a letter and the number beside it belong to lists: "A-D 1-4", "column B 2-6"."""

    def goes_on(start: int, step: int) -> bool:
        word, beyond = word_at(words, start + step), word_at(words, start + 2 * step)
        if word.among(("to", "or", "and")):
            word, beyond = beyond, word_at(words, start + 3 * step)
        if words[start].number is not None:
            return word.number is not None
        return (
            word.column is not None and word.text not in "ai"[step < 0 :] and beyond.number is None
        )

    step = 1 if word_at(words, at + 1).number is not None else -1
    if word_at(words, at + step).number is None:
        return False
    return goes_on(at, -step) or (word_at(words, at - 1).among(_LINE) and goes_on(at + step, step))


def hints_at_a_square(words: Sequence[Word]) -> bool:
    """Weaker signs, for a text that is refused anyway: "the last square of the grid", "x=4 y=7"."""
    texts = [word.text for word in words]
    counted = {after.text for word, after in pairwise(words) if word.number is not None}
    lettered = any(
        word.text == "the" and after.column is not None for word, after in pairwise(words)
    )
    lines = any(word.among(_LINE) and after.number is not None for word, after in pairwise(words))
    of_a_line = any(
        word.text in ("very", "far")
        and words[at + 2].text == "of"
        and words[at + 3].among(("row", "column"))
        for at, word in enumerate(words[:-3])
    )
    picked = any(
        (word.ordinal == 1 or word.among(_ENDS | {"left", "right"})) and _is_one_square(after)
        for word, after in pairwise(words)
    )
    return (
        ({"across", "down"} <= counted and any(map(_is_one_square, words)))
        or {"x", "y", "equal"} <= {*texts}
        or (lettered and lines)
        or of_a_line
        or (picked and "i" not in texts)
    )


def _is_one_square(word: Word) -> bool:
    return word.among(("square",)) and not word.text.endswith("s")


def _is_spaced_square(words: Sequence[Word], at: int) -> bool:
    """Whether a letter, a space and a number are a square, unlike "a 4" and "column B 3 long"."""
    letter, before = words[at].text, word_at(words, at - 1)
    end = at + 2
    while word_at(words, end).number is not None or word_at(words, end).among(("or", "to", "a")):
        end += 1
    sized, following = word_at(words, end).among(_SIZE), word_at(words, at + 2)
    if before.among(_LINE):
        if any(
            word.among(("number",)) and after.text == "of" for word, after in pairwise(words[:at])
        ):
            return False
        return not sized or (letter not in "ai" and following.among(("hit", "ship")))
    if letter == "a":
        if before.among(("coordinate", "square", "position")) and not following.among(("long",)):
            return True
        if before.text == "(" and following.text == ")" and words[at + 1].paused:
            return True
        if sized and not following.among(("a", "hit")):
            return False
        if before.text == "is":
            opens = not any(word.among(_OF_A_SHIP) for word in words[:at])
            return (opens and following is NO_WORD) or following.among(_OF_A_SQUARE)
        if before.text == "to" and word_at(words, at - 2).among(
            ("next", "adjacent", "parallel", "connected")
        ):
            return False
        return before.among(_BEFORE_A_SQUARE) or (before is NO_WORD and following is NO_WORD)
    return not (
        letter in "iru"
        and (sized or before.among(_BEFORE_I))
        and not following.among(_OF_A_SQUARE - {"hit"})
        and (sized or letter != "i")
    )


def _ends_square(words: Sequence[Word], at: int) -> bool:
    """Whether a number, a space and a letter are a square, unlike "is row 4 a …" and "3 I hit"."""
    letter, after = words[at].text, word_at(words, at + 1)
    if letter not in "airun":
        return not (after.among(_LINE) and words[at].paused)
    return after is NO_WORD or after.among(_OF_A_SQUARE - {"hit", "part"} | {"or", "?"})


def _is_nth_square(words: Sequence[Word], at: int) -> bool:
    """ "The fourth square in row 2"."""
    picked = words[at].ordinal is not None or words[at].among(_ENDS)
    square = word_at(words, at + 1)
    if words[at].among(("square",)) and square.text == "number" and word_at(words, at + 2).number:
        return True
    one = _is_one_square(square)
    counted = word_at(words, at + 2).among(("down", "up", "across", "along", "from"))
    nearby = words if counted else words[at + 2 : at + 8]
    cornered = words[at].among(("left", "right")) and word_at(words, at - 1).among(
        ("top", "bottom")
    )
    if one and cornered and not word_at(words, at + 2).among(("area", "quadrant")):
        return True
    return picked and one and any(word.among(_LINE) for word in nearby)


def _is_spelt_out(words: Sequence[Word], at: int) -> bool:
    """ "On bee five", "at delta 4", "ati9", "dfive"."""
    word, after = words[at], word_at(words, at + 1)
    if word.number is not None and word.text[1:] in CARDINALS:
        return True
    if after.number is None or word_at(words, at + 2).among(_SIZE):
        return False
    squeezed = after.joined and word.text[:-1] in _BEFORE_A_SQUARE | _GLUED
    return squeezed or (
        word.text in _LETTERS
        and (not at or word_at(words, at - 1).among(_BEFORE_A_SQUARE | {"is"}))
    )


def _is_labelled(words: Sequence[Word], at: int) -> bool:
    """ "Letter F number 2", in either order."""
    said = [word for word in words[at : at + 5] if word.text != "and"][:4]
    said += [NO_WORD] * (4 - len(said))
    return any(
        letter.text == "letter"
        and column.column is not None
        and number.among(("number", "row"))
        and bool(row.number)
        for letter, column, number, row in (said, said[2:] + said[:2])
    )


def _is_pair_of_numbers(words: Sequence[Word], at: int) -> bool:
    """ "At 3,4", "(3, 4)" and "row 3 column 4"."""
    first, second, third, fourth = (word_at(words, at + step) for step in range(4))
    if second.number is None:
        return False
    if first.among(("row", "column")) and third.among(("row", "column")):
        return fourth.number is not None and first.among(("row",)) != third.among(("row",))
    opens = first.text == "(" or first.among(("at", "square", "coordinate", "position"))
    return (
        opens
        and third.number is not None
        and not fourth.among(_SIZE | {"or", "and"})
        and fourth.number is None
    )
