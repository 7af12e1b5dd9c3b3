"""Model-written questions, and the examples in the guide."""

import json
import re
from pathlib import Path

import pytest

from battleship import Game, Refusal, Rules, intel
from tests.intel import cases

FILES = sorted(set(cases.FOLDER.glob("*.txt")) - {cases.FOLDER / "last.txt"})
POSITIONED = json.loads((cases.FOLDER / "positions.json").read_text(encoding="utf-8"))
GUIDE = (Path(__file__).parents[2] / "docs" / "intel.md").read_text(encoding="utf-8")
TOTAL_WAR = intel.Context(Rules.load("total-war"), any_hit=True)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_questions_mean_what_the_oracle_says(file):
    marks = {case.text: cases.mark(case, positions=12) for case in cases.load(file)}
    assert len(marks) > 100
    assert {text: made for text, (mark, made) in marks.items() if mark != "right"} == {}


def outcome(position, text):
    rules = cases.RULES["N" if position["named"] else "T"]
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
    assert len(examples) == 12
    for text, reading in examples:
        assert intel.wording(intel.read(text, TOTAL_WAR), TOTAL_WAR.setting) == reading


def test_the_guide_s_refusals():
    examples = re.findall(r"^\| `([a-z-]+)` \| `(.+?)` \|", GUIDE, re.MULTILINE)
    assert len(examples) == 6
    for code, text in examples:
        with pytest.raises(Refusal) as refused:
            intel.read(text, TOTAL_WAR)
        assert refused.value.code == code
        assert refused.value.suggestions
