"""The sheet in other languages."""

import re

import pytest

from battleship import Rules
from battleship.paper import font_advice, sheet
from battleship.rules import PRESETS
from battleship.text.languages import PSEUDO, available, load
from tests.command import run
from tests.disguises import english_in, ideographic
from tests.needs import chinese_font
from tests.paper.test_sheet import MIXED, assert_tidy, pages, poppler, words


def fonts(pdf):
    """For each, whether it is embedded."""
    rows = poppler("pdffonts", pdf).decode().splitlines()[2:]
    return {row.split()[0]: row.split()[-5] == "yes" for row in rows}


@pytest.mark.parametrize("preset", [*PRESETS, None])
def test_longer_words_fit_and_none_is_english(preset):
    rules = Rules.preset(preset) if preset else Rules.from_dict(MIXED | {"name": "7"})
    pdf = sheet(rules, "letter", load(PSEUDO))
    assert english_in(words(pdf).lower()) <= (set() if preset else {"radar"})
    assert_tidy(pdf)


@pytest.mark.parametrize("code", available()[1:])
def test_each_language_has_its_characters_and_room(code):
    pdf = sheet(Rules.preset("total-war"), "letter", load(code))
    assert "�" not in words(pdf) and f"/Lang ({code})".encode() in pdf
    assert_tidy(pdf)


def test_a_russian_grid_may_be_lettered_in_cyrillic():
    latin, cyrillic = (
        words(sheet(Rules.load(), "a4", load(tag))) for tag in ("ru", "ru-x-letters")
    )
    assert latin.count("A B C D E F G H I J") == cyrillic.count("А Б В Г Д Е Ж З И К") == 2
    assert re.search(r"[A-Z]\d", latin) and not re.search(r"[A-Z]\d", cyrillic)


def test_chinese_carries_its_glyphs_and_breaks_its_lines():
    chinese_font()
    pdf = sheet(Rules.preset("total-war"), "a4", ideographic())
    assert len(fonts(pdf)) == 3 and all(fonts(pdf).values())
    assert font_advice(Rules.preset("total-war"), ideographic()) is None
    assert len(list(pages(pdf))) == 1
    assert not re.search("(?m)^[，。；]", poppler("pdftotext", pdf, "-raw").decode())
    assert_tidy(pdf)


def test_without_a_font_the_command_says_what_to_install(tmp_path):
    (tmp_path / "a.toml").write_text('name = "海战"', "utf-8")
    done = run(tmp_path, "sheet", "a.toml", "-o", "a.pdf", BATTLESHIP_FONT="a.toml")
    assert done.returncode == 0 and re.search("Install the font|Supplemental Fonts", done.stderr)
    assert b"STSong-Light" in (tmp_path / "a.pdf").read_bytes()
