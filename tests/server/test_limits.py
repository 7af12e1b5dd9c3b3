"""The limits on each client."""

import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from battleship import Refusal
from battleship.match.commands import MAX_EXTRAS
from battleship.server import limits
from battleship.server.jobs.lanes import Jobs
from battleship.server.limits import MAX_SOCKETS, Allowance, Limits, client_of
from tests.serving import Server, in_loop, refusal


def test_an_allowance_refills_up_to_its_burst_and_is_each_clients_own(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(limits, "time", clock)
    allowance = Allowance(3, 0.5, "too-fast", "Wait.")

    def spend(client):
        for taken in range(10):
            try:
                allowance.take(client)
            except Refusal:
                return taken
        return None

    now = 0
    assert (spend("a"), spend("a"), spend("b")) == (3, 0, 3)
    now = 4
    assert spend("a") == 2
    now = 1000
    allowance.charge("a", -50)
    assert spend("a") == 3


def test_an_ipv6_network_is_one_client():
    hosts = ["2001:db8::1", "2001:db8::2", "2001:db8:1::1", "::ffff:192.0.2.1", "192.0.2.1"]
    clients = [client_of(SimpleNamespace(scope={"client": (host, 1)})) for host in hosts]
    assert [clients.index(client) for client in clients] == [0, 0, 2, 3, 3]


def spin():
    until = time.thread_time() + 0.02
    while time.thread_time() < until:
        pass


def test_time_on_the_event_loop_counts_as_requests():
    tight = Limits()
    tight.requests = Allowance(3, 0, "too-fast", "Wait.")
    with tight.metered("greedy"):
        spin()
    with pytest.raises(Refusal):
        tight.requests.take("greedy")


def test_work_is_charged_by_the_processor_time_that_it_takes():
    async def scenario():
        await work.quick("greedy", spin)
        with pytest.raises(Refusal) as refused:
            await work.quick("greedy", spin)
        assert refused.value.code == "too-much-work"
        assert await work.quick("modest", int, "7") == 7

    tight = Limits()
    tight.work = Allowance(0.01, 0, "too-much-work", "Rest.")
    work = Jobs(tight)
    in_loop(scenario())
    work.close()


def test_a_flood_is_refused_but_fast_play_and_other_clients_are_not(tmp_path):
    with Server(tmp_path, limits=True) as server:
        seats = server.battle("tactical")
        with ExitStack() as stack:
            sockets = [stack.enter_context(seats[0].socket()) for _ in range(MAX_SOCKETS + 1)]
            assert [bool(live.view) for live in sockets] == [*[True] * MAX_SOCKETS, False]
            assert "too-many" in sockets[-1].raw[0]
        for number in range(600):
            seats[number % 2].play("recon A1-B2", number)
            server.http.get("api/about").raise_for_status()
        # Each of these counts as many requests, so that a slow machine can flood too.
        heavy = {"games": [{"id": "-", "token": ""}] * 50}
        floods = (server.http.post("api/summaries", json=heavy) for _ in range(2000))
        refused = next(response for response in floods if response.is_error)
        assert refusal(refused) == (429, "too-fast")
        assert refused.headers["retry-after"]
        assert server.http.get("api/about", headers={"X-Forwarded-For": "192.0.2.7"}).is_success


def test_chatter_is_bounded_and_never_stops_the_game(server):
    first, second = server.battle()
    said = (first.request("POST", "chat", text="a") for _ in range(MAX_EXTRAS + 1))
    assert refusal(next(response for response in said if response.is_error)) == (429, "too-many")
    second.call("POST", "chat", text="Hush.")
    assert first.play("A1")["player"] == 0
