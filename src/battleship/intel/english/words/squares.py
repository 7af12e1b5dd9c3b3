"""Spotting a square in any spelling, whatever the words around it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from battleship.board import Board, Squares
from battleship.board.squares import MAX_SIDE, rectangle, square_at
from battleship.intel.english.words.labels import is_short_for_row
from battleship.intel.english.words.shapes import fits, holds
from battleship.intel.english.words.tokens import Word, word_at
from battleship.intel.english.words.vocabulary import CARDINALS

_RUSSIAN_COLUMNS = "абвгдежзик"
_LETTER_NAMES = (
    "=ay/=bee/=see/=cee/=sea/=dee/=ee/=ef/=eff/=gee/=aitch/=eye/=jay/=alpha/=alfa/=bravo/=charlie/"
    "=delta/=echo/=foxtrot/=golf/=hotel/=india/=juliet/=juliett"
)
_GLUED = "at on in square position about to is was hit the ship anything try and or".split()
_ONE_SQUARE = "square&!PLURAL"
_STATE = "water/empty/occupied/a/miss/taken/safe"

_DESCRIBED = (
    f"END/AT/is >{_LETTER_NAMES} NUMBER !SIZE | square =number NUMBER "
    "| =letter LETTER number/row NUMBER | =letter LETTER =and number/row NUMBER "
    "| number/row NUMBER =letter LETTER | number/row NUMBER =and =letter LETTER "
    "| row NUMBER column&!row NUMBER | column&!row NUMBER row NUMBER "
    "| (/at/square/coordinate/position NUMBER NUMBER !SIZE/or/and/NUMBER "
    f"| top/bottom left/right {_ONE_SQUARE} !area/quadrant"
)
"""As in "on bee five", "letter F number 2", "row 3 column 4" and "at 3,4"."""
_LISTED = (
    "!NUMBER LETTER&!=i >_ NUMBER | !NUMBER LETTER&!=i JOINT >_ NUMBER | LINE >_ NUMBER NUMBER "
    "| LINE >_ NUMBER JOINT NUMBER | _ LETTER&!=a/=i !NUMBER | _ JOINT LETTER&!=a/=i !NUMBER"
)
"""A letter and the number beside it belong to lists: "A-D 1-4", "column B 2-6"."""
_ENDS_A_SQUARE = (
    f"!=a/=i/=r/=u/=n&!PAUSED | !=a/=i/=r/=u/=n !LINE | _ END/or/? | !LINE _ >_ {_STATE}"
)
"""A letter after a number and a space, unlike "is row 4 a …" and "3 I hit"."""


def hints_at_a_square(words: Sequence[Word]) -> bool:
    """Weaker signs, for a text that is refused anyway: "the last square of the grid", "x=4 y=7"."""
    has = partial(holds, words)
    return (
        (has(f"first/=1st/OUTERMOST/left/right {_ONE_SQUARE}") and not has("=i"))
        or has("NUMBER =across", "NUMBER =down", _ONE_SQUARE)
        or has("=x", "=y", "=equal")
        or has("=the LETTER", "LINE NUMBER")
        or has("=very/=far _ =of row/column")
    )


def named_squares(words: Sequence[Word], board: Board) -> Squares | None:
    """The first square or range of squares that is named, or None. It is empty if unknown."""
    for at in range(len(words)):
        if corner := _spelt_square(words, at, board):
            ends = (corner, _far_corner(words, corner, board) or corner)
            if any(not 0 <= each.row < MAX_SIDE for each in ends):
                return 0
            return rectangle(*(square_at(each.column, each.row) for each in ends)) & board.squares
        if fits(words, at, _DESCRIBED) or _is_run_together(words, at) or _is_nth(words, at):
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
    times = word.text == "x" and before.number is not None
    if word.column is None or times or is_short_for_row(words, at, board):
        return None
    spaced = word.column < board.width and not fits(words, at, _LISTED)
    joined = after.joined and not fits(words, at, "!NUMBER LETTER to >_ _ to")  # "A-D1-4"
    if after.number is not None and (joined or (spaced and after.number and _is_spaced(words, at))):
        return _Corner(word.column, after.number - 1, at + 2)
    if before.number is not None and (word.joined or (spaced and fits(words, at, _ENDS_A_SQUARE))):
        return _Corner(word.column, before.number - 1, at + 1)
    return None


def _far_corner(words: Sequence[Word], corner: _Corner, board: Board) -> _Corner | None:
    """The other end of "A1 to D4", "between A1 and D4" or "B2-6"."""
    joint, following = word_at(words, corner.end), word_at(words, corner.end + 1)
    between = joint.text == "and" and holds(words, "between")
    if not (between or joint.among(("to",))):
        return _spelt_square(words, corner.end, board) if joint.joined else None
    for at in (corner.end + 1, corner.end + 2):
        if far := _spelt_square(words, at, board):
            return far
    if following.number:
        return corner._replace(row=following.number - 1)
    return None if following.column is None else corner._replace(column=following.column)


def _is_spaced(words: Sequence[Word], at: int) -> bool:
    """Whether a letter, a space and a number are a square, unlike "a 4" and "column B 3 long"."""
    here, earlier = partial(fits, words, at), words[:at]
    ends = (n for n in range(at + 2, len(words)) if not fits(words, n, "NUMBER/or/to/a"))
    sized = fits(words, next(ends, len(words)), "SIZE")
    if here("LINE >_"):
        return not holds(earlier, "number =of") and (not sized or here("!=a/=i _ hit/ship"))
    if not here("=a"):
        pronoun = here("=i/=r/=u" if sized else "VERB/will/would/if/should >=r/=u")
        return not pronoun or here(f"_ _ part/{_STATE}")
    labelled = here("coordinate/square/position >_ _ !long | =( >_ PAUSED =)")
    if labelled or (sized and not here("_ _ a/hit")):
        return labelled
    if here("=is >_ _ END"):
        return not holds(earlier, "ship/one/it/that/this/longest/shortest/there")
    placed = "AT&!=to >_ | !next/adjacent/parallel/connected =to >_"
    return here(f"{placed} | =is >_ _ hit/part/{_STATE} | END >_ _ END")


def _is_nth(words: Sequence[Word], at: int) -> bool:
    """ "The fourth square in row 2"."""
    if not fits(words, at, f"ORDINAL/OUTERMOST {_ONE_SQUARE}"):
        return False
    counted = fits(words, at + 2, "down/up/across/along/from")
    return holds(words if counted else words[at + 2 : at + 8], "LINE")


def _is_run_together(words: Sequence[Word], at: int) -> bool:
    """ "Ati9", "dfive"."""
    word = words[at]
    squeezed = word.text[:-1] in _GLUED and fits(words, at, "_ JOINED&NUMBER !SIZE")
    return squeezed or (word.number is not None and word.text[1:] in CARDINALS)
