"""A real PostgreSQL of the tests' own, on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.needs import program
from tests.serving import PATIENCE, eventually, free_port

_FOLDERS = (
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/Program Files/PostgreSQL/*/bin",
)
_HINT = "Install it with `apt install postgresql` or `brew install postgresql`."


class Postgres:
    def __init__(self, *, durable=False):
        """Unless `durable` it never waits for the disk, which only a power cut could tell."""
        self._durable = durable

    def __enter__(self):
        self._programs = Path(program("initdb", hint=_HINT, folders=_FOLDERS)).resolve().parent
        # Not under pytest's own folder, which the account that PostgreSQL runs as cannot enter.
        self._folder = Path(tempfile.mkdtemp(prefix="battleship-postgres-"))
        self._run_as = {"cwd": self._folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses root.
            shutil.chown(self._folder, "nobody")
            self._run_as["user"] = "nobody"
        self._names = count()
        self.port = free_port()
        options = "-D data -U tests -A trust -E UTF8 --no-locale --no-sync"
        initdb = [self._programs / "initdb", *options.split()]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._run_as)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        command = [self._programs / "postgres", "-D", "data", "-h", "127.0.0.1", "-k", ""]
        command += [] if self._durable else ["-F"]
        with (self._folder / "log").open("ab") as log:
            self._process = subprocess.Popen(
                [*command, "-p", str(self.port)], stdout=log, stderr=log, **self._run_as
            )
        eventually(self._is_ready, "PostgreSQL")

    def stop(self):
        """At once, without waiting for its clients to leave."""
        self._process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        self._process.wait(PATIENCE)

    def new_database(self, encoding="UTF8"):
        """The URL of an empty one."""
        name = f"games_{next(self._names)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return self._url(name)

    def execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def drop_connections(self):
        self.execute(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity"
            " WHERE datname LIKE 'games%'"
        )

    def _url(self, name):
        return f"postgresql://tests@127.0.0.1:{self.port}/{name}"

    def _is_ready(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True
