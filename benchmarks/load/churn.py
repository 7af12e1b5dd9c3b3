"""Memory, as thousands of games are begun and resigned."""

from benchmarks.load.gauges import megabytes
from benchmarks.load.players import Table, for_each
from tests.serving import Server

ROUNDS = 4


async def measure(folder, games, _seconds):
    async def visit(seed):
        table = Table([server.port], seed)
        await table.set_up()
        await table.act()
        await table.resign()
        await table.leave()

    with Server(folder) as server:
        sizes = []
        for _ in range(ROUNDS):
            await for_each(range(2 * games), visit)
            sizes.append(f"{megabytes(server)[0]:.0f} MB")
    print(f"  after each {2 * games:,} games: {', '.join(sizes)}")
