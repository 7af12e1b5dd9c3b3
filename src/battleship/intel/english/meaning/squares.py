"""Questions that count squares rather than ships."""

from typing import NamedTuple

from battleship.board import Board, Squares
from battleship.intel import tree
from battleship.intel.english.meaning.claims import NOTHING, Claim, has
from battleship.intel.english.meaning.groups import FLEET, Group, It, Noun, Pick
from battleship.intel.english.meaning.numbers import compared, counted, just, remainder, there_are
from battleship.intel.english.meaning.places import union, within
from battleship.intel.english.meaning.topics import Topic
from battleship.intel.english.parser.chart import Nonsense, need
from battleship.intel.logic import both, conjuncts, either
from battleship.intel.places import Place
from battleship.intel.tree import ANY, NONE, SOME, Has, In, Part, Question, Test, Total, Trait

_PARTS = {Trait.HIT: Part.HIT, tree.AFLOAT: Part.UNHIT}
_PARTS |= {Trait.SUNK: Part.HIT, tree.UNTOUCHED: Part.UNHIT}


class Tally(NamedTuple):
    """Which squares are counted."""

    board: Board
    squares: Squares
    part: Part = Part.ALL
    water: bool = False

    @property
    def place(self) -> Place | None:
        everywhere = self.squares == self.board.squares
        return None if everywhere else within(self.board, self.squares).place

    @property
    def everything(self) -> bool:
        return self.part is Part.ALL and not self.water and not self.place

    def total(self, ships: Test) -> Total:
        need(not self.water, "water belongs to no ship")
        return Total(ships, self.part, self.place)


def tally(board: Board, claim: Claim, *, hits: bool = False) -> Tally:
    """What is said of squares. It is nonsense if only a ship can be so."""
    need(not (claim.mutual or claim.number or claim.final), "said of a ship, not of squares")
    parts, squares = {Part.UNHIT} if claim.other else set(), board.squares
    for said in conjuncts(claim._replace(owner=ANY, filled=None, other=None, whole=None).as_test()):
        if said in _PARTS:
            parts.add(_PARTS[said])
        elif isinstance(said, Has) and said.place and said == Has(SOME, Part.UNHIT, said.place):
            parts.add(Part.UNHIT)
            squares &= said.place.squares
        else:
            squares &= _squares(said)
    need(squares and len(parts) < 2, "no square is both")
    # Hits that are "left" are those still to be made.
    part = parts.pop() if parts else Part.HIT if hits else Part.ALL
    return Tally(board, squares, part, claim.filled is False)


def _squares(test: Test) -> Squares:
    match test:
        case In(place):
            return place.squares
        case tree.Not(In(place)):
            return ~place.squares
        case tree.Or(parts):
            return union(map(_squares, parts))
    raise Nonsense("said of a ship, not of squares")


def owned_by(owner: Group) -> Test:
    return either(*(each.noun.meant for each in owner.members))


def total_of(board: Board, noun: Noun) -> Total:
    ships = both(owned_by(noun.owner or FLEET), noun.claim.owner)
    return tally(board, noun.claim, hits=noun.hits).total(ships)


def stands_for_its_ship(group: Group, owner: Group, claim: Claim) -> bool:
    """As in "are the carrier's tiles vertical?" and "does any part of it touch a ship?"."""
    if group.noun.claim != NOTHING or group.noun.hits or not (about := claim.topics):
        return False
    if about & {Topic.DIRECTION, Topic.RELATION}:
        aligned = group.pick is Pick.EVERY and about == {Topic.DIRECTION}
        return group.indefinite or group.definite or aligned
    return group.definite and owner.noun.named and not claim.share and Topic.DAMAGE not in about


def of_squares(board: Board, group: Group, owner: Group, claim: Claim) -> list[Question]:
    """A claim about some, all or a number of the owner's squares."""
    noun = group.noun
    ships = both(owned_by(owner), noun.claim.owner, claim.owner)
    if group.all or group.pick is Pick.SHARE:
        # "Is the rest of it in row 3?" may mean all the rest, or any.
        loose = group.definite and isinstance(claim.test, In) and not claim.test.wholly
        some = of_squares(board, group.picked(Pick.ANY), owner, claim) if loose else []
        return [_share(board, group, owner, ships, claim), *some]
    need(group.indefinite or group.counted, "these squares are not counted")
    found = tally(board, noun.claim & claim, hits=noun.hits)
    place, amounts = found.place, _how_many(group, found)
    if owner.counted:
        need(group.indefinite and place, "both ships and squares are counted")
        return [counted(tree.Ships(both(ships, Has(SOME, found.part, place))), owner.amounts)]
    if noun.hits and found.part is Part.HIT and place and ships == ANY:
        # The asker knows the hits already made, so may mean those still to be had.
        return [counted(Total(ANY, part, place), amounts) for part in reversed(Part)]
    if found.water:
        need(ships == ANY and found.part is Part.ALL, "water belongs to no ship")
        return [counted(Total(ANY, Part.ALL, place), remainder(found.squares.bit_count(), amounts))]
    need(not found.everything or amounts != (SOME,), "nothing is asked of the squares")
    if owner.pick is Pick.EVERY and not owner.noun.plural:
        return [tree.Every(ships, has(amounts, found.part, place).test)]
    if owner.single or ships in (It(), Trait.LAST) or (_is_one(owner) and not group.none):
        return [there_are(ships, has(amounts, found.part, place).test)]
    return [counted(found.total(ships), amounts)]


def _how_many(group: Group, found: Tally) -> tuple[tree.Amount, ...]:
    """ "One square" is at least one in a place, and otherwise just one."""
    return just(1) if group.pick is Pick.ONE and not found.place else group.amounts


def _is_one(owner: Group) -> bool:
    return owner.pick in (Pick.A, Pick.ANY, Pick.ONE) and not owner.noun.plural


def _share(board: Board, group: Group, owner: Group, ships: Test, claim: Claim) -> Question:
    """ "All of it is hit", "most of your squares are in the top half"."""
    among, said = tally(board, group.noun.claim, hits=group.noun.hits), tally(board, claim)
    if said.water:
        need(group.all and said._replace(water=False).everything, "some share is water")
        return tree.Count(among.total(ships), NONE)
    if said.part is Part.ALL:
        yes, no = (among._replace(squares=among.squares & s) for s in (said.squares, ~said.squares))
    else:
        need(not said.place and among.part is Part.ALL, "a share of two things")
        other = Part.HIT if said.part is Part.UNHIT else Part.UNHIT
        yes, no = among._replace(part=said.part), among._replace(part=other)
    passing, failing = yes.total(ships), no.total(ships)
    if not group.all:
        need(not _is_one(owner), "a share of which ship?")
        return compared(passing, group.degree, failing)
    if not (owner.single or _is_one(owner)):
        return tree.Count(failing, NONE)
    if among.everything and said.part is Part.ALL:
        return there_are(ships, within(board, said.squares, wholly=True))
    return there_are(ships, Has(NONE, failing.part, failing.place))


def having(board: Board, group: Group) -> Claim:
    """A ship's own squares, as in "has two squares left"."""
    noun, claim = group.noun, Claim(adding=group.noun.claim.adding)
    found = tally(board, noun.claim, hits=noun.hits)
    need(not found.water and noun.claim.owner == ANY, "not the ship's own squares")
    if group.all and group.size is None:
        need(found.place and found.part is Part.ALL, "all its squares, but where?")
        return claim.also(within(board, found.squares, wholly=True))
    amounts = just(group.size) if group.size else _how_many(group, found)
    if found.everything:
        need(group.counted or group.pick is Pick.ONE, "every ship has squares")
        return claim._replace(number=amounts) if noun.unsaid else claim & has(amounts)
    need(group.indefinite or group.counted or group.pick is Pick.EVERY, "they are not counted")
    return claim & has(amounts, found.part, found.place)
