"""Random questions, and random positions to ask them in."""

from battleship import Refusal, intel
from battleship.board.squares import each, set_of
from battleship.intel import regions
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
    Total,
    Trait,
)


def random_position(rules, rng):
    """A fleet, the hits on it, and the latest of them."""
    fleet = rules.check_fleet(rules.random_fleet(rng))
    squares = list(each(fleet.squares))
    hits = rng.sample(squares, rng.randint(1, len(squares)))
    return fleet, set_of(hits), hits[-1]


def askable(rules, rng, count, depth=2):
    """That many random questions that the rules allow."""
    context, maker = intel.Context(rules, any_hit=True), _Maker(rules, rng)
    while count:
        question = maker.question(depth)
        try:
            intel.check(question, context)
        except Refusal:
            continue
        count -= 1
        yield question


class _Maker:
    def __init__(self, rules, rng):
        self.board, self.names, self.rng = rules.board, rules.fleet.names, rng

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
        ships = self.ships(depth)
        return self.pick(
            lambda: Ships(ships),
            lambda: Lengths(ships),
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
                    rng.choice([r for r in Relation if r not in ("double", "half")]),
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
