"""Two server processes on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.fault_run import fault_run
from tests.postgres import Postgres
from tests.serving import FLEET, Seat, Server, refusal


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    database = postgres.new_database()
    east, west = (
        Server(tmp_path_factory.mktemp("half"), "--lobby", database=database) for _ in range(2)
    )
    with east, west:
        yield east, west
    assert "Traceback" not in east.log + west.log


def test_each_serves_one_side_of_a_game(pair):
    east, west = pair
    host = east.create("tactical")
    with host.socket() as at_east:
        guest = west.join(host)
        with guest.socket() as at_west:
            for live in (at_east, at_west):
                live.until(lambda view: all(seat["present"] for seat in view["seats"]))
            host.deploy(FLEET)
            first = guest.deploy(FLEET)["you"]
            for number in range(10):
                (guest, host)[(number + first) % 2].play(f"A{number + 1}", number)
                for live in (at_east, at_west):
                    live.until(lambda view, number=number: view["number"] > number)
            guest.call("POST", "chat", text="Good game.")
            assert at_east.until(lambda view: view["chat"]) == host.view()
        at_east.until(lambda view: not view["seats"][1]["present"])
    host.play("resign")
    host.call("POST", "rematch")
    assert Seat(east, guest.call("POST", "rematch")["game"], host.token).view()["seat"] == 0


def test_a_game_listed_at_one_is_joined_at_the_other(pair):
    east, west = pair
    host = east.create(listed=True)
    assert [game["id"] for game in west.http.get("api/lobby").json()["games"]] == [host.id]
    with host.socket() as live:
        west.join(host, invite="lobby", name="Ben")
        live.until(lambda view: view["seats"][1]["name"] == "Ben")
    assert east.http.get("api/lobby").json() == {"games": []}


def test_any_request_can_go_to_either_and_races_have_one_winner(pair):
    seats = pair[0].battle("tactical")
    for number in range(12):
        tabs = [seats[number % 2].at(server) for server in pair]
        # On even numbers both tabs send one action, and on odd ones they differ.
        actions = ["recon A1-A2", f"recon A1-A{2 + number % 2}"]

        def send(tab, action, number=number):
            return tab.request("POST", "actions", number=number, action=action)

        with ThreadPoolExecutor(2) as pool:
            answers = list(pool.map(send, tabs, actions))
        assert sorted(each.status_code for each in answers) == [200, 409 if number % 2 else 200]
        played = next(each.json() for each in answers if each.is_success)
        assert [tab.view()["reports"][number:] for tab in tabs] == [[played]] * 2


def test_the_computer_moves_once_though_both_hold_its_game(pair):
    me = pair[0].create("classic", "computer", level="easy")
    with me.at(pair[1]).socket() as live:
        you = me.deploy(FLEET)["you"]
        for row in range(5):
            view = live.until(
                lambda view, row=row: view["number"] == 2 * row + you and view["sides"]
            )
            me.play(f"A{row + 1}", view["number"])
        view = live.until(lambda view: view["number"] == 10 + you)
    assert [report["player"] for report in view["reports"][:10]] == [0, 1] * 5


def test_both_catch_up_after_losing_the_database(pair, postgres):
    first, second = pair[0].battle()
    second = second.at(pair[1])
    with second.socket() as live:
        postgres.drop_connections()
        first.play("A1", 0)  # While the other's feed is down, so that no NOTIFY reaches it.
        live.until(lambda view: view["number"] == 1)
        postgres.stop()
        try:
            failed = second.request("POST", "actions", number=1, action="A1")
        finally:
            postgres.start()
        assert refusal(failed) == (503, "database-unavailable")
        second.play("A1", 1)
        first.play("A2", 2)
        assert live.until(lambda view: view["number"] == 3)["reports"] == first.view()["reports"]


def test_kills_under_load_lose_and_double_nothing(pair):
    assert fault_run(pair[0], kills=2).wrong == []
