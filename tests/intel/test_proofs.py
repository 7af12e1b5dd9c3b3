from random import Random

from battleship import Fleet, intel
from battleship.board import Touching
from battleship.board.squares import names
from tests.intel.support import context_of, every_rule_set, random_position, setting_of
from tests.intel.trees import askable


@every_rule_set
def test_an_answer_never_proves_a_ship_s_square_empty(rules):
    rng, proved, setting = Random(5), 0, setting_of(rules)
    for question in [*askable(rules, rng, 300, depth=1), *intel.menu(setting)]:
        fleet, hits, last = random_position(rules, rng)
        answer = intel.answer(question, fleet, hits, last)
        empty = intel.empty_squares(question, answer, setting, hits)
        assert not empty & fleet.squares, question
        proved += bool(empty)
    assert proved


def test_plain_answers_prove_something():
    context = context_of("T", any_hit=False)
    row = intel.read("anything in row 3", context)
    assert names(intel.empty_squares(row, False, context.setting, 0)) == [
        f"{c}3" for c in "ABCDEFGHIJ"
    ]
    assert intel.empty_squares(row, True, context.setting, 0) == 0
    assert intel.ships_apart(intel.read("do any ships touch", context), False) is Touching.CORNERS


def test_a_bent_ship_that_was_hit_may_lie_out_of_line_with_the_hit():
    hit, other = (Fleet.parse(square).squares for square in ("A1", "B2"))
    for rules, proved in (("T", other), ("shaped", 0)):
        context = context_of(rules)
        question = intel.read("any ship not hit yet", context)
        assert intel.empty_squares(question, False, context.setting, hit) & other == proved
