import pytest

from battleship import Game, Rules
from battleship.computer import LEVELS
from battleship.match import results
from tests.serving import FLEET, OTHER_FLEET

LOWEST, LOW, MIDDLE, HIGH, *_, TOP = LEVELS


def played(level, outcomes):
    return [{"level": level, "won": outcome == "W"} for outcome in outcomes]


@pytest.mark.parametrize(
    ("games", "advised"),
    [
        (played(MIDDLE, "WW"), MIDDLE),
        (played(MIDDLE, "WLWLW"), HIGH),
        (played(MIDDLE, "WWWLLWL"), MIDDLE),
        (played(MIDDLE, "LLL"), LOW),
        (played(MIDDLE, "LLWL"), MIDDLE),
        (played(MIDDLE, "LLWLL"), LOW),
        (played(LOW, "WWW") + played(MIDDLE, "L") + played(None, "WWW"), MIDDLE),
        (played(TOP, "WWW"), TOP),
        (played(LOWEST, "LLL"), LOWEST),
    ],
)
def test_the_next_level_follows_the_latest_games_at_the_last_one(games, advised):
    assert results.next_level(games)["level"] == advised


def test_games_with_friends_point_to_no_level():
    assert results.next_level(played(None, "WWW")) is None


def test_only_an_answered_question_is_a_turn():
    game = Game(Rules.preset("tactical"), FLEET, OTHER_FLEET)
    for action in ("ask tea?", "object", "ask coffee?", "yes", "A1", "B2", "resign"):
        game.replay(action)
    assert [results.turns(game.view(player)) for player in (0, 1)] == [2, 1]
