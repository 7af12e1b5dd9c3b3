"""The socket, presence and the clock."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.serving import FLEET, PATIENCE, Seat, eventually, refusal


def test_each_change_reaches_every_tab_and_watcher(server):
    host = server.create("tactical")
    watcher = host.watcher()
    with host.socket() as tab, host.socket() as other_tab, watcher.socket() as watching:

        def in_step():
            return tab.drain() == other_tab.drain() == host.view() and (
                watching.drain() == watcher.view()
            )

        guest = server.join(host)
        assert in_step()
        for seat in (host, guest):
            view = seat.deploy(FLEET)
            assert in_step()
        first, second = (guest, host) if view["you"] == 0 else (host, guest)
        for seat, action in [(first, "ask is it a lucky fleet?"), (second, "no"), (second, "A1")]:
            seat.play(action)
            seat.call("POST", "chat", text=action)
            assert in_step()
        guest.call("PUT", "name", name="Bo")
        host.play("resign")
        assert in_step()
        assert tab.view["verdict"] == "Bo won: you resigned."


def test_presence_follows_the_last_open_tab_and_shows_in_a_rematch_offer(server):
    first, second = server.battle()
    other = second.view()["seat"]
    with first.socket() as live:
        assert not live.view["seats"][other]["present"]
        with second.socket():
            with second.socket(), first.watcher().socket():
                live.until(lambda view: view["seats"][other]["present"])
            second.play("resign")
            second.call("POST", "rematch")
            assert live.drain()["rematch"] == {
                "offered_by": other,
                "maker_left": False,
                "game": None,
            }
        assert not live.until(lambda view: view["rematch"]["maker_left"])["seats"][other]["present"]


@pytest.mark.parametrize("form", ['{"token": "%s"}', '"%s"', "Bearer %s"])
def test_the_token_may_come_in_any_usual_form(server, form):
    host = server.create()
    with connect(host.socket_url, proxy=None) as socket:
        socket.send(form % host.token)
        assert json.loads(socket.recv(PATIENCE))["seat"] == 0


@pytest.mark.parametrize("greeting", ["wrong", "", "[" * 3000, '{"token": 1}', b"\xff\0"], ids=len)
def test_a_socket_without_a_key_is_told_nothing(server, greeting):
    first, _ = server.battle()
    with connect(first.socket_url, proxy=None) as socket:
        first.play("A1")
        socket.send(greeting)
        assert json.loads(socket.recv(PATIENCE))["code"] == "bad-token"
        assert closing_code(socket) == 4401


def test_a_socket_to_no_game_is_closed_for_good(server):
    with Seat(server, "lost", "key").socket() as live:
        assert closing_code(live.connection) == 4404


def test_an_oversized_message_closes_the_socket(server):
    with server.create().socket() as live:
        live.connection.send("x" * 5000)
        assert closing_code(live.connection) == 1009


def test_the_clock_ends_the_game_unasked(server):
    first, second = server.battle(clock=1)
    first.view()
    with second.socket() as live:
        view = live.until(lambda view: view["over"])
    assert (view["ending"], view["winner"], view["clock"]["left"]) == ("timeout", 1, None)
    assert view["reports"] == [{"player": 0, "action": "timeout"}]
    assert refusal(first.request("POST", "actions", number=0, action="A1"))[0] == 409


def test_the_clock_waits_for_the_battle_and_starts_afresh_each_move(server):
    assert server.create(clock=600).view()["clock"] == {"seconds": 600, "left": None}
    first, _ = server.battle(clock=600)
    eventually(lambda: first.view()["clock"]["left"] < 599.7)
    with first.socket() as live:
        first.play("A1")
        assert live.next()["clock"]["left"] > json.loads(live.raw[0])["clock"]["left"]


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(PATIENCE)
    return closed.value.rcvd.code
