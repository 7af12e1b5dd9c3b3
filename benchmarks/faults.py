"""SIGKILL under load, on each database: python -m benchmarks.faults [--kills 50]

Eight clients play as fast as they can, and send again whatever went unanswered. At the end every
game's stored actions must be exactly those that were acknowledged. It needs `fork`.
"""

import argparse
import gc
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

from tests.fault_run import fault_run
from tests.postgres import Postgres
from tests.serving import Server

_PRELOADED = [
    "__main__",
    "battleship.cli",
    "battleship.server.launch",
    "battleship.server.runner",
    "psycopg",
    "sqlalchemy.dialects.postgresql.psycopg",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
]


class ForkedServer(Server):
    """The same command, forked from a process that has done its imports and nothing else."""

    def launch(self, arguments, environment, log):
        process = _Fork(target=_serve, args=(arguments, environment, log.name))
        process.start()
        return process


class _Fork(multiprocessing.get_context("forkserver").Process):
    """With the names that `subprocess` has."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout):
        self.join(timeout)


def _serve(arguments, environment, log):
    from battleship import cli
    from battleship.server.http import services

    gc.freeze()  # Or the first collection would copy all that was inherited.
    with Path(log).open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    os.environ.update(environment)
    sys.argv[1:] = arguments
    # The computer has no part in these games, and its process is dear to start.
    with patch.object(services, "_WARM_UP_DELAY", 60):
        cli.main()


def survives(name, database, kills):
    with (
        tempfile.TemporaryDirectory() as folder,
        ForkedServer(folder, database=database) as server,
    ):
        outcome = fault_run(server, kills, between=(5, 40))
        crashes = server.log.count("Traceback")
    print(
        f"{name}: {kills:,} kills cut {outcome.interrupted:,} requests short;"
        f" {outcome.acknowledged:,} actions acknowledged in {outcome.games:,} games;"
        f" {len(outcome.wrong)} games with an action lost, doubled or changed;"
        f" {crashes} tracebacks",
        flush=True,
    )
    return not outcome.wrong and not crashes


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=50, help="on each database")
    kills = parser.parse_args().kills
    multiprocessing.set_forkserver_preload(_PRELOADED)
    with Postgres(durable=True) as postgres:
        databases = {"SQLite": None, "PostgreSQL": postgres.new_database()}
        results = [survives(name, database, kills) for name, database in databases.items()]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
