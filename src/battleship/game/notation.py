"""Typed actions: which one is meant, and which squares it covers."""

import re
from functools import lru_cache

from battleship.board import Board, Square, Squares
from battleship.board.notation import looks_like_squares, plain, read_squares
from battleship.board.squares import diagonal, first, rectangle, set_of, square_name
from battleship.game.actions import REPLIES, Attack
from battleship.phrases import counted
from battleship.rules import BOMB, INTEL, Rules
from battleship.rules.explain import example, shape_words
from battleship.text.refusal import Refusal

WORDS = (INTEL, "ask", *REPLIES, "resign", "timeout")
"""The actions that are aimed at no square."""

MAX_TEXT = 4000


@lru_cache(maxsize=4096)
def split(text: str, abilities: tuple[str, ...]) -> tuple[str | None, str]:
    """The action's name, or None if it has no known one, and the text after it."""
    # A weapon may be called `v-2`, which is a square too.
    if looks_like_squares(text) and not re.match(r"\s*\w-\d", text):
        return BOMB.name, text
    for name in sorted((*abilities, *WORDS), key=len, reverse=True):
        spaced = r"\s+".join(map(re.escape, name.split()))
        # A square may follow with no space, as in `bombE5`.
        ends = r"(?!\w)" if name in WORDS else r"(?:(?!\w)|(?=[a-z]\s*\d))"
        if found := re.match(rf"\s*{spaced}{ends}[\s:]*", text, re.IGNORECASE):
            return name, text[found.end() :].rstrip()
    return (BOMB.name, text) if looks_like_squares(text) else (None, plain(text))


def aim(rules: Rules, name: str, text: str) -> Squares:
    """The squares that a weapon or a scan covers: all of them listed, or two that span it."""
    typed = _on_board(text, rules.board)
    readings = [set_of(typed)] if len(set(typed)) == len(typed) else []
    if len(typed) == 2:
        readings += [rectangle(*typed), diagonal(*typed)]
    shape = rules.abilities[name].shape
    for squares in readings:
        if shape.matches(squares) if shape else squares == rectangle(min(typed), max(typed)):
            return squares
    wanted = shape_words(shape) if shape else "a rectangle, given by two opposite corners"
    raise Refusal("bad-shape", f"A {name} covers {wanted}. For example: {example(rules, name)}.")


@lru_cache(maxsize=4096)
def aim_bombs(board: Board, count: int, text: str) -> Attack:
    typed = _on_board(text, board)
    squares = set_of(typed)
    if not count == len(typed) == squares.bit_count():
        wanted = "one square" if count == 1 else counted(count, "different square")
        raise Refusal("bad-shape", f"This turn you bomb exactly {wanted}.")
    return Attack(BOMB.name, squares)


def _on_board(text: str, board: Board) -> tuple[Square, ...]:
    typed = read_squares(text)
    if outside := set_of(typed) & ~board.squares:
        corner = square_name(Square(board.squares.bit_length() - 1))
        raise Refusal(
            "off-board",
            f"{square_name(first(outside))} is off the board, which runs from A1 to {corner}.",
        )
    return typed
