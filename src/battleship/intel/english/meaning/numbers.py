"""Amounts, and comparisons of one number with another."""

from collections.abc import Iterable
from typing import NamedTuple

from battleship.intel import tree
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import both, either, sum_of
from battleship.intel.tree import Amount, Compare, Count, Measure, Order, Question, Sum, Term, Test

Amounts = tuple[Amount, ...]
"""Any one of these."""


class Degree(NamedTuple):
    """How one number compares with another: `per` × left against `times` × right + `plus`."""

    sign: int
    """1 for more, -1 for less and 0 for equal."""
    strict: bool = False
    times: int = 1
    per: int = 1
    plus: int = 0

    @property
    def plain(self) -> bool:
        return (self.times, self.per, self.plus) == (1, 1, 0)


MORE, LESS = Degree(1, strict=True), Degree(-1, strict=True)
AT_LEAST, AT_MOST, SAME = Degree(1), Degree(-1), Degree(0)


def bounded(degree: Degree, number: int) -> Amounts:
    """The numbers that compare so with this one."""
    number += degree.sign * degree.strict
    need(degree.plain and number >= 0, "a multiple of a plain number, or fewer than none")
    return (Amount(number if degree.sign >= 0 else 0, number if degree.sign <= 0 else None),)


def just(number: int) -> Amounts:
    return bounded(SAME, number)


def remainder(total: int, amounts: Amounts) -> Amounts:
    """What is left of the total: so many squares with water are so many fewer with a ship."""
    need(all(each.step == 1 and each.low <= total for each in amounts), "more than there are")
    ends = ((total if each.high is None else each.high, each.low) for each in amounts)
    return tuple(Amount(max(0, total - high), total - low if low else None) for high, low in ends)


def share(multiple: Degree) -> Degree:
    """A third of them pass if twice as many fail."""
    need(multiple.times == 1, "more than all of them")
    return multiple._replace(per=multiple.per - 1)


def there_are(*tests: Test, amount: Amount = tree.SOME) -> Question:
    """Whether some ship, or so many, pass all these tests."""
    return Count(tree.Ships(both(*tests)), amount)


def counted(measure: Measure, amounts: Amounts) -> Question:
    return either(*(Count(measure, amount) for amount in amounts))


def added(measures: Iterable[Measure], factor: int = 1, plus: int = 0) -> Measure:
    """Their sum, times the factor, and so many more."""
    sums = [each if isinstance(each, Sum) else Sum(((1, each),)) for each in measures]
    terms: list[tuple[int, Term]] = [(factor * n, term) for each in sums for n, term in each.terms]
    return sum_of(terms, factor * sum(each.plus for each in sums) + plus)


def compared(left: Measure, degree: Degree, right: Measure) -> Question:
    left = added([left], degree.per, max(0, -degree.plus))
    right = added([right], degree.times, max(0, degree.plus))
    order = Order.SAME if not degree.sign else Order.MORE if degree.strict else Order.AT_LEAST
    return Compare(right, order, left) if degree.sign < 0 else Compare(left, order, right)
