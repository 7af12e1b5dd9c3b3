"""Questions that count squares rather than ships."""

from typing import NamedTuple

from battleship.board import Board, Squares
from battleship.intel.english.meaning.numbers import compared, counted, remainder
from battleship.intel.english.meaning.phrases import (
    COUNTED,
    DEFINITE,
    FLEET,
    INDEFINITE,
    NOTHING,
    Claim,
    Group,
    It,
    Noun,
    Pick,
    has,
)
from battleship.intel.english.meaning.places import union, within
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.places import Place
from battleship.intel.tree import (
    AFLOAT,
    ANY,
    NONE,
    SOME,
    UNTOUCHED,
    Count,
    Every,
    Has,
    In,
    Not,
    Or,
    Part,
    Question,
    Ships,
    Test,
    Total,
    Trait,
    exactly,
)

_PARTS = {Trait.HIT: Part.HIT, AFLOAT: Part.UNHIT, UNTOUCHED: Part.UNHIT, Trait.SUNK: Part.HIT}


class Tally(NamedTuple):
    """Which squares are counted."""

    squares: Squares
    part: Part = Part.ALL
    water: bool = False

    def place(self, board: Board) -> Place | None:
        return None if self.squares == board.squares else within(board, self.squares).place

    def total(self, board: Board, ships: Test) -> Total:
        need(not self.water, "water belongs to no ship")
        return Total(ships, self.part, self.place(board))


def tally(board: Board, claim: Claim, *, hits: bool = False) -> Tally:
    """What is said of squares. It is nonsense if only a ship can be so."""
    idle = claim._replace(owner=ANY, filled=None, other=None, whole=None)
    need(not (claim.mutual or claim.number or claim.final), "said of a ship, not of squares")
    parts, squares = {Part.UNHIT} if claim.other else set(), board.squares
    for said in conjuncts(idle.as_test()):
        if said in _PARTS:
            parts.add(_PARTS[said])
        elif isinstance(said, Has) and said.place and said == Has(SOME, Part.UNHIT, said.place):
            parts.add(Part.UNHIT)
            squares &= said.place.squares
        else:
            squares &= _squares(board, said)
    need(squares and len(parts) < 2, "no square is both")
    # Hits that are "left" are those still to be made.
    part = parts.pop() if parts else Part.HIT if hits else Part.ALL
    return Tally(squares, part, claim.filled is False)


def _squares(board: Board, test: Test) -> Squares:
    match test:
        case In(place):
            return place.squares & board.squares
        case Not(In(place)):
            return board.squares & ~place.squares
        case Or(parts):
            return union(_squares(board, part) for part in parts)
    raise Nonsense("said of a ship, not of squares")


def owned_by(owner: Group) -> Test:
    if owner.parts:
        return either(*map(owned_by, owner.parts))
    return both(owner.noun.ships, UNTOUCHED if owner.noun.claim.other else ANY)


def total_of(board: Board, noun: Noun) -> Total:
    ships = both(owned_by(noun.owner or FLEET), noun.claim.owner)
    return tally(board, noun.claim, hits=noun.hits).total(board, ships)


def stands_for_its_ship(group: Group, owner: Group, claim: Claim) -> bool:
    """As in "are the carrier's tiles vertical?" and "does any part of it touch a ship?"."""
    if group.noun.claim != NOTHING or group.noun.hits or not claim.topics:
        return False
    if claim.topics & {Topic.DIRECTION, Topic.RELATION}:
        return group.pick in (*INDEFINITE, *DEFINITE) or (
            group.pick is Pick.EVERY and claim.topics == {Topic.DIRECTION}
        )
    named = group.pick in DEFINITE and owner.noun.named and not claim.share
    return named and Topic.DAMAGE not in claim.topics


def of_squares(board: Board, group: Group, owner: Group, claim: Claim) -> list[Question]:
    """A claim about some, all or a number of the owner's squares."""
    noun = group.noun
    ships = both(owned_by(owner), noun.claim.owner, claim.owner)
    if group.all or group.pick is Pick.SHARE:
        share = _share(board, group, owner, ships, claim)
        # "Is the rest of it in row 3?" may mean all the rest, or any.
        loose = group.pick in DEFINITE and isinstance(claim.test, In) and not claim.test.wholly
        return [
            share,
            *(of_squares(board, group._replace(pick=Pick.ANY), owner, claim) if loose else ()),
        ]
    need(group.pick in (*INDEFINITE, *COUNTED), "these squares are not counted")
    found = tally(board, noun.claim & claim, hits=noun.hits)
    place, amounts = found.place(board), group.amounts
    if owner.pick in COUNTED:
        need(group.pick in INDEFINITE and place, "both ships and squares are counted")
        return [counted(Ships(both(ships, Has(SOME, found.part, place))), owner.amounts)]
    if noun.hits and found.part is Part.HIT and place and ships == ANY:
        # The asker knows the hits already made, so may mean those still to be had.
        return [counted(Total(ANY, part, place), amounts) for part in reversed(Part)]
    if group.pick is Pick.ONE and place is None:
        amounts = (exactly(1),)
    if found.water:
        need(ships == ANY and found.part is Part.ALL, "water belongs to no ship")
        return [counted(Total(ANY, Part.ALL, place), remainder(found.squares.bit_count(), amounts))]
    need(found != Tally(board.squares) or amounts != (SOME,), "nothing is asked of the squares")
    if owner.pick is Pick.EVERY and not owner.noun.plural:
        return [Every(ships, has(amounts, found.part, place))]
    if owner.single or ships in (It(), Trait.LAST) or (_is_one(owner) and amounts != (NONE,)):
        return [Count(Ships(both(ships, has(amounts, found.part, place))))]
    return [counted(found.total(board, ships), amounts)]


def _is_one(owner: Group) -> bool:
    return owner.pick in (Pick.A, Pick.ANY, Pick.ONE) and not owner.noun.plural


def _share(board: Board, group: Group, owner: Group, ships: Test, claim: Claim) -> Question:
    """ "All of it is hit", "most of your squares are in the top half"."""
    among, said = tally(board, group.noun.claim, hits=group.noun.hits), tally(board, claim)
    if said.water:
        need(group.all and said == Tally(board.squares, water=True), "some share is water")
        return Count(among.total(board, ships), NONE)
    if said.part is Part.ALL:
        yes, no = (among._replace(squares=among.squares & s) for s in (said.squares, ~said.squares))
    else:
        need(said.squares == board.squares and among.part is Part.ALL, "a share of two things")
        other = Part.HIT if said.part is Part.UNHIT else Part.UNHIT
        yes, no = among._replace(part=said.part), among._replace(part=other)
    need(yes.squares and no.squares, "all of them are there, or none is")
    passing, failing = yes.total(board, ships), no.total(board, ships)
    if not group.all:
        need(not _is_one(owner), "a share of which ship?")
        return compared(passing, group.degree, failing)
    if not (owner.single or _is_one(owner)):
        return Count(failing, NONE)
    if among == Tally(board.squares) and said.part is Part.ALL:
        return Count(Ships(both(ships, within(board, said.squares, wholly=True))))
    return Count(Ships(both(ships, Has(NONE, failing.part, failing.place))))


def having(board: Board, group: Group) -> Claim:
    """A ship's own squares, as in "has two squares left"."""
    noun, amounts = group.noun, group.amounts
    found = tally(board, noun.claim, hits=noun.hits)
    place, claim = found.place(board), Claim(adding=noun.claim.adding)
    need(not found.water and noun.claim.owner == ANY, "not the ship's own squares")
    if group.all and group.size is None:
        need(place and found.part is Part.ALL, "all its squares, but where?")
        return claim.also(within(board, found.squares, wholly=True))
    if found == Tally(board.squares):
        need(group.pick in (Pick.ONE, *COUNTED), "every ship has squares")
        amounts = (exactly(1),) if group.pick is Pick.ONE else amounts
        return claim._replace(number=amounts) if noun.unsaid else claim.also(has(amounts))
    need(group.pick in (*INDEFINITE, *COUNTED, Pick.EVERY), "these squares are not counted")
    if group.pick is Pick.ONE and place is None:
        amounts = (exactly(1),)
    return claim.also(has((exactly(group.size),) if group.size else amounts, found.part, place))
