"""One server process under load: python -m benchmarks.load [--games 1000] [--seconds 30]

Every game is `tactical`, with both seats' sockets open throughout. Four measurements:

1. Flat out, beside a bare FastAPI handler that appends one SQLite row as durably.
2. An action every 5 s in each game, timed from when it was due to the opponent's push.
3. The same, while games against the expert computer keep its worker busy.
4. Memory, as thousands more games are played and left.
"""

import argparse
import asyncio
import gc
import json
import multiprocessing
import sqlite3
import statistics
import sys
import tempfile
import threading
import time
from itertools import cycle
from pathlib import Path
from random import Random

import psutil
import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel
from websockets.asyncio.client import connect

from tests.serving import FLEET, Server, eventually, free_port

PERIOD = 5.0
IN_FLIGHT = 50
COMPUTER_GAMES = 20
ROUNDS = 3
SQUARES = [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)]
QUESTIONS = ["do any ships touch?", "is there a ship in row 4?", "have I sunk a ship?"]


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
    """Two people at one game."""

    def __init__(self, port, seed):
        self.http, self.rng = Http(port), Random(seed)
        self.number = 0
        self.awaited = {}
        self.listening = {}
        # A1 holds a ship and is never bombed, so the game outlasts the run.
        self.targets = [self.rng.sample(SQUARES[1:], 99) for _ in range(2)]

    async def set_up(self):
        terms = {"rules": "tactical", "opponent": "friend"}
        made = await self.http.call("POST", "/api/games", terms)
        self.path = f"/api/games/{made['id']}"
        joined = await self.http.call("POST", f"{self.path}/join", made)
        self.tokens = [made["token"], joined["token"]]
        for token in self.tokens:
            view = await self.http.call("PUT", f"{self.path}/fleet", {"fleet": FLEET}, token)
        if view["you"] == 0:
            self.tokens.reverse()
        for player, token in enumerate(self.tokens):
            url = f"ws://127.0.0.1:{self.http.port}{self.path}/live"
            socket = await connect(url, proxy=None, ping_interval=None, open_timeout=None)
            await socket.send(token)
            await socket.recv()
            self.listening[socket] = asyncio.create_task(self._listen(socket, player))

    async def act(self, *, questions):
        """Play, and return when the opponent has been told. It gives the time of that."""
        player, draw = self.number % 2, self.rng.random()
        if questions and draw < 0.05:
            action = f"intel {self.rng.choice(QUESTIONS)}"
        elif draw > 0.85 or not self.targets[player]:
            action = "recon " + "-".join(self.rng.sample(SQUARES, 2))
        else:
            action = f"bomb {self.targets[player].pop()}"
        told = self.awaited[1 - player, self.number + 1] = asyncio.Future()
        move = {"number": self.number, "action": action}
        await self.http.call("POST", f"{self.path}/actions", move, self.tokens[player])
        self.number += 1
        return await told

    async def leave(self):
        move = {"number": self.number, "action": "resign"}
        await self.http.call("POST", f"{self.path}/actions", move, self.tokens[0])
        self.http.close()
        for socket, listening in self.listening.items():
            await socket.close()
            await listening

    async def _listen(self, socket, player):
        async for message in socket:
            if told := self.awaited.pop((player, json.loads(message).get("number")), None):
                told.set_result(time.perf_counter())


class Row(BaseModel):
    number: int
    action: str


def serve_bare(port, path):
    """Both usual ways to write the handler; the faster is the one to beat."""
    database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE rows (number, action)")
    app, lock = FastAPI(), threading.Lock()

    @app.post("/async")
    async def append_at_once(row: Row) -> dict[str, int]:
        return append(row)

    @app.post("/sync")
    def append(row: Row) -> dict[str, int]:
        with lock:
            database.execute("INSERT INTO rows VALUES (?, ?)", (row.number, row.action))
        return {"number": row.number}

    uvicorn.run(app, port=port, log_level="warning", timeout_keep_alive=600)


async def flat_out(steps, pid, seconds):
    """Requests a second, and the server's processor milliseconds for each."""
    process, done = psutil.Process(pid), 0
    began, spent = time.perf_counter(), sum(process.cpu_times()[:2])

    async def repeat(step):
        nonlocal done
        while time.perf_counter() < began + seconds:
            await step()
            done += 1

    await asyncio.gather(*map(repeat, steps))
    elapsed, spent = time.perf_counter() - began, sum(process.cpu_times()[:2]) - spent
    return done / elapsed, 1000 * spent / done


async def compare(server, tables, seconds):
    port = free_port()
    bare = multiprocessing.get_context("spawn").Process(
        target=serve_bare, args=(port, server.folder / "bare.sqlite3"), daemon=True
    )
    bare.start()
    await asyncio.to_thread(eventually, lambda: psutil.Process(bare.pid).net_connections("tcp"))

    def play(share):
        turns = cycle(share)
        return lambda: next(turns).act(questions=False)

    def append(path):
        http = Http(port)
        return lambda: http.call("POST", path, {"number": 1, "action": "bomb E5"})

    lanes = range(min(IN_FLIGHT, len(tables)))
    rivals = {
        "battleship, with pushes": (
            [play(tables[i::IN_FLIGHT]) for i in lanes],
            server.process.pid,
        ),
        "bare handler, async def": ([append("/async") for _ in lanes], bare.pid),
        "bare handler, def": ([append("/sync") for _ in lanes], bare.pid),
    }
    runs = {name: [] for name in rivals}
    for _ in range(ROUNDS):
        for name, (steps, pid) in rivals.items():
            runs[name].append(await flat_out(steps, pid, seconds / 2 / ROUNDS))
    bare.terminate()
    print(f"Flat out, {len(lanes)} requests in flight, {ROUNDS} rounds taken in turn")
    means = []
    for name, rounds in runs.items():
        rates, costs = zip(*rounds, strict=True)
        means.append(statistics.mean(rates))
        error = statistics.stdev(rates) / ROUNDS**0.5
        cost = statistics.mean(costs)
        print(f"  {name:24} {means[-1]:6.0f} ± {error:3.0f} a second, {cost:.2f} ms of CPU each")
    print(f"  ratio to the faster bare handler: {means[0] / max(means[1:]):.2f} (target: 0.5)")


async def steady(title, server, tables, seconds):
    process, delays = psutil.Process(server.process.pid), []
    began, spent = time.perf_counter(), sum(process.cpu_times()[:2])

    async def play(table):
        # Timed from when each was due, so that a stall counts against every action that it delays.
        due = began + table.rng.uniform(0, PERIOD)
        while due < began + seconds:
            await asyncio.sleep(due - time.perf_counter())
            delays.append(await table.act(questions=True) - due)
            due += PERIOD

    await asyncio.gather(*map(play, tables))
    busy = (sum(process.cpu_times()[:2]) - spent) / (time.perf_counter() - began)
    cuts = [1000 * cut for cut in statistics.quantiles(delays, n=100, method="inclusive")]
    own = process.memory_info().rss / 1e6
    workers = sum(child.memory_info().rss for child in process.children()) / 1e6
    print(f"{title}: {len(delays):,} actions in {len(tables):,} games")
    print(
        f"  action to push: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms (target: 100),"
        f" worst {1000 * max(delays):.0f} ms"
    )
    print(f"  memory: {own:.0f} MB, and {workers:.0f} MB in its workers (target: 500 in all)")
    print(f"  the server used {busy:.0%} of a core")


async def play_computer(port, rng, moves):
    http = Http(port)
    while True:
        terms = {"rules": "tactical", "opponent": "computer", "level": "expert"}
        made = await http.call("POST", "/api/games", terms)
        path, token = f"/api/games/{made['id']}", made["token"]
        view = await http.call("PUT", f"{path}/fleet", {"fleet": FLEET}, token)
        you, targets = view["you"], rng.sample(SQUARES, 100)
        async with connect(f"ws://127.0.0.1:{port}{path}/live", proxy=None) as socket:
            await socket.send(token)
            async for message in socket:
                view = json.loads(message)
                if view.get("over"):
                    break
                if view.get("turn") == you:
                    move = {"number": view["number"], "action": targets.pop()}
                    await http.call("POST", f"{path}/actions", move, token)
                    moves.append(move)


async def come_and_go(server, games):
    async def visit(seeds):
        for seed in seeds:
            table = Table(server.port, seed)
            await table.set_up()
            await table.act(questions=False)
            await table.leave()

    sizes = []
    for _ in range(ROUNDS):
        await asyncio.gather(*(visit(range(lane, games, IN_FLIGHT)) for lane in range(IN_FLIGHT)))
        sizes.append(f"{psutil.Process(server.process.pid).memory_info().rss / 1e6:.0f} MB")
    print(f"Memory after each {games:,} more games, begun and resigned: {', '.join(sizes)}")


def wait_for_computer(server):
    """Until it has compiled, which the coach waits for; the stand-in would be too light a load."""
    seat = server.create("tactical", "computer", level="expert")
    seat.deploy(FLEET)
    eventually(lambda: seat.request("POST", "coach").status_code == 200, "the computer")


async def measure(server, games, seconds):
    tables = [Table(server.port, seed) for seed in range(games)]
    for start in range(0, games, IN_FLIGHT):
        await asyncio.gather(*(table.set_up() for table in tables[start : start + IN_FLIGHT]))
    gc.disable()  # This process's own pauses would be counted against the server.
    await compare(server, tables, seconds)
    for table in tables:
        table.http.close()  # Some have been idle for longer than the server keeps them.
    await steady("An action every 5 s", server, tables, seconds)
    moves = []
    rivals = [
        asyncio.create_task(play_computer(server.port, Random(seed), moves))
        for seed in range(COMPUTER_GAMES)
    ]
    await steady(f"The same, beside {COMPUTER_GAMES} expert computers", server, tables, seconds)
    print(f"  the computer answered {len(moves) / seconds:.0f} moves a second")
    for task in rivals:
        if task.done():
            task.result()
        task.cancel()
    gc.enable()
    await asyncio.gather(*(table.leave() for table in tables))
    await come_and_go(server, 2 * games)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=30, help="for each measurement")
    options = parser.parse_args()
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (4 * options.games + 500, hard))
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        wait_for_computer(server)
        asyncio.run(measure(server, options.games, options.seconds))


if __name__ == "__main__":
    main()
