"""The page's files, and the routes that spare it from knowing any rules."""

import pytest
import segno

from battleship import Rules
from battleship.rules import PRESETS
from battleship.server.http.static_files import WEB
from tests.serving import accepted, refusal


def test_every_file_of_the_page_is_served_as_what_it_is(server):
    types = {".js": "text/javascript", ".css": "text/css", ".woff2": "font/woff2"}
    assert (WEB / "main.js").exists()
    for path in WEB.rglob("*"):
        if path.suffix in types:
            response = server.http.get(path.relative_to(WEB).as_posix())
            assert response.content
            assert b"@import" not in response.content
            assert response.headers["content-type"].split(";")[0] == types[path.suffix]


def test_the_page_is_compressed_revalidated_and_locked_down(server):
    page = server.http.get("")
    assert page.headers["content-encoding"] == "gzip"
    assert server.http.get("", headers={"Accept-Encoding": ""}).num_bytes_downloaded == len(
        page.content
    )
    assert server.http.get("", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    for response in (page, server.http.get("api/setup"), server.http.get("missing")):
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert response.headers["x-content-type-options"] == "nosniff"


def test_the_policy_names_the_pages_own_sockets_and_no_others(server):
    def connections(host):
        policy = server.http.get("", headers={"Host": host}).headers["content-security-policy"]
        return next(part for part in policy.split("; ") if part.startswith("connect-src"))

    assert connections("sea.test:81") == "connect-src 'self' ws://sea.test:81 wss://sea.test:81"
    assert connections("[::1]:81") == connections("*") == "connect-src 'self'"


def test_long_answers_are_compressed_but_never_a_seats(server):
    assert server.http.get("api/setup").headers["content-encoding"] == "gzip"
    plain = server.http.get("api/setup", headers={"Accept-Encoding": ""})
    for response in (plain, server.create().request("GET")):
        assert "content-encoding" not in response.headers


@pytest.mark.parametrize(
    "path", ["%2e%2e/py.typed", "..%2fserver/app.py", "..%5c__init__.py", "%00"]
)
def test_nothing_outside_the_page_is_served(server, path):
    assert refusal(server.http.get(path)) == (404, "not-found")


def test_every_preset_is_described_and_can_be_deployed(server):
    setup = accepted(server.http.get("api/setup"))
    assert [preset["key"] for preset in setup["presets"]] == list(PRESETS)
    for key in PRESETS:
        told = accepted(server.http.post("api/guide", json={"rules": key}))
        assert Rules.from_dict(told["rules"]) == Rules.preset(key)
        assert [each["name"] for each in told["guide"]["abilities"]] == list(Rules.preset(key).uses)
        laid = accepted(server.http.post("api/fleets/random", json={"rules": told["rules"]}))
        placed = {"rules": key, "fleet": laid["fleet"].lower()}
        assert accepted(server.http.post("api/fleets/check", json=placed)) == laid


def test_the_guide_gives_each_ability_its_shapes_and_ink(server):
    guide = accepted(server.http.post("api/guide", json={"rules": "total-war"}))["guide"]
    abilities = {ability["name"]: ability for ability in guide["abilities"]}
    assert (abilities["pair"]["ink"], len(abilities["pair"]["orientations"])) == ("#e0409a", 4)
    assert (abilities["recon"]["kind"], abilities["recon"]["orientations"]) == ("scan", None)
    assert (abilities["homing"]["sinks"], abilities["homing"]["uses"]) == (True, 1)
    assert abilities["intel"]["kind"] == "intel"


def test_a_random_fleet_keeps_the_lengths_asked_for(server):
    def lay(*lengths):
        return server.http.post("api/fleets/random", json={"rules": "tactical", "lengths": lengths})

    assert [len(ship["squares"]) for ship in accepted(lay(7, 1, 1))["ships"]] == [7, 1, 1]
    assert refusal(lay(10, 10, 1)) == (422, "bad-fleet")


def test_a_short_link_gets_a_full_qr_code_that_phones_can_read(server):
    rows = accepted(server.http.post("api/qr", json={"text": "a"}))["rows"]
    assert [bytearray(map(int, row)) for row in rows] == list(segno.make_qr("a").matrix)
    assert len(rows) == 21
