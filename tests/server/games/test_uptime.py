"""What counts as an outage, with the time under the test's control."""

from types import SimpleNamespace

import pytest

from battleship.server.games import uptime
from battleship.server.games.database import Database
from battleship.store import Store, Unavailable
from tests.serving import in_loop


@pytest.fixture
def servers(tmp_path, monkeypatch):
    now = SimpleNamespace(at=1000.0)
    monkeypatch.setattr(uptime, "time", SimpleNamespace(time=lambda: now.at))
    with Store(str(tmp_path / "games.db")) as store:

        def start():
            server = uptime.Uptime(Database(store))
            in_loop(server.note())
            return server

        def run(server, seconds, *, clocks_running=True):
            for _ in range(seconds):
                now.at += 1
                in_loop(server.tick(clocks_running=clocks_running))

        yield SimpleNamespace(now=now, store=store, start=start, run=run)


def test_a_kill_leaves_a_gap(servers):
    servers.run(servers.start(), 5)
    servers.now.at += 100
    assert servers.start().outages == [(1005, 1105)]


def test_a_sleeping_laptop_is_an_outage_from_the_moment_that_it_wakes(servers):
    server = servers.start()
    servers.run(server, 20, clocks_running=False)
    servers.now.at += 100
    assert server.outages == [(1020, 1120)]
    servers.run(server, 70, clocks_running=False)
    assert server.outages == [(1020, 1121)]


def test_a_database_that_takes_nothing_is_an_outage(servers, monkeypatch):
    def fail(*_):
        raise Unavailable("disk-full", "Full.")

    server = servers.start()
    with monkeypatch.context() as patch:
        patch.setattr(servers.store, "note_uptime", fail)
        servers.run(server, 30)
    servers.run(server, 5)
    assert server.outages == [(1000, 1031)]


def test_there_is_none_while_another_server_runs(servers):
    stalled = servers.start()
    servers.now.at += 0.5
    other = servers.start()
    servers.run(other, 30)
    in_loop(stalled.note())
    assert stalled.outages == [(1000, 1000.5)]
