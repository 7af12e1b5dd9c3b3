"""The processor time of an action with its pushes, against a bare handler that is as durable.

Both run flat out on the same uvicorn, in short rounds taken in turn, so that whatever else the
machine is doing weighs on both alike.
"""

import asyncio
import multiprocessing
import sqlite3
import statistics
import threading
import time

import psutil
import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from benchmarks.load.gauges import processor_seconds, wait_for_computer
from benchmarks.load.players import IN_FLIGHT, Http, Table, for_each, seat_tables
from tests.serving import Server, eventually, free_port

ROUNDS = 40
"""Of one action in each game, which makes them about as long as real ones."""


class Row(BaseModel):
    number: int
    action: str


def serve_bare(port, path):
    """Both usual ways to write the handler; the cheaper is the one to beat."""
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


async def measure(folder, games, _seconds):
    port = free_port()
    bare = multiprocessing.get_context("spawn").Process(
        target=serve_bare, args=(port, f"{folder}/bare.sqlite3"), daemon=True
    )
    bare.start()
    with Server(folder) as server:
        wait_for_computer(server)
        eventually(lambda: psutil.Process(bare.pid).net_connections("tcp"), "the bare handler")
        tables = await seat_tables(server, games)
        connections = [Http(port) for _ in range(IN_FLIGHT)]

        async def append(path):
            http = connections.pop()
            await http.call("POST", path, {"number": 1, "action": "bomb E5"})
            connections.append(http)

        rivals = {
            "an action, with its pushes": (server.process.pid, tables, Table.act),
            "bare handler, async def": (bare.pid, ["/async"] * games, append),
            "bare handler, def": (bare.pid, ["/sync"] * games, append),
        }
        rounds = [[await _time(*rival) for rival in rivals.values()] for _ in range(ROUNDS)]
        await for_each(tables, Table.leave)
    bare.terminate()
    await asyncio.to_thread(bare.join)
    _report(dict(zip(rivals, zip(*rounds, strict=True), strict=True)), games)


async def _time(pid, items, step):
    """The seconds that one round took: of that process's processor time, and on the clock."""
    spent, began = processor_seconds(pid), time.perf_counter()
    await for_each(items, step)
    return processor_seconds(pid) - spent, time.perf_counter() - began


def _report(rivals, games):
    spent = []
    for name, rounds in rivals.items():
        processor, clock = zip(*rounds, strict=True)
        spent.append(processor)
        each, rate = 1000 * statistics.mean(processor) / games, games / statistics.mean(clock)
        print(f"  {name:27} {each:.3f} ms of processor time, {rate:5,.0f} a second")
    own, bare = spent[0], min(spent[1:], key=sum)
    ratio = sum(own) / sum(bare)
    scatter = statistics.stdev(a - ratio * b for a, b in zip(own, bare, strict=True))
    error = scatter / statistics.mean(bare) / ROUNDS**0.5
    print(f"  {ratio:.2f} ± {error:.2f} times the cheaper bare handler (target: 1.25)")
