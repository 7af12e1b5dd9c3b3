"""Amounts, and comparisons of one number with another."""

from collections.abc import Iterable

from battleship.intel.english.meaning.phrases import Amounts, Degree
from battleship.intel.english.parser.chart import need
from battleship.intel.logic import either, sum_of
from battleship.intel.tree import Amount, Compare, Count, Measure, Order, Question, Sum, Term

MORE, LESS = Degree(1, strict=True), Degree(-1, strict=True)
AT_LEAST, AT_MOST, SAME = Degree(1), Degree(-1), Degree(0)


def bounded(degree: Degree, number: int) -> Amounts:
    """The numbers that compare so with this one."""
    need(degree == Degree(degree.sign, degree.strict), "a multiple of a plain number")
    number += degree.sign * degree.strict
    need(number >= 0, "fewer than none")
    return (Amount(number if degree.sign >= 0 else 0, number if degree.sign <= 0 else None),)


def remainder(total: int, amounts: Amounts) -> Amounts:
    """What is left of the total: so many squares with water are so many fewer with a ship."""
    need(all(each.step == 1 and each.low <= total for each in amounts), "more than there are")
    return tuple(
        Amount(
            0 if each.high is None else max(0, total - each.high),
            total - each.low if each.low else None,
        )
        for each in amounts
    )


def share(multiple: Degree) -> Degree:
    """A third of them pass if twice as many fail."""
    need(multiple.times == 1, "more than all of them")
    return multiple._replace(per=multiple.per - 1)


def counted(measure: Measure, amounts: Amounts) -> Question:
    return either(*(Count(measure, amount) for amount in amounts))


def added(terms: Iterable[Term]) -> Measure:
    return sum_of((1, term) for term in terms)


def scaled(measure: Measure, factor: int, plus: int = 0) -> Measure:
    whole = measure if isinstance(measure, Sum) else Sum(((1, measure),))
    return sum_of(((factor * n, term) for n, term in whole.terms), factor * whole.plus + plus)


def compared(left: Measure, degree: Degree, right: Measure) -> Question:
    left = scaled(left, degree.per, max(0, -degree.plus))
    right = scaled(right, degree.times, max(0, degree.plus))
    if not degree.sign:
        return Compare(left, Order.SAME, right)
    larger, smaller = (left, right) if degree.sign > 0 else (right, left)
    return Compare(larger, Order.MORE if degree.strict else Order.AT_LEAST, smaller)
