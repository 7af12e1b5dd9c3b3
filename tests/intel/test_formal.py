"""What a stored question means."""

import pytest

from battleship import Fleet, intel
from tests.intel.support import context_of, read, refusal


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
        ("length(any)=3 and length(sunk)=1 and length(bent)=0", True),
        ("rows(any)=7 and columns(vertical)=2", True),
        ("2*length(any)+ships(sunk)+2=squares(any)", True),
        ("ships(double(any))=1 and ships(half(any))=1 and ships(straight)=4", True),
        ("every(sunk, squares=1) and not every(any, hit)", True),
        ("ships(vertical)>ships(horizontal) or ships(any)=even", True),
    ],
)
def test_the_formal_notation_keeps_its_meaning(formal, expected):
    question = intel.read(f"{{{formal}}}", context_of("T"))
    hits, last = Fleet.parse("A1-B1, J10").squares, Fleet.parse("B1").squares.bit_length() - 1
    assert intel.answer(question, Fleet.parse("A1-C1, C2-C4, D5-D6, J10"), hits, last) is expected


@pytest.mark.parametrize(
    "formal",
    [
        "ships(bent)=2 and ships(horizontal)=0 and ships(vertical)=1 and ships(straight)=1",
        "ships(parallel(any))=0 and ships(crosswise(any))=0",
        # The slant starts to the right of the hook's last square, and ends beneath it.
        "ships(leftof(bent))=0 and ships(rightof(bent))=1 and ships(above(bent))=2",
        "ships(in(rows 1) and in(columns B C))=0 or ships(in(rows 1 columns B C))=0",
    ],
)
def test_a_shaped_ship_is_no_line(formal):
    question = intel.read(f"{{{formal}}}", context_of("shaped"))
    assert intel.answer(question, Fleet.parse("A1-A3+B3+C3, E4+D5+C6, G1-G2"), 0, None)


def test_names_are_matched_in_any_case():
    question = intel.read('{ships("black pearl")>=1}', context_of("house"))
    assert "Black Pearl" in intel.wording(question, context_of("house").setting)


@pytest.mark.parametrize("formal", ["0*ships(any)=1", "11*ships(any)=1", "ships(any)+=1", "2=2"])
def test_bad_arithmetic_is_refused(formal):
    assert refusal(f"{{{formal}}}").code == "not-understood"


def test_straight_is_not_bent():
    assert read("{ships(straight)>=1}") == "{ships(not bent)>=1}"


def test_a_name_that_is_not_even_text_is_refused():
    assert refusal('{ships("\ud800")>=1}').code == "not-understood"
