"""The rules in force, refusals, and what a stored question means."""

from importlib.resources import files

import pytest

from battleship import Fleet, Refusal, Rules, intel
from battleship.intel.english.parsing import LEXICON


def read(text, any_hit=True, **tables):
    rules = Rules.from_dict({"extends": "tactical", **tables})
    return str(intel.read(text, intel.Context(rules, any_hit)))


def refusal(text, **options):
    with pytest.raises(Refusal) as refused:
        read(text, **options)
    return refused.value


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
    for text, name in (("the pearl", "black pearl"), ("U2", "u2"), ("the destroyer", "destroyer")):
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
    ("text", "word", "offer"),
    [
        ("any shops in row 2", "shops", "Does at least one ship have a square in row 2?"),
        ("is row ate empty", "ate", "Is it true that no ship has a square in row 8?"),
        ("is it a big one", "big", "Is the ship hit last longer than 3 squares?"),
        ("is it unvertical", "unvertical", None),
    ],
)
def test_a_real_word_or_a_denial_is_never_corrected(text, word, offer):
    refused = refusal(text)
    assert refused.code == "not-understood"
    assert f"“{word}”" in refused.message
    assert offer is None or offer in refused.suggestions


def test_the_list_of_real_words_is_up_to_date():
    """If not, run scripts/real_words.py."""
    listed = files("battleship.intel.english").joinpath("real_words.txt").read_text("utf-8")
    assert f"# vocabulary {LEXICON.speller.fingerprint}\n" in listed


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
        "is the longest ship two squares longer than the shortest",
        "is some of it in the left half and some in the right half",
        "you don't have a ship neither in row 1 nor in row 10",
        "is the rest of it in row 4",
        "can i sink the longest ship",
    ],
)
def test_a_doubtful_meaning_is_not_guessed(text):
    assert refusal(text).code == "not-understood"


# Stored games hold these forms, so none of these answers may ever change.
@pytest.mark.parametrize(
    ("formal", "expected"),
    [
        ("ships(any)=4 and lengths(any)=3 and squares(any)=9", True),
        ("hits(any)=3 and unhit(vertical, rows 1-3)=2", True),
        ("ships(horizontal)=1 and ships(vertical)=2 and ships(hit)=2 and ships(sunk)=1", True),
        ("ships(last and sunk)>=1", False),
        ("ships(in(rows 1 + columns J))=even", True),
        ("ships(inside(rows 1-3 columns A-C))=1", True),
        ("ships(touches(any))=2 and ships(corners(any))=2 and ships(meets(any)=2)=1", True),
        ("ships(longest(any))=2 and ships(longest(any, 3) and squares=2..2)=1", True),
        ("ships(shortest(not sunk) and unhit=2 and hits(columns A)<=0)=1", True),
        ("ships(longer(any)=2)=2 and ships(shorter(any))=2 and ships(aslong(any))=2", True),
        ("ships(parallel(any))=2 and ships(crosswise(any))=3", True),
        ("ships(above(sunk))=3 and ships(below(last))=3", True),
        ("ships(leftof(last))=0 and ships(rightof(last))=2", True),
        ("ships(samerow(any))=0 and ships(samecolumn(any))=2", True),
        ("most(any, vertical)", False),
        ("every(sunk, squares=1) and not every(any, hit)", True),
        ("ships(vertical)>ships(horizontal) or ships(any)=even", True),
    ],
)
def test_the_formal_notation_keeps_its_meaning(formal, expected):
    rules = Rules.load("tactical")
    question = intel.read(f"{{{formal}}}", intel.Context(rules, any_hit=True))
    hits, last = Fleet.parse("A1-B1, J10").squares, Fleet.parse("B1").squares.bit_length() - 1
    assert intel.answer(question, Fleet.parse("A1-C1, C2-C4, D5-D6, J10"), hits, last) is expected
