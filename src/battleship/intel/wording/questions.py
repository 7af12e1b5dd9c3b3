"""A question as messages: a whole sentence for the common kinds, and a plain form for the rest.

What a sentence is about is always a "ship", even if it has a name, so one gender serves.
"""

from battleship.board import Board
from battleship.intel.context import Setting
from battleship.intel.logic import both, conjuncts, is_given
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    SOME,
    STRAIGHT,
    UNTOUCHED,
    Amount,
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Length,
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
    Ships,
    Span,
    Sum,
    Test,
    Total,
    Trait,
)
from battleship.intel.wording.families import family_of
from battleship.intel.wording.pieces import detailed, how_many, where
from battleship.intel.wording.properties import MEETING, TOUCHING, among, located, properties
from battleship.text import Message, Text, as_label, listed, named, t, tc, tn

LONGEST = Ranked(longest=True, rank=1, among=ANY)
SHORTEST = Ranked(longest=False, rank=1, among=ANY)

SUBJECTS: dict[Test, Text] = {
    # Translators: every "intel subject" fills {ship} in an "intel question", as its subject, in
    # the nominative: "Is the ship hit last vertical?". With a capital it is also a button.
    Trait.LAST: tc("intel subject", "the ship hit last"),
    LONGEST: tc("intel subject", "the longest ship"),
    SHORTEST: tc("intel subject", "the shortest ship"),
    Ranked(True, 1, AFLOAT): tc("intel subject", "the longest ship still afloat"),
    ANY: tc("intel subject", "at least one ship"),
    AFLOAT: tc("intel subject", "at least one ship still afloat"),
    UNTOUCHED: tc("intel subject", "at least one ship not yet hit"),
}
# Translators: it must take a singular verb, as "each ship" does.
EVERY = tc("intel subject", "every ship")
# Translators: it stands only before a colon: "More than half of the ships: vertical?"
MOST = tc("intel", "more than half of the ships")
# Translators: every "intel measure" is a noun in the nominative. It is followed by a colon and an
# amount, or compared with another: "Number of ships (vertical, afloat): 2 or more?"
SHIPS = tc("intel measure", "number of ships")
SQUARES = {
    # Translators: the squares that the ships take up, all together.
    Part.ALL: tc("intel measure", "number of ship squares"),
    Part.HIT: tc("intel measure", "number of hit ship squares"),
    Part.UNHIT: tc("intel measure", "number of unhit ship squares"),
}

_CLAIMS: dict[Test, Message] = {
    # Translators: in every "intel question", {ship} is an "intel subject": a singular noun phrase
    # on your word for "ship", such as "at least one ship". It may come first, and is then given
    # its capital. The answer is yes or no, so never turn a question into a negative one.
    Trait.HORIZONTAL: tc("intel question", "Is {ship} horizontal?"),
    Trait.VERTICAL: tc("intel question", "Is {ship} vertical?"),
    Trait.BENT: tc("intel question", "Is {ship} bent?"),
    STRAIGHT: tc("intel question", "Is {ship} straight?"),
    Trait.SUNK: tc("intel question", "Is {ship} sunk?"),
    AFLOAT: tc("intel question", "Is {ship} still afloat?"),
    Trait.HIT: tc("intel question", "Has {ship} been hit?"),
    # Translators: not hit at all.
    UNTOUCHED: tc("intel question", "Is {ship} still unharmed?"),
    TOUCHING: tc("intel question", "Does {ship} touch another ship along a side?"),
    MEETING: tc("intel question", "Does {ship} touch another ship at a side or a corner?"),
}
_ORDERS = {
    # Translators: both are an "intel measure", which cannot be declined: "Is number of ships
    # (horizontal) greater than number of ships (vertical)?" Use > if no words will do.
    Order.MORE: tc("intel question", "Is {left} greater than {right}?"),
    # Translators: both are an "intel measure", which cannot be declined. Use ≥ if need be.
    Order.AT_LEAST: tc("intel question", "Is {left} at least as great as {right}?"),
    # Translators: both are an "intel measure", which cannot be declined. Use = if need be.
    Order.SAME: tc("intel question", "Is {left} the same as {right}?"),
}
_FAMILIES = {
    "row": (tc("intel place", "in every row"), tc("intel place", "in at least one row")),
    "column": (tc("intel place", "in every column"), tc("intel place", "in at least one column")),
    "quadrant": (
        tc("intel place", "in every quarter"),
        tc("intel place", "in at least one quarter"),
    ),
    "edge": (
        tc("intel place", "on each of the four edges"),
        tc("intel place", "on at least one of the four edges"),
    ),
}


def asked(question: Question, setting: Setting) -> Text:
    """The question must be tidy."""
    return as_label(_question(question, setting))


def _question(question: Question, setting: Setting) -> Text:
    board = setting.board
    match question:
        case And() | Or():
            return _several(question, setting)
        case Not(part):
            # Translators: {question} is a whole question in quotation marks.
            denial = tc("intel question", "Is the answer to this question no? {question}")
            return denial.given(question=_quoted(part, setting))
        case Count(Ships(test), amount) if amount == SOME and test != ANY:
            return _claim(*_subject(test), board)
        case Count(Ships(test), amount) if sentence := _ships_counted(test, amount):
            return sentence
        case Count(Lengths(test), Amount(0, 1)) if test == ANY:
            return tc("intel question", "Are all the ships the same length?")
        case Count(measure, amount):
            return _plain(_measure(measure, board), how_many(amount))
        case Compare(left, order, right):
            return _ORDERS[order].given(left=_measure(left, board), right=_measure(right, board))
        case Every(ships, claim):
            return _claim(_described(EVERY, ships, board), claim, board)
        case Most(ships, claim):
            return _plain(among(MOST, ships, board), properties(claim, board))
    raise TypeError(f"not a question: {question!r}")


def _plain(subject: Text, claim: Text) -> Text:
    # Translators: the form for any question that has no sentence of its own. "At least one ship:
    # vertical, afloat, 4 squares or more?"; "Number of ships (sunk): exactly 2?"
    return tc("intel question", "{subject}: {claim}?", subject=subject, claim=claim)


def _several(question: And[Question] | Or[Question], setting: Setting) -> Text:
    every = isinstance(question, And)
    if family := family_of(question, setting):
        # Translators: "In every row, number of ships (afloat): 1 or more?"
        counted = tc("intel", "{where}, {measure}").given(
            where=_FAMILIES[family.kind][not every],
            measure=_measure(Ships(family.ships), setting.board),
        )
        return _plain(counted, how_many(family.amount))
    parts = [_quoted(part, setting) for part in question.parts]
    if every:
        # Translators: {questions} lists whole questions in quotation marks, joined by "and".
        each = tc("intel question", "Is the answer to each of these yes? {questions}")
        return each.given(questions=listed(parts))
    # Translators: {questions} lists whole questions in quotation marks, joined by "or".
    some = tc("intel question", "Is the answer to at least one of these yes? {questions}")
    return some.given(questions=listed(parts, "or"))


def _quoted(question: Question, setting: Setting) -> Text:
    return t("“{text}”", text=asked(question, setting))


def _subject(test: Test) -> tuple[Text, Test]:
    """The ship that a test is best said to be about, and what is then left to say of it."""
    parts = conjuncts(test)
    subjects = [part for part in parts if part in SUBJECTS or isinstance(part, Named)]
    if len(parts) == 1 or not subjects:
        return SUBJECTS[ANY], test
    ship = min(subjects, key=lambda part: (part is not Trait.LAST, not is_given(part)))
    claim = both(*(part for part in parts if part != ship))
    if isinstance(ship, Named):
        # Translators: keep the word "ship", which the sentence agrees with. {name} is as it stands
        # alone: "Is the ship “cruiser” vertical?"
        return tc("intel subject", "the ship “{name}”", name=named(ship.name)), claim
    return SUBJECTS[ship], claim


def _claim(ship: Text, claim: Test, board: Board) -> Text:
    sentence = _sentence(claim, board)
    return sentence.given(ship=ship) if sentence else _plain(ship, properties(claim, board))


def _sentence(claim: Test, board: Board) -> Message | None:
    match claim:
        case In(place, True):
            # Translators: "Is the longest ship entirely in the top half (A1–J5)?"
            entirely = tc("intel question", "Is {ship} entirely {where}?")
            return entirely.given(where=where(place, board))
        case In(place):
            # Translators: one square or more: "Does at least one ship have a square in row 3?"
            partly = tc("intel question", "Does {ship} have a square {where}?")
            return partly.given(where=where(place, board))
        case Has(Amount(low, None, 1), Part.ALL, None):
            # Translators: {ship} is an "intel subject", such as "the ship hit last".
            return tn(
                "Is {ship} at least {count} square long?",
                "Is {ship} at least {count} squares long?",
                low,
            )
        case Has(Amount(low, high, 1), Part.ALL, None) if low == high:
            # Translators: {ship} is an "intel subject", such as "the ship hit last".
            return tn(
                "Is {ship} exactly {count} square long?",
                "Is {ship} exactly {count} squares long?",
                low,
            )
        case Has(Amount(0, int(high), 1), Part.ALL, None):
            # Translators: {ship} is an "intel subject", such as "the ship hit last".
            return tn(
                "Is {ship} at most {count} square long?",
                "Is {ship} at most {count} squares long?",
                high,
            )
    return _CLAIMS.get(claim)


def _ships_counted(test: Test, amount: Amount) -> Text | None:
    if test != ANY:
        return None
    match amount:
        case Amount(low, None, 1):
            # Translators: in the enemy's fleet, sunk or not.
            return tn("Is there at least {count} ship?", "Are there at least {count} ships?", low)
        case Amount(low, high, 1) if low == high:
            # Translators: in the enemy's fleet, sunk or not.
            return tn("Is there exactly {count} ship?", "Are there exactly {count} ships?", low)
        case Amount(0, int(high), 1):
            # Translators: in the enemy's fleet, sunk or not.
            return tn("Is there at most {count} ship?", "Are there at most {count} ships?", high)
    return None


def _described(words: Text, ships: Test, board: Board) -> Text:
    return words if ships == ANY else detailed(words, properties(ships, board))


def _measure(measure: Measure, board: Board) -> Text:
    match measure:
        case Ships(test):
            return _described(SHIPS, test, board)
        case Length(test):
            ship = test if is_given(test) else Ranked(True, 1, test)
            # Translators: which ship follows in brackets: "length of the ship (the one hit last)".
            return _described(tc("intel measure", "length of the ship"), ship, board)
        case Lengths(test):
            return among(tc("intel measure", "number of different ship lengths"), test, board)
        case Span(test, True):
            return among(tc("intel measure", "number of rows that hold a ship"), test, board)
        case Span(test):
            return among(tc("intel measure", "number of columns that hold a ship"), test, board)
        case Total(test, part, place):
            return among(located(SQUARES[part], place, board), test, board)
    return _sum(measure, board)


def _sum(measure: Sum, board: Board) -> Text:
    """Arithmetic is written alike in every language."""
    added: list[Text] = []
    for factor, term in measure.terms:
        words = _measure(term, board)
        added.append(words if factor == 1 else Message("{n} × {x}").given(n=factor, x=words))
    total, *rest = added
    for each in [*rest, measure.plus] if measure.plus else rest:
        total = Message("{a} + {b}").given(a=total, b=each)
    return total
