"""Playing on against the computer from a position of a record."""

from base64 import b64encode
from contextlib import closing
from random import Random

import pytest

from battleship import Game, Rules
from battleship.game import Record
from battleship.match import Match, Practice, results
from battleship.store import Store
from tests.serving import Seat, accepted, eventually, refusal

FLEETS = "A1-D1, H8", "C2-C5, J9"
ACTIONS = "homing C3", "recon A1-E5", "ask is it a lucky fleet?", "yes", "bomb A1", "bomb J9"


def ask(server, game=None, **body):
    if game is None:
        game = Game(Rules.preset("tactical"), *FLEETS)
        for action in ACTIONS:
            game.play(action)
    file = b64encode(str(Record(game, ("Ana", "Bo"))).encode()).decode()
    return server.http.post("api/records/practice", json={"kind": "try-again", "file": file} | body)


def begin(server, game=None, **body):
    made = accepted(ask(server, game, **body))
    return Seat(server, made["id"], made["token"])


def test_the_game_stands_as_it_did_and_can_be_won_and_proved(server):
    seat = begin(server, number=5, level="hard")
    view = seat.view()
    assert (view["practice"], view["level"], view["number"]) == ("try-again", "hard", 5)
    assert (view["you"], view["turn"], view["fleet"], view["fleets"]) == (0, 0, FLEETS[0], None)
    assert view["sides"][0]["uses"]["homing"] == 0
    seat.play("bomb J9")
    assert (seat.view()["winner"], seat.view()["fleets"]) == (0, list(FLEETS))
    proved = Record.parse(seat.call("GET", "record")["record"])
    assert list(proved.hashes) == [each["hash"] for each in view["seats"]]


def stored(server, seat):
    with closing(Store(server.database)) as store:
        return Match(store.read(seat.id))


def test_it_leaves_no_result_for_a_record(server):
    seat = begin(server, number=5, level="expert")
    seat.play("bomb J9")
    match = stored(server, seat)
    assert match.winner == 0
    assert results.result(match, match.seats[0].token) is None


def test_what_is_stored_is_the_same_practice_game(server):
    match = stored(server, begin(server, number=1, player=1))
    assert (match.terms.practice, match.to_move, match.number) == (Practice.TRY_AGAIN, 0, 1)
    assert str(match.seats[0].fleet) == FLEETS[1]


def test_the_computer_moves_if_the_position_is_its_turn(server):
    seat = begin(server, number=2, player=1)
    view = eventually(lambda: (now := seat.view())["number"] == 3 and now)
    assert (view["you"], view["turn"], view["reports"][2]["player"]) == (1, 1, 0)


def test_a_question_that_awaits_its_reply_is_taken_back(server):
    view = begin(server, number=3).view()
    assert (view["number"], view["question"], view["turn"]) == (2, None, 0)


def test_uneven_sides_are_kept(server):
    rules = Rules.from_toml('fleet.ships = [2]\nsecond.weapons.pair.pattern = ["XX"]')
    game = Game(rules, *(rules.side(player).random_fleet(Random(0)) for player in (0, 1)))
    view = begin(server, game, player=1).view()
    assert (view["side"], view["you"]) == ("second", 1)
    assert "pair" in view["sides"][1]["uses"]


def test_its_rematch_is_an_ordinary_game_with_a_fresh_score(server):
    seat = begin(server, number=5)
    seat.play("bomb J9")
    view = Seat(server, seat.call("POST", "rematch")["game"], seat.token).view()
    assert (view["practice"], view["phase"]) == (None, "deploying")
    assert [each["score"] for each in view["seats"]] == [0, 0]


@pytest.mark.parametrize(
    ("body", "refused"),
    [
        ({"number": 6}, (409, "game-over")),
        ({"number": 7}, (400, "bad-request")),
        ({"number": -1}, (400, "bad-request")),
        ({"player": 2}, (400, "bad-request")),
        ({"kind": "real"}, (400, "bad-request")),
        ({"level": "admiral"}, (422, "bad-level")),
        ({"file": "AAAA"}, (422, "bad-record")),
    ],
)
def test_a_position_that_cannot_be_played_is_refused(server, body, refused):
    assert refusal(ask(server, **body)) == refused
