"""No game between people gets stuck, or is lost unfairly."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from battleship import Record
from tests.serving import FLEET, OTHER_FLEET, PATIENCE, Seat, accepted, eventually, refusal

DAY = 24 * 60 * 60


def rewind(server, seconds, *, running=True):
    """Stop the server, and start it as if so long had passed: with it running, or down."""
    server.stop()
    with closing(sqlite3.connect(server.folder / "games.sqlite3")) as database, database:
        database.execute("UPDATE events SET at = at - ?", (seconds,))
        if not running:
            database.execute(
                "UPDATE uptime SET began = began - ?, ended = ended - ?", [seconds] * 2
            )
    server.start()


def summary(seat):
    held = {"games": [{"id": seat.id, "token": seat.token}]}
    return accepted(seat.site.http.post("api/summaries", json=held))["games"][0]


def preview(host, invite):
    return accepted(host.site.http.post(f"api/games/{host.id}/preview", json={"invite": invite}))


def unseen_battle(server, clock):
    """The seats in the order of play, in a game that neither has seen begin."""
    host = server.create(clock=clock)
    seats = [host, server.join(host)]
    for seat in seats:
        view = seat.call("PUT", "fleet?hidden", fleet=FLEET)
    return seats if view["you"] else seats[::-1]


def test_a_game_called_off_before_the_battle(server):
    host = server.create(name="Ada")
    guest = server.join(host)
    host.deploy(FLEET)
    assert refusal(host.watcher().request("DELETE")) == (403, "watching")
    assert (host.view()["call_off"], host.watcher().view()["call_off"]) == ({"wait": 0}, None)
    with guest.socket() as live:
        view = host.call("DELETE")
        assert live.drain() == guest.view()
    assert (view["phase"], view["over"], view["ending"]) == ("over", True, "called-off")
    assert (view["winner"], view["fleets"], view["call_off"]) == (None, None, None)
    assert [(seat["score"], seat["salt"]) for seat in view["seats"]] == [(0, None)] * 2
    assert (view["verdict"], live.view["verdict"]) == (
        "You called the game off.",
        "Ada called the game off.",
    )
    assert host.call("DELETE")["verdict"] == view["verdict"]
    assert refusal(guest.request("PUT", "fleet", fleet=FLEET)) == (409, "game-over")
    assert refusal(host.request("POST", "actions", number=0, action="A1")) == (409, "game-over")
    assert refusal(host.request("GET", "record")) == (409, "not-started")
    assert (summary(guest)["your_turn"], summary(guest)["ending"]) == (False, "called-off")
    host.call("POST", "rematch")
    assert guest.call("POST", "rematch")["game"]


def test_nobody_joins_a_game_that_was_called_off(server):
    host = server.create()
    invite = host.made["invite"]
    assert preview(host, invite)["advice"] is None
    host.call("DELETE")
    assert "called off" in preview(host, invite)["advice"]
    joining = server.http.post(f"api/games/{host.id}/join", json={"invite": invite})
    assert refusal(joining) == (409, "game-over")
    assert host.call("GET", "links")["invite"] is None


@pytest.mark.parametrize("caller", [0, 1])
def test_either_seat_may_call_off_until_both_have_moved(server, caller):
    seats = server.battle()
    seats[0].play("A1")
    assert refusal(seats[1].request("POST", "actions", number=1, action="call-off"))[0] == 422
    view = seats[caller].call("DELETE")
    assert (view["ending"], view["winner"], view["number"]) == ("called-off", None, 2)
    assert [seat["score"] for seat in view["seats"]] == [0, 0]
    assert Record.parse(seats[0].call("GET", "record")["record"]).game.ending == "called-off"


def test_later_only_one_who_has_waited_a_day_may(own_server):
    first, second = own_server.battle()
    finished = own_server.battle()[0]
    finished.play("resign")
    assert refusal(finished.request("DELETE")) == (409, "game-over")
    first.play("A1")
    second.play("A1")
    assert [seat.view()["call_off"] for seat in (first, second)] == [None, {"wait": DAY}]
    assert "in 24 hours" in second.request("DELETE").json()["message"]
    rewind(own_server, DAY)
    assert refusal(first.request("DELETE")) == (409, "too-early")
    assert second.view()["call_off"] == {"wait": 0}
    assert second.call("DELETE")["ending"] == "called-off"


def test_a_first_turn_is_timed_from_when_its_player_sees_the_battle(server):
    first, second = unseen_battle(server, clock=30)
    summary(first)
    first.watcher().view()
    with connect(first.socket_url, proxy=None) as pocket, second.socket() as live:
        pocket.send(json.dumps({"token": first.token, "hidden": True}))
        pocket.recv(PATIENCE)
        assert live.drain()["clock"]["left"] == 30
        assert 500 < live.view["called_off_in"] <= 600
        pocket.send("visible")
        assert live.until(lambda view: view["called_off_in"] is None)["clock"]["left"] <= 30


def test_one_who_never_comes_loses_nothing_and_the_game_is_called_off(own_server):
    absent, waiting = unseen_battle(own_server, clock=30)
    slow = unseen_battle(own_server, clock=900)[1]
    opened = unseen_battle(own_server, clock=30)[0]
    opened.play("A1")
    untimed = own_server.battle()[0]
    rewind(own_server, 601)
    for seat in (waiting, opened):
        view = eventually(lambda seat=seat: (view := seat.view())["over"] and view)
        assert (view["ending"], view["winner"]) == ("called-off", None)
    assert "you did not come" in absent.view()["verdict"]
    assert 200 < slow.view()["called_off_in"] < 310
    assert not untimed.view()["over"]


def test_the_time_for_which_the_server_was_down_is_given_back(own_server):
    first, _ = own_server.battle(clock=600)
    first.view()
    waiting = unseen_battle(own_server, clock=30)[1]
    began = time.time()
    for _ in range(2):
        rewind(own_server, 5000, running=False)
    left = first.view()["clock"]["left"], waiting.view()["called_off_in"]
    assert all(590 - (time.time() - began) < seconds <= 600 for seconds in left)


def test_the_host_may_invite_again_until_that_fleet_is_in(server):
    host = server.create()
    old = host.made["invite"]
    assert not host.view()["can_invite"]
    assert host.call("POST", "invite") == {"invite": old}
    lost = server.join(host, name="Bo", retry="r" * 16)
    lost.call("PUT", "draft", fleet=OTHER_FLEET)
    lost.call("POST", "chat", text="Between us…")
    watcher = lost.watcher()
    assert "invite you again" in preview(host, old)["advice"]
    assert (host.view()["can_invite"], lost.view()["can_invite"]) == (True, False)
    assert refusal(lost.request("POST", "invite")) == (400, "bad-request")

    with lost.socket() as live:
        host.made = host.call("POST", "invite")
        with pytest.raises(ConnectionClosed):
            live.next()
    assert host.made["invite"] == host.call("GET", "links")["invite"] != old
    assert host.call("POST", "invite") == host.made
    for key in (lost, watcher):
        assert refusal(key.request("GET")) == (401, "bad-token")
    assert "new invitation" in lost.request("GET").json()["message"]
    assert "replaced" in preview(host, old)["advice"]
    again = server.http.post(f"api/games/{host.id}/join", json={"invite": old, "retry": "r" * 16})
    assert refusal(again) == (409, "invite-used")

    guest = server.join(host)
    assert (guest.call("GET", "draft"), guest.view()["chat"]) == ({"fleet": None}, [])
    guest.deploy(OTHER_FLEET)
    assert not host.view()["can_invite"]
    assert refusal(host.request("POST", "invite")) == (409, "fleet-locked")
    assert "invite you again" not in preview(host, host.made["invite"])["advice"]
    assert host.deploy(FLEET)["phase"] == "battle"


def test_a_rematch_does_not_reuse_an_invitation(server):
    host = server.create()
    server.join(host)
    host.made = host.call("POST", "invite")
    guest = server.join(host)
    host.call("DELETE")
    guest.call("POST", "rematch")
    again = Seat(server, host.call("POST", "rematch")["game"], host.token)
    assert again.call("POST", "invite") != host.made


def test_my_games_shows_unread_chat_and_a_waiting_rematch(server):
    host = server.create()
    host.call("POST", "chat", text="Come in.")
    guest = server.join(host)
    host.call("POST", "chat", text="Ready?")
    assert [summary(seat)["unread"] for seat in (host, guest, host.watcher())] == [0, 2, 0]
    with guest.socket() as live:
        guest.call("PUT", "chat/read", lines=1)
        assert live.drain()["unread"] == 1
    for lines in (99, 0):
        guest.call("PUT", "chat/read", lines=lines)
        assert summary(guest)["unread"] == 0
    host.call("POST", "chat", text="Well?")
    assert (summary(guest)["unread"], summary(guest)["offered_by"]) == (1, None)
    guest.call("DELETE")
    host.call("POST", "rematch")
    assert summary(guest)["offered_by"] == 0
