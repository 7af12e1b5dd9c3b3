"""Model-written questions, and the examples in the guide."""

import gc
import json
import re
from pathlib import Path

import pytest

from battleship import Game, Refusal, Rules, intel
from battleship.intel import english
from battleship.intel.english.grammar import grammar
from tests.intel import cases
from tests.intel.support import RULES, context_of

POSITIONED = json.loads((cases.FOLDER / "positions.json").read_text(encoding="utf-8"))
GUIDE = (Path(__file__).parents[4] / "docs" / "intel.md").read_text(encoding="utf-8")
TOTAL_WAR = context_of(Rules.load("total-war"))


@pytest.fixture
def frozen_heap():
    """Parsing sets off many collections, which need not look at all that pytest has loaded."""
    gc.freeze()
    yield
    gc.unfreeze()


def test_questions_mean_what_the_oracle_says_and_use_every_pattern(frozen_heap):
    """A pattern is used if it is part of a cheapest reading of some question."""
    unused, wrong = {rule for rule in grammar.rules if rule.category != "piece"}, {}
    files = (each for each in cases.FOLDER.glob("*.txt") if each.stem not in ("offered", "unread"))
    for case in cases.load(*files):
        reading = english.Reading(case.text, case.context)
        if isinstance(outcome := reading.outcome, Refusal):
            best = [each for each in reading.sentences if each.cost == reading.sentences[0].cost]
            right = outcome.code == case.meaning
        else:
            best, right = [outcome], case.answerable and case.agrees_with(outcome.meaning, 12)
        unused.difference_update(*(each.rules() for each in best))
        if not right:
            wrong[case.text] = str(getattr(outcome, "meaning", outcome))
    assert wrong == {}
    assert [(rule.category, rule.pattern) for rule in unused] == []


def test_what_is_not_read_is_not_misread():
    unread = cases.load(cases.FOLDER / "unread.txt")
    assert [case.text for case in unread if cases.mark(case, 30)[0] == "misread"] == []


def test_the_tolerant_reading_uses_every_kind_of_piece():
    texts = ("where", "how long", "direction", "it", "3", "same", "different", "gap", "single")
    texts += ("my last hit",)
    charts = (english.Reading(text, TOTAL_WAR).chart for text in texts)
    used = {each.rule for chart in charts for each in chart.phrases("piece", 0)}
    assert used == {rule for rule in grammar.rules if rule.category == "piece"}


def outcome(position, text):
    rules = RULES["N" if position["named"] else "T"]
    game = Game(rules, position["fleet"], position["fleet"])
    for square in position["bombed"].split():
        game.play(square)
        game.play("intel {ships(any)>=1}")
    try:
        return "yes" if game.play(f"intel {text}").to_dict()["answer"] else "no"
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize("question", POSITIONED["questions"], ids=lambda each: each["text"])
def test_the_referee_answers_truly(question):
    expected = {at: answer for answer in ("yes", "no") for at in question.get(answer, ())}
    for at, answer in (expected or {0: question["refused"]}).items():
        assert outcome(POSITIONED["positions"][at], question["text"]) == answer


def test_the_guide_s_readings():
    examples = re.findall(r"^\| [A-Z][a-z ]+ \| `([^`|]+)` \| (.+\?) \|$", GUIDE, re.MULTILINE)
    assert len(examples) == 19
    for text, reading in examples:
        assert intel.wording(intel.read(text, TOTAL_WAR), TOTAL_WAR.setting) == reading


def test_the_guide_s_refusals():
    examples = re.findall(r"^\| `([a-z-]+)` \| `(.+?)` \|", GUIDE, re.MULTILINE)
    assert len(examples) == 9
    for code, text in examples:
        with pytest.raises(Refusal) as refused:
            intel.read(text, TOTAL_WAR)
        assert refused.value.code == code
        assert refused.value.suggestions
