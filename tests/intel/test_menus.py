import pytest

from battleship import intel
from tests.intel.support import context_of, every_rule_set


@pytest.mark.parametrize(("rules", "offered"), [("shaped", True), ("T", False)])
def test_bent_is_offered_only_where_a_ship_may_be(rules, offered):
    assert any("bent" in str(each) for each in intel.menu(context_of(rules).setting)) is offered


@every_rule_set
def test_the_menu_s_readings_read_back(rules):
    context = context_of(rules)
    for question in intel.menu(context.setting):
        assert intel.read(intel.wording(question, context.setting), context) == question


@every_rule_set
@pytest.mark.parametrize("any_hit", [False, True])
def test_the_starters_are_read(rules, any_hit):
    context = context_of(rules, any_hit)
    starters = intel.starters(context)
    assert len({intel.read(str(each), context) for each in starters}) == len(starters) > 0
