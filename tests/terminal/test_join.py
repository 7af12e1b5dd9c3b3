"""Taking a seat on a real server, against a friend who plays over HTTP."""

import time

import pytest

from battleship.text import t
from battleship.text.languages import PSEUDO, load
from tests.command import run
from tests.serving import Server


@pytest.fixture
def server(tmp_path):
    (folder := tmp_path / "server").mkdir()
    with Server(folder) as running:
        yield running


class Friend:
    def __init__(self, server):
        self.server = server
        body = {"rules": "tactical", "opponent": "friend", "name": "[b]Ana"}
        self.seat = server.http.post("api/games", json=body).json()
        self.link = f"{server.url}#/join/{self.seat['id']}/{self.seat['invite']}"
        self.call("PUT", "/fleet", {"fleet": "A1-B1"})

    def call(self, method, path="", body=None):
        headers = {"Authorization": f"Bearer {self.seat['token']}"}
        url = f"api/games/{self.seat['id']}{path}"
        return self.server.http.request(method, url, json=body, headers=headers).json()

    def play(self, action):
        deadline = time.monotonic() + 60
        while (view := self.call("GET"))["turn"] is None or view["turn"] != view["you"]:
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return self.call("POST", "/actions", {"number": view["number"], "action": action})


def test_a_whole_game_through_a_restart_and_a_closed_terminal(server, terminal):
    friend = Friend(server)
    player = terminal("play", "--join", friend.link, "--name", "Bo")
    player.sees("Design your own", "Fleet>")
    player.enters("J10, H8", "Your fleet: J10, H8", "Fleet>")
    player.enters("ready", "Enemy waters", prompt=None)
    if (view := friend.call("GET"))["turn"] == view["you"]:
        friend.play("E5")
    player.sees(prompt="Your turn>")
    player.enters("hint", "no hints in a game between people")
    player.enters("ask are you bluffing?", prompt="Waiting for [b]Ana>")
    player.types("say half ty")
    friend.call("POST", "/chat", {"text": "hello"})
    friend.play("object")
    player.sees("[b]Ana objected", "Your turn> say half ty")
    player.enters("ped")

    server.kill()
    player.sees("Reconnecting")
    server.start()
    player.sees("Connected again", "Your turn>")
    player.enters("A1", "You bombed A1: hit", "Waiting for [b]Ana>")
    player.close()

    friend.play("ask is it teatime?")
    player = terminal("play", "--resume")
    player.sees("is it teatime?", "yes, no or object>")
    player.enters("yes", "You answered yes")
    player.enters("B1", "You won by sinking the whole fleet", prompt=None)
    player.sees("matches its hash")
    assert player.exit_code() == 0
    assert [line["text"] for line in friend.call("GET")["chat"]] == ["hello", "half typed"]


def test_the_same_link_finds_the_same_seat_and_a_bad_one_says_why(server, tmp_path):
    friend = Friend(server)
    run(tmp_path, "play", "--join", friend.link, typed=["J10"])
    assert "Your fleet: J10" in run(tmp_path, "play", "--join", friend.link).stdout
    (other := tmp_path / "other").mkdir()
    for link, cause in [
        (friend.link, "used"),
        (friend.link[:-4], "whole link"),
        (server.url, "not an invite"),
    ]:
        done = run(other, "play", "--join", link)
        assert done.returncode == 1 and cause in done.stderr
    server.stop()
    assert "Cannot reach" in run(other, "play", "--join", friend.link).stderr
    assert "no game to resume" in run(other, "play", "--resume").stderr
    assert "Your seat is kept" in run(tmp_path, "play", "--resume").stderr


def test_a_game_is_called_off_while_waiting_for_the_other_fleet(server, terminal, tmp_path):
    friend = Friend(server)
    friend.call("DELETE", "/fleet")
    player = terminal("play", "--join", friend.link)
    player.sees(prompt="Fleet>")
    friend.call("POST", "/chat", {"text": "back soon"})
    player.sees("says: back soon", "Fleet>")
    player.enters("ready", prompt="Waiting>")
    player.enters("call it off", prompt="Call the game off? [y/N]")
    player.enters("y", "called", prompt=None)
    assert player.exit_code() == 0
    assert friend.call("GET")["ending"] == "called-off"
    assert "no game to resume" in run(tmp_path, "play", "--resume").stderr


def test_a_battle_that_the_friend_calls_off_leaves_a_record(server, terminal):
    friend = Friend(server)
    player = terminal("play", "--join", friend.link)
    player.sees(prompt="Fleet>")
    player.enters("ready", "Enemy waters", prompt=None)
    friend.call("DELETE")
    player.sees("called off")
    player.sees("Record: ")
    assert player.exit_code() == 0


def test_the_server_answers_in_the_terminal_s_language(server, tmp_path):
    link = Friend(server).link.rpartition("/")[0] + "/wrong"
    english, disguised = (
        run(tmp_path, "play", "--join", link, "--language", code).stderr for code in ("en", PSEUDO)
    )
    assert disguised.strip() == t(english.strip()).render(load(PSEUDO)) != english.strip()
