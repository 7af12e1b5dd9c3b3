"""The formal notation, which stored games hold. What it means must never change.

    {ships(vertical and not sunk and squares>=4)>=1}
    {every(hit, sunk) or squares(any, rows 1-5 + columns A J)=odd}

docs/intel.md describes it in full. The braces keep it from ever being taken for English.
"""

import re
from collections.abc import Callable
from urllib.parse import quote as escape
from urllib.parse import unquote

from battleship.board.squares import MAX_SIDE, column_name
from battleship.intel.places import Area, Lines, Place, runs
from battleship.intel.tree import (
    ANY,
    EVEN,
    ODD,
    SOME,
    Amount,
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Joined,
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
    exactly,
)
from battleship.phrases import quote
from battleship.text.refusal import Refusal

MAX_FORMAL_LENGTH = 2000
_MAX_NESTING = 40
_TOKEN = re.compile(r'"[^"]*"|[a-zA-Z]+|[0-9]+|[<>]=|\.\.|\S')
_PARTS = {part.value: part for part in Part}
_TRAITS = {trait.value: trait for trait in Trait}
_RELATIONS = {relation.value: relation for relation in Relation}


def is_formal(text: str) -> bool:
    return text.lstrip().startswith("{")


def write(question: Question) -> str:
    return f"{{{notation(question)}}}"


def notation(node: object) -> str:
    """Any node of a tree, written out."""
    match node:
        case And(()):
            return "any"
        case And(parts):
            return " and ".join(map(_grouped, parts))
        case Or(parts):
            return " or ".join(map(_grouped, parts))
        case Not(part):
            return f"not {_grouped(part)}"
        case Count(measure, amount):
            return notation(measure) + _amount(amount)
        case Compare(left, order, right):
            return f"{notation(left)}{order}{notation(right)}"
        case Every(ships, claim) | Most(ships, claim):
            return _call("every" if isinstance(node, Every) else "most", ships, claim)
        case Ships(test) | Lengths(test):
            return _call("ships" if isinstance(node, Ships) else "lengths", test)
        case Total(test, part, place):
            return _call(part, test, place)
        case Trait():
            return node.value
        case Named(name):
            kept = (c if c.isalnum() or c in " '-" else escape(c, safe="") for c in name)
            return f'"{"".join(kept)}"'
        case In(place, wholly):
            return _call("inside" if wholly else "in", place)
        case Has(amount, part, place):
            return (part if place is None else _call(part, place)) + _amount(amount)
        case Related(relation, other, amount):
            return _call(relation, other) + ("" if amount == SOME else _amount(amount))
        case Ranked(longest, rank, among):
            return _call("longest" if longest else "shortest", among, rank if rank != 1 else None)
        case Place(areas):
            return " + ".join(map(_area, areas))
    return str(node)


def _grouped(node: object) -> str:
    return f"({notation(node)})" if isinstance(node, And | Or) and node.parts else notation(node)


def _call(name: str, *arguments: object) -> str:
    return f"{name}({', '.join(notation(each) for each in arguments if each is not None)})"


def _amount(amount: Amount) -> str:
    if amount.step == 2:
        return "=odd" if amount == ODD else "=even"
    if amount.high is None:
        return f">={amount.low}"
    if amount.low == amount.high:
        return f"={amount.low}"
    return f"<={amount.high}" if amount.low == 0 else f"={amount.low}..{amount.high}"


def _area(area: Area) -> str:
    def lines(word: str, which: Lines, name: Callable[[int], str]) -> list[str]:
        spans = [name(a) if a == b else f"{name(a)}-{name(b)}" for a, b in runs(which)]
        return [word, *spans] if spans else []

    rows = lines("rows", area.rows, lambda row: str(row + 1))
    return " ".join(rows + lines("columns", area.columns, column_name))


def parse(text: str) -> Question:
    """The tree as written. Whether it may be asked is for `check`."""
    if len(text) > MAX_FORMAL_LENGTH:
        raise Refusal(
            "not-understood", f"Formal notation has at most {MAX_FORMAL_LENGTH} characters."
        )
    reader = _Reader(text)
    reader.expect("{")
    question = reader.logic(reader.question)
    reader.expect("}")
    reader.expect("")
    return question


class _Reader:
    def __init__(self, text: str) -> None:
        tokens = [t if t.startswith('"') else t.lower() for t in _TOKEN.findall(text)]
        self.tokens = ["", *reversed(tokens)]
        self.nesting = 0

    @property
    def next(self) -> str:
        return self.tokens[-1]

    def take(self, *wanted: str) -> str:
        """The next token if it is one of these, and otherwise nothing."""
        return self.tokens.pop() if self.next and self.next in wanted else ""

    def expect(self, token: str) -> None:
        if self.next != token:
            raise self.stuck(quote(token) if token else "the end")
        self.take(token)

    def stuck(self, wanted: str) -> Refusal:
        found = quote(self.next) if self.next else "the end"
        return Refusal("not-understood", f"In the formal notation, {found} should be {wanted}.")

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
            raise Refusal("not-understood", "That question is nested too deeply.")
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
        if self.next in tuple(Order) and self.tokens[-2] in ("ships", "lengths", *_PARTS):
            return Compare(left, Order(self.tokens.pop()), self.measure())
        return Count(left, self.amount())

    def measure(self) -> Measure:
        if not (word := self.take("ships", "lengths", *_PARTS)):
            raise self.stuck("ships, lengths, squares, hits, unhit, every or most")
        self.expect("(")
        test = self.logic(self.test)
        measure: Measure
        if word in _PARTS:
            measure = Total(test, _PARTS[word], self.place() if self.take(",") else None)
        else:
            measure = Ships(test) if word == "ships" else Lengths(test)
        self.expect(")")
        return measure

    def test(self) -> Test:
        if len(self.next) > 1 and self.next.startswith('"'):
            return Named(unquote(self.tokens.pop()[1:-1]))
        if word := self.take("any", *_TRAITS):
            return _TRAITS.get(word, ANY)
        if word := self.take("in", "inside"):
            return In(self.bracketed_place(), wholly=word == "inside")
        if word := self.take(*_PARTS):
            place = self.bracketed_place() if self.next == "(" else None
            return Has(self.amount(), _PARTS[word], place)
        if not (word := self.take("longest", "shortest", *_RELATIONS)):
            raise self.stuck("a test of a ship, such as vertical")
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
            raise self.stuck("a comparison, such as >=1")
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
            raise self.stuck("a number")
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
            raise self.stuck("rows or columns")
        rows = self.lines(_ROWS, "a row") if self.take("rows") else ()
        return Area(rows, self.lines(_COLUMNS, "a column") if self.take("columns") else ())

    def lines(self, names: list[str], wanted: str) -> Lines:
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
