"""Spotting a square in any spelling, whatever the words around it."""

from collections.abc import Sequence
from itertools import pairwise

from battleship.board import Board, Squares
from battleship.board.squares import MAX_SIDE, square_at
from battleship.intel.english.vocabulary import CARDINALS
from battleship.intel.english.words import NOTHING, Word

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
_AFTER_A = _LINE | {"to", "or", "and", ")", "?", "left", "empty", "have", "is"}
_ENDS = frozenset({"last", "top", "bottom", "leftmost", "rightmost", "topmost", "centre"})
_LETTER_NAMES = (
    "ay bee see cee sea dee ee ef eff gee aitch eye jay "
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett"
)
_LETTERS = frozenset(_LETTER_NAMES.split())
_BEFORE_I = frozenset({"am", "is", "do", "have", "can", "will", "would", "if", "should"})
_AFTER_I = frozenset("am only shot still is sunk damaged last do need have can hit found".split())


def column_of(word: Word) -> int | None:
    """A lone letter as a column, counted from 0."""
    text = word.text
    return ord(text) - ord("a") if len(text) == 1 and "a" <= text <= "z" else None


def is_word(words: Sequence[Word], at: int, board: Board) -> bool:
    """Whether a letter is no column: "a ship", "the row I hit", but not "is column I hit"."""
    before, earlier, after = (_at(words, at + step) for step in (-1, -2, 1))
    if words[at].text == "a":
        listed = (
            after is NOTHING
            or after.paused
            or after.among(_AFTER_A)
            or (len(after.text) == 1 and after.text.isalpha())
        )
        return not listed and not before.among(_LINE | {"letter"})
    if (
        words[at].text == "i"
        and before.among(("have", "do", "can", "will", "would"))
        and before.text != "does"
    ):
        return True
    if words[at].text in ("u", "r", "n", "w") and (column_of(words[at]) or 0) >= board.width:
        return not before.among(_LINE)
    if words[at].text != "i" or not _at(words, at + 1).among(_AFTER_I):
        return False
    if before.among(("and", "or", "to")) and column_of(earlier) is not None:
        return False
    return not before.among(_LINE) or earlier.among(("the", "that", "same", "a", "any", "last"))


def named_square(words: Sequence[Word], board: Board) -> Squares | None:
    """The first square that is named, which is empty if it is off the board, or None."""
    for at, word in enumerate(words):
        column = column_of(word)
        for row in () if column is None else _rows_beside(words, at, board):
            on_board = column is not None and 0 < row <= MAX_SIDE
            return 1 << square_at(column or 0, row - 1) & board.squares if on_board else 0
        if any(
            spots(words, at)
            for spots in (_is_spelt_out, _is_labelled, _is_pair_of_numbers, _is_nth_square)
        ):
            return 0
    return None


def hints_at_a_square(words: Sequence[Word]) -> bool:
    """Weaker signs, for a text that is refused anyway: "the last square of the grid", "x=4 y=7"."""
    texts = [word.text for word in words]
    counted = {after.text for word, after in pairwise(words) if word.number is not None}
    lettered = any(
        word.text == "the" and column_of(after) is not None for word, after in pairwise(words)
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


def _at(words: Sequence[Word], at: int) -> Word:
    return words[at] if 0 <= at < len(words) else NOTHING


def _rows_beside(words: Sequence[Word], at: int, board: Board) -> list[int]:
    letter, before, after = words[at], _at(words, at - 1), _at(words, at + 1)
    if letter.text == "x" and before.number is not None and after.number is not None:
        return []
    spaced = ord(letter.text) - ord("a") < board.width
    if after.number is not None and (
        after.joined or (spaced and after.number and _is_column(words, at))
    ):
        return [after.number]
    if before.number is not None and (letter.joined or (spaced and _ends_square(words, at))):
        return [before.number] if letter.text != "x" or board.width > 23 else []
    return []


def _is_column(words: Sequence[Word], at: int) -> bool:
    """Whether a letter, a space and a number are a square, unlike "a 4" and "column B 3 long"."""
    letter, before = words[at].text, _at(words, at - 1)
    end = at + 2
    while _at(words, end).number is not None or _at(words, end).among(("or", "to", "a")):
        end += 1
    sized, following = _at(words, end).among(_SIZE), _at(words, at + 2)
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
            return (opens and following is NOTHING) or following.among(_OF_A_SQUARE)
        if before.text == "to" and _at(words, at - 2).among(
            ("next", "adjacent", "parallel", "connected")
        ):
            return False
        return before.among(_BEFORE_A_SQUARE) or (before is NOTHING and following is NOTHING)
    return not (
        letter in "iru"
        and (sized or before.among(_BEFORE_I))
        and not following.among(_OF_A_SQUARE - {"hit"})
        and (sized or letter != "i")
    )


def _ends_square(words: Sequence[Word], at: int) -> bool:
    """Whether a number, a space and a letter are a square, unlike "is row 4 a …" and "3 I hit"."""
    letter, after = words[at].text, _at(words, at + 1)
    if letter not in "airun":
        return not (after.among(_LINE) and words[at].paused)
    return after is NOTHING or after.among(_OF_A_SQUARE - {"hit", "part"} | {"or", "?"})


def _is_nth_square(words: Sequence[Word], at: int) -> bool:
    """ "The fourth square in row 2"."""
    picked = words[at].ordinal is not None or words[at].among(_ENDS)
    square = _at(words, at + 1)
    if words[at].among(("square",)) and square.text == "number" and _at(words, at + 2).number:
        return True
    one = _is_one_square(square)
    counted = _at(words, at + 2).among(("down", "up", "across", "along", "from"))
    nearby = words if counted else words[at + 2 : at + 8]
    cornered = words[at].among(("left", "right")) and _at(words, at - 1).among(("top", "bottom"))
    if one and cornered and not _at(words, at + 2).among(("area", "quadrant")):
        return True
    return picked and one and any(word.among(_LINE) for word in nearby)


def _is_spelt_out(words: Sequence[Word], at: int) -> bool:
    """ "On bee five", "at delta 4", "ati9", "dfive"."""
    word, after = words[at], _at(words, at + 1)
    if word.number is not None and word.text[1:] in CARDINALS:
        return True
    if after.number is None or _at(words, at + 2).among(_SIZE):
        return False
    squeezed = after.joined and word.text[:-1] in _BEFORE_A_SQUARE | _GLUED
    return squeezed or (
        word.text in _LETTERS and (not at or _at(words, at - 1).among(_BEFORE_A_SQUARE | {"is"}))
    )


def _is_labelled(words: Sequence[Word], at: int) -> bool:
    """ "Letter F number 2", in either order."""
    said = [word for word in words[at : at + 5] if word.text != "and"][:4]
    said += [NOTHING] * (4 - len(said))
    return any(
        letter.text == "letter"
        and column_of(column) is not None
        and number.among(("number", "row"))
        and bool(row.number)
        for letter, column, number, row in (said, said[2:] + said[:2])
    )


def _is_pair_of_numbers(words: Sequence[Word], at: int) -> bool:
    """ "At 3,4", "(3, 4)" and "row 3 column 4"."""
    first, second, third, fourth = (_at(words, at + step) for step in range(4))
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
