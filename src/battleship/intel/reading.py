"""From typed text to a question that may be asked."""

import gc
from contextlib import suppress

from battleship.board import Board
from battleship.intel import foreign, formal
from battleship.intel.checks import MAX_LENGTH, asking, check
from battleship.intel.context import Context, Setting
from battleship.intel.tree import Question, Trait
from battleship.intel.wording import in_words
from battleship.text import t
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line
from battleship.text.typed_names import respelt


def read(text: str, context: Context) -> Question:
    """The question that this English or formal notation asks, or a Refusal."""
    if formal.is_formal(text):
        question = formal.parse(text)
        check(question, context)
        return question
    _check_length(text, context)
    from battleship.intel.english import understand  # a game without Intel never loads the grammar

    # A parse makes thousands of short-lived objects. They would set off collections of the whole
    # heap, each of which takes longer than the parse itself.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return understand(respelt(text, context.setting.distinct_names), context)
    except Refusal as refusal:
        raise foreign.reconsidered(refusal, text, context) from None
    finally:
        if collecting:
            gc.enable()


def may_ask(text: str, context: Context) -> None:
    """Raise a Refusal unless this text may be put to a human opponent in the asker's own words."""
    _check_length(text, context)
    try:
        question = read(text, context)
    except Refusal as refusal:
        if refusal.code in ("not-understood", "not-yes-no"):
            return
        raise
    reading = in_words(question, context.setting)
    message = t(
        "The referee can answer that, so use intel. It reads as “{reading}”", reading=reading
    )
    raise Refusal("understood", message, [reading])


def warm_up() -> None:
    """Load the grammar now, so that the first question typed is as quick as the rest."""
    setting = Setting(Board(10, 10), max_ships=6, max_length=10, max_squares=20)
    with suppress(Refusal):
        read("Is a vertcal ship near the edge?", Context(setting, any_hit=False))


def _check_length(text: str, context: Context) -> None:
    if len(text) > MAX_LENGTH:
        raise Refusal(
            "not-understood", t("A question has at most {limit} characters.", limit=MAX_LENGTH)
        )
    if not one_line(text):
        message = t("Type a question that can be answered yes or no.")
        raise Refusal("not-understood", message, [asking(context, Trait.VERTICAL)])
