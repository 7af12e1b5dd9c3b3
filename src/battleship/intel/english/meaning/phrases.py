"""What phrases mean on the way to a question: more than the tree needs, and less settled."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from battleship.intel.english.meaning.topics import Topic, contradicts, topics
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.places import Place
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    SOME,
    Amount,
    Has,
    Named,
    Not,
    Part,
    Ranked,
    Related,
    Relation,
    Term,
    Test,
    Trait,
)

Amounts = tuple[Amount, ...]
"""Any one of these."""

CONTACT = (Relation.TOUCHES, Relation.MEETS, Relation.CORNERS)


@dataclass(frozen=True)
class It(Test):
    """The ship that "it" stands for: one named earlier in the text, or else the one hit last."""


class Degree(NamedTuple):
    """How one number compares with another: `per` × left against `times` × right + `plus`."""

    sign: int
    """1 for more, -1 for less and 0 for equal."""
    strict: bool = False
    times: int = 1
    per: int = 1
    plus: int = 0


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

    tests: tuple[Test, ...]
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
    terms: tuple[Term, ...]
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
    """What is said of ships or squares: a test, and all that waits on the rest of the clause."""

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
        test = both(self.test, other.test)
        need(not contradicts(test), "no ship is both")
        waiting = []
        for ours, theirs in zip(self[4:], other[4:], strict=True):
            if ours is not None and theirs is not None and ours != theirs:
                raise Nonsense("two things of one kind are said")
            waiting.append(theirs if ours is None else ours)
        among, owner = both(self.among, other.among), both(self.owner, other.owner)
        return Claim(test, among, owner, max(self.adding, other.adding), *waiting)  # type: ignore[arg-type]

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
        test = both(self.test, self.among, self.owner, AFLOAT if self.final else ANY)
        if self.number:
            test = both(test, has(self.number))
        if self.mutual:
            need(self.mutual.relation in CONTACT, "alike, but to what?")
            touching = Related(self.mutual.relation, ANY)
            test = both(test, Not(touching) if self.mutual.denied else touching)
        if self.spread:
            need(self.spread.join is not Join.COUNT, "places are counted")
            join = either if self.spread.join is Join.SOME else both
            test = both(test, join(*self.spread.tests))
        return test

    @property
    def topics(self) -> set[Topic]:
        found = topics(self.test)
        for topic, said in (
            (Topic.PLACE, self.spread),
            (Topic.RELATION, self.mutual or self.versus),
            (Topic.SIZE, self.number),
        ):
            if said:
                found.add(topic)
        return found

    def also(self, test: Test) -> "Claim":
        return self & Claim(test)


NOTHING = Claim()


class Noun(NamedTuple):
    """Ships or, with an `owner`, that group's squares."""

    claim: Claim = NOTHING
    plural: bool = False
    ranks: tuple[int, ...] = ()
    """1 is the longest, 2 the second longest, -1 the shortest."""
    owner: "Group | None" = None
    hits: bool = False
    """The squares were called hits, which may be made already or still to be made."""
    modified: bool = False
    """Something is said of it after the noun itself."""
    unsaid: bool = False
    """There is no noun, as in "any in row 3"."""
    them: bool = False

    def also(self, claim: Claim) -> "Noun":
        return self._replace(claim=self.claim & claim)

    def ranked(self, test: Test) -> Test:
        if not self.ranks:
            return test
        return either(*(Ranked(rank > 0, abs(rank), test) for rank in self.ranks))

    @property
    def ships(self) -> Test:
        """Which ships they are, where "other" only tells them from the ship spoken of."""
        need(not self.owner, "squares are not ships")
        return self.ranked(self.claim._replace(other=None).as_test())

    @property
    def named(self) -> bool:
        return any(isinstance(part, Named) for part in conjuncts(self.claim.test))


class Pick(Enum):
    """How a group picks its ships."""

    BARE = auto()
    A = auto()
    ANY = auto()
    ONE = auto()
    NUMBER = auto()  # "two"
    COUNT = auto()  # "exactly two", "no"
    THE = auto()
    YOUR = auto()
    EVERY = auto()
    ALL_BUT = auto()
    ONLY = auto()
    SHARE = auto()  # "most", "half"
    VERSUS = auto()  # "more", which waits for "than"
    AND = auto()
    OR = auto()


DEFINITE = (Pick.THE, Pick.YOUR)
INDEFINITE = (Pick.BARE, Pick.A, Pick.ANY, Pick.ONE)
COUNTED = (Pick.NUMBER, Pick.COUNT)


class Group(NamedTuple):
    """A noun phrase, or several joined as `parts`."""

    pick: Pick
    noun: Noun = Noun()
    amounts: Amounts = (SOME,)
    degree: Degree = Degree(0)
    """For a share, how those that pass compare with those that fail."""
    size: int | None = None
    """How many ships the words take there to be: "both", "one of the three"."""
    parts: tuple["Group", ...] = ()
    denied: bool = False
    """Among several, the claim is denied of this one: "… but not the cruiser"."""

    def changed(self, change: Callable[[Noun], Noun]) -> "Group":
        if self.parts:
            return self._replace(parts=tuple(part.changed(change) for part in self.parts))
        return self._replace(noun=change(self.noun))

    def also(self, claim: Claim) -> "Group":
        return self.changed(lambda noun: noun.also(claim))

    def saying(self, claim: Claim) -> "Group":
        """With this in place of all that is said of its noun."""
        return self._replace(noun=self.noun._replace(claim=claim))

    @property
    def single(self) -> bool:
        """Whether it is "the" ship."""
        return self.pick in DEFINITE and not self.noun.plural and not self.noun.owner

    @property
    def all(self) -> bool:
        """Whether it is all the ships of some kind."""
        return self.pick is Pick.EVERY or (self.pick in DEFINITE and self.noun.plural)


IT = Group(Pick.THE, Noun(Claim(It())))
LAST_HIT = Group(Pick.THE, Noun(Claim(Trait.LAST)))
FLEET = Group(Pick.EVERY, Noun(Claim(adding=Adding.TOTAL), plural=True))
A_SHIP = Group(Pick.A)


class Lead(NamedTuple):
    """What stands before the subject: "is there still", "have I sunk", "does row 3 have"."""

    claim: Claim = NOTHING
    deed: Claim = NOTHING
    """What the asker has done to the ships, or has still to do."""
    exists: bool = False
    denied: bool = False
    only: bool = False

    def __and__(self, other: "Lead") -> "Lead":
        need(not (self.denied and other.denied), "a second “not” may cancel the first or repeat it")
        flags = (ours or theirs for ours, theirs in zip(self[2:], other[2:], strict=True))
        return Lead(self.claim & other.claim, self.deed & other.deed, *flags)


def has(amounts: Amounts, part: Part = Part.ALL, place: Place | None = None) -> Test:
    return either(*(Has(amount, part, place) for amount in amounts))
