"""Whether a tree, however it was made, is well formed and small enough to ask."""

from collections.abc import Callable
from itertools import islice

from battleship.board.squares import MAX_SIDE
from battleship.intel.formal import MAX_FORMAL_LENGTH
from battleship.intel.logic import sum_of
from battleship.intel.places import Area, Place
from battleship.intel.tree import (
    ANY,
    EVEN,
    ODD,
    Amount,
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Length,
    Lengths,
    Most,
    Named,
    Not,
    Or,
    Order,
    Part,
    Question,
    Ranked,
    Related,
    Relation,
    Ships,
    Span,
    Sum,
    Total,
    Trait,
    walk,
)
from battleship.text import t
from battleship.text.refusal import Refusal

MAX_DEPTH = 12
MAX_NODES = 80
MAX_NUMBER = 9999
MAX_FACTOR = 10


def check_form(question: Question) -> None:
    if not _is_question(question, MAX_DEPTH):
        raise Refusal("not-understood", t("That question is malformed, or nested too deeply."))
    if (
        list(islice(walk(question), MAX_NODES, MAX_NODES + 1))
        or len(str(question)) > MAX_FORMAL_LENGTH
    ):
        raise too_involved()


def too_involved() -> Refusal:
    return Refusal("not-understood", t("That question has too many parts. Ask one part at a time."))


def _is_question(node: object, depth: int) -> bool:
    match node if depth else None:
        case Count(measure, amount):
            return _is_measure(measure, depth - 1) and _is_amount(amount)
        case Compare(left, Order(), right):
            return _is_measure(left, depth - 1) and _is_measure(right, depth - 1)
        case Every(ships, claim) | Most(ships, claim):
            return _is_test(ships, depth - 1) and _is_test(claim, depth - 1)
    return _is_logic(node, depth, _is_question)


def _is_measure(node: object, depth: int) -> bool:
    match node:
        case Sum(tuple(terms), plus) if 0 < len(terms) <= MAX_NODES and _is_number(plus):
            return all(_is_multiple(term, depth) for term in terms) and sum_of(terms, plus) == node
    return _is_term(node, depth)


def _is_multiple(node: object, depth: int) -> bool:
    match node:
        case (int(factor), term):
            return 0 < factor <= MAX_FACTOR and _is_term(term, depth)
    return False


def _is_term(node: object, depth: int) -> bool:
    match node:
        case Ships(test) | Lengths(test) | Length(test) | Span(test, bool()):
            return _is_test(test, depth)
        case Total(test, Part(), place):
            return _is_test(test, depth) and (place is None or _is_place(place))
    return False


def _is_test(node: object, depth: int) -> bool:
    match node if depth else None:
        case Trait() | Named(str()):
            return True
        case In(place, bool()):
            return _is_place(place)
        case Has(amount, Part(), place):
            return _is_amount(amount) and (place is None or _is_place(place))
        case Related(Relation(), other, amount):
            return _is_test(other, depth - 1) and _is_amount(amount)
        case Ranked(bool(), rank, among):
            return _is_number(rank) and rank > 0 and _is_test(among, depth - 1)
    return node == ANY or _is_logic(node, depth, _is_test)


def _is_logic(node: object, depth: int, is_part: Callable[[object, int], bool]) -> bool:
    match node if depth else None:
        case Not(part):
            return is_part(part, depth - 1)
        case And(tuple(parts)) | Or(tuple(parts)):
            return 2 <= len(parts) <= MAX_NODES and all(is_part(p, depth - 1) for p in parts)
    return False


def _is_amount(node: object) -> bool:
    match node:
        case Amount(low, high, 1) if _is_number(low):
            return high is None or (_is_number(high) and low <= high)
    return node in (ODD, EVEN)


def _is_number(value: object) -> bool:
    return type(value) is int and 0 <= value <= MAX_NUMBER


def _is_place(node: object) -> bool:
    match node:
        case Place(tuple(areas)) if areas:
            return all(isinstance(area, Area) and _is_area(area) for area in areas)
    return False


def _is_area(area: Area) -> bool:
    return bool(area.rows or area.columns) and all(
        isinstance(lines, tuple) and lines == tuple(n for n in range(MAX_SIDE) if n in lines)
        for lines in (area.rows, area.columns)
    )
