"""Why a text that was not read is refused."""

from contextlib import suppress

from battleship.board import Squares
from battleship.intel.checks import names_square, no_places
from battleship.intel.english.meaning import doubts
from battleship.intel.english.parser.chart import Chart, OutOfWork
from battleship.intel.english.reader import Text
from battleship.intel.english.words import squares
from battleship.intel.english.words.shapes import fits, holds
from battleship.intel.english.words.small_talk import WORDS as TALK
from battleship.intel.english.words.tokens import Word
from battleship.intel.places import is_crossing
from battleship.text import listed, quote, t
from battleship.text.refusal import Refusal

_OPPOSITES = (
    "horizontal/vertical across/down up/down left/right top/bottom above/below odd/even more/less "
    "longer/shorter long/small big/small same/different edge/centre row/column spread/together "
    "apart/together sunk/afloat"
)
_ASKING = "how/what/where/which/when/why/who/whose"
_TELL_ME_HOW = (
    f"me/us/tell/say/ask/wonder/wondering/idea/see/confirm >{_ASKING} !about/if "
    f"| know >{_ASKING} !about/if/=i"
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
        placed = holds(words, "row/rows/column/columns/quadrant/centre/top/bottom") or _places(
            text, chart
        )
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
    if text.context.setting.admiral and holds(words, "admiral/admirals"):
        message = t("The Admiral is invisible to Intel. Ask about the ships.")
        return Refusal("about-admiral", message)
    if _is_open(text):
        return doubts.open_question().refusal
    return doubts.choice().refusal if _is_choice(words) else None


def not_understood(text: Text) -> Refusal:
    if unknown := [*dict.fromkeys(text.words[at].text for at in text.unknown)][:5]:
        words = listed(map(quote, unknown), "or")
        return Refusal("not-understood", t("Intel does not understand {words}.", words=words))
    message = t(
        "Intel knows those words, but not what they ask together. Try putting it another way."
    )
    return Refusal("not-understood", message)


def _is_choice(words: list[Word]) -> bool:
    at = next((at for at, word in enumerate(words) if word.text == "or"), 0)
    if fits(words, at, "=more >=or =less"):
        return holds(words, "=than")
    before, near = words[:at][-4:], words[max(0, at - 4) : at + 4]
    pairs = (pair.split("/") for pair in _OPPOSITES.split())
    return any(holds(near, a, b) and holds(before, a) != holds(before, b) for a, b in pairs)


def opens_with_a_wh_word(text: Text) -> bool:
    """The grammar may find a meaning for "what is in row 9", but it is no yes/no question."""
    return text.starts == {0} and fits(text.words, 0, "what/where/which") and _is_open(text)


def _is_open(text: Text) -> bool:
    """Whether it asks how many, which or where, and does not merely hold such a word."""
    words, known = text.words, not text.unknown

    def opens(shape: str) -> bool:
        return any(fits(words, at, shape) for at in text.starts)

    def asks(at: int) -> bool:
        # "Where I hit" begins a description, and "which is" goes on with one.
        describes = fits(words, at, "_ i/you") and holds(words[at:], "is/do")
        if describes or (at not in text.starts and fits(words, at, "which/who VERB")):
            return False
        first = at - fits(words, at, "in/on/at/of/to/from/about/and/so/exactly >_")
        # "The carrier is where?", "it faces which way?"
        in_place = fits(words, at, "_ many/long/big/much | _ _ _ END") and not opens("VERB")
        return in_place or any(
            n in text.starts or fits(words, n, "PAUSED | =? >_") for n in (at, first)
        )

    ordered = opens("=list/=name/=show/=give/=describe/=count/=reveal")
    return (
        opens("=were =is/=are")
        or (ordered and not all(word.among(TALK) for word in words[1:]))
        or (
            opens("number/length/direction/location/position =of")
            and known
            and not holds(words, "is")
        )
        or (holds(words, "=me =the") and not holds(words[2:], "VERB"))
        or (holds(words, "direction/length/location END") and len(words) < 4 and known)
        or holds(words, _TELL_ME_HOW)
        or any(asks(at) for at in range(len(words)) if fits(words, at, f"{_ASKING} !about/if"))
    )
