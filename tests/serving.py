"""A real server process for tests and benchmarks, and seats at its games."""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 90
"""Seconds. Nothing should take nearly so long, but the machine may be very busy."""

FLEET = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"
OTHER_FLEET = "J1-J5, H1-H4, F2-F4, F8-H8, I10-J10"


def eventually(condition, what="the condition"):
    """Wait until `condition()` is true, and return its value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def in_loop(coroutine):
    """`asyncio.run`, in a thread, since it fails in one where Playwright is open."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def accepted(response):
    assert response.status_code == 200, f"{response.status_code} {response.text}"
    return response.json()


class Site:
    """The API at a URL that ends in a slash."""

    def __init__(self, url):
        self.url = url
        # The server is plain HTTP, and loading the certificates is slow.
        self.http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=False)

    def create(self, rules="classic", opponent="friend", **more):
        """The host's seat at a new game. Its `made` is the whole answer, with the invite."""
        made = accepted(
            self.http.post("api/games", json={"rules": rules, "opponent": opponent, **more})
        )
        return Seat(self, made["id"], made["token"], made)

    def join(self, host, **more):
        body = {"invite": host.made["invite"], **more}
        joined = accepted(self.http.post(f"api/games/{host.id}/join", json=body))
        return Seat(self, host.id, joined["token"])

    def battle(self, rules="classic", host_fleet=FLEET, guest_fleet=OTHER_FLEET, **more):
        """Both seats of a game that has begun, in the order of play. Each knows its `fleet`."""
        host = self.create(rules, **more)
        guest = self.join(host)
        host.deploy(host_fleet)
        return (guest, host) if guest.deploy(guest_fleet)["you"] == 0 else (host, guest)


class Server(Site):
    """`battleship serve` on a free port, which it keeps when restarted. It writes to `folder`."""

    def __init__(self, folder, *flags, database=None, limits=False):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = database or f"sqlite:///{self.folder / 'games.sqlite3'}"
        self.flags = [*flags, *([] if limits else ["--no-rate-limit"])]
        self.port = 0
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        """All that it has printed, over every start."""
        return (self.folder / "server.log").read_text(encoding="utf-8", errors="replace")

    def start(self):
        arguments = ["serve", "--no-browser", *self.flags]
        arguments += ["--port", str(self.port), "--database", self.database]
        environment = os.environ | {"BATTLESHIP_DATA": str(self.folder), "PYTHONUTF8": "1"}
        with (self.folder / "server.log").open("ab") as log:
            printed = len(self.log)
            self.process = self.launch(arguments, environment, log)

        def announced():
            assert self.process.poll() is None, self.log
            return re.search(r"running at (http://\S+:(\d+)/)", self.log[printed:])

        try:
            url, port = eventually(announced, "the server to start").groups()
            self.port = int(port)
            super().__init__(url)
            accepted(self.http.get("api/about"))
        except BaseException:
            self.process.kill()
            raise
        return self

    def launch(self, arguments, environment, log):
        command = [sys.executable, "-m", "battleship", *arguments]
        return subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=environment
        )

    def stop(self):
        self._end(self.process.terminate)

    def kill(self):
        """SIGKILL: it gets no chance to tidy up."""
        self._end(self.process.kill)

    def restart(self):
        self.stop()
        self.start()

    def _end(self, signal):
        signal()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.http.close()


class Seat:
    """A token, or a watch key, at one game."""

    def __init__(self, site, id, token, made=None):
        self.site, self.id, self.token, self.made = site, id, token, made
        self.fleet = None

    def at(self, site):
        """The same seat, through another server or a proxy."""
        return Seat(site, self.id, self.token, self.made)

    def request(self, method, route="", **body):
        """The raw response."""
        path = f"api/games/{self.id}/{route}".rstrip("/")
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.site.http.request(method, path, json=body or None, headers=headers)

    def call(self, method, route="", **body):
        """The answer, which must not be a refusal."""
        return accepted(self.request(method, route, **body))

    def view(self):
        return self.call("GET")

    def deploy(self, fleet):
        self.fleet = fleet
        return self.call("PUT", "fleet", fleet=fleet)

    def play(self, action, number=None):
        number = self.view()["number"] if number is None else number
        return self.call("POST", "actions", number=number, action=action)

    def watcher(self):
        return Seat(self.site, self.id, self.call("GET", "links")["watch"])

    @property
    def socket_url(self):
        return f"ws{self.site.url.removeprefix('http')}api/games/{self.id}/live"

    @contextmanager
    def socket(self):
        with connect(self.socket_url, proxy=None, open_timeout=PATIENCE) as connection:
            with suppress(ConnectionClosed):  # A refusal may come first, and is read next.
                connection.send(self.token)
            live = Live(connection)
            live.next()
            yield live


class Live:
    """A socket: the `view` that its messages add up to, and the `raw` text of each."""

    def __init__(self, connection):
        self.connection = connection
        self.view = {}
        self.raw = []

    def next(self):
        self.raw.append(self.connection.recv(PATIENCE))
        message = json.loads(self.raw[-1])
        told = {key: value for key, value in message.items() if key != "type"}
        if message["type"] == "view":
            self.view = told
        elif message["type"] == "change":
            for key, value in told.items():
                appended = key in ("reports", "log", "chat")
                self.view[key] = self.view[key] + value if appended else value
        return message

    def until(self, condition):
        """Read on until `condition(view)` holds."""
        while not condition(self.view):
            self.next()
        return self.view

    def drain(self):
        """Read all that the server has pushed so far."""
        self.connection.send("ping")
        while self.next()["type"] != "pong":
            pass
        return self.view


def refusal(response):
    """Its status and code."""
    assert response.json()["message"], response.text
    return response.status_code, response.json()["code"]
