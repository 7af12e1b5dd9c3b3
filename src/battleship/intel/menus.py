"""Ready-made questions: a fixed menu, a few for the position, and a picker to tap through."""

from functools import lru_cache
from typing import Any

from battleship.board import Board, Squares, Touching
from battleship.board.squares import column_name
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
from battleship.intel.wording import wording
from battleship.text.refusal import Refusal

_TOUCHING = Related(Relation.TOUCHES, ANY)
_LONGEST = Ranked(longest=True, rank=1, among=ANY)
_STARTERS = 4

_Choice = dict[str, str | None]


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


def starters(context: Context) -> list[str]:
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
    return [wording(question, setting) for question in _allowed(questions, context)[:_STARTERS]]


def picker(context: Context) -> dict[str, Any]:
    """Steps of choices. Joined by spaces, the texts on any path make a question that is read."""
    setting = context.setting
    counts = range(1, setting.max_ships + 1)
    lengths = range(1, setting.max_length + 1)
    squares = range(1, setting.max_squares + 1)
    steps = {
        "about": ("Ask about", _subjects(context)),
        "claim": ("Is it", _claims(context)),
        "afloat-claim": ("Is it", _claims(context, but="sunk")),
        "hit-claim": ("Is it", _claims(context, but="not yet hit")),
        "length": ("Its length is", _comparisons("length-number")),
        "length-number": ("Squares", [_choice(n, f"{n}?") for n in lengths]),
        "count": ("The number is", _comparisons("count-number")),
        "count-number": ("Ships", [_choice(n, f"{n}?") for n in counts]),
        "total": ("The number is", _comparisons("total-number")),
        "total-number": ("Squares", [_choice(n, f"{n}?") for n in squares]),
    }
    if context.setting.places:
        board = context.board
        rows = {str(row + 1): board.row(row) for row in range(board.height)}
        columns = {column_name(column): board.column(column) for column in range(board.width)}
        steps |= {
            "row": ("Row", [_choice(row, f"{row}?") for row in _broad(rows, board)]),
            "column": ("Column", [_choice(each, f"{each}?") for each in _broad(columns, board)]),
            "region": ("Region", _regions(board)),
        }
    listed = {name: {"prompt": prompt, "choices": each} for name, (prompt, each) in steps.items()}
    return {"start": "about", "steps": listed}


def _choice(label: object, text: str, then: str | None = None) -> _Choice:
    return {"label": str(label), "text": text, "next": then}


def _subjects(context: Context) -> list[_Choice]:
    ships = ["the ship hit last"] if context.any_hit else []
    afloat = "any ship still afloat"
    ships += ["any ship", afloat, "every ship", "the longest ship"]
    ships += ["the shortest ship", *(f"the {name}" for name in context.setting.distinct_names)]
    steps = {afloat: "afloat-claim", "the ship hit last": "hit-claim"}
    return [
        *(_choice(s[0].upper() + s[1:], f"Is {s}", steps.get(s, "claim")) for s in ships),
        _choice("The number of ships", "Is the number of ships", "count"),
        _choice("Ships still afloat", "Is the number of ships still afloat", "count"),
        _choice("Squares in all", "Is the number of ship squares", "total"),
        _choice("Squares not yet hit", "Is the number of unhit ship squares", "total"),
    ]


def _claims(context: Context, but: str = "") -> list[_Choice]:
    plain = ("horizontal", "vertical", "touching another ship", "sunk", "damaged", "not yet hit")
    shapes = ("bent", "straight") if context.setting.bent else ()
    claims = [
        _choice(claim.capitalize(), f"{claim}?") for claim in (*plain, *shapes) if claim != but
    ]
    claims.append(_choice("Of a length…", "of length", "length"))
    if context.setting.places:
        claims.append(_choice("In a row…", "in row", "row"))
        claims.append(_choice("In a column…", "in column", "column"))
        claims.append(_choice("In a region…", "lying", "region"))
    return claims


def _comparisons(then: str) -> list[_Choice]:
    return [_choice(word.capitalize(), word, then) for word in ("exactly", "at least", "at most")]


def _regions(board: Board) -> list[_Choice]:
    named = regions.halves(board) | regions.quadrants(board)
    named |= {"the centre": regions.centre(board), "a corner": regions.corners(board)}
    named |= {"the edge": board.edge}
    return [
        _choice(
            name.removeprefix("the ").capitalize(),
            f"{'on' if name == 'the edge' else 'in'} {name}?",
        )
        for name in _broad(named, board)
    ]


def _broad(places: dict[str, Squares], board: Board) -> list[str]:
    """Those with more than one square of water, since Intel may not point at one."""
    return [name for name, squares in places.items() if (squares & board.water).bit_count() > 1]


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
