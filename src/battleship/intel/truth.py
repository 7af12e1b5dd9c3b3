"""What a question's answer is, given the true fleet."""

import operator
from collections.abc import Callable
from functools import cache

from battleship.board import Fleet, Ship, Square, Squares
from battleship.board.squares import around, beside
from battleship.intel.places import Place, columns_of, rows_of
from battleship.intel.tree import (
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
    Related,
    Relation,
    Ships,
    Span,
    Sum,
    Test,
    Trait,
)

_ORDERS = {Order.MORE: operator.gt, Order.AT_LEAST: operator.ge, Order.SAME: operator.eq}

_RELATIONS: dict[Relation, Callable[[Ship, Ship], object]] = {
    Relation.TOUCHES: lambda a, b: beside(a.squares) & b.squares,
    Relation.MEETS: lambda a, b: around(a.squares) & b.squares,
    Relation.CORNERS: lambda a, b: (
        around(a.squares) & b.squares and not beside(a.squares) & b.squares
    ),
    Relation.LONGER: lambda a, b: a.length > b.length,
    Relation.SHORTER: lambda a, b: a.length < b.length,
    Relation.AS_LONG: lambda a, b: a.length == b.length,
    Relation.DOUBLE: lambda a, b: a.length == 2 * b.length,
    Relation.HALF: lambda a, b: 2 * a.length == b.length,
    Relation.PARALLEL: lambda a, b: (a.horizontal and b.horizontal) or (a.vertical and b.vertical),
    Relation.CROSSWISE: lambda a, b: (a.horizontal and b.vertical) or (a.vertical and b.horizontal),
    Relation.ABOVE: lambda a, b: max(rows_of(a.squares)) < min(rows_of(b.squares)),
    Relation.BELOW: lambda a, b: min(rows_of(a.squares)) > max(rows_of(b.squares)),
    Relation.LEFT: lambda a, b: max(columns_of(a.squares)) < min(columns_of(b.squares)),
    Relation.RIGHT: lambda a, b: min(columns_of(a.squares)) > max(columns_of(b.squares)),
    Relation.SAME_ROW: lambda a, b: rows_of(a.squares) & rows_of(b.squares),
    Relation.SAME_COLUMN: lambda a, b: columns_of(a.squares) & columns_of(b.squares),
}


def answer(question: Question, fleet: Fleet, hits: Squares, last_hit: Square | None) -> bool:
    """The truth about a fleet that has taken these hits. The Admiral plays no part."""
    return _Position(fleet.ships, hits, last_hit).holds(question)


class _Position:
    def __init__(self, ships: tuple[Ship, ...], hits: Squares, last_hit: Square | None) -> None:
        self.ships = ships
        self.hits = hits
        self.last_hit = 0 if last_hit is None else 1 << last_hit
        # Without a cache, each nested relation would multiply the work by the size of the fleet.
        self.passing = cache(self._passing)

    def holds(self, question: Question) -> bool:
        match question:
            case Count(measure, amount):
                return self.measure(measure) in amount
            case Compare(left, order, right):
                return bool(_ORDERS[order](self.measure(left), self.measure(right)))
            case Every(ships, claim):
                return all(self.passes(ship, claim) for ship in self.passing(ships))
            case Most(ships, claim):
                asked = self.passing(ships)
                return 2 * sum(self.passes(ship, claim) for ship in asked) > len(asked)
            case Not(part):
                return not self.holds(part)
            case And(parts):
                return all(map(self.holds, parts))
            case Or(parts):
                return any(map(self.holds, parts))
        raise TypeError(f"not a question: {question!r}")

    def measure(self, measure: Measure) -> int:
        if isinstance(measure, Sum):
            return measure.plus + sum(factor * self.measure(term) for factor, term in measure.terms)
        ships = self.passing(measure.test)
        match measure:
            case Ships():
                return len(ships)
            case Lengths():
                return len({ship.length for ship in ships})
            case Length():
                return max((ship.length for ship in ships), default=0)
            case Span(_, rows):
                return len((rows_of if rows else columns_of)(sum(ship.squares for ship in ships)))
        return sum(self.squares(ship, measure.part, measure.place) for ship in ships)

    def squares(self, ship: Ship, part: Part, place: Place | None) -> int:
        counted = ship.squares if place is None else ship.squares & place.squares
        if part is not Part.ALL:
            counted &= self.hits if part is Part.HIT else ~self.hits
        return counted.bit_count()

    def _passing(self, test: Test) -> list[Ship]:
        return [ship for ship in self.ships if self.passes(ship, test)]

    def passes(self, ship: Ship, test: Test) -> bool:
        match test:
            case Trait():
                return self.has_trait(ship, test)
            case Named():
                return test.fits(ship.name)
            case In(place, wholly):
                inside = ship.squares & place.squares
                return inside == ship.squares if wholly else inside != 0
            case Has(amount, part, place):
                return self.squares(ship, part, place) in amount
            case Related(relation, other, amount):
                others = (each for each in self.passing(other) if each is not ship)
                return sum(bool(_RELATIONS[relation](ship, each)) for each in others) in amount
            case Ranked(longest, rank, among):
                ships = self.passing(among)
                lengths = sorted((each.length for each in ships), reverse=longest)
                return ship in ships and lengths[rank - 1 : rank] == [ship.length]
            case Not(part):
                return not self.passes(ship, part)
            case And(parts):
                return all(self.passes(ship, part) for part in parts)
            case Or(parts):
                return any(self.passes(ship, part) for part in parts)
        raise TypeError(f"not a test of a ship: {test!r}")

    def has_trait(self, ship: Ship, trait: Trait) -> bool:
        match trait:
            case Trait.HORIZONTAL:
                return ship.horizontal
            case Trait.VERTICAL:
                return ship.vertical
            case Trait.BENT:
                return ship.length > 1 and not (ship.horizontal or ship.vertical)
            case Trait.HIT:
                return ship.squares & self.hits != 0
            case Trait.SUNK:
                return ship.squares & ~self.hits == 0
            case Trait.LAST:
                return ship.squares & self.last_hit != 0
