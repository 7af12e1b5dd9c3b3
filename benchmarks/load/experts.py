"""An action every 5 s in each game, alone and beside games against the expert computer.

The experts' opponents answer at once, so that the computer never rests.
"""

import asyncio
import gc
import json
import time
from collections import Counter
from random import Random

from websockets.asyncio.client import connect

from benchmarks.load.gauges import megabytes, p99, processor_seconds, spread, wait_for_computer
from benchmarks.load.players import SQUARES, Http, Table, for_each, play_steadily, seat_tables
from tests.serving import FLEET, Server

PERIOD = 5
EXPERTS = 20
ROUNDS = 3


async def measure(folder, games, seconds):
    with Server(folder) as server:
        wait_for_computer(server)
        tables = await seat_tables(server, games)
        gc.disable()  # This process's own pauses would be counted against the server.
        alone, beside, tally = [], [], Counter()
        spell, pid = seconds / 2 / ROUNDS, server.process.pid
        for turn in range(ROUNDS):
            spent, began = processor_seconds(pid), time.perf_counter()
            alone += await play_steadily(tables, PERIOD, spell)
            tally.update(spent=processor_seconds(pid) - spent, clock=time.perf_counter() - began)
            async with asyncio.TaskGroup() as group:
                rngs = (Random(turn * EXPERTS + seed) for seed in range(EXPERTS))
                rivals = [group.create_task(_play_expert(server.port, rng, tally)) for rng in rngs]
                beside += await play_steadily(tables, PERIOD, spell)
                for rival in rivals:
                    rival.cancel()
            await asyncio.sleep(3)  # The computer still owes each of those games a move.
        gc.enable()
        print(f"  {games:,} games alone, {spread(alone)}")
        print(f"    the server used {tally['spent'] / tally['clock']:.0%} of a core")
        print(f"  beside {EXPERTS} experts, {spread(beside)}")
        print(f"    the computer made {tally['moves'] / (spell * ROUNDS):.0f} moves a second")
        print(f"  the experts multiply the p99 by {p99(beside) / p99(alone):.2f} (target: 2)")
        print("  memory: {:.0f} MB, and {:.0f} MB in its workers".format(*megabytes(server)))
        await for_each(tables, Table.leave)


async def _play_expert(port, rng, tally):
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
                    tally["moves"] += 1
