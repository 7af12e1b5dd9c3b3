"""Opening the server to the home network. A second loopback address stands in for it."""

import asyncio
import sys
import threading

import httpx
import ifaddr
import pytest

from battleship.server.hosting import console, network
from battleship.server.hosting.ports import LOOPBACK, base_url, listen
from battleship.server.http.app import create_app
from battleship.server.limits import Limits
from battleship.server.runner import Server
from battleship.store import Store
from tests.serving import PATIENCE, Site, accepted, refusal


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.2"])
    with listen(LOOPBACK, 0) as listener, Store(str(tmp_path / "games.db")) as store:
        reach = network.Network(*listener.getsockname())
        server = Server(create_app(store, Limits(), reach))
        reach.serve = server.add_listener
        thread = threading.Thread(target=asyncio.run, args=(server.serve([listener]),))
        thread.start()
        site = Site(base_url(LOOPBACK, reach.port))
        yield site
        site.http.close()
        server.should_exit = True
        thread.join(PATIENCE)


def press(site, **headers):
    headers = {"Origin": site.url.rstrip("/")} | headers
    return site.http.post("api/network/open", json={}, headers=headers)


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_the_button_lets_a_phone_join_a_running_game(site):
    host = site.create()
    phone = Site(site.url.replace("127.0.0.1", "127.0.0.2"))
    closed = accepted(site.http.get("api/network"))
    assert closed == {"base": None, "local_only": True, "can_open": True, "addresses": []}
    with pytest.raises(httpx.ConnectError):
        phone.http.get("")
    with host.socket() as live:
        opened = accepted(press(site))
        assert (opened["base"], opened["local_only"], opened["can_open"]) == (
            phone.url,
            False,
            False,
        )
        assert accepted(press(site)) == opened
        with phone.join(host).socket():
            live.until(lambda view: view["seats"][1]["present"])


def test_the_button_is_for_this_machines_own_page_alone(site):
    port = httpx.URL(site.url).port
    for headers in (
        {"Origin": "https://elsewhere.example"},
        {"Origin": f"http://rebound.example:{port}", "Host": f"rebound.example:{port}"},
        {"Origin": "http://localhost:1", "Host": "localhost:1"},
        {"Host": "[broken"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=192.0.2.7"},
        {"Via": "1.1 proxy"},
    ):
        assert refusal(press(site, **headers)) == (403, "not-local"), headers
    assert refusal(site.http.post("api/network/open")) == (403, "not-local")
    assert accepted(site.http.get("api/network"))["can_open"]


@pytest.mark.parametrize("addresses", [[], ["11.0.0.1"]])
def test_the_button_never_opens_a_public_address(site, monkeypatch, addresses):
    monkeypatch.setattr(network, "own_addresses", lambda: addresses)
    monkeypatch.setattr(network, "listen", lambda *_: pytest.fail("it tried to listen"))
    assert refusal(press(site)) == (422, "no-network")


def test_the_homes_own_address_comes_first(monkeypatch):
    interfaces = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "virbr0": ["192.168.122.1"],
        "eth0": ["100.64.0.9", "169.254.1.1", "10.0.0.5"],
        "Wi-Fi": ["192.168.1.20"],
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])
        for name, ips in interfaces.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.own_addresses() == ["192.168.1.20", "10.0.0.5", "100.64.0.9", "192.168.122.1"]
    assert network.Network("0.0.0.0", 80).addresses[0] == "http://192.168.1.20:80/"


def test_the_terminal_shows_the_address_and_its_qr_code(capsys):
    console.show_network(["http://192.168.1.20:8765/"])
    address, *code = capsys.readouterr().out.splitlines()
    assert address.endswith("http://192.168.1.20:8765/")
    assert sum("█" in line for line in code) > 12
