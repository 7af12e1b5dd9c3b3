"""What a claim is made of: nouns, the groups that pick from them, and the lead before those."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from battleship.intel.english.meaning.claims import NOTHING, Adding, Claim
from battleship.intel.english.meaning.numbers import SAME, Amounts, Degree, just
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both, conjuncts, either, is_given
from battleship.intel.tree import NONE, SOME, UNTOUCHED, Named, Ranked, Test


@dataclass(frozen=True)
class It(Test):
    """The ship that "it" stands for: one named earlier in the text, or else the one hit last."""


def is_one_ship(test: object) -> bool:
    return is_given(test) or isinstance(test, It)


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
        return self if claim is NOTHING else self._replace(claim=self.claim & claim)

    def but(self, **said: Any) -> "Noun":
        """With these fields of its claim changed."""
        return self._replace(claim=self.claim._replace(**said))

    @property
    def ships(self) -> Test:
        """Which ships they are, where "other" only tells them from the ship spoken of."""
        need(not self.owner, "squares are not ships")
        test = self.claim._replace(other=None).as_test()
        return either(*(Ranked(n > 0, abs(n), test) for n in self.ranks)) if self.ranks else test

    @property
    def meant(self) -> Test:
        """Which ships they are, with no ship spoken of: "other" ones are those not yet hit."""
        return both(self.ships, UNTOUCHED) if self.claim.other else self.ships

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


class Group(NamedTuple):
    """A noun phrase, or several joined as `parts`."""

    pick: Pick
    noun: Noun = Noun()
    amounts: Amounts = (SOME,)
    degree: Degree = SAME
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

    def but(self, **said: Any) -> "Group":
        """With these fields changed in what is said of its nouns."""
        return self.changed(lambda noun: noun.but(**said))

    def saying(self, claim: Claim) -> "Group":
        """With this in place of all that is said of its noun."""
        return self._replace(noun=self.noun._replace(claim=claim))

    def squares(self, claim: Claim = NOTHING) -> Noun:
        return Noun(claim, plural=True, owner=self)

    def picked(self, pick: Pick) -> "Group":
        return self._replace(pick=pick)

    def numbering(self, amounts: Amounts) -> "Group":
        return self._replace(pick=Pick.COUNT, amounts=amounts)

    @property
    def definite(self) -> bool:
        return self.pick in _DEFINITE

    @property
    def indefinite(self) -> bool:
        return self.pick in _INDEFINITE

    @property
    def counted(self) -> bool:
        return self.pick in _COUNTED

    @property
    def none(self) -> bool:
        return self.amounts == (NONE,)

    @property
    def single(self) -> bool:
        """Whether it is "the" ship."""
        return self.pick in _DEFINITE and not self.noun.plural and not self.noun.owner

    @property
    def all(self) -> bool:
        """Whether it is all the ships of some kind."""
        return self.pick is Pick.EVERY or (self.pick in _DEFINITE and self.noun.plural)

    @property
    def members(self) -> tuple["Group", ...]:
        return self.parts or (self,)

    @property
    def any_of(self) -> Test:
        return either(*(member.noun.ships for member in self.members))


_DEFINITE = (Pick.THE, Pick.YOUR)
_INDEFINITE = (Pick.BARE, Pick.A, Pick.ANY, Pick.ONE)
_COUNTED = (Pick.NUMBER, Pick.COUNT)

SHIPS = Noun(plural=True)
A_SHIP = Group(Pick.A)
IT = Group(Pick.THE, Noun(Claim(It())))
FLEET = Group(Pick.EVERY, Noun(Claim(adding=Adding.TOTAL), plural=True))


def only(group: Group) -> Group:
    """ "Only two ships", "only rowboats", "only the carrier"."""
    if group.counted or group.pick is Pick.ONE:
        return group.numbering(group.amounts if group.counted else just(1))
    if group.pick is Pick.AND:
        return Group(Pick.ONLY, SHIPS.but(test=group.any_of))
    need((group.definite or group.pick is Pick.BARE) and not group.noun.owner, "only how many?")
    return group.picked(Pick.ONLY)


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

    @property
    def telling(self) -> bool:
        """Whether it is more than a verb."""
        return self != Lead(denied=self.denied)

    @property
    def acted(self) -> bool:
        return self.deed != NOTHING
