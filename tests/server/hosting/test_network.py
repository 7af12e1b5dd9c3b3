"""Opening the server to the home network. A second loopback address stands in for it."""

import socket
import sys

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from battleship.server.hosting import console, network
from tests.serving import Server, Site, accepted, refusal

two_addresses = pytest.mark.skipif(
    sys.platform == "darwin", reason="macOS has only one on loopback"
)


def can_listen_on_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


@two_addresses
def test_the_button_lets_a_phone_join_a_running_game(site):
    host = site.create()
    phone = Site(site.url.replace("127.0.0.1", "127.0.0.2"))
    closed = accepted(site.http.get("api/network"))
    assert closed.items() >= {"base": None, "local_only": True, "can_open": True}.items()
    with pytest.raises(httpx.ConnectError):
        phone.http.get("")
    with host.socket() as live:
        opened = accepted(site.press())
        assert (opened["base"], opened["local_only"], opened["can_open"]) == (
            phone.url,
            False,
            False,
        )
        assert accepted(site.press()) == opened
        with phone.join(host).socket():
            live.until(lambda view: view["seats"][1]["present"])


@pytest.mark.parametrize("what", ["open", "tunnel"])
def test_the_buttons_are_for_this_machines_own_page_alone(site, stand_in, what):
    port = httpx.URL(site.url).port
    for headers in (
        {"Origin": "https://elsewhere.example"},
        {"Origin": f"http://rebound.example:{port}", "Host": f"rebound.example:{port}"},
        {"Origin": "http://localhost:1", "Host": "localhost:1"},
        {"Host": "[broken"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=192.0.2.7"},
        {"Cf-Connecting-Ip": "192.0.2.7"},
        {"Via": "1.1 proxy"},
    ):
        assert refusal(site.press(what, **headers)) == (403, "not-local"), headers
    assert refusal(site.http.post(f"api/network/{what}")) == (403, "not-local")
    assert accepted(site.http.get("api/network"))["local_only"]
    assert stand_in.runs == []


@pytest.mark.parametrize("addresses", [[], ["11.0.0.1"]])
def test_the_button_never_opens_a_public_address(site, monkeypatch, addresses):
    monkeypatch.setattr(network, "own_addresses", lambda: addresses)
    monkeypatch.setattr(network, "listen", lambda *_: pytest.fail("it tried to listen"))
    assert refusal(site.press()) == (422, "no-network")


@two_addresses
def test_it_stays_open_through_a_restart_until_it_is_closed(start):
    with start() as site:
        phone = Site(accepted(site.press())["base"])
        seat = phone.create()
    with start(site.port) as site, seat.socket() as live:
        assert accepted(site.http.get("api/network"))["base"] == phone.url
        assert accepted(site.press(method="DELETE"))["local_only"]
        with pytest.raises(ConnectionClosed):
            live.next()
        with pytest.raises(httpx.ConnectError):
            Site(phone.url).http.get("")
    with start(site.port) as site:
        told = accepted(site.http.get("api/network"))
        assert (told["local_only"], told["hosting"]["lapsed"]) == (True, None)


@two_addresses
def test_on_another_network_it_stays_shut_and_the_host_is_told(start, monkeypatch):
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.2", "127.0.0.9"])
    with start() as site:
        before = accepted(site.press())["base"]
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.3", "127.0.0.9"])
    with start(site.port) as site:
        told = accepted(site.http.get("api/network"))
        assert told["local_only"]
        assert before in told["hosting"]["lapsed"]
        assert accepted(site.press())["hosting"]["lapsed"] is None


def test_every_ipv6_address_means_every_ipv4_one_too(tmp_path):
    if not can_listen_on_ipv6():
        with pytest.raises(AssertionError, match="Cannot listen on ::"):
            Server(tmp_path, "--host", "::").start()
        return
    with Server(tmp_path, "--host", "::") as server:
        for host in ("[::1]", "127.0.0.1"):
            assert "hosting" in accepted(
                Site(f"http://{host}:{server.port}/").http.get("api/network")
            )


def test_the_terminal_shows_the_address_and_its_qr_code(capsys):
    console.show_network(["http://192.168.1.20:8765/"])
    address, *code = capsys.readouterr().out.splitlines()
    assert address.endswith("http://192.168.1.20:8765/")
    assert sum("█" in line for line in code) > 12
