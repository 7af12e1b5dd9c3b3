"""Each reader of one game gets their own language, and the data is the same for all."""

import json

from websockets.sync.client import connect

from tests.serving import PATIENCE


def ask(seat, language, method="GET", route="", **body):
    headers = {"Authorization": f"Bearer {seat.token}", "Accept-Language": language}
    path = f"api/games/{seat.id}/{route}".rstrip("/")
    return seat.site.http.request(method, path, headers=headers, json=body or None).json()


def test_one_action_is_pushed_to_each_socket_in_its_own_language(server):
    first, second = server.battle("tactical")
    with second.socket() as english, connect(second.socket_url, proxy=None) as russian:
        russian.send(json.dumps({"token": second.token, "language": "ru"}))
        russian.recv(PATIENCE)
        first.play("carpet F10-J10")
        change = json.loads(russian.recv(PATIENCE))
        view = english.until(lambda view: view["log"])
    assert "fired carpet at F10-J10" in view["log"][0]["text"]
    assert "наносит удар (ковёр) по F10-J10" in change["log"][0]["text"]
    assert change["reports"] == view["reports"]


def test_a_refusal_keeps_its_code_and_a_program_gets_english(server):
    _, second = server.battle()
    said = [ask(second, tag, "POST", "actions", number=0, action="A1") for tag in ("", "ru-RU")]
    assert said == [
        {"code": "not-your-turn", "message": "It is not your turn."},
        {"code": "not-your-turn", "message": "Сейчас не ваш ход."},
    ]


def test_a_grid_lettered_in_cyrillic_is_typed_and_read_so_but_stored_in_notation(server):
    first, _ = server.battle()
    report = ask(first, "ru-x-letters", "POST", "actions", number=0, action="в5")
    assert report["action"] == "bomb C5"
    assert "по В5" in ask(first, "ru-x-letters")["log"][0]["text"]
    assert ask(first, "ru-x-letters", "POST", "actions", number=0, action="в5") == report


def test_the_page_gets_only_its_own_messages_and_may_keep_them(server):
    answer = server.http.get("messages.json", params={"language": "tlh,ru-RU"})
    told = answer.json()
    assert (told["code"], told["translations"]["Shuffle"]) == ("ru", ["Перемешать"])
    assert "The players are 0 and 1." not in told["translations"]
    again = server.http.get(answer.url, headers={"If-None-Match": answer.headers["etag"]})
    assert again.status_code == 304
    offered = server.http.get("api/languages").json()["languages"]
    assert offered[0] == {"code": "en", "name": "English"}
    assert {"code": "ru", "name": "Русский"} in offered
