"""The rules in force, and refusals."""

import pytest

from battleship import Refusal, intel
from tests.intel import support
from tests.intel.support import context_of, house


def read(text, any_hit=True, **tables):
    return support.read(text, house(extends="tactical", **tables), any_hit)


def refusal(text, any_hit=True, **tables):
    return support.refusal(text, house(extends="tactical", **tables), any_hit)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("bottom half?", "rows 4-6"),
        ("anything in the last column", "columns T"),
        ("any ships in column R", "columns R"),
        ("top right quadrant", "rows 1-3 columns K-T"),
    ],
)
def test_places_follow_the_board(text, place):
    assert read(text, board={"width": 20, "height": 6}) == f"{{ships(in({place}))>=1}}"


def test_a_line_off_the_board_is_named():
    assert "no row 11" in refusal("anything in row 11").message


def test_a_house_fleet_s_names_are_understood():
    fleet = {"ships": {"Black Pearl": 4, "U2": 2, "destroyer": 3}}
    for text, name in (("the pearl", "Black Pearl"), ("U2", "U2"), ("the destroyer", "destroyer")):
        assert read(f"is {text} sunk", fleet=fleet) == f'{{ships("{name}" and sunk)>=1}}'
    assert refusal("is the carrier sunk", fleet=fleet).code == "not-understood"


@pytest.mark.parametrize(
    "text",
    ["row 3?", "any on the edge", "a haunted ship in the top half", "{ships(in(rows 1))>=1}"],
)
def test_places_can_be_barred(text):
    assert refusal(text, intel={"places": False}).code == "names-square"


def test_it_needs_a_hit():
    assert read("vertical?") == "{ships(last and vertical)>=1}"
    assert "not hit one yet" in refusal("vertical?", any_hit=False).message


def test_length_is_limited():
    assert read("any rowboats".ljust(300)) == "{ships(squares=1)>=1}"
    assert "300" in refusal("any rowboats".ljust(301, "?")).message


@pytest.mark.parametrize(
    ("text", "code", "meanings"),
    [
        ("is it across or down", "not-yes-no", ["horizontal and last", "last and vertical"]),
        ("a ship in row 5 or higher", "not-understood", ["in(rows 1-5)", "in(rows 5-10)"]),
    ],
)
def test_both_meanings_are_offered(text, code, meanings):
    refused = refusal(text)
    assert refused.code == code
    assert sorted(map(read, refused.suggestions)) == [f"{{ships({m})>=1}}" for m in meanings]


@pytest.mark.parametrize(
    "text",
    [
        "is three a ship in column j",
        "is some of it in the left half and some in the right half",
        "you don't have a ship neither in row 1 nor in row 10",
        "is the rest of it in row 4",
        "can i sink the longest ship",
    ],
)
def test_a_doubtful_meaning_is_not_guessed(text):
    assert refusal(text).code == "not-understood"


@pytest.mark.parametrize(
    "text", ["how many ships", "is it across or down", "is your fleet where it was last time?"]
)
def test_what_intel_cannot_answer_may_be_put_to_a_friend(text):
    assert intel.may_ask(text, context_of("T")) is None


@pytest.mark.parametrize(("text", "code"), [("is it sunk", "understood"), ("b4?", "names-square")])
def test_what_intel_reads_or_bars_may_not_be_put_to_a_friend(text, code):
    with pytest.raises(Refusal) as refused:
        intel.may_ask(text, context_of("T"))
    assert refused.value.code == code


@pytest.mark.parametrize(
    "text",
    [
        "is your fleet where it was last time?",
        "did you know what i would do",
        "is this how you always play",
        "were you smiling when you placed it",
    ],
)
def test_a_question_that_only_holds_a_wh_word_is_a_yes_no_question(text):
    assert refusal(text).code == "not-understood"


def test_a_known_word_is_never_blamed():
    refused = refusal("do you have to ships")
    assert "“" not in refused.message
    assert refused.suggestions[0] == "Are there exactly 2 ships?"


def test_a_place_with_one_square_of_water_points_at_it():
    rules = house(board={"map": ["....", ".###", "....", "...."]}, fleet={"ships": [2, 1]})
    assert support.refusal("any ship in row 2", rules).code == "names-square"
