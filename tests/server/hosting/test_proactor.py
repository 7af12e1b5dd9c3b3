"""A failed accept on Windows, simulated: asyncio's own proactor loop, over a scripted proactor."""

import asyncio
import socket
import time
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor

import pytest
import uvicorn

from battleship.server.runner import Server


class Proactor:
    """Two accepts fail, one at once and one later. The third has a client, and the next waits."""

    def __init__(self, client):
        self.outcomes = ["at once", "later", client]

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, _listener):
        outcome, accepted = self.outcomes and self.outcomes.pop(0), self.loop.create_future()
        dropped = OSError(64, "The specified network name is no longer available")
        if outcome == "at once":
            raise dropped
        if outcome == "later":
            self.loop.call_soon(accepted.set_exception, dropped)
        elif outcome:
            accepted.set_result((outcome, ("127.0.0.1", 1)))
        return accepted

    def select(self, _timeout):
        time.sleep(0.001)
        return []

    def recv_into(self, *_):
        return self.loop.create_future()

    def close(self, *_):
        pass

    _stop_serving = close


async def application(_scope, _receive, _send):
    pass


@pytest.mark.parametrize(
    ("make", "survives"),
    [(Server, True), (lambda app: uvicorn.Server(uvicorn.Config(app, log_config=None)), False)],
)
def test_a_failed_accept_leaves_the_listener_open(make, survives):
    """Once the plain server survives too, Python has mended it, and `proactor.py` can go."""

    async def serve(listener):
        server = make(application)
        server.config.load()
        server.lifespan = server.config.lifespan_class(server.config)
        await server.startup([listener])
        while listener.fileno() != -1 and not server.server_state.connections:
            await asyncio.sleep(0)
        outcome = listener.fileno() != -1, len(server.server_state.connections)
        for each in [*server.servers, *(c.transport for c in server.server_state.connections)]:
            each.close()
        await asyncio.sleep(0.01)
        return outcome

    def run():
        client, peer = socket.socketpair()
        with socket.create_server(("127.0.0.1", 0)) as listener, client, peer:
            loop = BaseProactorEventLoop(Proactor(client))
            try:
                return loop.run_until_complete(serve(listener))
            finally:
                loop.close()

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(run).result() == (survives, int(survives))
