from random import Random

import pytest

from battleship import Rules, intel
from battleship.board import Touching
from battleship.board.squares import names
from tests.intel.test_properties import RULES, every_rule_set
from tests.intel.trees import askable, random_position

NO_PLACES = Rules.from_dict({"extends": "tactical", "intel": {"places": False}})


@pytest.mark.parametrize("rules", [*RULES.values(), NO_PLACES], ids=[*RULES, "no places"])
@pytest.mark.parametrize("any_hit", [False, True])
def test_whatever_the_picker_and_the_starters_offer_is_read(rules, any_hit):
    context, rng = intel.Context(rules, any_hit), Random(1)
    picker = intel.picker(context)
    texts = set(intel.starters(context))
    for _ in range(150):
        step, words = picker["start"], []
        while step:
            choice = rng.choice(picker["steps"][step]["choices"])
            step, words = choice["next"], [*words, choice["text"]]
        texts.add(" ".join(words))
    assert len(texts) > 30
    for text in texts:
        assert intel.read(text, context), text


@every_rule_set
def test_the_menu_s_readings_read_back(rules):
    for question in intel.menu(rules):
        assert intel.read(intel.wording(question, rules), intel.Context(rules, True)) == question


@every_rule_set
def test_an_answer_never_proves_a_ship_s_square_empty(rules):
    rng, proved = Random(5), 0
    for question in [*askable(rules, rng, 300, depth=1), *intel.menu(rules)]:
        fleet, hits, last = random_position(rules, rng)
        answer = intel.answer(question, fleet, hits, last)
        empty = intel.empty_squares(question, answer, rules, hits)
        assert not empty & fleet.squares, question
        proved += bool(empty)
    assert proved


def test_plain_answers_prove_something():
    context = intel.Context(RULES["T"], any_hit=False)
    row = intel.read("anything in row 3", context)
    assert names(intel.empty_squares(row, False, context.rules, 0)) == [
        f"{c}3" for c in "ABCDEFGHIJ"
    ]
    assert intel.empty_squares(row, True, context.rules, 0) == 0
    assert intel.ships_apart(intel.read("do any ships touch", context), False) is Touching.CORNERS
