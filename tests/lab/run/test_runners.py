"""One seed gives the same figures wherever the games are played, whatever befalls the workers."""

import multiprocessing
import os
import time

import pytest
from distributed import LocalCluster

from battleship import Refusal
from battleship.lab import Job
from battleship.lab.run.cluster import Cluster
from battleship.lab.run.pool import Pool
from tests.lab.support import SMALL, figures, studied

GAMES = 40


@pytest.fixture(scope="module")
def expected():
    return figures(studied(SMALL, games=GAMES, worth=True))


@pytest.fixture
def children():
    """The processes that this test has started."""
    before = set(multiprocessing.active_children())
    return lambda: list(set(multiprocessing.active_children()) - before)


def until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def killing_one_of(children):
    """A `go_on` that kills one worker once the games are under way."""
    killed = []

    def go_on(run):
        if 10 <= run.done < run.total - 10 and not killed:
            killed.append(children()[0])
            killed[0].kill()
        return True

    return go_on, killed


def test_on_two_processes_one_of_which_is_killed(expected, children):
    go_on, killed = killing_one_of(children)
    assert figures(studied(SMALL, games=GAMES, worth=True, runner=Pool(2), go_on=go_on)) == expected
    assert killed
    assert not children()


def test_workers_that_keep_dying_end_the_run_with_a_reason(children):
    def go_on(run):
        for child in children():
            child.kill()
        return True

    with pytest.raises(Refusal, match="died 3 times"):
        studied(SMALL, games=GAMES, runner=Pool(1), go_on=go_on)


def test_on_a_dask_cluster_with_a_worker_killed(expected, children, tmp_path):
    go_on, killed = killing_one_of(children)
    with LocalCluster(
        n_workers=2,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path,
    ) as cluster:
        runner = Cluster(cluster.scheduler_address)
        told = figures(studied(SMALL, games=GAMES, worth=True, runner=runner, go_on=go_on))
    assert killed
    assert told == expected


def test_a_job_runs_at_low_priority_until_it_is_cancelled(children):
    job = Job(SMALL, games=1_000_000, seconds=600)
    assert (job.state, job.total) == ("starting", 1_000_000)
    job.start()
    try:
        until(lambda: job.done >= 5 or job.error)
        assert job.state == "running"
        if hasattr(os, "getpriority"):
            assert os.getpriority(os.PRIO_PROCESS, children()[0].pid) >= 19
    finally:
        job.cancel()
    assert job.wait(60)
    assert (job.state, children()) == ("cancelled", [])
    assert f"{job.done:,} of 1,000,000 games" in job.html()


def test_a_job_ends_when_its_time_is_up():
    job = Job([SMALL, SMALL], games=1_000_000, seconds=0.1)
    job.start()
    assert job.wait(60)
    assert (job.state, job.error) == ("done", None)
    assert "Small (1) and Small (2)" in job.page()
