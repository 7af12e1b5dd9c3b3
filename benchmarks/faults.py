"""SIGKILL under load, on each database: python -m benchmarks.faults [--kills 50]

Eight clients play as fast as they can, and send again whatever went unanswered. At the end every
game's stored actions must be exactly those that were acknowledged.
"""

import argparse
import sys
import tempfile

from tests.fault_run import fault_run
from tests.postgres import Postgres
from tests.serving import Server


def survives(name, database, kills):
    with tempfile.TemporaryDirectory() as folder, Server(folder, database=database) as server:
        outcome = fault_run(server, kills)
    print(
        f"{name}: {kills} kills cut {outcome.interrupted} requests short;"
        f" {outcome.acknowledged:,} actions acknowledged in {outcome.games} games;"
        f" {len(outcome.wrong)} games with an action lost, doubled or changed"
    )
    return not outcome.wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=50)
    kills = parser.parse_args().kills
    with Postgres(durable=True) as postgres:
        databases = {"SQLite": None, "PostgreSQL": postgres.new_database()}
        results = [survives(name, database, kills) for name, database in databases.items()]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
