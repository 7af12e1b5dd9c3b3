"""Listing a game, joining a stranger's, and muting them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.wire import check_response
from tests.serving import Seat, Server, accepted, refusal


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lobby"), "--lobby") as running:
        running.http.event_hooks["response"] = [check_response]
        yield running
    assert "Traceback" not in running.log


def listed(site, seat):
    games = accepted(site.http.get("api/lobby"))["games"]
    return next((game for game in games if game["id"] == seat.id), None)


def ask(site, host, route="join", **more):
    return site.http.post(f"api/games/{host.id}/{route}", json={"invite": "lobby", **more})


def test_without_the_flag_there_is_none(server):
    host = server.create()
    assert accepted(server.http.get("api/setup"))["lobby"] is False
    assert host.call("GET", "links")["listed"] is None
    making = {"rules": "classic", "opponent": "friend", "listed": True}
    for response in (
        server.http.get("api/lobby"),
        server.http.post("api/games", json=making),
        host.request("PUT", "listing", listed=True),
        ask(server, host),
    ):
        assert refusal(response) == (404, "not-found")


def test_one_stranger_gets_the_seat_and_the_listing_goes(site):
    host = site.create("admiral", name="Ana", clock=60, listed=True)
    shown = listed(site, host)
    assert (shown["host"], shown["rules"], shown["clock"]) == ("Ana", "Admiral", 60)
    assert host.made["invite"] not in site.http.get("api/lobby").text
    assert accepted(ask(site, host, "preview"))["advice"] is None
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda n: ask(site, host, retry=f"{n:016}"), range(4)))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert [ask(site, host, retry=f"{n:016}").json().get("token") for n in range(4)] == [
        answer.json().get("token") for answer in answers
    ]
    assert listed(site, host) is None
    assert host.view()["strangers"]


def test_a_game_that_is_not_listed_shows_nothing_and_cannot_be_joined(site):
    never, withdrawn, called_off = site.create(), *(site.create(listed=True) for _ in range(2))
    assert never.call("PUT", "listing") == {"listed": False}
    withdrawn.call("PUT", "listing", listed=False)
    called_off.call("DELETE")
    for host in (never, withdrawn, called_off):
        assert listed(site, host) is None
        for route in ("preview", "join"):
            assert refusal(ask(site, host, route)) == (409, "invite-used")
    guest = site.join(never)
    assert not guest.view()["strangers"]
    for seat in (never, guest, site.create(opponent="local")):
        assert refusal(seat.request("PUT", "listing", listed=True)) == (400, "bad-request")


def test_an_unseated_stranger_stays_out_until_the_game_is_listed_again(site):
    host, retry = site.create(listed=True), "r" * 16
    first = accepted(ask(site, host, retry=retry))["token"]
    host.call("POST", "invite")
    assert refusal(ask(site, host, retry=retry)) == (409, "invite-used")
    host.call("PUT", "name", name="Ana")
    host.call("PUT", "listing", listed=True)
    assert listed(site, host)["host"] == "Ana"
    assert accepted(ask(site, host, retry=retry))["token"] != first


def test_a_muted_stranger_is_unheard_and_untold_through_a_rematch(site):
    def heard(view):
        return [line["text"] for line in view["chat"]], view["unread"]

    host = site.create(listed=True)
    guest = Seat(site, host.id, accepted(ask(site, host))["token"])
    guest.call("POST", "chat", text="Rude")
    with host.socket() as live:
        host.call("PUT", "chat/mute", muted=True)
        guest.call("POST", "chat", text="Ruder")
        host.call("POST", "chat", text="Mine")
        assert heard(live.drain()) == heard(host.view()) == (["Mine"], 0)
        assert not any("Ruder" in message for message in live.raw)
        assert (guest.view()["muted"], len(guest.view()["chat"])) == (False, 3)
        host.call("PUT", "chat/mute", muted=False)
        assert heard(live.drain()) == (["Rude", "Ruder", "Mine"], 2)
    host.call("PUT", "chat/mute", muted=True)
    host.call("DELETE")
    host.call("POST", "rematch")
    again = Seat(site, guest.call("POST", "rematch")["game"], host.token).view()
    assert (again["strangers"], again["muted"]) == (True, True)
