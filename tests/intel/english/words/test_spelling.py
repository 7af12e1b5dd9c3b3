from importlib.resources import files

import pytest

from battleship.intel.english.reader import LEXICON
from tests.intel.support import read, refusal


@pytest.mark.parametrize(
    ("text", "word", "offer"),
    [
        ("any chaps in row 2", "chaps", "Does at least one ship have a square in row 2?"),
        ("is row ate empty", "ate", "Is it true that no ship has a square in row 8?"),
        ("is it a big one", "big", "Is the ship hit last longer than 3 squares?"),
        ("is it unvertical", "unvertical", None),
    ],
)
def test_a_real_word_or_a_denial_is_not_corrected_where_it_would_matter(text, word, offer):
    refused = refusal(text)
    assert refused.code == "not-understood"
    assert f"“{word}”" in refused.message
    assert offer is None or offer in refused.suggestions


def test_the_list_of_real_words_is_up_to_date():
    """If not, run scripts/real_words.py."""
    listed = files("battleship.intel.english.words").joinpath("real_words.txt").read_text("utf-8")
    assert f"# vocabulary {LEXICON.speller.fingerprint}\n" in listed


@pytest.mark.parametrize(
    "text",
    [
        "is there a hip in row 3",
        "is there a shop in tow 3",
        "isthere a ship in row 3",
        "is ther ea ship in row 3",
        "is there a sh ip in row 3",
        "s there a ship in row 3",
    ],
)
def test_slips_of_the_finger_are_mended(text):
    assert read(text) == "{ships(in(rows 3))>=1}"
