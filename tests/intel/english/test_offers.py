import pytest

from tests.intel import cases
from tests.intel.support import read, refusal


def test_the_meaning_of_a_refused_text_is_among_its_offers():
    offered = cases.load(cases.FOLDER / "offered.txt")
    assert {case.text: cases.mark(case, 30)[0] for case in offered} == {
        case.text: "offered" for case in offered
    }


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("is it snugly in row 3", "is it in row 3"),
        ("is row ate empty", "is row 8 empty"),
        ("vertical in row 3 longest the is", "is the longest vertical and in row 3"),
        ("is it near the edge", "is it on the edge"),
        ("how many ships are sunk", "are at least 2 ships sunk"),
        ("is there a ship in row 11", "is there a ship in row 10"),
    ],
)
def test_words_are_skipped_mended_and_reordered_but_only_to_be_offered(text, first):
    assert read(refusal(text).suggestions[0]) == read(first)
