"""A question built by taps, in any language: each step's choices fill in formal notation.

A choice's `text` takes the place of the first `HOLE` in the notation so far, and its `steps` name a
step for each hole that it brings. The labels are never joined: the finished question is read back.
"""

from collections.abc import Callable, Iterable
from typing import TypedDict

from battleship.board import Board, Squares, Touching
from battleship.board.squares import column_name
from battleship.intel import regions
from battleship.intel.context import Context
from battleship.intel.menus import good_questions
from battleship.intel.places import Place
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    STRAIGHT,
    UNTOUCHED,
    Named,
    Not,
    Part,
    Test,
    Trait,
    notation,
)
from battleship.intel.wording import in_words
from battleship.intel.wording.pieces import CENTRE, CORNERS, EDGE, HALVES, QUADRANTS
from battleship.intel.wording.properties import MEETING, STATES, TOUCHING
from battleship.intel.wording.questions import (
    EVERY,
    LONGEST,
    MOST,
    SHIPS,
    SHORTEST,
    SQUARES,
    SUBJECTS,
)
from battleship.text import Text, Words, as_label, lettered, named, t, tc

HOLE = "?"
"""Notation has none of its own: in a ship's name it is escaped."""

_DAMAGE = (Trait.SUNK, AFLOAT, Trait.HIT, UNTOUCHED)
_KNOWN: dict[str, tuple[Test, ...]] = {
    "claim": (),
    "claim-of-hit": (Trait.HIT, UNTOUCHED),
    "claim-of-afloat": (Trait.SUNK, AFLOAT),
    "claim-of-unhit": _DAMAGE,
}
"""The steps that say something of a ship, and what each has no need to ask."""


class PickerChoice(TypedDict):
    label: Words
    text: str
    steps: list[str]


class PickerStep(TypedDict):
    prompt: Words
    choices: list[PickerChoice]


class Picker(TypedDict):
    start: str
    steps: dict[str, PickerStep]


def picker(context: Context) -> Picker:
    setting = context.setting
    good = [_choice(in_words(each, setting), str(each)) for each in good_questions(context)]
    names = [_choice(named(name), notation(Named(name))) for name in setting.distinct_names]
    steps = {
        "good": _step(t("Good questions now"), good),
        "name": _step(tc("picker", "Which ship?"), names),
        "counted": _step(
            tc("picker", "Which ships do you want to count?"),
            [_choice(tc("picker", "All"), "any"), *_claims(context)],
        ),
        # Translators: the player compares two counts, as in "more horizontal than vertical?".
        "more": _step(tc("picker", "Which ships might there be more of?"), _claims(context)),
        "fewer": _step(tc("picker", "Which ships might there be fewer of?"), _claims(context)),
        "contact": _step(tc("picker", "How does it touch another ship?"), _contacts(context)),
        **_amount("length", tc("picker", "How many squares long?"), setting.max_length),
        **_amount("ships", tc("picker", "How many ships?"), setting.max_ships),
        **_amount("squares", tc("picker", "How many squares?"), setting.max_squares),
        **(_places(context.board) if setting.places else {}),
    }
    for name, known in _KNOWN.items():
        steps[name] = _step(tc("picker", "What do you want to know?"), _claims(context, known))
    for name, choices in zip(("about", "about-more"), _subjects(context), strict=True):
        steps[name] = _step(tc("picker", "What do you want to ask about?"), choices)
    return {"start": "about", "steps": _reachable(steps, "about")}


def _step(prompt: Text, choices: Iterable[PickerChoice]) -> PickerStep:
    return {"prompt": prompt, "choices": list(choices)}


def _choice(label: Words, text: str, *steps: str) -> PickerChoice:
    return {"label": as_label(label), "text": text, "steps": list(steps)}


def _reachable(steps: dict[str, PickerStep], start: str) -> dict[str, PickerStep]:
    """Without the choices that lead nowhere under these rules, or the steps that none leads to."""
    kept: dict[str, PickerStep] = {}

    def leads_somewhere(name: str) -> bool:
        if name in steps and name not in kept:
            step = steps[name]
            choices = [each for each in step["choices"] if all(map(leads_somewhere, each["steps"]))]
            if choices:
                kept[name] = {"prompt": step["prompt"], "choices": choices}
        return name in kept

    leads_somewhere(start)
    return kept


def _subjects(context: Context) -> tuple[list[PickerChoice], list[PickerChoice]]:
    """The usual ones, few enough for a small phone; and the others."""

    def some(ship: Test, claim: str = "claim") -> PickerChoice:
        test = "?" if ship == ANY else f"{notation(ship)} and ?"
        return _choice(SUBJECTS[ship], f"{{ships({test})>=1}}", claim)

    if context.any_hit:
        first = [some(Trait.LAST, "claim-of-hit"), some(ANY), some(AFLOAT, "claim-of-afloat")]
        second = [some(UNTOUCHED, "claim-of-unhit"), some(LONGEST)]
    else:
        first, second = [some(ANY), some(LONGEST)], []
    squares = (Part.UNHIT,) if context.setting.lengths else (Part.ALL, Part.UNHIT)
    usual = [
        _choice(t("Good questions now"), "?", "good"),
        *first,
        _choice(tc("picker", "A ship by name"), "{ships(? and ?)>=1}", "name", "claim"),
        _choice(SHIPS, "{ships(?)?}", "counted", "ships"),
        _choice(tc("picker", "Something else"), "?", "about-more"),
    ]
    others = [
        *second,
        some(SHORTEST),
        _choice(EVERY, "{every(any, ?)}", "claim"),
        _choice(MOST, "{most(any, ?)}", "claim"),
        *(_choice(SQUARES[part], f"{{{part}(any)?}}", "squares") for part in squares),
        _choice(tc("picker", "Compare two counts"), "{ships(?)>ships(?)}", "more", "fewer"),
    ]
    return usual, others


def _claims(context: Context, known: tuple[Test, ...] = ()) -> list[PickerChoice]:
    shapes = (Trait.BENT, STRAIGHT) if context.setting.bent else ()
    states = (Trait.HORIZONTAL, Trait.VERTICAL, *shapes, *_DAMAGE)
    return [
        _choice(tc("picker", "Row"), "in(rows ?)", "row"),
        _choice(tc("picker", "Column"), "in(columns ?)", "column"),
        # Translators: it leads to halves, quarters, the edge and so on. Keep these buttons short.
        _choice(tc("picker", "Part of the board"), "in(?)", "region"),
        # Translators: it leads to places; the whole ship must lie in the one that is chosen.
        _choice(tc("picker", "Entirely within"), "inside(?)", "place"),
        _choice(tc("picker", "Length"), "squares?", "length"),
        # Translators: whether it touches another ship.
        _choice(tc("picker", "Touching"), "?", "contact"),
        *(_choice(STATES[state], notation(state)) for state in states if state not in known),
    ]


def _contacts(context: Context) -> list[PickerChoice]:
    """Only what the rules leave open."""
    touching = context.setting.touching
    side = _choice(tc("picker", "Along a side"), notation(TOUCHING))
    corner = _choice(tc("picker", "At a side or a corner"), notation(MEETING))
    apart = _choice(tc("picker", "Not at all"), notation(Not(MEETING)))
    if touching is Touching.NEVER:
        return []
    return [side, corner, apart] if touching is Touching.ALLOWED else [corner, apart]


def _amount(name: str, prompt: Text, most: int) -> dict[str, PickerStep]:
    orders = {
        # Translators: a number is chosen next.
        "=": (tc("picker", "Exactly"), range(1, most + 1)),
        ">=": (tc("picker", "At least"), range(2, most + 1)),
        "<=": (tc("picker", "At most"), range(1, most)),
    }
    steps = {
        name + sign: _step(prompt, (_choice(str(n), str(n)) for n in numbers))
        for sign, (_, numbers) in orders.items()
    }
    choices = (_choice(label, f"{sign}?", name + sign) for sign, (label, _) in orders.items())
    return steps | {name: _step(prompt, choices)}


def _places(board: Board) -> dict[str, PickerStep]:
    def broad(squares: Squares) -> bool:
        return (squares & board.water).bit_count() > 1  # Intel may not point at one square.

    def listing(places: Iterable[tuple[Text, Squares]]) -> list[PickerChoice]:
        return [_choice(label, str(Place.of(at, board))) for label, at in places if broad(at)]

    rows = [str(row + 1) for row in range(board.height)]
    columns = [column_name(column) for column in range(board.width)]
    halves = ((HALVES[name], at) for name, at in regions.halves(board).items())
    quadrants = ((QUADRANTS[name], at) for name, at in regions.quadrants(board).items())
    others = (EDGE, board.edge), (CORNERS, regions.corners(board)), (CENTRE, regions.centre(board))
    parts = [
        _choice(tc("picker", "In a half"), "?", "half"),
        _choice(tc("picker", "In a quarter"), "?", "quadrant"),
        *listing(others),
        _choice(tc("picker", "In several rows"), "rows ?", "rows"),
        _choice(tc("picker", "In several columns"), "columns ?", "columns"),
        _choice(tc("picker", "In a rectangle"), "rows ? columns ?", "rows", "columns"),
    ]
    lines = [
        _choice(tc("picker", "Row"), "rows ?", "row"),
        _choice(tc("picker", "Column"), "columns ?", "column"),
    ]
    where = tc("picker", "Where?")
    return {
        "region": _step(where, parts),
        "place": _step(where, [*lines, *parts]),
        "half": _step(where, listing(halves)),
        "quadrant": _step(where, listing(quadrants)),
        "row": _step(tc("picker", "Which row?"), _lines(rows, lambda y: broad(board.row(y)))),
        "column": _step(
            tc("picker", "Which column?"), _lines(columns, lambda x: broad(board.column(x)))
        ),
        **_range("rows", rows, tc("picker", "From which row?"), tc("picker", "To which row?")),
        **_range(
            "columns", columns, tc("picker", "From which column?"), tc("picker", "To which column?")
        ),
    }


def _lines(names: list[str], wanted: Callable[[int], bool]) -> list[PickerChoice]:
    return [_choice(lettered(name), name) for line, name in enumerate(names) if wanted(line)]


def _range(name: str, lines: list[str], first: Text, last: Text) -> dict[str, PickerStep]:
    """Two or more neighbouring lines: the first, and then one after it."""
    steps = {
        f"{name}-{line}": _step(last, (_choice(lettered(end), end) for end in lines[after:]))
        for after, line in enumerate(lines, 1)
    }
    starts = (_choice(lettered(line), f"{line}-?", f"{name}-{line}") for line in lines)
    return steps | {name: _step(first, starts)}
