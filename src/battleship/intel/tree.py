"""The question tree. A `Test` is true or false of one ship; a `Question`, of a whole fleet.

`str` of a question is its formal notation, which `formal` reads back.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Generic, TypeVar
from urllib.parse import quote as escape

from battleship.intel.places import Place


@dataclass(frozen=True)
class Amount:
    """The numbers `low`, `low + step` … up to `high`, or without end. A step of 2 is parity."""

    low: int = 0
    high: int | None = None
    step: int = 1

    def __contains__(self, number: int) -> bool:
        within = self.low <= number and (self.high is None or number <= self.high)
        return within and (number - self.low) % self.step == 0


SOME = Amount(1)
NONE = Amount(0, 0)
ODD = Amount(1, None, 2)
EVEN = Amount(0, None, 2)


def exactly(number: int) -> Amount:
    return Amount(number, number)


class Part(StrEnum):
    """Which of a ship's squares are counted."""

    ALL = "squares"
    HIT = "hits"
    UNHIT = "unhit"


class Relation(StrEnum):
    """How a ship stands to another ship, never to itself."""

    TOUCHES = "touches"  # they share a side
    MEETS = "meets"  # they share a side or a corner
    CORNERS = "corners"  # they share a corner and no side
    LONGER = "longer"
    SHORTER = "shorter"
    AS_LONG = "aslong"
    DOUBLE = "double"  # exactly twice as long
    HALF = "half"
    PARALLEL = "parallel"  # both horizontal or both vertical
    CROSSWISE = "crosswise"  # one horizontal and one vertical
    ABOVE = "above"  # wholly in earlier rows
    BELOW = "below"
    LEFT = "leftof"  # wholly in earlier columns
    RIGHT = "rightof"
    SAME_ROW = "samerow"  # some row holds a square of each
    SAME_COLUMN = "samecolumn"


class Test:
    """Something that is true or false of one ship."""


class Trait(Test, Enum):
    HORIZONTAL = "horizontal"
    VERTICAL = "vertical"
    BENT = "bent"  # in more than one row and column, and so neither of those
    HIT = "hit"  # at least once
    SUNK = "sunk"
    LAST = "last"  # it is the ship hit last


@dataclass(frozen=True)
class Named(Test):
    name: str

    def fits(self, name: str | None) -> bool:
        """Case is ignored: older games hold their names in lower case."""
        return name is not None and name.casefold() == self.name.casefold()


@dataclass(frozen=True)
class In(Test):
    """It has a square in the place or, with `wholly`, all its squares."""

    place: Place
    wholly: bool = False


@dataclass(frozen=True)
class Has(Test):
    """It has this many squares, of a kind and in a place. Left plain, that is its length."""

    amount: Amount
    part: Part = Part.ALL
    place: Place | None = None


@dataclass(frozen=True)
class Related(Test):
    """It stands in the relation to this many of the other ships that pass `other`."""

    relation: Relation
    other: Test
    amount: Amount = SOME


@dataclass(frozen=True)
class Ranked(Test):
    """It passes `among`, and is as long as the `rank`-th of those ships when sorted by length.

    Of lengths 4, 4 and 2, both 4s are the longest and both are the second longest.
    """

    longest: bool
    rank: int
    among: Test


@dataclass(frozen=True)
class Ships:
    """How many ships pass the test."""

    test: Test


@dataclass(frozen=True)
class Lengths:
    """How many different lengths there are among the ships that pass the test."""

    test: Test


@dataclass(frozen=True)
class Length:
    """The length of the longest ship that passes the test, or 0 if none does."""

    test: Test


@dataclass(frozen=True)
class Total:
    """How many squares, of a kind and in a place, the ships that pass the test have together."""

    test: Test
    part: Part = Part.ALL
    place: Place | None = None


@dataclass(frozen=True)
class Span:
    """How many rows, or else columns, hold a square of a ship that passes the test."""

    test: Test
    rows: bool


Term = Ships | Lengths | Length | Total | Span


@dataclass(frozen=True)
class Sum:
    """Measures, each times its factor, added together and to a number."""

    terms: tuple[tuple[int, Term], ...]
    plus: int = 0


Measure = Term | Sum


class Question:
    """Something that is true or false of a fleet."""

    def __str__(self) -> str:
        return f"{{{notation(self)}}}"


@dataclass(frozen=True)
class Count(Question):
    measure: Measure
    amount: Amount = SOME


class Order(StrEnum):
    MORE = ">"
    AT_LEAST = ">="
    SAME = "="


@dataclass(frozen=True)
class Compare(Question):
    left: Measure
    order: Order
    right: Measure


@dataclass(frozen=True)
class Every(Question):
    """No ship that passes `ships` fails `claim`."""

    ships: Test
    claim: Test


@dataclass(frozen=True)
class Most(Question):
    """More than half of the ships that pass `ships` pass `claim`."""

    ships: Test
    claim: Test


# Logic joins tests into a test, and questions into a question; it never mixes the two.
Joined = TypeVar("Joined", Test, Question)


@dataclass(frozen=True)
class Not(Test, Question, Generic[Joined]):
    part: Joined


@dataclass(frozen=True)
class And(Test, Question, Generic[Joined]):
    parts: tuple[Joined, ...]


@dataclass(frozen=True)
class Or(Test, Question, Generic[Joined]):
    parts: tuple[Joined, ...]


ANY: Test = And[Test](())
"""The test that every ship passes."""

AFLOAT: Test = Not[Test](Trait.SUNK)
UNTOUCHED: Test = Not[Test](Trait.HIT)
STRAIGHT: Test = Not[Test](Trait.BENT)


def children(node: object) -> tuple[object, ...]:
    match node:
        case And(parts) | Or(parts):
            return parts
        case Sum(terms):
            return tuple(term for _, term in terms)
        case Not(one) | Count(one) | Ships(one) | Lengths(one) | Length(one) | Span(one) | In(one):
            return (one,)
        case Related(_, one) | Ranked(_, _, one) | Has(_, _, Place() as one) | Total(one, _, None):
            return (one,)
        case Every(one, other) | Most(one, other) | Compare(one, _, other) | Total(one, _, other):
            return (one, other)
    return ()


def walk(node: object) -> Iterator[object]:
    """The node, and every question, measure, test and place beneath it."""
    yield node
    for child in children(node):
        yield from walk(child)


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
            return _call(type(node).__name__.lower(), ships, claim)
        case Ships(test) | Lengths(test) | Length(test):
            return _call(type(node).__name__.lower(), test)
        case Total(test, part, place):
            return _call(part, test, place)
        case Span(test, rows):
            return _call("rows" if rows else "columns", test)
        case Sum(terms, plus):
            added = [f"{factor}*" * (factor != 1) + notation(term) for factor, term in terms]
            return "+".join(added + [str(plus)] * (plus > 0))
        case Trait():
            return node.value
        case Named(name):
            kept = (
                c if c.isalnum() or c in " '-" else escape(c, "", errors="replace") for c in name
            )
            return f'"{"".join(kept)}"'
        case In(place, wholly):
            return _call("inside" if wholly else "in", place)
        case Has(amount, part, place):
            return (part if place is None else _call(part, place)) + _amount(amount)
        case Related(relation, other, amount):
            return _call(relation, other) + ("" if amount == SOME else _amount(amount))
        case Ranked(longest, rank, among):
            return _call("longest" if longest else "shortest", among, rank if rank != 1 else None)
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
