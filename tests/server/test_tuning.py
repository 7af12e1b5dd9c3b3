"""The settings that let one process hold many sockets."""

import sys
from types import SimpleNamespace

import psutil
import pytest

from battleship.server import tuning


def test_a_long_collection_puts_off_the_next_full_one_and_no_other(monkeypatch):
    clock, thresholds, ration = SimpleNamespace(now=0.0), [], tuning.Ration()
    clock.monotonic = clock.thread_time = lambda: clock.now
    monkeypatch.setattr(tuning, "time", clock)
    monkeypatch.setattr(
        tuning, "gc", SimpleNamespace(set_threshold=lambda *n: thresholds.append(n))
    )
    for at, generation in [(0, 0), (10, 2), (20, 1), (500, 0), (520, 0)]:
        clock.now = at
        ration("start", {"generation": generation})
        clock.now += 1
        ration("stop", {"generation": generation})
    assert [full > 1000 for _, _, full in thresholds] == [False, True, True, True, False]
    assert len({each[:2] for each in thresholds}) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to read another process's limits")
def test_it_may_open_as_many_sockets_as_the_system_allows(server):
    soft, hard = psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert soft >= min(hard, 100_000)
