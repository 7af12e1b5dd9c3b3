from random import Random

import pytest

from battleship import Game, Refusal, intel
from battleship.intel.tidying import tidy
from tests.intel import cases, fuzzing
from tests.intel.support import RULES, context_of, every_rule_set, random_position, setting_of
from tests.intel.trees import askable

LONGEST_SURE_READING = 200
"""Past this a deeply nested reading may be refused as having too many parts."""


@every_rule_set
def test_formal_notation_reads_back(rules):
    context = context_of(rules)
    for question in askable(rules, Random(1), 300):
        assert intel.read(str(question), context) == question


@every_rule_set
def test_tidying_keeps_the_truth(rules):
    rng = Random(2)
    positions = [random_position(rules, rng) for _ in range(12)]
    for question in askable(rules, rng, 200):
        tidied = tidy(question, setting_of(rules))
        for position in positions:
            assert intel.answer(tidied, *position) == intel.answer(question, *position), question


@every_rule_set
def test_a_reading_typed_back_gives_the_same_tree(rules):
    context = context_of(rules)
    for question in askable(rules, Random(3), 150, depth=1):
        tidied = tidy(question, context.setting)
        reading = intel.wording(tidied, context.setting)
        if len(reading) <= LONGEST_SURE_READING:
            assert intel.read(reading, context) == tidied, reading


@pytest.mark.parametrize(("make", "count"), [(fuzzing.formal, 3000), (fuzzing.english, 140)])
def test_spoilt_text_is_read_or_refused_and_what_is_offered_works(make, count):
    outcomes = fuzzing.outcomes(make, Random(4), count)
    assert {True, False, "not-understood", "names-square"} <= set(outcomes)


def test_acceptance_and_offers_never_depend_on_the_hidden_fleet():
    def outcome(game, text):
        try:
            return game.read(f"intel {text}")
        except Refusal as refusal:
            return refusal.code, refusal.message, refusal.suggestions

    # The one hit sinks a whole ship in the first fleet, and grazes a giant in the second.
    games = [Game(RULES["T"], "J10", hidden) for hidden in ("A1, C3", "A1-A10, B1-E1, J5")]
    for opening in ([], ["A1", "B2"]):
        for game in games:
            for action in opening:
                game.play(action)
        for case in cases.load(cases.FOLDER / "learners.txt")[::8]:
            assert outcome(games[0], case.text) == outcome(games[1], case.text)
