from random import Random

import pytest
from battleship.intel.from_rules import setting_of

from battleship import Game, Refusal, Rules, intel
from battleship.intel.english.parsing import LEXICON
from battleship.intel.tidying import tidy
from tests.intel import cases
from tests.intel.trees import askable, random_position

RULES = {
    **cases.RULES,
    "wide": Rules.from_dict({"extends": "tactical", "board": {"width": 26, "height": 7}}),
    "tiny": Rules.from_dict(
        {"board": {"width": 3, "height": 4}, "fleet": {"ships": [2, 1]}, "intel": {}}
    ),
    "house": Rules.from_dict(
        {"fleet": {"ships": {"U2": 2, "black pearl": 4, "Аврора": 3, "red": 3}}, "intel": {}}
    ),
}
LONGEST_SURE_READING = 200
"""Past this a deeply nested reading may be refused as having too many parts."""

every_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


@every_rule_set
def test_formal_notation_reads_back(rules):
    context = intel.Context(rules, any_hit=True)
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
    context = intel.Context(rules, any_hit=True)
    for question in askable(rules, Random(3), 250, depth=1):
        tidied = tidy(question, setting_of(rules))
        reading = intel.wording(tidied, rules)
        if len(reading) <= LONGEST_SURE_READING:
            assert intel.read(reading, context) == tidied, reading


@every_rule_set
def test_word_salad_is_read_or_refused_and_what_is_offered_works(rules):
    rng, context = Random(4), intel.Context(rules, any_hit=True)
    words = [
        *sorted(LEXICON.known),
        *[
            "0",
            "1",
            "3",
            "4",
            "99",
            "99999",
            "b",
            "j",
            "z",
            "(",
            ")",
            ",",
            "?",
            "-",
            "\x00",
            "é",
            "²",
            "٣",
            "🚢",
            "1e9",
        ],
    ]
    typed = [case.text.split() for case in cases.load(cases.FOLDER / "last.txt")]
    for _ in range(150):
        salad = [*rng.choice([[], rng.choice(typed)])]
        for word in rng.choices(words, k=rng.randint(1, 4)):
            salad.insert(rng.randint(0, len(salad)), word)
        try:
            assert intel.wording(intel.read(" ".join(salad), context), rules).endswith("?")
        except Refusal as refusal:
            for offer in refusal.suggestions:
                assert offer.startswith("recon") or intel.read(offer, context)


def test_acceptance_never_depends_on_the_hidden_fleet():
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
        for case in cases.load(cases.FOLDER / "last.txt")[::3]:
            assert outcome(games[0], case.text) == outcome(games[1], case.text)
