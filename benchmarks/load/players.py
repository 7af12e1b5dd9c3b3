"""People at their games, as cheaply as they can be played: they share the server's processors."""

import asyncio
import json
import time
from random import Random

from websockets.asyncio.client import connect

from tests.serving import FLEET, PATIENCE

IN_FLIGHT = 50
SQUARES = [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)]
QUESTIONS = ["do any ships touch?", "is there a ship in row 4?", "have I sunk a ship?"]
HEARTBEAT_SECONDS = 20
"""As the page's."""


class Http:
    """One keep-alive connection. A full client would cost more than the server does."""

    def __init__(self, port):
        self.port = port
        self.streams = None

    async def call(self, method, path, body=None, token=""):
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        data = json.dumps(body or {})
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        assert head.split()[1] == b"200", answer
        return json.loads(answer)

    def close(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None


class Table:
    """Two people at one game. Given several ports, each connection goes to any one of them."""

    def __init__(self, ports, seed, *, keep_alive=True):
        self.ports, self.rng, self.keep_alive = ports, Random(seed), keep_alive
        self.http = Http(self.rng.choice(ports))
        self.number = 0
        self.awaited = {}
        self.listening = {}
        # A1 holds a ship and is never bombed, so the game outlasts the run.
        self.targets = [self.rng.sample(SQUARES[1:], 99) for _ in range(2)]

    async def set_up(self):
        terms = {"rules": "tactical", "opponent": "friend"}
        made = await self.http.call("POST", "/api/games", terms)
        path = f"/api/games/{made['id']}"
        joined = await self.http.call("POST", f"{path}/join", made)
        tokens = [made["token"], joined["token"]]
        for token in tokens:
            view = await self.http.call("PUT", f"{path}/fleet", {"fleet": FLEET}, token)
        await self.sit(made["id"], tokens if view["you"] else tokens[::-1])

    async def sit(self, game, tokens):
        """Open both sockets. The tokens are in the order of play."""
        self.path, self.tokens = f"/api/games/{game}", tokens
        for player, token in enumerate(tokens):
            url = f"ws://127.0.0.1:{self.rng.choice(self.ports)}{self.path}/live"
            socket = await connect(url, proxy=None, ping_interval=None, open_timeout=None)
            await socket.send(token)
            assert json.loads(await socket.recv())["number"] == self.number
            self.listening[socket] = asyncio.create_task(self._listen(socket, player))

    def choose(self, questions=()):
        """A bomb, a recon in 15 turns of 100, or in five one of the `questions`."""
        targets, draw = self.targets[self.number % 2], self.rng.random()
        if questions and draw < 0.05:
            return f"intel {self.rng.choice(questions)}"
        if draw > 0.85 or not targets:
            return "recon " + "-".join(self.rng.sample(SQUARES, 2))
        return f"bomb {targets.pop()}"

    async def act(self, questions=()):
        """Play, and return when the opponent has been told. It gives the time of that."""
        player, move = self.number % 2, {"number": self.number, "action": self.choose(questions)}
        told = self.awaited[1 - player, self.number + 1] = asyncio.Future()
        await self.http.call("POST", f"{self.path}/actions", move, self.tokens[player])
        self.number += 1
        if not self.keep_alive:
            self.http.close()
            self.http.port = self.rng.choice(self.ports)
        return await asyncio.wait_for(told, PATIENCE)

    async def beat(self, socket):
        await asyncio.sleep(self.rng.uniform(0, HEARTBEAT_SECONDS))
        while True:
            await socket.send("ping")
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def resign(self):
        move = {"number": self.number, "action": "resign"}
        await self.http.call("POST", f"{self.path}/actions", move, self.tokens[0])

    async def leave(self):
        self.http.close()
        for socket, listening in self.listening.items():
            assert not listening.done(), "the server closed a socket"
            await socket.close()
            await listening

    async def _listen(self, socket, player):
        async for message in socket:
            if told := self.awaited.pop((player, json.loads(message).get("number")), None):
                told.set_result(time.perf_counter())


async def for_each(items, step):
    """Await `step(item)` for them all, with `IN_FLIGHT` under way at a time."""
    waiting = iter(items)

    async def lane():
        for item in waiting:
            await step(item)

    await asyncio.gather(*(lane() for _ in range(IN_FLIGHT)))


async def seat_tables(server, games):
    tables = [Table([server.port], seed) for seed in range(games)]
    await for_each(tables, Table.set_up)
    return tables


async def play_steadily(tables, period, seconds):
    """An action every `period` in each game. It gives the seconds to each opponent's push."""
    delays, began = [], time.perf_counter()

    async def play(table, due):
        # Timed from when each was due, so that a stall counts against every action that it delays.
        while due < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            delays.append(await table.act(QUESTIONS) - due)
            due += period

    beats = [asyncio.create_task(table.beat(each)) for table in tables for each in table.listening]
    began += 1 + len(beats) / 2500  # Time for this process to start all those tasks.
    await asyncio.gather(*(play(each, began + each.rng.uniform(0, period)) for each in tables))
    for beat in beats:
        beat.cancel()
    return delays
