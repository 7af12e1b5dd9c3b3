"""What phrases mean on the way to a question: more than the tree needs, and less settled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from battleship.board import Board, Squares
from battleship.intel.context import Context
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.places import Place
from battleship.intel.tree import (
    ANY,
    SOME,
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
from battleship.text.refusal import Refusal

Amounts = tuple[Amount, ...]
"""Any one of these."""

_Option = TypeVar("_Option")


@dataclass(frozen=True)
class Scope:
    context: Context
    half: int | None = None
    """Which half of a choice such as "across or down" to read; None refuses the choice."""

    @property
    def board(self) -> Board:
        return self.context.board

    def place(self, squares: Squares) -> Place:
        return Place.of(squares, self.board)

    def choose(self, *options: _Option) -> _Option:
        if self.half is None:
            raise Refusal("not-yes-no", "That is a choice. Ask about one side of it.")
        return options[self.half]


class Mark(Test, Enum):
    """Words whose meaning depends on the rest of the question."""

    IT = auto()
    THEM = auto()
    UNSAID = auto()  # a noun left out: "any in row 3"
    OTHER = auto()  # "another": not hit yet, unless there is a ship to compare to
    FINAL = auto()  # "the last ship"
    MINE = auto()  # "I hit", which makes "the ship" the one hit last
    SOLE = auto()  # "the only"
    ONLY = auto()  # "only in row 3"
    ALL = auto()  # "they are all"
    EACH = auto()
    MOSTLY = auto()
    TOTAL = auto()
    COVER = auto()
    HAVE = auto()
    MADE = auto()  # "made of three squares", which is the whole of it
    UNITLESS = auto()  # a bare number or place, which may belong to the words before it
    WHOLE = auto()  # "a whole ship"
    HITS = auto()  # "any hits in row 3": those made, or those to be made
    PAIR = auto()  # "no two ships"
    SINGLY = auto()  # "in one row", which of several ships may mean the same row
    ROUGH = auto()  # "little", which is idle beside a length or a name
    OCCUPIED = auto()
    EMPTY = auto()
    LOOSE = auto()  # an "or" whose reach is not plain beside other words


@dataclass(frozen=True)
class Mutual(Test):
    """A relation with no object: "touching", "the same length". `stated` is "each other"."""

    relation: Relation
    stated: bool = False


@dataclass(frozen=True)
class Each(Test):
    """Tests that are each put as a question of their own: "in every quadrant", "in any row"."""

    tests: tuple[Test, ...]
    every: bool = True
    or_one_ship: bool = False
    """ "In both" may be said of one ship."""


@dataclass(frozen=True)
class Besides(Test):
    """ "Apart from sunk ones" narrows the subject, wherever it stands."""

    ships: Test


@dataclass(frozen=True)
class Bound(Test):
    """ "Or more", parted from its number: "3 ships or more"."""

    sign: int


class Number(NamedTuple):
    amounts: Amounts
    bare: bool = False
    """A number with no "exactly" or "at least"."""


class Join(Enum):
    OR = auto()
    LIST = auto()  # "rows 1 and 2"
    AND = auto()  # "row 1 and row 2"
    BOTH = auto()
    EVERY = auto()
    SOME = auto()  # "any row"


class Kind(Enum):
    """How a group picks its ships."""

    BARE = auto()
    A = auto()
    ANY = auto()
    SOME = auto()
    ONE = auto()
    NUMBER = auto()  # "two"
    COUNT = auto()  # "exactly two", "no"
    THE = auto()
    YOUR = auto()
    FLEET = auto()
    EVERY = auto()
    ONLY = auto()
    ALL_BUT = auto()
    MOST = auto()
    HALF = auto()
    HALF_OR_MORE = auto()
    HALF_OR_LESS = auto()
    UNDER_HALF = auto()
    AND = auto()
    OR = auto()
    NEITHER = auto()


CONTACT = (Relation.TOUCHES, Relation.MEETS, Relation.CORNERS)
SHARES = (Kind.MOST, Kind.HALF, Kind.HALF_OR_MORE, Kind.HALF_OR_LESS, Kind.UNDER_HALF)
DEFINITE = (Kind.THE, Kind.YOUR, Kind.FLEET)
INDEFINITE = (Kind.BARE, Kind.A, Kind.ANY, Kind.SOME, Kind.ONE)


class Noun(NamedTuple):
    """Ships or, with an `owner`, that group's squares, of which `test` is then said."""

    test: Test = ANY
    plural: bool = False
    ranks: tuple[int, ...] = ()
    """1 is the longest, 2 the second longest, -1 the shortest."""
    owner: "Group | None" = None
    modified: bool = False
    """Something is said of it after the noun itself."""

    def also(self, test: Test) -> "Noun":
        return self._replace(test=both(self.test, test))

    @property
    def ships(self) -> Test:
        if not self.ranks:
            return self.test
        return either(*(Ranked(rank > 0, abs(rank), self.test) for rank in self.ranks))


class Group(NamedTuple):
    """A noun phrase, or several joined as `parts`."""

    kind: Kind
    noun: Noun = Noun()
    amounts: Amounts = (SOME,)
    parts: tuple["Group", ...] = ()

    def also(self, test: Test) -> "Group":
        if self.parts:
            return self._replace(parts=tuple(part.also(test) for part in self.parts))
        return self._replace(noun=self.noun.also(test))

    @property
    def single(self) -> bool:
        """Whether it is "the" ship."""
        return self.kind in (Kind.THE, Kind.YOUR) and not self.noun.plural and not self.noun.owner


IT = Group(Kind.THE, Noun(Mark.IT))
ALL_SHIPS = Group(Kind.FLEET, Noun(plural=True))


def has(amounts: Amounts, part: Part = Part.ALL, place: Place | None = None) -> Test:
    return either(*(Has(amount, part, place) for amount in amounts))


def holds(test: Test, *wanted: Test) -> bool:
    return any(part in wanted for part in conjuncts(test))


def without(test: Test, *unwanted: Test) -> Test:
    return both(*(part for part in conjuncts(test) if part not in unwanted))


def sift(test: Test, wanted: Callable[[Test], bool]) -> tuple[list[Test], Test]:
    """The conjuncts that are wanted, and all the rest."""
    found = [part for part in conjuncts(test) if wanted(part)]
    return found, without(test, *found) if found else test


def topics(test: Test) -> set[str]:
    """What a test is about, for filling in the words that a comparison or a list leaves out."""
    match test:
        case And(parts) | Or(parts) | Each(parts):
            return set[str]().union(*map(topics, parts))
        case Not(part):
            return topics(part)
        case In() | Has(place=Place()):
            return {"place"}
        case Trait.HORIZONTAL | Trait.VERTICAL:
            return {"direction"}
        case Trait.HIT | Trait.SUNK | Has(part=Part.HIT | Part.UNHIT):
            return {"damage"}
        case Has() | Named() | Ranked():
            return {"size"}
        case Related() | Mutual():
            return {"relation"}
    return set()


def run_on(scope: Scope, first: Test, rest: Test) -> Test:
    """Both, where places with no "and" between them narrow each other: "on the edge in row 3"."""
    joined = both(first, rest)
    match [[t for t in conjuncts(test) if isinstance(t, In)] for test in (first, rest)]:
        case [[In(here, False) as one], [In(there, False) as other]] if (
            here.squares & there.squares
        ):
            return both(without(joined, one, other), In(scope.place(here.squares & there.squares)))
    return joined


def groupings(items: Sequence[_Option], joints: Sequence[bool]) -> list[_Option]:
    """Items joined by "and" (True) and "or" (False). A mixture can be read in two ways."""

    def grouped(tight: bool) -> _Option:
        inner, outer = (both, either) if tight else (either, both)
        runs = [[items[0]]]
        for joint, item in zip(joints, items[1:], strict=True):
            if joint is not tight:
                runs.append([])
            runs[-1].append(item)
        return outer(*(inner(*run) for run in runs))  # type: ignore[type-var]

    return [grouped(True), grouped(False)] if len(set(joints)) > 1 else [grouped(True)]
