"""The routes behind the rule editor and the review."""

import base64
import json
import zlib
from contextlib import contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from battleship import Game, Rules
from battleship.game import Record
from tests.house_rules import house_rules
from tests.serving import Server, accepted, eventually

TINY = {"name": "<i>Tiny</i>", "board": {"width": 4, "height": 4}, "fleet": {"ships": [2]}}


def upload(server, route, data):
    return server.http.post(f"api/{route}", json={"file": base64.b64encode(data).decode()})


def check(server, rules):
    return accepted(server.http.post("api/workshop/check", json={"rules": rules}))


def record(*actions):
    game = Game(Rules.from_dict(TINY), "A1-B1", "D3-D4")
    for action in actions:
        game.play(action)
    return str(Record(game, ("Zoë", "")))


@contextmanager
def lab(server, **body):
    with server.http.stream("POST", "api/workshop/lab", json=body) as response:
        assert response.status_code == 200
        yield (json.loads(line[len("data: ") :]) for line in response.iter_lines() if line)


def test_problems_are_an_answer(server):
    answer = check(server, {"board": {"width": 27}, "turn": {"sinking": "silnt"}})
    assert [problem["key"] for problem in answer["problems"]] == ["board.width", "turn.sinking"]


@pytest.mark.parametrize("seed", range(6))
def test_a_link_and_a_file_give_back_the_rules(server, seed):
    tables = house_rules(seed).to_dict() | {"name": "Морской бой"}
    checked = check(server, tables)
    link = server.http.post("api/workshop/link", json={"code": checked["code"]})
    file = upload(server, "workshop/file", checked["toml"].encode("utf-16"))
    assert accepted(link) == accepted(file) == {"rules": tables}


def test_a_link_once_shared_still_opens(server):
    code = "eNrLS8xNVbBVUPLPSVHiSq0oSc1LKQbxixNzyvKVuACZtgl3"
    rules = accepted(server.http.post("api/workshop/link", json={"code": code}))["rules"]
    assert (rules["name"], rules["turn"]["salvo"]) == ("Old", True)


def test_damaged_links(server):
    endless = base64.urlsafe_b64encode(zlib.compress(b"#" * 10**7)).decode()
    for code in ("", "é", "A", check(server, "classic")["code"][:-9], endless):
        assert (
            server.http.post("api/workshop/link", json={"code": code}).json()["code"] == "bad-link"
        )


@pytest.mark.parametrize(
    ("query", "header", "code"), [("", "", "en"), ("", "ru-RU", "ru"), ("?language=ru", "en", "ru")]
)
def test_a_sheet_is_in_the_language_asked_for(server, query, header, code):
    url, headers = f"api/workshop/sheet{query}", {"Accept-Language": header}
    response = server.http.post(url, json={"rules": "classic"}, headers=headers)
    assert f"/Lang ({code})".encode() in response.content


def test_a_sheet_keeps_its_name_out_of_the_headers(server):
    rules = {"name": 'Бой"\r\nSet-Cookie: a=b'}
    response = server.http.post("api/workshop/sheet", json={"rules": rules, "paper": "letter"})
    assert b"/MediaBox [ 0 0 612 792 ]" in response.content
    saved_as = "attachment; filename*=UTF-8''%D0%B1%D0%BE%D0%B9-set-cookie-a-b.pdf"
    assert response.headers["content-disposition"] == saved_as


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("workshop/sheet", {"rules": "classic", "paper": "a3"}, "bad-paper"),
        ("workshop/sheet", {"rules": "pyproject.toml"}, "bad-rules"),
        ("workshop/file", {"file": "A"}, "bad-request"),
        ("workshop/lab", {"rules": "classic", "games": 1001}, "bad-request"),
        ("workshop/lab", {"rules": "classic", "beside": 7}, "bad-rules"),
        ("review/replay", {"file": ""}, "bad-record"),
        ("review/ratings", {}, "bad-request"),
    ],
)
def test_refusals(server, route, body, code):
    assert server.http.post(f"api/{route}", json=body).json()["code"] == code


def test_a_lab_test_ends_with_its_report(server):
    with lab(server, rules=TINY, beside={**TINY, "name": "Twin"}, games=4) as stream:
        *_, last = stream
    assert (last["state"], last["done"]) == ("done", last["total"])
    for report in (last["html"], last["page"]):
        assert "&lt;i&gt;Tiny" in report
        assert "Twin" in report


def lab_socket(server, body, query="", **options):
    """What it is told, when the body goes in pieces as the page sends it."""
    data = json.dumps(body, ensure_ascii=False).encode()
    with connect(
        f"ws{server.url[4:]}api/workshop/lab/live{query}", proxy=None, **options
    ) as socket:
        with suppress(ConnectionClosed):
            for at in range(0, len(data) + 3999, 3999):
                socket.send(data[at : at + 3999])
        told = []
        with suppress(ConnectionClosed):
            told.extend(map(json.loads, socket))
    return told


def test_the_labs_socket_takes_a_body_larger_than_a_message(server):
    body = {"rules": TINY, "games": 2, "padding": "я" * 5000}
    *_, last = lab_socket(server, body, "?language=ru", origin=server.url.rstrip("/"))
    assert last["state"] == "done" and '<html lang="ru">' in last["page"]
    assert "&lt;i&gt;Tiny" in last["html"]


@pytest.mark.parametrize(
    ("body", "origin", "code"),
    [
        ({"rules": TINY}, "https://elsewhere.example", "cross-site"),
        ({"rules": TINY}, "null", "cross-site"),
        ({"rules": 7}, None, "bad-rules"),
        ([], None, "bad-request"),
        ({"rules": "x" * 262_144}, None, "too-large"),
    ],
)
def test_the_labs_socket_refuses_with_a_reason(server, body, origin, code):
    (told,) = lab_socket(server, body, origin=origin)
    assert told["refusal"]["code"] == code


def test_one_lab_test_at_a_time_until_its_client_hangs_up_or_the_server_stops(tmp_path):
    def another():
        with server.http.stream("POST", "api/workshop/lab", json=body) as response:
            return response.status_code

    body = {"rules": "total-war", "games": 1000, "worth": True}
    with Server(tmp_path) as server:
        with lab(server, **body) as stream:
            next(stream)
            assert another() == 429
            first, _ = server.battle()
            assert first.play("E5")["action"] == "bomb E5"
        eventually(lambda: another() == 200, "the first test's place to be free")

        with Server(tmp_path / "second") as second, lab(second, **body) as stream:
            next(stream)
            second.process.terminate()
            assert all(news["state"] != "done" for news in stream)
    assert "ERROR" not in server.log + second.log


def test_a_replay_and_its_ratings(server):
    data = record("D3", "C3", "D4").encode("utf-16")
    replay = accepted(upload(server, "review/replay", data))
    assert replay["players"] == ["Zoë", "Player 2"]
    assert [side["fleet"] for side in replay["layouts"]] == ["A1-B1", "D3-D4"]
    assert replay["log"][1] == {
        "outcome": "miss",
        "mark": None,
        "text": "Player 2 bombed C3: miss.",
        "name": "bomb",
        "squares": ["C3"],
    }
    ratings = accepted(upload(server, "review/ratings", data))
    assert [bool(step["rating"]) for step in ratings["steps"]] == [True] * 3


@pytest.mark.parametrize("route", ["review/replay", "review/ratings"])
def test_only_a_true_record_of_a_finished_game_is_reviewed(server, route):
    assert upload(server, route, record("D3").encode()).json()["code"] == "not-over"
    false = record("D3", "C3", "D4").replace("C3 -> miss", "C3 -> hit")
    line = next(n for n, text in enumerate(false.splitlines(), 1) if "C3" in text)
    assert upload(server, route, false.encode()).json()["message"].startswith(f"Line {line}:")
