import pytest

from battleship import Refusal
from battleship.intel.english.parser.chart import Budget, Chart, Doubt, OutOfWork, need
from battleship.intel.english.parser.costs import CEILING, TERSE
from battleship.intel.english.parser.lattice import Edge, Lattice
from battleship.intel.english.parser.patterns import Grammar

SOME = Refusal("not-understood", "How many?")
grammar = Grammar({"PLUS": "plus | and"}, leaves=())
grammar.means(number={"none": 0, "one": 1, "two | a pair": 2, "some": Doubt(SOME, [2, 3])})


@grammar.rule("sum", "<number> [PLUS <rest:sum>]")
@grammar.rule("sum", "TERSE: <number> <rest:sum>")
def add(number, rest=0):
    need(number + rest < 6, "too many")
    return number + rest


grammar.joins("sentence", "<sum> $")
grammar.joins("sentence", "just <sum+real> <_:number> $")
grammar.compile()


def chart(text, steps=1000):
    lattice = Lattice(len(text.split()))
    for at, word in enumerate(text.split()):
        lattice.add(at, word, Edge(at + 1))
        if word == "um":
            lattice.skip(at, Edge(at + 1, 3))
    return Chart(grammar, lattice.edges(CEILING), None, Budget(steps))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("one plus a pair", [(3, 0, None)]),
        ("one um two", [(3, 3 + TERSE, None)]),
        ("one and some", [(3, 0, SOME), (4, 0, SOME)]),
        ("one plus", []),
        ("just two some", [(2, 0, SOME)]),
        ("just none one", []),
    ],
)
def test_meanings_costs_and_doubts_are_carried_up(text, found):
    assert [(p.meaning, p.cost, p.refusal) for p in chart(text).phrases("sentence", 0)] == found


def test_nonsense_is_dropped_with_its_reason():
    parsed = chart("two and two and two")
    assert parsed.phrases("sentence", 0) == []
    assert [each.reason for each in parsed.dropped] == ["too many"]


def test_work_is_counted():
    with pytest.raises(OutOfWork):
        chart("one plus one plus one", steps=10).phrases("sentence", 0)
