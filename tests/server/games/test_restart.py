"""No game is lost to a restart, a kill, or a database that fails."""

import sqlite3
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

from battleship.match import Event
from battleship.store import Store
from tests.fault_run import fault_run
from tests.serving import FLEET, OTHER_FLEET, eventually, refusal


def sqlite_of(server):
    return closing(sqlite3.connect(server.folder / "games.sqlite3", isolation_level=None))


def age(server, seat, seconds):
    """Make all that has happened in a game happen that much earlier."""
    with sqlite_of(server) as database:
        database.execute("UPDATE events SET at = at - ? WHERE game = ?", (seconds, seat.id))


def test_everything_resumes_after_a_kill(own_server):
    server = own_server
    first, second = server.battle("tactical", name="Ada")
    asked = first.play("ask is it a lucky fleet?")
    second.call("POST", "chat", text="Hmm.")
    deploying = server.create()
    assert deploying.call("GET", "draft") == {"fleet": None}
    deploying.deploy(OTHER_FLEET)
    assert deploying.call("GET", "draft") == {"fleet": OTHER_FLEET}
    deploying.call("PUT", "draft", fleet="A1-E1, A1-A4")
    seats = [first, second, first.watcher(), deploying]
    before = [seat.view() for seat in seats]
    timed, lapsed = (server.battle(clock=600)[0] for _ in range(2))
    for seat in (timed, lapsed):
        seat.view()
    me = server.create("classic", "computer", level="easy")
    me.deploy(FLEET)
    number = eventually(lambda: (view := me.view())["turn"] == view["you"] and view)["number"]
    workers = psutil.Process(server.process.pid).children()

    server.kill()
    assert workers
    eventually(lambda: not any(map(is_working, workers)), "the workers to end")
    age(server, timed, 100)
    age(server, lapsed, 1000)
    with Store(server.database) as store:  # As if the kill came just after this was stored.
        last = len(store.read(me.id))
        store.append([[Event(me.id, last, time.time(), "acted", 0, {"action": "bomb A1"})]])
    server.start()

    assert (lapsed.view()["clock"]["left"] or 0) <= 10
    assert [seat.view() for seat in seats] == before
    assert first.play("ask is it a lucky fleet?", 0) == asked
    assert second.play("yes")["answer"] is True
    assert deploying.call("GET", "draft") == {"fleet": "A1-E1, A1-A4"}
    assert server.join(deploying).deploy(FLEET)["phase"] == "battle"
    assert 300 < timed.view()["clock"]["left"] < 505
    with me.socket() as live:
        live.until(lambda view: view["number"] == number + 2)


def is_working(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_kills_under_load_lose_and_double_nothing(own_server):
    outcome = fault_run(own_server, kills=3)
    assert outcome.wrong == []
    assert outcome.acknowledged >= 60


def test_a_locked_database_refuses_clearly_and_can_still_be_read(own_server):
    first, second = own_server.battle()
    with second.socket() as live, sqlite_of(own_server) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        response = first.request("POST", "actions", number=0, action="A1")
        assert refusal(response) == (503, "database-locked")
        assert first.view()["reports"] == live.drain()["reports"] == []
        other_program.execute("ROLLBACK")
        assert [first.play("B2", 0)] == live.drain()["reports"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to limit a running process")
def test_a_disk_that_takes_no_more_refuses_clearly_and_damages_nothing(own_server):
    first, second = own_server.battle()
    played = [first.play("A1")]
    process = psutil.Process(own_server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (8192, usual[1]))
    assert refusal(second.request("POST", "actions", number=1, action="A1")) == (503, "disk-full")
    assert refusal(first.request("POST", "chat", text="Hello?")) == (503, "disk-full")
    assert second.view()["reports"] == played
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    played.append(second.play("B2", 1))
    with first.socket():
        own_server.stop()
    assert own_server.process.returncode == 0
    own_server.start()
    assert first.view()["reports"] == played
    with sqlite_of(own_server) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
