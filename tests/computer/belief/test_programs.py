"""The kernel's answers against the referee's, on random trees and fleets."""

from random import Random

import numpy as np
import pytest

from battleship import Rules, intel
from battleship.board.squares import each, set_of
from battleship.computer.belief.programs import _RELATIONS, Assembler, Moment
from battleship.computer.belief.ship_table import ship_table, squares_of
from battleship.computer.kernels.ships import KIND
from battleship.computer.kernels.truth import answer_all
from battleship.intel import tree
from battleship.intel.places import Area, Place
from tests.computer.support import small_rules

RULES = {
    "designed": small_rules(6, 5, {"max_ships": 6, "max_length": 4, "max_squares": 13}),
    "bent": small_rules(
        7,
        6,
        {"ships": [{"pattern": p} for p in (["XXX", "X.X"], ["X.", ".X"], ["XX", "X."], ["XX"])]},
    ),
    "named": Rules.load("classic"),
    "twenty ships": small_rules(26, 26, {"ships": [26, 9, 5, 5, *[3, 2, 2, 1] * 4]}),
}


class Trees:
    def __init__(self, rules, rng):
        self.rules, self.rng = rules, rng

    def pick(self, depth, leaves, branches):
        return self.rng.choice(leaves + branches if depth else leaves)()

    def logic(self, part):
        return [
            lambda: tree.Not(part()),
            lambda: tree.And((part(), part())),
            lambda: tree.Or((part(), part(), part())),
        ]

    def question(self, depth):
        def test():
            return self.test(2)

        leaves = [
            lambda: tree.Count(self.measure(), self.amount()),
            lambda: tree.Count(self.measure(), self.amount()),
            lambda: tree.Compare(self.measure(), self.rng.choice([*tree.Order]), self.measure()),
            lambda: tree.Every(test(), test()),
            lambda: tree.Most(test(), test()),
        ]
        return self.pick(depth, leaves, self.logic(lambda: self.question(depth - 1)))

    def measure(self):
        test = self.test(2)
        plain = [tree.Ships(test), tree.Total(test, *self.squares())]
        terms = [*plain * 2, tree.Lengths(test), tree.Length(test)]
        terms += [tree.Span(test, rows=True), tree.Span(test, rows=False)]
        added = tuple((self.rng.randint(1, 3), term) for term in self.rng.sample(terms, 2))
        return self.rng.choice([*terms, tree.Sum(added, self.rng.randint(0, 2))])

    def test(self, depth):
        def inner():
            return self.test(depth - 1)

        rng = self.rng
        leaves = [
            lambda: tree.ANY,
            lambda: rng.choice([*tree.Trait]),
            lambda: tree.Named(rng.choice(self.rules.fleet.names or ["nobody"])),
            lambda: tree.In(self.place(), rng.random() < 0.5),
            lambda: tree.Has(self.amount(), *self.squares()),
        ]
        branches = [
            *[lambda: tree.Related(rng.choice([*_RELATIONS]), inner(), self.amount())] * 3,
            lambda: tree.Ranked(rng.random() < 0.5, rng.randint(1, 3), inner()),
        ]
        return self.pick(depth, leaves, branches + self.logic(inner))

    def squares(self):
        return self.rng.choice([*tree.Part]), self.rng.choice([None, self.place()])

    def place(self):
        def lines(size):
            return tuple(sorted(self.rng.sample(range(size), self.rng.randint(0, size - 1))))

        board, count = self.rules.board, self.rng.randint(1, 2)
        return Place(tuple(Area(lines(board.height), lines(board.width)) for _ in range(count)))

    def amount(self):
        low = self.rng.randint(0, 3)
        some = [tree.Amount(low), tree.exactly(low), tree.Amount(low, low + 2)]
        return self.rng.choice([*some, tree.SOME, tree.ODD, tree.EVEN])


def as_rows(fleets, rules, rng):
    """The fleets as the sampler holds them: in any order of slots, some of them empty."""
    known = ship_table(rules.fleet, rules.board)
    kinds = enumerate(known.ships[KIND].tolist())
    index = {(squares_of(known.ships, at), known.names[kind]): at for at, kind in kinds}
    rows = []
    for fleet in fleets:
        row = [index[ship.squares, ship.name] for ship in fleet.ships]
        row += [0] * (rules.fleet.max_ships - len(row))
        rows.append(rng.sample(row, len(row)))
    return np.array(rows, np.int32)


@pytest.mark.parametrize("name", RULES)
def test_the_kernel_answers_as_the_referee_does(name):
    rules, rng = RULES[name], Random(name)
    known, squares = ship_table(rules.fleet, rules.board), list(each(rules.board.squares))
    fleets = [rules.random_fleet(rng) for _ in range(12 if rules.fleet.max_ships < 20 else 2)]
    rows, trees, yeses, sums = as_rows(fleets, rules, rng), Trees(rules, rng), [], 0
    for _ in range(400):
        hits = rng.sample(squares, rng.randint(0, len(squares)))
        moment = Moment(known.ships, known.names, set_of(hits), hits[0] if hits else None)
        question, assembler = trees.question(1), Assembler(known.ships, rules.fleet.max_ships)
        assembler.add(question, moment)
        answers = np.empty((1, len(fleets)), np.int32)
        answer_all(assembler.program(), known.ships, rows, answers)
        truth = [intel.answer(question, fleet, moment.hits, moment.last_hit) for fleet in fleets]
        assert answers[0].tolist() == truth, str(question)
        if tally := moment.tally(question):
            adds, amount = tally
            assert [total in amount for total in adds[rows].sum(axis=1).tolist()] == truth
            sums += 1
        yeses += truth
    assert 0.3 < np.mean(yeses) < 0.7
    assert sums > 10
