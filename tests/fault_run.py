"""Killing a server over and over while games are played as fast as it will go."""

import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import NamedTuple

import httpx

from battleship.store import Store
from tests.serving import FLEET, Seat, Site, eventually

SQUARES = [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)]


class Outcome(NamedTuple):
    acknowledged: int
    games: int
    interrupted: int
    """Requests that a kill cut short after they were sent."""
    wrong: list[str]
    """The games whose stored actions are not exactly the acknowledged ones."""


def fault_run(server, kills, players=8, between=(20, 200)):
    """Any refusal fails the run too: that is how a lost fleet, seat or action shows at once.

    `between` is the fewest and the most actions that a server is left to acknowledge.
    """
    rng, done = Random(0), threading.Event()
    clients = [_Client(server.url, seed, done) for seed in range(players)]

    def acknowledged():
        for task in tasks:
            if task.done():
                task.result()
        return sum(len(reports) for client in clients for _, reports in list(client.games))

    with ThreadPoolExecutor(players) as pool:
        tasks = [pool.submit(client.play) for client in clients]
        try:
            for _ in range(kills):
                enough = acknowledged() + rng.randint(*between)
                eventually(lambda enough=enough: acknowledged() >= enough, "more play")
                server.kill()
                server.start()
        finally:
            done.set()
    games = [game for client in clients for game in client.games]
    with Store(server.database) as store:
        wrong = [seat.id for seat, told in games if not _intact(seat.at(server), told, store)]
    interrupted = sum(client.interrupted for client in clients)
    return Outcome(acknowledged(), len(games), interrupted, wrong)


def _intact(seat, reports, store):
    stored = [event.data["action"] for event in store.read(seat.id) if event.kind == "acted"]
    return seat.view()["reports"] == reports and stored == [told["action"] for told in reports]


class _Client:
    def __init__(self, url, seed, done):
        self.site, self.rng, self.done = Site(url), Random(seed), done
        self.games = []
        self.interrupted = 0

    def play(self):
        with self.site.http:
            while not self.done.is_set():
                self._play_one()

    def _play_one(self):
        host = self._insist(self.site.create, "tactical")
        guest = self._insist(self.site.join, host, retry=secrets.token_hex(16))
        self._insist(host.deploy, FLEET)
        seats = (guest, host) if self._insist(guest.deploy, FLEET)["you"] == 0 else (host, guest)
        reports, targets = [], self.rng.sample(SQUARES[1:], 60)
        self.games.append((host, reports))
        for number, square in enumerate(targets):
            # A recon may be repeated, so the referee would not stop one from being played twice.
            action = self.rng.choice([square, f"recon A1-{square}"])
            reports.append(self._insist(Seat.play, seats[number % 2], action, number))
            if self.done.is_set():
                return

    def _insist(self, request, *args, **kwargs):
        for _ in range(2000):
            try:
                return request(*args, **kwargs)
            except httpx.TransportError as error:
                self.interrupted += not isinstance(error, httpx.ConnectError)
                time.sleep(0.05)
        raise AssertionError("the server did not come back")
