"""Ten times the games, with a move a minute in each, over two processes on PostgreSQL.

The games are stored part played, so all their sockets arrive as they would after a restart. Each
action comes on a new connection. A game keeps to one process, as behind a proxy that hashes its id,
unless it is `scattered`: then each socket and each action goes to either.
"""

import asyncio
import gc
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor

import psutil

from battleship import Game, Rules
from battleship.match import Kind, Step, stamp
from battleship.store import Store
from benchmarks.load.gauges import megabytes, processor_seconds, spread, wait_for_computer
from benchmarks.load.players import QUESTIONS, Table, for_each, play_steadily
from tests.postgres import Postgres
from tests.serving import FLEET, Server

PERIOD = 60
CLIENTS = 2
"""Processes, one for each server, since each may open only so many sockets."""
MOST_PLAYED = 50
_PATIENCE = 900


async def measure(folder, games, seconds, *, scattered=False):
    games *= 10
    with Postgres(durable=True) as postgres:
        database = postgres.new_database()
        east, west = (Server(f"{folder}/{name}", database=database) for name in ("east", "west"))
        with east, west:
            for server in (east, west):
                wait_for_computer(server)
            _watch(postgres, (east, west), games, seconds, scattered)


def _watch(postgres, servers, games, seconds, scattered):
    first, second = servers[0].battle("tactical", FLEET, FLEET)
    model = servers[0].database, first.id, [first.token, second.token]
    ports, pids = [each.port for each in servers], [each.process.pid for each in servers]
    context = multiprocessing.get_context("spawn")
    together = context.Barrier(CLIENTS + 1, timeout=_PATIENCE)
    with ProcessPoolExecutor(CLIENTS, context, _join, (together,)) as pool:
        shares = [range(client, games, CLIENTS) for client in range(CLIENTS)]
        clients = [
            pool.submit(_run, model, ports if scattered else [port], share, seconds)
            for share, port in zip(shares, ports, strict=True)
        ]
        try:
            together.wait()
            began = time.perf_counter()
            together.wait()
            print(f"  {2 * games:,} sockets had their games in {time.perf_counter() - began:.0f} s")
            began, spent = time.perf_counter(), sum(map(processor_seconds, pids))
            together.wait()
            busy = (sum(map(processor_seconds, pids)) - spent) / (time.perf_counter() - began)
            own, workers = map(sum, zip(*map(megabytes, servers), strict=True))
            database = _shared_megabytes(postgres.pid)
            together.wait()
        finally:
            delays = [delay for client in clients for delay in client.result()]
    print(f"  {games:,} games, {spread(delays)} (target: a p99 of 100)")
    print(f"  the two servers together used {busy:.0%} of a core")
    print(
        f"  memory: {own + workers + database:,.0f} MB (target: 2,000): {own:,.0f} in the servers,"
        f" {workers:.0f} in their workers and {database:.0f} in PostgreSQL"
    )


def _shared_megabytes(pid):
    """Of a family of processes, counting once what they share, where the system can tell."""
    family = [psutil.Process(pid), *psutil.Process(pid).children()]
    sizes = [each.memory_full_info() for each in family]
    return sum(getattr(size, "pss", size.rss) for size in sizes) / 1e6


def _join(barrier):
    global _together
    _together = barrier


def _run(*share):
    try:
        return asyncio.run(_play(*share))
    except BaseException:
        _together.abort()
        raise


async def _play(model, ports, seeds, seconds):
    database, model_id, tokens = model
    tables = {f"crowd{seed}": Table(ports, seed, keep_alive=False) for seed in seeds}
    with Store(database) as store:
        _store_games(store, store.read(model_id), tables)
    gc.disable()  # This process's own pauses would be counted against the servers.
    await asyncio.to_thread(_together.wait)
    await for_each(tables, lambda game: tables[game].sit(game, tokens))
    await asyncio.to_thread(_together.wait)
    delays = await play_steadily(tables.values(), PERIOD, seconds)
    await asyncio.to_thread(_together.wait)
    await asyncio.to_thread(_together.wait)
    await for_each(tables.values(), Table.leave)
    return delays


def _store_games(store, opening, tables):
    """Each begins as the model did, and has up to `MOST_PLAYED` actions of its own."""
    referee, first = Game(Rules.preset("tactical"), FLEET, FLEET), opening[-1].seat
    questions = [referee.read(f"intel {question}").target for question in QUESTIONS]
    changes = []
    for game, table in tables.items():
        steps = [Step(Kind(event.kind), event.seat, event.data) for event in opening]
        for _ in range(table.rng.randrange(MOST_PLAYED)):
            seat = (first + table.number) % 2
            steps.append(Step(Kind.ACTED, seat, {"action": table.choose(questions)}))
            table.number += 1
        changes.append(stamp(steps, time.time(), game))
    for start in range(0, len(changes), 100):
        assert all(store.append(changes[start : start + 100]))
