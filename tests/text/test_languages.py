import pickle

import pytest

from battleship import Game, Rules
from battleship.text import (
    ENGLISH,
    as_label,
    lettered,
    listed,
    named,
    number,
    quote,
    shown_action,
    t,
    tn,
)
from battleship.text.languages import PSEUDO, accepted, choose, load
from battleship.text.typed_names import respelt

RUSSIAN, CYRILLIC = load("ru"), load("ru-x-letters")


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("", "en"),
        ("*", "en"),
        ("ru", "ru"),
        ("RU-by", "ru"),
        ("uk-UA,uk;q=0.9,ru;q=0.8,en;q=0.7", "ru"),
        ("en-US,ru;q=0.9", "en"),
        ("en;q=0.2, ru ; q=0.8", "ru"),
        ("ru;q=0, tlh", "en"),
        ("ru-x-letters", "ru-x-letters"),
        ("en-x-letters", "en"),
        ("../ru;q=1.2.3,,;", "ru"),
        ("en-XA", PSEUDO),
    ],
)
def test_the_best_language_that_a_header_accepts(header, tag):
    assert accepted(header).tag == tag


def test_a_system_s_locale_names_a_language_too():
    assert choose(["C", "xx_YY", "ru_RU.UTF-8@euro"]) is RUSSIAN
    assert choose(["C.UTF-8"]) is ENGLISH


def test_a_language_crosses_to_another_process_by_name():
    assert pickle.loads(pickle.dumps(CYRILLIC)) is CYRILLIC


def test_plurals_and_figures_are_the_language_s_own():
    ships = [tn("{count} ship", "{count} ships", n).render(RUSSIAN) for n in (1, 3, 11, 21)]
    assert ships == ["1 корабль", "3 корабля", "11 кораблей", "21 корабль"]
    figure = number(1234.56, 1)
    assert (str(figure), figure.render(RUSSIAN)) == ("1,234.6", "1\xa0234,6")


def test_a_player_s_own_names_are_left_alone():
    assert [named(name).render(RUSSIAN) for name in ("cruiser", "kraken")] == ["крейсер", "kraken"]
    assert str(as_label("¿hay un barco?")) == "¿Hay un barco?"


def test_squares_follow_the_grid_s_letters_and_nothing_else_does():
    words = t("{square} is off the board.", square="C3-J10")
    assert words.render(RUSSIAN) == "Клетка C3-J10 за краем поля."
    assert words.render(CYRILLIC) == "Клетка В3-К10 за краем поля."
    assert listed(["B2", lettered("D"), quote("B2"), "R2 unit"], ",").render(CYRILLIC) == (
        "Б2, Г, «B2», R2 unit"
    )
    assert shown_action("carpet A1-E1").render(CYRILLIC) == "ковёр А1-Д1"


def test_squares_are_read_as_the_grid_shows_them():
    assert CYRILLIC.in_notation("ковёр в1-Е1, 5к, и ещё в 3") == "ковёр C1-F1, 5J, и ещё в 3"
    assert RUSSIAN.in_notation("в1") == "в1"


def test_a_name_is_read_whatever_its_accents_and_never_inside_another():
    assert respelt("КОВЕРa1-e1", ("carpet",)) == "carpet a1-e1"
    assert respelt("ковёрчик A1", ("carpet",)) == "ковёрчик A1"
    assert respelt("большой ковёр A1", ("carpet", "большой ковёр")) == "большой ковёр A1"


def test_a_weapon_of_one_s_own_wins_over_a_translation():
    weapons = {"ракета": {"pattern": ["XX"], "uses": 1}}
    rules = Rules.from_dict({"extends": "tactical", "weapons": weapons})
    game = Game(rules, "A1", "J10")
    assert str(game.read("ракета A1-B1", 0)) == "ракета A1-B1"
    assert game.play("ковёр A1-E1").to_dict()["action"] == "carpet A1-E1"
