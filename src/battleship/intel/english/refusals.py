"""Why a text that was not read is refused."""

from contextlib import suppress
from itertools import pairwise

from battleship.board import Squares
from battleship.intel.checks import names_square, no_places
from battleship.intel.english.meaning import doubts
from battleship.intel.english.parser.chart import Chart, OutOfWork
from battleship.intel.english.reader import Text
from battleship.intel.english.words import squares
from battleship.intel.english.words.small_talk import WORDS as TALK
from battleship.intel.english.words.tokens import STOP, Word, word_at
from battleship.intel.places import is_crossing
from battleship.text import listed, quote, t
from battleship.text.refusal import Refusal

_ASKING = frozenset({"how", "what", "where", "which", "when", "why", "who", "whose"})
_ORDERS = frozenset({"list", "name", "show", "give", "describe", "count", "reveal"})
_TELLING = frozenset(
    {"me", "us", "tell", "know", "say", "ask", "wonder", "wondering", "idea", "see", "confirm"}
)
_VERBS = ("is", "do", "have", "can")
_PREPOSITIONS = ("in", "on", "at", "of", "to", "from", "about", "and", "so", "exactly")
_PLACE_WORDS = frozenset(
    {"row", "rows", "column", "columns", "quadrant", "centre", "top", "bottom"}
)
_OPPOSITES = (
    *(("horizontal", "vertical"), ("across", "down"), ("up", "down"), ("left", "right")),
    *(("top", "bottom"), ("above", "below"), ("odd", "even"), ("more", "less")),
    *(("longer", "shorter"), ("long", "small"), ("big", "small"), ("same", "different")),
    *(("edge", "centre"), ("row", "column"), ("spread", "together"), ("apart", "together")),
    ("sunk", "afloat"),
)


def named_square(text: Text) -> Refusal | None:
    """A square in any spelling is refused, whatever the words around it."""
    ship = Word("ship", frozenset({"ship"}))  # It may be called "U2".
    words = [ship if at in text.named else word for at, word in enumerate(text.words)]
    found = squares.named_squares(words, text.context.board)
    return None if found is None else names_square(text.context, found)


def hinted_square(text: Text, chart: Chart) -> Refusal | None:
    """Pointing at a square is refused as such, even among words that were not understood."""
    context, words = text.context, text.words
    if not context.setting.places:
        placed = any(word.among(_PLACE_WORDS) for word in words) or _places(text, chart)
        return no_places(context) if placed else None
    if squares.hints_at_a_square(words):
        return names_square(context)
    for places in _places(text, chart):
        crossings = (one & other for one in places for other in places if is_crossing(one, other))
        if square := next((each for each in (*places, *crossings) if each.bit_count() == 1), 0):
            return names_square(context, square)
    return None


def _places(text: Text, chart: Chart) -> list[list[Squares]]:
    """The places that are named, in runs with no "or" between them."""
    runs: list[list[Squares]] = [[]]
    at = 0
    with suppress(OutOfWork):
        while at < len(text.words):
            found = max(chart.phrases("zone", at), key=lambda each: each.end, default=None)
            if found and not found.meaning.bare:
                runs[-1].append(found.meaning.squares)
            elif text.words[at].text == "or":
                runs.append([])
            at = found.end if found else at + 1
    return [run for run in runs if run]


def plain_reason(text: Text) -> Refusal | None:
    """A reason that the words give by themselves, whatever else they may mean."""
    words = text.words
    if text.context.setting.admiral and any(word.among(("admiral", "admirals")) for word in words):
        return Refusal(
            "about-admiral", t("The Admiral is invisible to Intel. Ask about the ships.")
        )
    if _is_open(text):
        return doubts.open_question().refusal
    return doubts.choice().refusal if _is_choice(words) else None


def not_understood(text: Text) -> Refusal:
    strange = (text.words[at].text for at in text.unknown)
    if unknown := list(dict.fromkeys(strange)):
        message = t(
            "Intel does not understand {words}.", words=listed(map(quote, unknown[:5]), "or")
        )
    else:
        message = t(
            "Intel knows those words, but not what they ask together. Try putting it another way."
        )
    return Refusal("not-understood", message)


def _is_choice(words: list[Word]) -> bool:
    at = next((at for at, word in enumerate(words) if word.text == "or"), 0)
    if [word.text for word in words[at - 1 : at + 2]] == ["more", "or", "less"]:
        return any(word.text == "than" for word in words)
    before, after = (
        {form for word in side for form in word.forms} for side in (words[:at][-4:], words[at:][:4])
    )
    return any(
        {one, other} <= before | after and (one in before) != (other in before)
        for one, other in _OPPOSITES
    )


def opens_with_a_wh_word(text: Text) -> bool:
    """The grammar may find a meaning for "what is in row 9", but it is no yes/no question."""
    return text.starts == {0} and text.words[0].among(("what", "where", "which")) and _is_open(text)


def _is_open(text: Text) -> bool:
    """Whether it asks how many, which or where, and does not merely hold such a word."""
    words = text.words
    starts = text.starts | {
        at for at, word in enumerate(words) if word.paused or word_at(words, at - 1).text == STOP
    }
    for at in text.starts:
        first, second = word_at(words, at), word_at(words, at + 1)
        misspelt = first.text == "were" and second.text in ("is", "are")
        measure = (
            first.among(("number", "length", "direction", "location", "position"))
            and second.text == "of"
        )
        if (
            misspelt
            or (first.text in _ORDERS and not all(w.among(TALK) for w in words[1:]))
            or (measure and not text.unknown and not any(w.among(("is",)) for w in words))
        ):
            return True
    texts = [word.text for word in words]
    if any(pair == ("me", "the") for pair in pairwise(texts)) and not any(
        w.among(_VERBS) for w in words[2:]
    ):
        return True
    if (
        words
        and words[-1].among(("direction", "length", "location"))
        and len(words) < 4
        and not text.unknown
    ):
        return True
    yes_or_no = any(word_at(words, at).among(_VERBS) for at in text.starts)
    for at, word in enumerate(words):
        before, after = word_at(words, at - 1), word_at(words, at + 1)
        if not word.among(_ASKING) or after.among(("about", "if")):
            continue
        if before.among(_TELLING) and not (before.text == "know" and after.text == "i"):
            return True
        # "Where I hit" begins a description, and "which is" goes on with one.
        describes = (
            after.among(("i", "you")) and any(each.among(("is", "do")) for each in words[at:])
        ) or (at not in text.starts and word.among(("which", "who")) and after.among(_VERBS))
        opens = at in starts or (at - 1 in starts and before.among(_PREPOSITIONS))
        # "The carrier is where?", "it faces which way?"
        in_place = not yes_or_no and (
            after.among(("many", "long", "big", "much")) or len(words) - at <= 3
        )
        if not describes and (opens or in_place):
            return True
    return False
