"""Reading English: words, then a grammar, then one meaning or a refusal."""

from contextlib import suppress
from itertools import pairwise

from battleship.board import Squares
from battleship.intel.checks import check, names_square, no_places
from battleship.intel.context import Context
from battleship.intel.english import pointing
from battleship.intel.english.chart import Budget, OutOfWork
from battleship.intel.english.chat import without_chat
from battleship.intel.english.grammar.places import Where
from battleship.intel.english.nearest import halves, nearest, offered
from battleship.intel.english.parsing import Parse, without_names, words_of
from battleship.intel.english.senses import Scope
from battleship.intel.english.vocabulary import OPPOSITES, VAGUE
from battleship.intel.english.words import NOTHING, Word
from battleship.intel.offers import starters
from battleship.intel.places import is_crossing
from battleship.intel.soundness import too_involved
from battleship.intel.tree import Question
from battleship.phrases import listed, quote
from battleship.text.refusal import Refusal

# Work is counted, not timed, so that a text is read alike on every machine.
_STEPS_TO_READ = 32_000
_STEPS_TO_FIND_A_SLIP = 10_000
_STEPS_TO_FIND_PLACES = 4_000
_STEPS_TO_SUGGEST = 5_000

_OPEN_QUESTIONS = frozenset({"how", "what", "where", "which", "when", "why", "who", "whose"})
_PLACE_WORDS = frozenset(
    {"row", "rows", "column", "columns", "quadrant", "centre", "top", "bottom"}
)


def understand(text: str, context: Context) -> Question:
    words = words_of(text, context)
    if (square := pointing.named_square(without_names(words, context), context.board)) is not None:
        raise names_square(context, square)
    parse = Parse(without_chat(words), Scope(context), Budget(_STEPS_TO_READ))
    meanings = _meanings(parse, text)
    questions = [meaning for meaning in meanings if isinstance(meaning, Question)]
    refusals = [meaning for meaning in meanings if isinstance(meaning, Refusal)]
    for question in questions:
        try:
            check(question, context)
        except Refusal as refusal:
            if refusal.code == "names-square" or len(meanings) == 1:
                raise _with_suggestions(refusal, parse) from None
    if len(meanings) == len(questions) == 1:
        return questions[0]
    if not context.setting.places or not questions:
        _refuse_squares(parse)
    if questions and not refusals:
        message = "That can be read in more than one way. Which do you mean?"
        raise _with_suggestions(
            Refusal("not-understood", message, offered(questions, context)), parse
        )
    raise _with_suggestions(refusals[0] if refusals else _diagnosis(parse), parse)


def _meanings(parse: Parse, text: str) -> list[Question | Refusal]:
    try:
        meanings = parse.meanings()
    except OutOfWork:
        return [too_involved()]
    with suppress(OutOfWork):
        # Intel's own words for a question always mean that question.
        if reading := parse.reading(text):
            return [reading]
        parse.budget.steps = min(parse.budget.steps, _STEPS_TO_FIND_A_SLIP)
        return meanings or parse.meanings_without_a_slip()
    return meanings


def _refuse_squares(parse: Parse) -> None:
    """Pointing at a square is refused as such, even among words that were not understood."""
    context = parse.scope.context
    parse.budget.steps = _STEPS_TO_FIND_PLACES
    if context.setting.places and pointing.hints_at_a_square(parse.words):
        raise names_square(context, 0)
    if not context.setting.places and any(word.among(_PLACE_WORDS) for word in parse.words):
        raise no_places(context)
    with suppress(OutOfWork):
        lines: list[Squares] = []
        done = 0
        for start, (end, where, _) in parse.phrases("patch"):
            if isinstance(where, Where) and not where.bare:
                if any(word.text == "or" for word in parse.words[done:start]):
                    lines.clear()
                done = end
                if not context.setting.places:
                    raise no_places(context)
                for squares in (
                    where.squares,
                    *(where.squares & each for each in lines if is_crossing(where.squares, each)),
                ):
                    if squares.bit_count() == 1:
                        raise names_square(context, squares)
                lines.append(where.squares)


def _diagnosis(parse: Parse) -> Refusal:
    words, context = parse.words, parse.scope.context
    if context.setting.admiral and any(word.among(("admiral", "admirals")) for word in words):
        message = "The Admiral is invisible to Intel. Ask about the ships."
        return Refusal("about-admiral", message, starters(context)[:2])
    if _is_open(parse):
        return Refusal("not-yes-no", "Intel answers only yes or no. Try one of these instead.")
    if _is_choice(words):
        return Refusal("not-yes-no", "That is a choice. Ask about one side of it.")
    if unknown := list(dict.fromkeys(words[at].text for at in parse.unknown or _vague(words))):
        vague = " That is too vague to answer truly." * any(word in VAGUE for word in unknown)
        named = listed(map(quote, unknown[:5]), "or")
        return Refusal("not-understood", f"Intel does not understand {named}.{vague}")
    rest = (
        words[min(parse.chart.reached, len(words) - 1) :]
        if parse.chart.reached < len(words)
        else words
    )
    typed = " ".join(word.text for word in rest).replace(" 's", "’s")
    problem = (
        f"Intel does not understand {quote(typed, 60)} here." if typed else "That asks nothing."
    )
    return Refusal("not-understood", f"{problem} Try putting it another way.")


def _vague(words: list[Word]) -> list[int]:
    """Words such as "big", which are exact only beside a number."""
    exact = any(word.number is not None and word.text != "one" for word in words)
    return [] if exact else [at for at, word in enumerate(words) if word.text in VAGUE]


def _is_choice(words: list[Word]) -> bool:
    at = next((at for at, word in enumerate(words) if word.text == "or"), 0)
    if [word.text for word in words[at - 1 : at + 2]] == ["more", "or", "less"]:
        return any(word.text == "than" for word in words)
    sides = [
        frozenset[str]().union(*(w.forms for w in side))
        for side in (words[:at][-4:], words[at:][:4])
    ]
    return any(
        one in first and other in second
        for one, other in OPPOSITES
        for first, second in (sides, sides[::-1])
    )


def _is_open(parse: Parse) -> bool:
    """Whether it asks how many, which or where."""
    words = parse.words
    if [word.text for word in words[:2]] in (["were", "is"], ["were", "are"]):
        return True
    if words and words[0].text in ("list", "name", "show", "give", "describe", "count", "reveal"):
        return True
    for word, after in pairwise(words[:5]):
        if word.among(("is", "do", "have")):
            break
        if (
            word.among(("number", "length", "direction", "location", "position"))
            and after.text == "of"
        ):
            return not parse.unknown and not any(each.among(("is",)) for each in words)
    for at, word in enumerate(words[:6]):
        before = words[at - 1] if at else NOTHING
        after = words[at + 1] if at + 1 < len(words) else NOTHING
        if word.among(_OPEN_QUESTIONS) and not after.among(("about",)):
            relative = word.among(("which", "who", "whose", "what")) and before.among(
                (
                    "ship",
                    "ships",
                    "one",
                    "ones",
                    "square",
                    "row",
                    "column",
                    "anything",
                    "area",
                    "of",
                    "around",
                )
            )
            if not relative or word.paused:
                return True
    return False


def _with_suggestions(refusal: Refusal, parse: Parse) -> Refusal:
    if refusal.suggestions:
        return refusal
    parse.budget.steps = _STEPS_TO_SUGGEST
    found = offered(halves(parse), parse.scope.context) if refusal.code == "not-yes-no" else []
    return Refusal(refusal.code, refusal.message, found or nearest(parse))
