import pytest

from battleship import Refusal, intel
from battleship.intel.foreign import is_foreign
from battleship.text import Language
from tests.intel import cases
from tests.intel.support import context_of, house

ENGLISH_ONLY = "Intel reads typed questions in English only."


def refusal(text, rules="T"):
    with pytest.raises(Refusal) as refused:
        intel.read(text, context_of(rules))
    return refused.value


@pytest.mark.parametrize(
    "text",
    [
        "У тебя есть корабль в 3 ряду?",
        "он убит?",
        "第3行有船吗？",
        "A列有船吗",
        "¿Hay algún barco en las filas de 1 a 5?",
        "¿está hundido?",
        "Tem navio nas linhas 2 e 3?",
        "Y a-t-il un navire sur la ligne 4 ?",
        "Il y a 3 bateaux ?",
        "Hast du ein Schiff in Reihe 3?",
        "ist es versenkt",
        "هل لديك سفينة عمودية؟",
    ],
)
def test_another_language_is_refused_as_such_and_may_be_put_to_a_friend(text):
    refused = refusal(text)
    assert (refused.code, refused.message) == ("not-understood", ENGLISH_ONLY)
    intel.may_ask(text, context_of("T"))


@pytest.mark.parametrize("text", ["Есть корабль на Б4?", "B4有船吗？", "¿Hay un barco en b-4?"])
def test_no_language_may_point_at_a_square(text):
    with pytest.raises(Refusal, match="may not point at one square"):
        intel.may_ask(text, context_of("T"))


def test_only_a_reader_of_another_language_is_reminded():
    refused = refusal("is there a barco in row 3")
    assert refused.message == "Intel does not understand “barco”."
    assert refused.words.render(Language("xx")) == f"{refused.message} {ENGLISH_ONLY}"


def test_a_ship_s_own_name_is_in_no_language():
    rules = house(fleet={"ships": {"Аврора": 3}}, intel={})
    assert refusal("Аврора purple?", rules).message == "Intel does not understand “purple”."


def test_of_the_stored_questions_only_the_spanish_one_looks_foreign():
    stored = [case for path in cases.FOLDER.glob("*.txt") for case in cases.load(path)]
    assert len(stored) > 5000
    foreign = [case.text for case in stored if is_foreign(case.text, case.context)]
    assert foreign == ["Hay un barco en la fila tres?"]
