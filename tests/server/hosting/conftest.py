"""A server in this process, so that a test can choose what it finds on the machine."""

import asyncio
import threading
from contextlib import closing, contextmanager

import pytest

from battleship.server.hosting import network
from battleship.server.hosting.ports import LOOPBACK, base_url, listen
from battleship.server.http.app import create_app
from battleship.server.limits import Limits
from battleship.server.runner import Server
from battleship.store import Store
from tests.cloudflared import StandIn
from tests.server.wire import check_response
from tests.serving import PATIENCE, Site


class Host(Site):
    """A browser on the server's own machine."""

    def press(self, what="open", method="POST", **headers):
        headers = {"Origin": self.url.rstrip("/")} | headers
        return self.http.request(method, f"api/network/{what}", json={}, headers=headers)


@pytest.fixture
def start(tmp_path, monkeypatch):
    """`with start(port) as site`. A second loopback address stands in for the home network."""
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.2"])
    monkeypatch.setenv("BATTLESHIP_DATA", str(tmp_path / "data"))

    @contextmanager
    def running(port=0):
        with listen(LOOPBACK, port) as listener, Store(str(tmp_path / "games.db")) as store:
            reach, limits = network.Network(*listener.getsockname()), Limits()
            server = reach.server = Server(create_app(store, limits, reach))
            reach.reopen_home()
            thread = threading.Thread(target=asyncio.run, args=(server.serve([listener]),))
            thread.start()
            site = Host(base_url(LOOPBACK, reach.port))
            site.port, site.limits = reach.port, limits
            site.http.event_hooks["response"] = [check_response]
            try:
                with closing(reach.tunnel), site.http:
                    yield site
            finally:
                server.should_exit = True
                thread.join(PATIENCE)

    return running


@pytest.fixture
def site(start):
    with start() as running:
        yield running


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    return StandIn(tmp_path / "stand-in", monkeypatch)
