import pytest

from battleship import Game, Refusal, Rules
from battleship.board.notation import looks_like_squares, needs_reading_back, read_squares
from battleship.board.squares import square_name


def read(text):
    return " ".join(map(square_name, read_squares(text)))


@pytest.mark.parametrize(
    ("squares", "spellings"),
    [
        ("J10", ["j10", "10J", "10 j", "10-J", "J 10", "Ｊ１０", "К10", "10к", "j١٠"]),
        ("B5", ["b-5", "B – 5", "b.5", "(B, 5)", "B:5", "b/5", "B5!", "B5.", "\u200eB5", "б5"]),
        ("I5", ["İ5", "ı5", "И5"]),
        ("A1 E4", ["a1toe4", "A1E4", "1A-4E", "a-1 - e-4", "A1 till E4", "from A1 through E4"]),
        ("A1 E4", ["A1..E4", "A1 → E4", "A1 and E4", "A1 4E", "а1 до д4", "1 a 4 e"]),
        ("A1 A5", ["A1-5", "a1–5"]),
        ("A1 E1", ["A-E1"]),
        ("T1 O5", ["t1 to o5", "1t 5o"]),
        ("A1 B2 D3 E4 G5 H6 I7 J8", ["А1 Б2 Г3 Д4 Ж5 З6 И7 К8"]),
    ],
)
def test_squares_have_many_spellings(squares, spellings):
    assert {text: read(text) for text in spellings} == dict.fromkeys(spellings, squares)


@pytest.mark.parametrize("text", ["", "5", "b", "bb5", "go 5", "b5 6", "x a1", "10 jets", "b5 hit"])
def test_other_text_is_not_squares(text):
    assert not looks_like_squares(text)
    with pytest.raises(Refusal, match="as in B2"):
        read_squares(text)


@pytest.mark.parametrize(
    ("typed", "cause", "suggestions"),
    [
        ("В5", "could be C5, as on a Russian grid, or B5", ("C5", "B5")),
        ("7е", "could be F7, as on a Russian grid, or E7", ("7F", "7E")),
        ("Б1-Е4", "F4.*or E4", ("B1-F4", "B1-E4")),
        ("С3", "С is not among", ("C3",)),
        ("Я3", "Я is not among", ()),
    ],
)
def test_a_cyrillic_column_is_never_guessed(typed, cause, suggestions):
    assert looks_like_squares(typed)
    with pytest.raises(Refusal, match=cause) as refused:
        read_squares(typed)
    assert refused.value.suggestions == suggestions


def test_only_a_cyrillic_square_needs_reading_back():
    assert all(map(needs_reading_back, ["Г5", "recon a1-д4", "10 к"]))
    assert not any(map(needs_reading_back, ["D5", "торпеда A5-J5", "залп 5d"]))


def test_the_readings_offered_for_an_action_are_whole_actions():
    with pytest.raises(Refusal) as refused:
        Game(Rules.load("tactical"), "A1", "A1").play("recon Б1-В4")
    assert refused.value.suggestions == ("recon B1-C4", "recon B1-B4")
