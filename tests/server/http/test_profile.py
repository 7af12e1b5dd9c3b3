"""A player's record, its cookie, the daily challenge, and what the computer learns."""

from datetime import date, timedelta

import pytest

from battleship import daily
from battleship.board.squares import names
from battleship.computer import LEARNERS, LEVELS
from tests.serving import FLEET, Seat, accepted, refusal

TINY = {"name": "Tiny", "board": {"width": 3, "height": 3}, "fleet": {"ships": [2]}}


class Player:
    def __init__(self, server, *seats):
        self.server = server
        self.key = accepted(server.http.post("api/profile/sync", json={}))["key"]
        self.hold(*seats)

    def request(self, method, route, **body):
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.server.http.request(method, f"api/{route}", json=body or None, headers=headers)

    def call(self, method, route, **body):
        return accepted(self.request(method, route, **body))

    def hold(self, *seats):
        self.call("POST", "profile/sync", games=[{"id": s.id, "token": s.token} for s in seats])

    def results(self):
        return self.call("GET", "profile")["results"]

    def resign_to(self, level):
        """It gives how many games the computer came with."""
        seat = self.server.create(TINY, "computer", level=level)
        self.hold(seat)
        learnt = seat.call("PUT", "fleet", fleet="A1-B1", key=self.key)["learnt"]
        while seat.request(
            "POST", "actions", number=seat.view()["number"], action="resign"
        ).is_error:
            pass  # The computer moved meanwhile.
        return learnt


def test_a_game_enters_both_records_only_once_it_is_over(server):
    first, second = server.battle(TINY, "A1-B1", "A1-B1")
    winner, loser = Player(server, first), Player(server, second)
    first.play("A1")
    second.play("C3")
    assert winner.results() == []
    first.play("B1")
    [won], [lost] = winner.results(), loser.results()
    assert (won["won"], won["turns"], won["hid"], won["shot"]) == (True, 2, *[["A1", "B1"]] * 2)
    assert (lost["won"], lost["turns"], lost["shot"]) == (False, 1, ["C3"])

    accuracy = winner.call("POST", "profile/accuracy", game=first.id)["accuracy"]
    assert 0 < accuracy <= 1 and winner.results()[0]["accuracy"] == accuracy
    stranger = Player(server, first.watcher())
    assert stranger.results() == []
    assert refusal(stranger.request("POST", "profile/accuracy", game=first.id)) == (404, "no-game")


def test_a_shared_screen_a_game_called_off_and_a_lost_seat_count_for_nothing(server):
    shared = server.create(opponent="local")
    Seat(server, shared.id, shared.made["second_token"]).deploy(FLEET)
    shared.deploy(FLEET)
    shared.play("resign")
    called_off, _ = server.battle()
    called_off.call("DELETE")
    host = server.create()
    player = Player(server, shared, called_off, server.join(host))
    host.made["invite"] = host.call("POST", "invite")["invite"]
    server.join(host).deploy(FLEET)
    host.deploy(FLEET)
    host.play("resign")
    assert player.results() == []


def test_the_cookie_restores_the_key_and_opens_nothing(server):
    player = Player(server)
    cookie = player.request("PUT", "profile/key").headers["set-cookie"]
    try:
        assert "HttpOnly" in cookie and "SameSite=strict" in cookie and "Secure" not in cookie
        assert accepted(server.http.get("api/profile/key")) == {"key": player.key}
        for method, route in (("GET", "memory"), ("DELETE", "memory"), ("POST", "merge")):
            assert refusal(server.http.request(method, f"api/profile/{route}")) == (
                401,
                "bad-token",
            )
        assert refusal(server.http.get("api/profile")) == (401, "bad-token")
        assert accepted(server.http.post("api/profile/sync"))["key"] != player.key
    finally:
        server.http.delete("api/profile/key")
    assert accepted(server.http.get("api/profile/key")) == {"key": None}


def test_a_wrong_key_or_too_much_is_refused_and_nothing_is_lost(server):
    player = Player(server)
    player.call("POST", "profile/sync", added=["kept"])
    assert refusal(player.request("POST", "profile/merge", into="x" * 43)) == (401, "bad-token")
    too_much = player.request("POST", "profile/sync", added=["x" * 1_500_000], dropped=[])
    assert refusal(too_much) == (413, "too-large")
    assert player.call("POST", "profile/sync")["belongings"] == ["kept"]
    player.key = player.key[:20]
    assert refusal(player.request("POST", "profile/sync")) == (401, "bad-token")


def test_the_computer_learns_from_that_players_games_until_told_to_forget(server):
    player, learner = Player(server), LEARNERS[0]
    assert [player.resign_to(level) for level in (LEVELS[0], learner, learner)] == [None, 1, 2]
    assert Player(server).resign_to(learner) == 0
    assert player.call("GET", "profile/memory")["games"] == 3
    player.call("DELETE", "profile/memory")
    assert [player.resign_to(learner) for _ in range(2)] == [0, 1]
    assert (
        player.call("GET", "profile")["next"]["Tiny"]["level"] == LEVELS[LEVELS.index(learner) - 1]
    )


def test_a_daily_challenge_is_one_try_with_no_coach_and_no_return_fire(server):
    player, day = Player(server), date.today()
    made = player.call("POST", f"daily/{day}")
    assert player.call("POST", f"daily/{day}") == made
    assert player.call("GET", f"daily/{day}")["game"] == made["id"]
    seat = Seat(server, made["id"], made["token"])
    assert refusal(seat.request("POST", "coach")) == (403, "no-coach")
    assert refusal(seat.request("DELETE")) == (400, "bad-request")
    assert seat.view()["fleets"] is None

    ships = daily.hidden_fleet(day).squares
    order = names(ships) + names(daily.rules_of(day).board.water & ~ships)
    while not (view := seat.view())["over"]:
        bombs = view["sides"][0]["bombs"]
        seat.play(" ".join(order[view["number"] * bombs :][:bombs]), view["number"])
    assert {report["player"] for report in view["reports"]} == {0}

    told = player.call("GET", f"daily/{day}")
    assert (told["result"]["turns"], told["streak"]) == (view["number"], 1)
    assert refusal(player.request("POST", f"daily/{day}")) == (409, "game-over")
    assert refusal(seat.request("POST", "rematch")) == (409, "game-over")
    assert player.results() == [] and player.call("GET", "profile/memory")["games"] == 0


@pytest.mark.parametrize(
    ("day", "code"),
    [
        (date.today() + timedelta(3), "too-early"),
        (date.today() - timedelta(3), "game-over"),
        ("0001-01-01", "game-over"),
        ("2027-02-30", "bad-request"),
    ],
    ids=["future", "past", "first", "none"],
)
def test_only_todays_challenge_can_be_begun(server, day, code):
    assert refusal(Player(server).request("POST", f"daily/{day}"))[1] == code
