"""Ready-made questions: a fixed menu, and a few for the position."""

from functools import lru_cache

from battleship.board import Squares, Touching
from battleship.intel import regions
from battleship.intel.checks import check
from battleship.intel.context import Context, Setting
from battleship.intel.logic import both
from battleship.intel.places import Place
from battleship.intel.tidying import tidy
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    UNTOUCHED,
    Amount,
    Count,
    Has,
    In,
    Named,
    Part,
    Question,
    Ranked,
    Related,
    Relation,
    Ships,
    Test,
    Total,
    Trait,
)
from battleship.intel.wording import in_words
from battleship.text import Text
from battleship.text.refusal import Refusal

_TOUCHING = Related(Relation.TOUCHES, ANY)
_LONGEST = Ranked(longest=True, rank=1, among=ANY)
_STARTERS = 4


@lru_cache(maxsize=16)
def menu(setting: Setting) -> tuple[Question, ...]:
    """The same questions in the same order all game. Those about the last hit must wait for one."""
    board = setting.board
    directions = [Trait.HORIZONTAL, Trait.VERTICAL] + [Trait.BENT] * setting.bent
    lengths = [Has(Amount(length)) for length in range(2, min(setting.max_length, 6) + 1)]
    places = [*regions.halves(board).values(), *regions.quadrants(board).values(), board.edge]
    places += [*map(board.row, range(board.height)), *map(board.column, range(board.width))]
    questions = [_some(Trait.LAST, test) for test in (Trait.SUNK, _TOUCHING, *directions, *lengths)]
    questions += [_some(AFLOAT, test) for test in (Trait.HIT, _TOUCHING, *directions, *lengths)]
    questions += [_some(_TOUCHING), _some(Related(Relation.MEETS, ANY)), _some(UNTOUCHED)]
    questions += [Count(Ships(AFLOAT), Amount(n)) for n in range(2, setting.max_ships + 1)]
    if not setting.lengths:
        quarters = sorted({setting.max_squares * n // 4 for n in (1, 2, 3, 4)} - {0, 1})
        questions += [Count(Total(ANY), Amount(squares)) for squares in quarters]
    questions += [Count(Total(ANY, Part.UNHIT, Place.of(each, board))) for each in places]
    return _allowed(questions, Context(setting, any_hit=True))


def starters(context: Context) -> list[Text]:
    return [in_words(question, context.setting) for question in good_questions(context)]


def good_questions(context: Context) -> tuple[Question, ...]:
    """A few good questions, none of whose answers the rules already give."""
    setting, board = context.setting, context.board
    questions: list[Question] = []
    if context.any_hit:
        if not setting.sinkings_told:
            questions.append(_some(Trait.LAST, Trait.SUNK))
        questions.append(_some(Trait.LAST, Trait.VERTICAL))
    elif not setting.lengths:
        questions.append(Count(Ships(ANY), Amount(setting.max_ships // 2 + 1)))
    if not setting.lengths:
        questions.append(_some(AFLOAT, Has(Amount(setting.max_length // 3 + 2))))
    subject = Named(setting.names[0]) if setting.names else _LONGEST
    if context.any_hit:
        questions.append(_some(UNTOUCHED, _in(regions.half(board, "top"), context)))
    else:
        questions += [_some(subject, _in(regions.half(board, "top"), context))]
    if setting.touching is Touching.ALLOWED:
        questions.append(_some(_TOUCHING))
    questions += [_some(AFLOAT, _in(board.edge, context)), _some(subject, Trait.HORIZONTAL)]
    return _allowed(questions, context)[:_STARTERS]


def _some(*tests: Test) -> Question:
    return Count(Ships(both(*tests)))


def _in(squares: Squares, context: Context) -> Test:
    return In(Place.of(squares, context.board))


def _allowed(questions: list[Question], context: Context) -> tuple[Question, ...]:
    allowed = []
    for question in questions:
        try:
            check(question, context)
        except Refusal:
            continue
        allowed.append(tidy(question, context.setting))
    return tuple(dict.fromkeys(allowed))
