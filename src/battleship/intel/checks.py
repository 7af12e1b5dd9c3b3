"""Which trees may be asked. Nothing here can see a fleet, so a refusal tells nothing."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from battleship.board import Board, Squares
from battleship.board.squares import column_name
from battleship.intel import regions
from battleship.intel.formal import MAX_FORMAL_LENGTH
from battleship.intel.logic import both, conjuncts, negate, tidy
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
    Lengths,
    Measure,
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
    Test,
    Total,
    Trait,
    walk,
)
from battleship.phrases import listed, quote
from battleship.refusal import Refusal
from battleship.rules import Rules

MAX_LENGTH = 300
MAX_DEPTH = 12
MAX_NODES = 80
MAX_NUMBER = 9999
_MAX_OVERLAPS = 500


@dataclass(frozen=True)
class Context:
    """All that the asker knows that bears on whether a question is accepted."""

    rules: Rules
    any_hit: bool

    @property
    def board(self) -> Board:
        return self.rules.board

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for name in self.rules.fleet.names or () if name))

    @property
    def places(self) -> bool:
        return self.rules.intel is None or self.rules.intel.places


def check(question: Question, context: Context) -> None:
    """Raise a Refusal unless this tree may be asked, however it was made."""
    if not _is_question(question, MAX_DEPTH):
        raise Refusal("not-understood", "That question is malformed, or nested too deeply.")
    nodes = [node for node, _ in zip(walk(question), range(MAX_NODES + 1), strict=False)]
    if len(nodes) > MAX_NODES or len(str(question)) > MAX_FORMAL_LENGTH:
        raise too_involved()
    places = [node for node in nodes if isinstance(node, Place)]
    if places and not context.places:
        raise no_places(context)
    for area in (area for place in places for area in place.areas):
        _check_area(area, context)
    if places and (square := _pinpointed(tidy(question, context.board), context.board)):
        raise names_square(context, square)
    for node in nodes:
        if isinstance(node, Named) and node.name not in context.names:
            known = f"The ships are {listed(context.names)}." if context.names else "None has one."
            raise Refusal("not-understood", f"No ship has the name {quote(node.name)}. {known}")
    if Trait.LAST in nodes and not context.any_hit:
        raise Refusal(
            "not-understood",
            "That asks about the ship hit last, and you have not hit one yet. "
            "Ask about any ship, or the longest.",
            ["Is at least one ship vertical?", "Is the longest ship vertical?"],
        )


def too_involved() -> Refusal:
    return Refusal("not-understood", "That question has too many parts. Ask one part at a time.")


def no_places(context: Context) -> Refusal:
    message = "Under these rules Intel may not speak of squares, rows, columns or regions."
    return Refusal("names-square", message + _scan_hint(context), _placeless(context))


def names_square(context: Context, square: Squares = 0) -> Refusal:
    """The refusal for pointing at one square, with what may be asked instead."""
    if not context.places:
        return no_places(context)
    around = [
        f"Is there a ship in {name}?"
        for name, squares in regions.quadrants(context.board).items()
        if squares & square and squares.bit_count() > 1
    ]
    message = "Intel may not point at one square. Ask about a row, a column or a quadrant"
    message += ", or about the ship hit last." if context.any_hit else "."
    return Refusal("names-square", message + _scan_hint(context), around[:1] + _placeless(context))


def _scan_hint(context: Context) -> str:
    scans = [scan.name for scan in context.rules.scans]
    return f" To look at particular squares, use {listed(scans, 'or')}." if scans else ""


def _placeless(context: Context) -> list[str]:
    if context.any_hit:
        return ["Is the ship hit last vertical?", "Is the ship hit last sunk?"]
    return ["Is at least one ship vertical?"]


def _check_area(area: Area, context: Context) -> None:
    board = context.board
    if area.squares.bit_count() == 1:
        raise names_square(context, area.squares)
    if area.rows and area.rows[-1] >= board.height:
        raise off_board(f"row {area.rows[-1] + 1}", board)
    if area.columns and area.columns[-1] >= board.width:
        raise off_board(f"column {column_name(area.columns[-1])}", board)


def off_board(line: str, board: Board) -> Refusal:
    extent = f"rows 1 to {board.height} and columns A to {column_name(board.width - 1)}"
    return Refusal("not-understood", f"There is no {line}: the board has {extent}.")


def _pinpointed(question: Question, board: Board) -> Squares:
    """A single square that the places said of one ship come to, or nothing."""
    for found in _overlaps(question, board):
        if found.bit_count() == 1:
            return found
    return 0


def _overlaps(question: Question, board: Board) -> Iterator[Squares]:
    def of_test(test: object) -> set[Squares]:
        match test:
            case In(place) | Has(_, _, Place() as place) | Not(Has(_, _, Place() as place)):
                return {place.squares & board.squares}
            case Not(In(place)):
                return {board.squares & ~place.squares}
        return _joined(test, of_test)

    def about(ship: Test) -> Callable[[object], set[Squares]]:
        def of_question(node: object) -> set[Squares]:
            said = [test for test in _said(node) if ship in conjuncts(test)]
            tests = said + [negate(test) for test in said]
            return _joined(node, of_question).union(*map(of_test, tests))

        return of_question

    for node in walk(question):
        # Denying a square tells as much as asking for it, so each test is tried both ways.
        for test in _said(node):
            yield from of_test(test) | of_test(negate(test))
        if node is Trait.LAST or isinstance(node, Named | Ranked):
            yield from about(node)(question) | about(node)(negate(question))
        if isinstance(node, Compare):
            left, right = (_counted_in(each, board) for each in (node.left, node.right))
            yield left ^ right


def _said(node: object) -> list[Test]:
    """Everything that this node says of one ship at a time."""
    match node:
        case Not(Question() as part) | Count(part):
            return _said(part)
        case Total(test, _, Place() as place):
            return [both(test, In(place))]
        case Ships(test) | Lengths(test) | Total(test) | Related(_, test):
            return [test] + [both(test, r.among) for r in conjuncts(test) if isinstance(r, Ranked)]
        case Ranked(_, _, among):
            return [among]
        case Every(ships, claim) | Most(ships, claim):
            return [both(ships, claim), both(ships, negate(claim))]
    return []


def _joined(node: object, of_part: Callable[[object], set[Squares]]) -> set[Squares]:
    """The places of a group's parts and, where all must hold, every overlap among them."""
    found: set[Squares] = set()
    for part in node.parts if isinstance(node, And | Or) else ():
        more = of_part(part)
        if len(found) * len(more) > _MAX_OVERLAPS:
            raise too_involved()
        found |= more | ({a & b for a in found for b in more} if isinstance(node, And) else set())
    return found


def _counted_in(measure: Measure, board: Board) -> Squares:
    match measure:
        case Total(_, _, Place() as place) | Ships(In(place)):
            return place.squares & board.squares
    return board.squares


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
        case Ships(test) | Lengths(test):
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
        isinstance(lines, tuple) and lines == tuple(n for n in range(26) if n in lines)
        for lines in (area.rows, area.columns)
    )
