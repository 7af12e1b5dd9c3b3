"""Readings in a language other than English."""

import pickle
import re
from random import Random

import pytest

from battleship import Game, Refusal, View, intel
from battleship.intel.tidying import tidy
from battleship.text import Language, languages, render
from battleship.text.language import key_of
from tests.intel.support import RULES, context_of, every_rule_set, random_position
from tests.intel.trees import askable

UNTRANSLATED = Language("xx")
"""It shows the messages as their translators see them."""
PSEUDO = languages.load(languages.PSEUDO)


def reading(typed, language=UNTRANSLATED, rules="T"):
    context = context_of(rules)
    return intel.in_words(intel.read(typed, context), context.setting).render(language)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("any ship in row 3", "Does at least one ship have a square in row 3?"),
        ("is it dead", "Is the ship hit last sunk?"),
        ("do u have 4 boats", "Are there exactly 4 ships?"),
        (
            "any ship left bigger than 3",
            "Is at least one ship still afloat at least 4 squares long?",
        ),
        (
            "is the longest only in the top half",
            "Is the longest ship entirely in the top half (A1–J5)?",
        ),
        ("A-D 1-4?", "Does at least one ship have a square in the area A1–D4?"),
        (
            "is it vertical and not on the edge",
            "The ship hit last: vertical, with no square on the edge?",
        ),
        ("are there no ships in row 5", "Number of ships (with a square in row 5): exactly 0?"),
        ("is there a ship in every row", "In every row, number of ships: 1 or more?"),
        (
            "{ships(sunk and (vertical or squares=1))>=1}",
            "At least one ship: sunk, (vertical or exactly 1 square)?",
        ),
        (
            "{ships(last and touches(sunk)>=2)>=1}",
            "The ship hit last: touching another ship along a side "
            "(the other ship: sunk; number of such other ships: 2 or more)?",
        ),
        (
            "is it sunk, and is the longest vertical",
            "Is the answer to each of these yes? "
            "“Is the ship hit last sunk?” and “Is the longest ship vertical?”",
        ),
    ],
)
def test_what_translators_are_given(typed, read):
    assert reading(typed) == read


@every_rule_set
def test_any_question_is_worded_with_no_english_left_and_apart_from_every_other(rules):
    setting, rng = context_of(rules).setting, Random(6)
    positions = [random_position(rules, rng) for _ in range(8)]
    own_names = [word for name in setting.names for word in re.findall(r"[A-Za-z]+", name or "")]
    meant = {}
    for question in (*askable(rules, rng, 250), *askable(rules, rng, 250, depth=1)):
        words = intel.in_words(question, setting).render(PSEUDO)
        assert set(re.findall(r"[a-z]+|[A-Za-z]{2,}", words)) <= set(own_names), words
        other = meant.setdefault(words, question)
        if tidy(other, setting) != tidy(question, setting):
            assert all(intel.answer(other, *p) == intel.answer(question, *p) for p in positions)
    assert len(meant) > 300


def test_a_sentence_may_open_with_its_subject_and_name_cyrillic_columns():
    russian = {
        ("intel question", "Does {ship} have a square {where}?"): "{ship} стоит {where}?",
        ("intel subject", "at least one ship"): "хотя бы один корабль",
        ("intel place", "in column {column}"): "в столбце {column}",
    }
    translations = {key_of(english, context): (to,) for (context, english), to in russian.items()}
    language = Language("ru", translations, letters="АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЯ")
    assert reading("anything in column D", language) == "Хотя бы один корабль стоит в столбце Г?"


def test_the_opponent_reads_the_question_in_their_own_language():
    game = Game(RULES["T"], "J10", "A1-A3")
    report = game.play("intel any upright boats?")
    assert report.to_dict()["reading"] == "Is at least one ship vertical?"
    sent = View.from_dict(game.view(1).to_dict()), pickle.loads(pickle.dumps(game.view(1)))
    for view in sent:
        line = view.reports[0].narrate("Ana").render(PSEUDO)
        assert reading("any upright boats?", PSEUDO) in line


@pytest.mark.parametrize("typed", ["any ships near the edge?", "a ship on B4?", "A1-D4?", " "])
def test_offers_are_shown_in_the_reader_s_language_and_sent_in_english(typed):
    with pytest.raises(Refusal) as refused:
        intel.read(typed, context_of("T"))
    shown = [render(offer, PSEUDO) for offer in refused.value.offers]
    assert shown == [reading(each, PSEUDO) for each in refused.value.suggestions] != []
