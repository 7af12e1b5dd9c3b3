import re

import pytest

from battleship import intel
from tests.intel.support import context_of, every_rule_set, house

NO_PLACES = house(extends="tactical", intel={"places": False})
SHALLOWS = house(board={"map": ["....", ".###", "....", "...."]}, fleet={"ships": [2, 1]})


def paths(picker, step=None):
    """Every sentence that can be tapped out, as its choices."""
    for choice in picker["steps"][step or picker["start"]]["choices"]:
        for rest in paths(picker, choice["next"]) if choice["next"] else [()]:
            yield (choice, *rest)


def sentences(context):
    return [" ".join(each["text"] for each in path) for path in paths(intel.picker(context))]


@pytest.mark.parametrize(
    ("rules", "any_hit"),
    [("T", True), ("tiny", False), ("shaped", False), (NO_PLACES, True), (SHALLOWS, False)],
)
def test_every_sentence_of_the_picker_is_read_and_means_something_of_its_own(rules, any_hit):
    context = context_of(rules, any_hit)
    texts = sentences(context)
    assert len({intel.read(text, context) for text in texts}) > 0.9 * len(texts)
    assert all(intel.read(text, context) for text in intel.starters(context))


def test_every_sentence_of_the_picker_is_good_english():
    subject = r"(the (ship hit last|\w+est ship|[a-z]+)|any ship( still afloat)?|every ship)"
    amount = r"(exactly|at least|at most) \d+"
    claim = (
        r"(horizontal|vertical|bent|straight|touching another ship|sunk|damaged|not yet hit"
        rf"|of length {amount}|in row \d+|in column [A-Z]"
        r"|lying (on the edge|in a corner|in the (centre|\w+ half|\w+ \w+ quadrant)))"
    )
    counted = r"the number of (ships( still afloat)?|(unhit )?ship squares)"
    for text in sentences(context_of("shaped")):
        assert re.fullmatch(rf"Is ({subject} {claim}|{counted} {amount})\?", text)
        assert text not in ("Is the ship hit last not yet hit?", "Is any ship still afloat sunk?")


@pytest.mark.parametrize(("rules", "offered"), [("shaped", True), ("T", False)])
def test_bent_is_offered_only_where_a_ship_may_be(rules, offered):
    context = context_of(rules)
    assert ("Is any ship bent?" in sentences(context)) is offered
    assert any("bent" in str(question) for question in intel.menu(context.setting)) is offered


@every_rule_set
def test_the_menu_s_readings_read_back(rules):
    context = context_of(rules)
    for question in intel.menu(context.setting):
        assert intel.read(intel.wording(question, context.setting), context) == question


def test_a_row_with_one_square_of_water_is_not_offered():
    assert "Is any ship in row 2?" not in sentences(context_of(SHALLOWS))
    assert "Is any ship in row 3?" in sentences(context_of(SHALLOWS))
