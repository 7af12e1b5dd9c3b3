"""What is said of ships or squares: more than the tree needs, and less settled."""

from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple

from battleship.intel import tree
from battleship.intel.english.meaning.numbers import Amounts, Degree
from battleship.intel.english.meaning.topics import Topic, contradicts, topics
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.logic import both, either
from battleship.intel.places import Place
from battleship.intel.tree import AFLOAT, ANY, Not, Part, Relation, Test, Trait

CONTACT = (Relation.TOUCHES, Relation.MEETS, Relation.CORNERS)
UNLIKE = Relation.LONGER
"""Of two ships of different lengths, one is longer."""


class Join(Enum):
    """How several places are meant."""

    OR = auto()
    LIST = auto()  # "rows 1 and 2", which is one place
    AND = auto()  # "row 1 and row 2"
    BOTH = auto()
    EVERY = auto()
    SOME = auto()  # "any row"
    COUNT = auto()  # "at least 3 rows"


class Spread(NamedTuple):
    """Places of which each is asked about by itself: "in every quadrant"."""

    tests: tuple[tree.In, ...]
    join: Join
    amounts: Amounts = ()
    leads: bool = False
    """The places are the subject, as in "every row has a ship"."""


class Mutual(NamedTuple):
    """A relation with no object: "touching", "the same length"."""

    relation: Relation
    stated: bool = True
    """ "Each other" is said or implied, so the other ship is of the same kind."""
    denied: bool = False


class Versus(NamedTuple):
    """A ship's length against a number of squares: "longer than the others together"."""

    degree: Degree
    terms: tuple[tree.Term, ...]
    own_included: bool = False
    """The terms count the ship's own squares too, which must be taken off."""


class Share(Enum):
    """A quantity that has floated away from its noun: "they are all vertical"."""

    ALL = auto()
    EACH = auto()
    NOT_ALL = auto()


class Adding(IntEnum):
    """How strongly the words say that several ships' squares are added up."""

    HAVE = auto()
    COVER = auto()
    TOTAL = auto()
    TOGETHER = auto()  # which, unlike "in total", is never idle


class Claim(NamedTuple):
    """A test, and all that waits on the rest of the clause."""

    test: Test = ANY
    among: Test = ANY
    """The only ships that are asked about: "apart from the carrier"."""
    owner: Test = ANY
    """Whose squares they are: "occupied by the carrier"."""
    adding: int = 0
    mutual: Mutual | None = None
    spread: Spread | None = None
    versus: Versus | None = None
    share: Share | Degree | None = None
    """A degree compares those that pass with those that fail: "mostly"."""
    number: Amounts | None = None
    """With no unit, so either a length or a count."""
    bound: int | None = None
    """The sign of an "or more" that is parted from its number: "3 ships or more"."""
    contact: Relation | None = None
    """What touching means in this clause: "counting corners"."""
    filled: bool | None = None
    """Whether the squares hold a ship, or water."""
    other: bool | None = None
    """ "Another": not hit yet, unless there is a ship to compare with."""
    final: bool | None = None
    """ "The last ship": the one afloat, or the one hit last."""
    mine: bool | None = None
    """ "That I hit", which makes "the ship" the one hit last."""
    sole: bool | None = None
    whole: bool | None = None
    loose: bool | None = None
    """It holds an "or" whose reach would not be plain beside other words."""

    def __and__(self, other: "Claim") -> "Claim":
        if other is NOTHING or self is NOTHING:
            return self if other is NOTHING else other
        tests = [b if a is ANY else both(a, b) for a, b in zip(self[:3], other[:3], strict=True)]
        need(not contradicts(tests[0]), "no ship is both")
        fields: list[Any] = [*tests, max(self.adding, other.adding)]
        for ours, theirs in zip(self[4:], other[4:], strict=True):
            if ours is not None and theirs is not None and ours != theirs:
                raise Nonsense("two things of one kind are said")
            fields.append(theirs if ours is None else ours)
        return Claim(*fields)

    def __invert__(self) -> "Claim":
        if self.share:
            need(self.share in (Share.ALL, Share.EACH), "only “all” can be denied")
            return self._replace(share=Share.NOT_ALL)
        if self.versus and self.test == ANY:
            degree = self.versus.degree
            need(degree.sign, "an equality of lengths cannot be denied")
            degree = degree._replace(sign=-degree.sign, strict=not degree.strict)
            return self._replace(versus=self.versus._replace(degree=degree))
        if self.mutual and self.test == ANY:
            return self._replace(mutual=self.mutual._replace(denied=not self.mutual.denied))
        if self.filled is not None and self.test == self.owner == ANY:
            return self._replace(filled=not self.filled)
        test = self._replace(among=ANY, contact=None).as_test()
        need(test != ANY, "nothing is denied")
        denied = test.part if isinstance(test, Not) else Not(test)
        return Claim(denied, self.among, adding=self.adding, contact=self.contact, mine=self.mine)

    def as_test(self) -> Test:
        """The claim as it is true or false of one ship, whatever else is said."""
        waiting = (self.versus, self.share, self.bound, self.contact, self.filled, self.sole)
        need(waiting == (None,) * 6 and not (self.other or self.whole), "not a test of one ship")
        tests = [self.test, self.among, self.owner, AFLOAT if self.final else ANY]
        if self.number:
            tests.append(has(self.number).test)
        if self.mutual:
            need(self.mutual.relation in CONTACT, "alike, but to what?")
            touching = tree.Related(self.mutual.relation, ANY)
            tests.append(Not(touching) if self.mutual.denied else touching)
        if self.spread:
            need(self.spread.join is not Join.COUNT, "places are counted")
            join = either if self.spread.join is Join.SOME else both
            tests.append(join(*self.spread.tests))
        return both(*tests)

    @property
    def topics(self) -> set[Topic]:
        waiting = self.spread, self.mutual or self.versus, self.number
        implied = zip((Topic.PLACE, Topic.RELATION, Topic.SIZE), waiting, strict=True)
        return topics(self.test).union(topic for topic, said in implied if said)

    def also(self, test: Test) -> "Claim":
        return self & Claim(test)


NOTHING = Claim()
HORIZONTAL, VERTICAL = Claim(Trait.HORIZONTAL), Claim(Trait.VERTICAL)
HIT, SUNK, LAST = Claim(Trait.HIT), Claim(Trait.SUNK), Claim(Trait.LAST)
LEFT, UNFOUND, DAMAGED = Claim(AFLOAT), Claim(tree.UNTOUCHED), Claim(both(Trait.HIT, AFLOAT))


def has(amounts: Amounts, part: Part = Part.ALL, place: Place | None = None) -> Claim:
    """Having so many squares. Left plain, that is a length."""
    return Claim(either(*(tree.Has(amount, part, place) for amount in amounts)))


def one_of(*claims: Claim) -> Claim:
    return Claim(either(*(claim.as_test() for claim in claims)))
