"""A test of a ship as a list of properties: "vertical, afloat, 4 squares or more"."""

from battleship.board import Board
from battleship.intel.places import Place
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    SOME,
    STRAIGHT,
    UNTOUCHED,
    Amount,
    And,
    Has,
    In,
    Named,
    Not,
    Or,
    Part,
    Ranked,
    Related,
    Relation,
    Test,
    Trait,
)
from battleship.intel.wording.pieces import any_of, bracketed, detailed, how_many, where
from battleship.text import Text, listed, named, tc, tn

TOUCHING = Related(Relation.TOUCHES, ANY)
MEETING = Related(Relation.MEETS, ANY)

STATES: dict[Test, Text] = {
    # Translators: every "ship property" describes one ship, in a list after a colon or in
    # brackets: "At least one ship: vertical, afloat, 4 squares or more?". Make it agree with your
    # word for "ship" in the singular, and use no comma. With a capital it may be a button.
    Trait.HORIZONTAL: tc("ship property", "horizontal"),
    Trait.VERTICAL: tc("ship property", "vertical"),
    Not(Trait.HORIZONTAL): tc("ship property", "not horizontal"),
    Not(Trait.VERTICAL): tc("ship property", "not vertical"),
    # Translators: shaped like an L or a T, say.
    Trait.BENT: tc("ship property", "bent"),
    STRAIGHT: tc("ship property", "straight"),
    # Translators: hit at least once, and perhaps sunk.
    Trait.HIT: tc("ship property", "already hit"),
    UNTOUCHED: tc("ship property", "not yet hit"),
    Trait.SUNK: tc("ship property", "sunk"),
    # Translators: not sunk, though perhaps hit.
    AFLOAT: tc("ship property", "afloat"),
    # Translators: the ship that took the latest hit.
    Trait.LAST: tc("ship property", "the one hit last"),
    # Translators: true of every ship.
    ANY: tc("ship property", "of any kind"),
    Not(TOUCHING): tc("ship property", "touching no other ship along a side"),
}
_RELATIONS = {
    Relation.TOUCHES: tc("ship property", "touching another ship along a side"),
    Relation.MEETS: tc("ship property", "touching another ship at a side or a corner"),
    Relation.CORNERS: tc("ship property", "touching another ship only at a corner"),
    Relation.LONGER: tc("ship property", "longer than another ship"),
    Relation.SHORTER: tc("ship property", "shorter than another ship"),
    Relation.AS_LONG: tc("ship property", "the same length as another ship"),
    Relation.DOUBLE: tc("ship property", "exactly twice as long as another ship"),
    Relation.HALF: tc("ship property", "exactly half as long as another ship"),
    Relation.PARALLEL: tc("ship property", "parallel to another ship"),
    Relation.CROSSWISE: tc("ship property", "at right angles to another ship"),
    Relation.ABOVE: tc("ship property", "wholly above another ship"),
    Relation.BELOW: tc("ship property", "wholly below another ship"),
    Relation.LEFT: tc("ship property", "wholly to the left of another ship"),
    Relation.RIGHT: tc("ship property", "wholly to the right of another ship"),
    Relation.SAME_ROW: tc("ship property", "sharing a row with another ship"),
    Relation.SAME_COLUMN: tc("ship property", "sharing a column with another ship"),
}
_SQUARES = {
    # Translators: of one ship. An amount follows: "squares in row 3 (2 or more)".
    Part.ALL: tc("ship property", "squares"),
    # Translators: of one ship. An amount follows: "hit squares (exactly 2)".
    Part.HIT: tc("ship property", "hit squares"),
    # Translators: of one ship. An amount follows: "unhit squares (exactly 2)".
    Part.UNHIT: tc("ship property", "unhit squares"),
}


def properties(test: Test, board: Board) -> Text:
    match test:
        case _ if test in STATES:
            return STATES[test]
        case And(parts) | Or(parts):
            each = [_grouped(part, board) for part in parts]
            return listed(each, ",") if isinstance(test, And) else any_of(each)
        case Named(name):
            # Translators: {name} is a ship's name as it stands alone, such as "cruiser".
            return tc("ship property", "called “{name}”", name=named(name))
        case In(place, True):
            # Translators: {where} is an "intel place": "entirely in row 3".
            return tc("ship property", "entirely {where}", where=where(place, board))
        case In(place):
            # Translators: {where} is an "intel place": "with a square in row 3". One or more.
            return tc("ship property", "with a square {where}", where=where(place, board))
        case Not(In(place, False)):
            # Translators: {where} is an "intel place": "with no square on the edge".
            return tc("ship property", "with no square {where}", where=where(place, board))
        case Has(amount, Part.ALL, None) if length := _length(amount):
            return length
        case Has(amount, part, place):
            return detailed(located(_SQUARES[part], place, board), how_many(amount))
        case Related():
            return _related(test, board)
        case Ranked():
            return _ranked(test, board)
        case Not(part):
            # Translators: the opposite of what is in the brackets: "not (entirely in row 3)".
            return tc("ship property", "not ({properties})", properties=properties(part, board))
    raise TypeError(f"not a test of a ship: {test!r}")


def located(squares: Text, place: Place | None, board: Board) -> Text:
    if place is None:
        return squares
    # Translators: "hit squares in row 3"; "number of ship squares on the edge".
    return tc("intel", "{squares} {where}", squares=squares, where=where(place, board))


def among(words: Text, ships: Test, board: Board) -> Text:
    if ships == ANY:
        return words
    # Translators: "the longest (counting only ships: vertical, afloat)".
    only = tc("intel", "counting only ships: {properties}", properties=properties(ships, board))
    return detailed(words, only)


def _grouped(test: Test, board: Board) -> Text:
    words = properties(test, board)
    return bracketed(words) if isinstance(test, And | Or) and test.parts else words


def _length(amount: Amount) -> Text | None:
    if amount.step != 1:
        return None
    if amount.high is None:
        # Translators: a ship's length, as a "ship property".
        return tn("{count} square or more", "{count} squares or more", amount.low)
    if amount.low == amount.high:
        # Translators: a ship's length, as a "ship property".
        return tn("exactly {count} square", "exactly {count} squares", amount.low)
    if amount.low:
        return None
    # Translators: a ship's length, as a "ship property".
    return tn("{count} square or fewer", "{count} squares or fewer", amount.high)


def _related(test: Related, board: Board) -> Text:
    details = []
    if test.other != ANY:
        # Translators: "longer than another ship (the other ship: vertical, sunk)".
        other = tc("intel", "the other ship: {properties}")
        details.append(other.given(properties=properties(test.other, board)))
    if test.amount != SOME:
        # Translators: "longer than another ship (number of such other ships: exactly 2)".
        number = tc("intel", "number of such other ships: {amount}")
        details.append(number.given(amount=how_many(test.amount)))
    words = _RELATIONS[test.relation]
    return detailed(words, listed(details, ";")) if details else words


def _ranked(test: Ranked, board: Board) -> Text:
    if test.rank == 1:
        longest, shortest = tc("ship property", "the longest"), tc("ship property", "the shortest")
    else:
        # Translators: {rank} is 2 for the second longest, and so on.
        longest = tc("ship property", "no. {rank} from the longest", rank=test.rank)
        # Translators: {rank} is 2 for the second shortest, and so on.
        shortest = tc("ship property", "no. {rank} from the shortest", rank=test.rank)
    return among(longest if test.longest else shortest, test.among, board)
