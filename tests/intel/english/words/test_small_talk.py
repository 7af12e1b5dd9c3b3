import pytest

from tests.intel.support import read, refusal


@pytest.mark.parametrize(
    "talk",
    [
        "ok so {}",
        "sorry, the baby was crying. {}",
        "{}? Thanks for the help!",
        "i wonder if {} lol",
    ],
)
def test_small_talk_is_passed_over(talk):
    assert read(talk.format("it is vertical")) == read("is it vertical")


@pytest.mark.parametrize(
    "talk", ["i dont think {}", "for the pirates, {}", "{}? a haunted one", "ok blue, {}"]
)
def test_what_may_change_the_question_is_not(talk):
    assert refusal(talk.format("it is vertical")).code == "not-understood"
