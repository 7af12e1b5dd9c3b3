"""Reading the formal notation, which stored games hold. What it means must never change.

    {ships(vertical and not sunk and squares>=4)>=1}
    {every(hit, sunk) or squares(any, rows 1-5 + columns A J)=odd}

docs/intel.md describes it in full. The braces keep it from ever being taken for English.
"""

import re
from collections.abc import Callable
from urllib.parse import unquote

from battleship.board.squares import MAX_SIDE, column_name
from battleship.intel.logic import sum_of
from battleship.intel.places import Area, Lines, Place
from battleship.intel.tree import (
    ANY,
    EVEN,
    ODD,
    SOME,
    STRAIGHT,
    Amount,
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Joined,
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
    Related,
    Relation,
    Ships,
    Span,
    Term,
    Test,
    Total,
    Trait,
    exactly,
)
from battleship.text import Words, listed, quote, t
from battleship.text.refusal import Refusal

MAX_FORMAL_LENGTH = 2000
_MAX_NESTING = 40
_TOKEN = re.compile(r'"[^"]*"|[a-zA-Z]+|[0-9]+|[<>]=|\.\.|\S')
_PARTS = {part.value: part for part in Part}
_TRAITS = {"any": ANY, "straight": STRAIGHT} | {trait.value: trait for trait in Trait}
_COUNTS: dict[str, Callable[[Test], Term]] = {
    "ships": Ships,
    "lengths": Lengths,
    "length": Length,
    "rows": lambda test: Span(test, rows=True),
    "columns": lambda test: Span(test, rows=False),
}
_RELATIONS = {relation.value: relation for relation in Relation}


def is_formal(text: str) -> bool:
    return text.lstrip().startswith("{")


def parse(text: str) -> Question:
    """The tree as written. Whether it may be asked is for `check`."""
    if len(text) > MAX_FORMAL_LENGTH:
        message = t("Formal notation has at most {limit} characters.", limit=MAX_FORMAL_LENGTH)
        raise Refusal("not-understood", message)
    reader = _Reader(text)
    reader.expect("{")
    question = reader.logic(reader.question)
    reader.expect("}")
    reader.expect("")
    return question


class _Reader:
    def __init__(self, text: str) -> None:
        tokens = [each if each.startswith('"') else each.lower() for each in _TOKEN.findall(text)]
        self.tokens = ["", "", "", *reversed(tokens)]
        self.nesting = 0

    @property
    def next(self) -> str:
        return self.tokens[-1]

    def take(self, *wanted: str) -> str:
        """The next token if it is one of these, and otherwise nothing."""
        return self.tokens.pop() if self.next and self.next in wanted else ""

    def expect(self, token: str) -> None:
        if self.next != token:
            raise self.stuck(quote(token) if token else t("the end"))
        self.take(token)

    def stuck(self, wanted: Words) -> Refusal:
        found = quote(self.next) if self.next else t("the end")
        message = t(
            "In the formal notation, {found} should be {wanted}.", found=found, wanted=wanted
        )
        return Refusal("not-understood", message)

    def logic(self, atom: Callable[[], Joined]) -> Joined:
        choices = [self.conjunction(atom)]
        while self.take("or"):
            choices.append(self.conjunction(atom))
        return choices[0] if len(choices) == 1 else Or(tuple(choices))

    def conjunction(self, atom: Callable[[], Joined]) -> Joined:
        parts = [self.unary(atom)]
        while self.take("and"):
            parts.append(self.unary(atom))
        return parts[0] if len(parts) == 1 else And(tuple(parts))

    def unary(self, atom: Callable[[], Joined]) -> Joined:
        self.nesting += 1
        if self.nesting > _MAX_NESTING:
            raise Refusal("not-understood", t("That question is nested too deeply."))
        node: Joined
        if self.take("not"):
            node = Not(self.unary(atom))
        elif self.take("("):
            node = self.logic(atom)
            self.expect(")")
        else:
            node = atom()
        self.nesting -= 1
        return node

    def question(self) -> Question:
        if word := self.take("every", "most"):
            self.expect("(")
            ships = self.logic(self.test)
            self.expect(",")
            claim = self.logic(self.test)
            self.expect(")")
            return Every(ships, claim) if word == "every" else Most(ships, claim)
        left = self.measure()
        if self.next in tuple(Order) and (
            self.tokens[-2] in (*_COUNTS, *_PARTS) or self.tokens[-3] == "*"
        ):
            return Compare(left, Order(self.tokens.pop()), self.measure())
        return Count(left, self.amount())

    def measure(self) -> Measure:
        terms, plus = [self.multiple()], 0
        while not plus and self.take("+"):
            if self.next.isdigit() and self.tokens[-2] != "*":
                plus = self.number()
            else:
                terms.append(self.multiple())
        return sum_of(terms, plus)

    def multiple(self) -> tuple[int, Term]:
        if self.tokens[-2] != "*":
            return 1, self.term()
        factor = self.number()
        self.expect("*")
        return factor, self.term()

    def term(self) -> Term:
        if not (word := self.take(*_COUNTS, *_PARTS)):
            raise self.stuck(listed((*_COUNTS, *_PARTS, "every", "most"), "or"))
        self.expect("(")
        test = self.logic(self.test)
        measure: Term
        if word in _PARTS:
            measure = Total(test, _PARTS[word], self.place() if self.take(",") else None)
        else:
            measure = _COUNTS[word](test)
        self.expect(")")
        return measure

    def test(self) -> Test:
        if len(self.next) > 1 and self.next.startswith('"'):
            return Named(unquote(self.tokens.pop()[1:-1]))
        if word := self.take(*_TRAITS):
            return _TRAITS[word]
        if word := self.take("in", "inside"):
            return In(self.bracketed_place(), wholly=word == "inside")
        if word := self.take(*_PARTS):
            place = self.bracketed_place() if self.next == "(" else None
            return Has(self.amount(), _PARTS[word], place)
        if not (word := self.take("longest", "shortest", *_RELATIONS)):
            raise self.stuck(t("a test of a ship, such as vertical"))
        self.expect("(")
        other = self.logic(self.test)
        rank = self.number() if word not in _RELATIONS and self.take(",") else 1
        self.expect(")")
        if word not in _RELATIONS:
            return Ranked(word == "longest", rank, other)
        counted = self.next in ("=", ">=", "<=", ">", "<")
        return Related(_RELATIONS[word], other, self.amount() if counted else SOME)

    def amount(self) -> Amount:
        if not (sign := self.take("=", ">=", "<=", ">", "<")):
            raise self.stuck(t("a comparison, such as >=1"))
        if sign == "=" and (parity := self.take("odd", "even")):
            return ODD if parity == "odd" else EVEN
        number = self.number()
        if sign == "=":
            return Amount(number, self.number()) if self.take("..") else exactly(number)
        if sign.startswith(">"):
            return Amount(number + (sign == ">"))
        return Amount(0, number - (sign == "<"))

    def number(self) -> int:
        if not re.fullmatch("[0-9]{1,4}", self.next):
            raise self.stuck(t("a number"))
        return int(self.tokens.pop())

    def bracketed_place(self) -> Place:
        self.expect("(")
        place = self.place()
        self.expect(")")
        return place

    def place(self) -> Place:
        areas = [self.area()]
        while self.take("+"):
            areas.append(self.area())
        return Place(tuple(areas))

    def area(self) -> Area:
        if self.next not in ("rows", "columns"):
            raise self.stuck(listed(("rows", "columns"), "or"))
        rows = self.lines(_ROWS, t("a row")) if self.take("rows") else ()
        return Area(rows, self.lines(_COLUMNS, t("a column")) if self.take("columns") else ())

    def lines(self, names: list[str], wanted: Words) -> Lines:
        def line() -> int:
            if self.next not in names:
                raise self.stuck(wanted)
            return names.index(self.tokens.pop())

        found: set[int] = set()
        while not found or self.next in names:
            start = line()
            low, high = sorted((start, line() if self.take("-") else start))
            found.update(range(low, high + 1))
        return tuple(sorted(found))


_ROWS = [str(row + 1) for row in range(MAX_SIDE)]
_COLUMNS = [column_name(column).lower() for column in range(MAX_SIDE)]
