"""Intel questions, turned into tallies where they are plain sums and into programs otherwise."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from battleship.board import Square, Squares
from battleship.computer.belief.ship_table import overlaps
from battleship.computer.kernels import truth
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import BOTTOM, KIND, LEFT, LENGTH, RIGHT, TOP
from battleship.intel import tree
from battleship.intel.places import Area, Place
from battleship.intel.tree import Amount, Part, Question, Relation, Test, Trait

UNBOUNDED = 1 << 62

_EVERYWHERE = Place((Area(),))
_RELATIONS = {
    Relation.TOUCHES: truth.TOUCHES,
    Relation.MEETS: truth.MEETS,
    Relation.CORNERS: truth.CORNERS,
    Relation.LONGER: truth.LONGER,
    Relation.SHORTER: truth.SHORTER,
    Relation.AS_LONG: truth.AS_LONG,
    Relation.DOUBLE: truth.DOUBLE,
    Relation.HALF: truth.HALF,
    Relation.PARALLEL: truth.PARALLEL,
    Relation.CROSSWISE: truth.CROSSWISE,
    Relation.ABOVE: truth.ABOVE,
    Relation.BELOW: truth.BELOW,
    Relation.LEFT: truth.LEFT_OF,
    Relation.RIGHT: truth.RIGHT_OF,
    Relation.SAME_ROW: truth.SAME_ROW,
    Relation.SAME_COLUMN: truth.SAME_COLUMN,
}
_ORDERS = {tree.Order.MORE: tree.SOME, tree.Order.AT_LEAST: Amount(), tree.Order.SAME: tree.NONE}


@dataclass(frozen=True)
class Moment:
    """A table of ships, and how things stood when a question was asked."""

    ships: Array
    names: tuple[str | None, ...]
    hits: Squares
    last_hit: Square | None

    def tally(self, fact: Question) -> tuple[Array, Amount] | None:
        """What each ship adds to a sum, and the sum's bounds, if the fact is no more than that."""
        match fact:
            case tree.Every(ships, claim):
                failing = tree.Ships(tree.And((ships, tree.Not(claim))))
                return self.tally(tree.Count(failing, tree.NONE))
            case tree.Count(tree.Ships() | tree.Total() as measure, Amount(step=1) as amount):
                if _is_lone(measure.test):
                    return self.passes(measure.test) * self.adds(measure), amount
        return None

    def adds(self, measure: tree.Ships | tree.Total) -> Array:
        if isinstance(measure, tree.Total):
            return self._squares(measure.part, measure.place)
        return self.passes(tree.ANY)

    def passes(self, test: Test) -> Array:
        """Which ships pass a test that needs no other ship."""
        passing: Array = self._passes(test) & (self.ships[LENGTH] > 0)
        return passing

    def _passes(self, test: Test) -> Array:
        ships = self.ships
        wide, tall = ships[RIGHT] > ships[LEFT], ships[BOTTOM] > ships[TOP]
        passing: Array
        match test:
            case Trait.HORIZONTAL:
                passing = wide & ~tall
            case Trait.VERTICAL:
                passing = tall & ~wide
            case Trait.BENT:
                passing = wide & tall
            case Trait.HIT:
                passing = self._squares(Part.HIT, None) > 0
            case Trait.SUNK:
                passing = self._squares(Part.UNHIT, None) == 0
            case Trait.LAST:
                last = 0 if self.last_hit is None else 1 << self.last_hit
                passing = overlaps(ships, [last])[0] > 0
            case tree.Named():
                passing = np.array([test.fits(each) for each in self.names])[ships[KIND]]
            case tree.In(place, wholly):
                passing = self._squares(Part.ALL, place) >= (ships[LENGTH] if wholly else 1)
            case tree.Has(amount, part, place):
                (low, high, step), count = bounds(amount), self._squares(part, place)
                passing = (low <= count) & (count <= high) & ((count - low) % step == 0)
            case tree.Not(part):
                passing = ~self._passes(part)
            case tree.And(parts):
                passing = reduce(np.logical_and, map(self._passes, parts), ships[LENGTH] > 0)
            case tree.Or(parts):
                passing = reduce(np.logical_or, map(self._passes, parts))
            case _:
                raise TypeError(f"not a test of one ship alone: {test!r}")
        return passing

    def _squares(self, part: Part, place: Place | None) -> Array:
        counted = (place or _EVERYWHERE).squares
        if part is not Part.ALL:
            counted &= self.hits if part is Part.HIT else ~self.hits
        counts: Array = overlaps(self.ships, [counted])[0]
        return counts


class Assembler:
    """Gathers questions about one table of ships into one program."""

    def __init__(self, ships: Array, slots: int) -> None:
        self.work = 0
        """What one run of the program costs, in ships weighed."""
        self._width, self._slots = len(ships[0]), slots
        self._code: list[tuple[int, ...]] = []
        self._leaves: list[Array] = []
        self._results: list[int] = []

    @property
    def cells(self) -> int:
        """How many numbers its leaves hold."""
        return len(self._leaves) * self._width

    def add(self, question: Question, moment: Moment) -> None:
        self._results.append(self._question(question, moment))

    def program(self) -> truth.Program:
        return truth.Program(
            np.array(self._code, np.int64).reshape(-1, 6),
            np.array(self._leaves, np.int16).reshape(-1, self._width),
            np.array(self._results, np.int64),
            np.zeros(len(self._code), np.int64),
        )

    def _question(self, question: Question, moment: Moment) -> int:
        match question:
            case tree.Count(measure, amount):
                return self._emit(truth.WITHIN, self._measure(measure, moment), 0, amount)
            case tree.Compare(left, order, right):
                lead = self._add(self._measure(left, moment), -1, self._measure(right, moment))
                return self._emit(truth.WITHIN, lead, 0, _ORDERS[order])
            case tree.Every(ships, claim) | tree.Most(ships, claim):
                passing = tree.Ships(tree.And((ships, claim)))
                failing = tree.Ships(tree.And((ships, tree.Not(claim))))
                if isinstance(question, tree.Every):
                    return self._question(tree.Count(failing, tree.NONE), moment)
                return self._question(tree.Compare(passing, tree.Order.MORE, failing), moment)
            case tree.Not(part):
                return self._emit(truth.WITHIN, self._question(part, moment), 0, tree.NONE)
            case tree.And(parts) | tree.Or(parts):
                return self._join(question, [self._question(part, moment) for part in parts])
        raise TypeError(f"not a question: {question!r}")

    def _measure(self, measure: tree.Measure, moment: Moment) -> int:
        if isinstance(measure, tree.Sum):
            total = self._emit(truth.NUMBER, measure.plus)
            for factor, term in measure.terms:
                total = self._add(total, factor, self._measure(term, moment))
            return total
        passing = self._test(measure.test, moment)
        match measure:
            case tree.Lengths():
                return self._emit(truth.LENGTHS, passing)
            case tree.Length():
                return self._emit(truth.LENGTH_OF, passing)
            case tree.Span(_, rows):
                return self._emit(truth.ROWS if rows else truth.COLUMNS, passing)
        return self._emit(truth.TOTAL, passing, self._leaf(moment.adds(measure)))

    def _add(self, register: int, factor: int, other: int) -> int:
        return self._emit(truth.PLUS, register, self._emit(truth.TIMES, other, factor))

    def _test(self, test: Test, moment: Moment) -> int:
        if _is_lone(test):
            return self._emit(truth.LEAF, self._leaf(moment.passes(test)))
        match test:
            case tree.Related(relation, other, amount):
                others = self._test(other, moment)
                return self._emit(truth.RELATED, others, _RELATIONS[relation], amount)
            case tree.Ranked(longest, rank, among):
                op = truth.LONGEST if longest else truth.SHORTEST
                return self._emit(op, self._test(among, moment), rank)
            case tree.Not(part):
                everyone = self._test(tree.ANY, moment)
                return self._add(everyone, -1, self._test(part, moment))
            case tree.And(parts) | tree.Or(parts):
                return self._join(test, [self._test(part, moment) for part in parts])
        raise TypeError(f"not a test of a ship: {test!r}")

    def _join(self, group: object, registers: list[int]) -> int:
        op = truth.AND if isinstance(group, tree.And) else truth.OR
        return reduce(lambda a, b: self._emit(op, a, b), registers)

    def _leaf(self, by_ship: Array) -> int:
        self._leaves.append(by_ship)
        return len(self._leaves) - 1

    def _emit(self, op: int, a: int, b: int = 0, amount: Amount = tree.SOME) -> int:
        each = 4 * self._slots
        self.work += each * each if op >= truth.LENGTHS else each if op >= truth.LEAF else 4
        self._code.append((op, a, b, *bounds(amount)))
        return len(self._code) - 1


def bounds(amount: Amount) -> tuple[int, int, int]:
    return amount.low, UNBOUNDED if amount.high is None else amount.high, amount.step


def _is_lone(test: Test) -> bool:
    """Whether a ship passes or fails it whatever the other ships are."""
    match test:
        case tree.Not(part):
            return _is_lone(part)
        case tree.And(parts) | tree.Or(parts):
            return all(map(_is_lone, parts))
    return not isinstance(test, tree.Related | tree.Ranked)
