"""Bad requests get a clear refusal, never a server error."""

import json
from base64 import b64encode

import pytest

from battleship.server.limits import MAX_BODY
from tests.serving import FLEET, refusal

GAME = {"rules": "classic", "opponent": "friend"}
ROUTES = {
    "POST games": {"rules": "classic", "opponent": "computer", "level": "easy", "name": "Ada"},
    "POST games/{id}/preview": {"invite": "x"},
    "POST games/{id}/join": {"invite": "x", "name": "Bo", "retry": "r" * 16},
    "PUT games/{id}/fleet": {"fleet": FLEET},
    "PUT games/{id}/draft": {"fleet": FLEET},
    "PUT games/{id}/name": {"name": "Ada"},
    "POST games/{id}/actions": {"number": 0, "action": "K1"},
    "POST games/{id}/read": {"action": "A1", "early": True},
    "POST games/{id}/chat": {"text": "hello"},
    "POST guide": {"rules": "classic"},
    "POST fleets/random": {"rules": "tactical", "lengths": [2]},
    "POST fleets/check": {"rules": "classic", "fleet": FLEET},
    "POST records/check": {"record": "x"},
    "POST summaries": {"games": []},
    "POST qr": {"text": "x"},
}
NOT_OBJECTS = [b"{", b"[]", b"null", b"\xff\xfe{}", b"[" * 50_000, b'{"name": "\\ud800"}']
ODD_VALUES = [
    None,
    True,
    -1,
    1e308,
    10**40,
    "",
    "\0",
    "🚢" * 500,
    "x" * 9000,
    [10**40],
    {"a": [{}]},
]


def sender(server, route):
    seat = server.battle("tactical", FLEET, FLEET)[0]
    method, path = route.format(id=seat.id).split()
    headers = {"Authorization": f"Bearer {seat.token}"}
    return lambda **body: server.http.request(method, f"api/{path}", headers=headers, **body)


@pytest.mark.parametrize("route", ROUTES)
def test_odd_bodies(server, route):
    send = sender(server, route)
    for content in NOT_OBJECTS:
        assert refusal(send(content=content)) == (400, "bad-request")
    for key in ROUTES[route]:
        for value in ODD_VALUES:
            response = send(json=ROUTES[route] | {key: value})
            assert response.status_code == 200 or refusal(response)[0] < 500, (key, value)
            assert response.status_code == 200 or len(response.text) < 1000


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ({"rules": "clasic"}, "bad-rules", "Did you mean “classic”?"),
        ({"rules": {"board": {"width": 99}}}, "bad-rules", "board.width"),
        ({"rules": {"board": {"width": 2, "height": 5}}}, "bad-rules", "No way was found"),
        ({"opponent": "cat"}, "bad-request", "'friend', 'computer'"),
        ({"opponent": "computer", "level": "godlike"}, "bad-level", "expert"),
        ({"opponent": "computer", "clock": 5}, "bad-request", "between people"),
        ({"clock": 0}, "bad-request", "“clock”"),
    ],
)
def test_a_refusal_names_its_cause(server, body, code, words):
    told = server.http.post("api/games", json=GAME | body).json()
    assert told["code"] == code
    assert words in told["message"]


def test_rules_are_never_read_from_a_path(server, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('name = "Mine"')
    for rules in (str(file), "../presets/classic", {"extends": str(file)}):
        assert refusal(server.http.post("api/games", json=GAME | {"rules": rules})) == (
            422,
            "bad-rules",
        )


def test_a_large_body_is_refused_whether_or_not_it_gives_its_length(server):
    for content in (b" " * (MAX_BODY + 1), iter([b" " * MAX_BODY, b"{}"])):
        assert refusal(server.http.post("api/games", content=content)) == (413, "too-large")
    assert (
        server.http.post("api/games", content=json.dumps(GAME).ljust(MAX_BODY)).status_code == 200
    )
    record = server.http.post("api/records/check", json={"record": " " * 2 * MAX_BODY})
    assert refusal(record) == (422, "bad-record")


def test_a_page_can_ask_for_refusals_that_are_no_console_error(server):
    inline = {"Battleship-Refusals": "inline"}
    for content, status in ((b"{}", 400), (b" " * (MAX_BODY + 1), 413)):
        response = server.http.post("api/games", content=content, headers=inline)
        assert (response.status_code, response.json()["refusal"]["status"]) == (200, status)


def test_another_sites_page_cannot_post(server):
    foreign = {"Origin": "https://elsewhere.example"}
    for headers in (foreign, foreign | {"Content-Type": "text/plain"}):
        posted = server.http.post("api/games", content=b"{}", headers=headers)
        assert refusal(posted) == (403, "cross-site")
    preflight = server.http.options("api/games", headers=foreign)
    assert preflight.is_client_error
    assert "access-control-allow-origin" not in preflight.headers
    # As from the game's own page, behind a proxy that has rewritten Host.
    assert server.http.post("api/games", json=GAME, headers=foreign).status_code == 200


@pytest.mark.parametrize("route", ["GET api/games", "DELETE api/setup", "POST ", "GET docs"])
def test_an_unknown_route_is_a_refusal_too(server, route):
    assert refusal(server.http.request(*route.split(" "))) == (404, "not-found")


@pytest.mark.parametrize("route", [*ROUTES, "DELETE games/{id}", "POST games/{id}/rematch"])
def test_an_unknown_key_changes_nothing_but_adds_a_warning(server, route):
    body = ROUTES.get(route, {})
    plain, odd = (sender(server, route)(json=body | more) for more in ({}, {"zzz": 1}))
    assert plain.status_code == odd.status_code
    assert "warnings" not in plain.json()
    if body or odd.is_success:
        assert odd.json()["warnings"] == ["The key “zzz” is not known here, and was ignored."]


def test_a_warning_names_the_key_that_was_meant(server):
    def warnings(route, body):
        return server.http.post(f"api/{route}", json=body).json()["warnings"]

    assert warnings("games", GAME | {"clok": 60})[0].endswith("Did you mean “clock”?")
    assert "“rules”?" in warnings("guide", {"rule": "classic"})[0]
    held = {"id": "a", "token": "b", "tokn": "c"}
    assert "“games.0.tokn”" in warnings("summaries", {"games": [held]})[0]
    assert len(warnings("games", GAME | {f"key{n}": n for n in range(5000)})) == 10
    sheet = server.http.post("api/workshop/sheet", json={"rules": "classic", "papr": "letter"})
    assert "“paper”?" in json.loads(sheet.headers["Battleship-Warnings"])[0]


def test_a_draft_keeps_its_lines(server):
    host = server.create()
    host.call("PUT", "draft", fleet="A1-E1\nA3-D3")
    assert host.call("GET", "draft") == {"fleet": "A1-E1\nA3-D3"}


@pytest.mark.parametrize("file", [b"", b"\xef\xbb\xbf \n", b"# To do\n"])
def test_an_empty_rule_file_is_not_taken_for_classic(server, file):
    told = server.http.post("api/workshop/file", json={"file": b64encode(file).decode()}).json()
    assert (told["code"], "empty" in told["message"]) == ("bad-rules", True)
