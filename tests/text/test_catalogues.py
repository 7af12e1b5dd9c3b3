"""What every shipped language must hold to."""

import re
from collections import Counter
from random import Random

import pytest
from babel.messages import Catalog

from battleship import Game, Rules
from battleship.game.notation import WORDS
from battleship.rules import PRESETS
from battleship.text import catalogue, languages, named
from battleship.text.names import NAME
from scripts.catalogue import brought_up_to_date, faults, written

SHIPPED = ("de", "es", "fr", "pt", "ru", "zh")
each_language = pytest.mark.parametrize("code", languages.available()[1:])


def test_the_languages_that_the_manual_promises_are_there():
    assert set(SHIPPED) <= set(languages.available())


@each_language
def test_no_message_is_missing_faulty_or_left_over(code):
    current = brought_up_to_date(code)
    assert faults(current) == []
    assert (catalogue.FOLDER / f"{code}.po").read_bytes() == written(current), (
        f"python -m scripts.catalogue {code}"
    )


@each_language
def test_flags_and_commands_are_not_translated(code):
    literal = re.compile(
        r"(?<![\w-])--[a-z]+(?:-[a-z]+)*|\bbattleship (?:serve|play|rules|arena)\b", re.A
    )
    translations = languages.load(code).translations
    changed = [
        form
        for english, forms in translations.items()
        for form in forms
        if not set(literal.findall(english)) <= set(literal.findall(form))
    ]
    assert changed == []


@pytest.mark.parametrize(
    ("english", "translated", "reason"),
    [
        ("Hit {square}.", "", "not translated"),
        ("Hit {square}.", "Попал.", "arguments: square"),
        ("Hit {square}.", "Попал в {клетка}.", "arguments: square"),
        ("Hit {square}.", "Попал в {square.real}.", "arguments: square"),
        ("Hit {square}.", "Попал в {square:d}.", "arguments: square"),
        ("Hit {square}.", "Попал в {square.", "stray brace"),
        ("Hit.", "Попал в {square}.", "arguments: none"),
        (("A ship", "{count} ships"), ("{count} а", "{count} б"), "number of plural forms"),
        # The first form is also that of 21.
        (("A ship", "{count} ships"), ("Корабль", "{count} а", "{count} б"), "arguments: count"),
    ],
)
def test_a_faulty_translation_is_named(english, translated, reason):
    russian = Catalog("ru")
    assert reason in catalogue.fault(russian.add(english, translated), russian)


@each_language
def test_no_two_names_are_translated_alike(code):
    counts = Counter(name.lower() for name in languages.translated(code, NAME).values())
    # No fleet has both a carrier and an aircraft carrier.
    twice = {name for name, count in counts.items() if count > 1}
    assert twice <= {named("carrier").render(languages.load(code)).lower()}


@each_language
def test_every_action_may_be_typed_as_it_is_shown(code):
    language = languages.load(code)
    for preset in PRESETS:
        rules = Rules.preset(preset)
        game = Game(rules, *(rules.random_fleet(Random(seed)) for seed in (1, 2)))
        for name, ability in rules.abilities.items():
            example = ability.example(rules.board)
            if name not in WORDS and not ability.cost and not example.endswith("…"):
                typed = example.replace(name, named(name).render(language).upper())
                assert game.read(typed, 0) == game.read(example, 0), typed
    assert str(game.read(named("resign").render(language), 0)) == "resign"


@each_language
def test_every_ship_may_be_typed_as_it_is_shown(code):
    rules, language = Rules.preset("admiral"), languages.load(code)
    places = {
        "submarine": "D1 down",
        "cruiser": "C1 down",
        "aircraft carrier": "A1 down",
        "patrol boat": "E1 down",
        "battleship": "B1 down",
        "admiral": "J10",
    }
    english = ", ".join(f"{name} {place}" for name, place in places.items())
    typed = ", ".join(f"{named(name).render(language)} {place}" for name, place in places.items())
    assert rules.check_fleet(typed) == rules.check_fleet(english)
