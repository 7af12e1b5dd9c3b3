"""Random questions."""

from battleship import Refusal, intel
from battleship.intel import regions
from battleship.intel.logic import sum_of
from battleship.intel.places import Area, Place
from battleship.intel.tree import (
    ANY,
    EVEN,
    NONE,
    ODD,
    SOME,
    Amount,
    And,
    Compare,
    Count,
    Every,
    Has,
    In,
    Length,
    Lengths,
    Most,
    Named,
    Not,
    Or,
    Order,
    Part,
    Ranked,
    Related,
    Relation,
    Ships,
    Span,
    Total,
    Trait,
)
from tests.intel.support import context_of


def askable(rules, rng, count, depth=2):
    """That many random questions that the rules allow."""
    context = context_of(rules)
    maker = _Maker(context.setting, rng)
    while count:
        question = maker.question(depth)
        try:
            intel.check(question, context)
        except Refusal:
            continue
        count -= 1
        yield question


class _Maker:
    def __init__(self, setting, rng):
        self.board, self.names, self.rng = setting.board, setting.names, rng

    def pick(self, *makers):
        return self.rng.choice(makers)()

    def question(self, depth):
        if depth and self.rng.random() < 0.2:
            return self.logic(self.question, depth)
        return self.pick(
            lambda: Count(Ships(self.test(depth))),
            lambda: Count(Ships(self.test(depth)), self.amount()),
            lambda: Count(self.measure(depth), self.amount()),
            lambda: Compare(self.measure(1), self.rng.choice(list(Order)), self.measure(1)),
            lambda: self.rng.choice([Every, Most])(self.ships(1), self.test(depth)),
        )

    def logic(self, part, depth):
        kind = self.rng.choice([Not, And, And, Or])
        return Not(part(depth - 1)) if kind is Not else kind((part(depth - 1), part(depth - 1)))

    def measure(self, depth):
        if self.rng.random() < 0.9:
            return self.term(depth)
        terms = [(self.rng.randint(1, 3), self.term(0)) for _ in range(self.rng.randint(1, 2))]
        return sum_of(terms, self.rng.choice([0, 0, 2]))

    def term(self, depth):
        ships = self.ships(depth)
        return self.pick(
            lambda: Ships(ships),
            lambda: Lengths(ships),
            lambda: Length(ships),
            lambda: Span(ships, self.rng.random() < 0.5),
            lambda: Total(ships, self.rng.choice(list(Part)), self.perhaps_place()),
        )

    def ships(self, depth):
        return ANY if self.rng.random() < 0.4 else self.test(depth)

    def test(self, depth):
        rng = self.rng
        if depth and rng.random() < 0.6:
            return self.pick(
                lambda: self.logic(self.test, depth),
                lambda: self.logic(self.test, depth),
                lambda: Related(
                    rng.choice(list(Relation)),
                    self.ships(depth - 1),
                    self.amount(),
                ),
                lambda: Ranked(rng.random() < 0.5, rng.choice([1, 1, 2, 7]), self.ships(depth - 1)),
            )
        return self.pick(
            lambda: rng.choice([*Trait, *map(Named, self.names)]),
            lambda: rng.choice(list(Trait)),
            lambda: In(self.place(), rng.random() < 0.3),
            lambda: Has(self.amount()),
            lambda: Has(self.amount(), rng.choice(list(Part)), self.perhaps_place()),
        )

    def amount(self):
        n = self.rng.randint(1, 5)
        ranges = [Amount(n, n), Amount(n), Amount(0, n), Amount(n, n + self.rng.randint(1, 3))]
        return self.rng.choice([SOME, SOME, NONE, ODD, EVEN, *ranges])

    def perhaps_place(self):
        return self.place() if self.rng.random() < 0.5 else None

    def place(self):
        board = self.board
        if self.rng.random() < 0.3:
            named = [*regions.halves(board).values(), *regions.quadrants(board).values()]
            named += [board.edge, regions.corners(board), regions.centre(board)]
            return Place.of(self.rng.choice(named), board)
        return Place(tuple(self.area() for _ in range(self.rng.choice([1, 1, 1, 2]))))

    def area(self):
        rows, columns = self.lines(self.board.height), self.lines(self.board.width)
        return self.rng.choice([Area(rows), Area((), columns), Area(rows, columns)])

    def lines(self, size):
        if self.rng.random() < 0.5:
            return tuple(sorted(self.rng.sample(range(size), self.rng.randint(1, min(size, 3)))))
        first, last = sorted(self.rng.choices(range(size), k=2))
        return tuple(range(first, last + 1))
