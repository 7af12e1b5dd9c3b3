"""Small input costs the server's own process little, whatever it says."""

import zlib
from base64 import b64encode, urlsafe_b64encode

import pytest

from tests.serving import refusal

BOMBS = ["a" + ".a" * 16000 + "=1", "extends" + ".a" * 1500 + "=1", "extends=0x" + "f" * 9000]


@pytest.mark.parametrize("toml", BOMBS, ids=len)
def test_a_rule_file_made_to_be_slow_is_refused_by_every_way_in(server, toml):
    record = f"Battleship record 1\nrules:\n  {toml}\nfirst fleet: A1\nsecond fleet: A1\n"
    for route, body, code in [
        ("workshop/file", {"file": b64encode(toml.encode()).decode()}, "bad-rules"),
        (
            "workshop/link",
            {"code": urlsafe_b64encode(zlib.compress(toml.encode())).decode()},
            "bad-rules",
        ),
        ("records/check", {"record": record}, "bad-record"),
        ("review/replay", {"file": b64encode(record.encode()).decode()}, "bad-record"),
    ]:
        assert refusal(server.http.post(f"api/{route}", json=body)) == (422, code)


@pytest.mark.parametrize(
    "value",
    ["[" * 150 + "]" * 150, '{"a":' * 150 + "1" + "}" * 150, "9" * 4200, "9" * 9000],
    ids=len,
)
@pytest.mark.parametrize("tables", ['{"extends": %s}', '{"fleet": {"ships": %s}}', '{"name": %s}'])
def test_deep_tables_and_huge_numbers_are_refused(server, tables, value):
    response = server.http.post("api/guide", content=f'{{"rules": {tables % value}}}')
    assert refusal(response) in [(422, "bad-rules"), (400, "bad-request")]


def test_a_record_that_is_cut_short_says_so(server):
    first, _ = server.battle()
    first.play("A1")
    first.play("resign")
    text = first.call("GET", "record")["record"].partition("  2. ")[0]
    assert (
        "cut short"
        in server.http.post("api/records/check", json={"record": text}).json()["doubts"][0]
    )
    told = server.http.post("api/review/replay", json={"file": b64encode(text.encode()).decode()})
    assert "cut short" in told.json()["message"]
