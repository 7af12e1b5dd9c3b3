"""What the studies read off the server, and how they say it."""

import statistics

import psutil

from tests.serving import FLEET, eventually


def processor_seconds(pid):
    """In the process itself and in the kernel on its behalf, over all its threads."""
    return sum(psutil.Process(pid).cpu_times()[:2])


def megabytes(server):
    """Resident in the server, and in its workers."""
    process = psutil.Process(server.process.pid)
    workers = sum(child.memory_info().rss for child in process.children(recursive=True))
    return process.memory_info().rss / 1e6, workers / 1e6


def p99(delays):
    return statistics.quantiles(delays, n=100, method="inclusive")[98]


def spread(delays):
    median, slow, worst = (1000 * of(delays) for of in (statistics.median, p99, max))
    return f"{len(delays):,} actions: median {median:.1f} ms, p99 {slow:.1f}, worst {worst:.0f}"


def wait_for_computer(server):
    """Until it has compiled, which the coach waits for; the stand-in would be too light a load."""
    seat = server.create("tactical", "computer", level="expert")
    seat.deploy(FLEET)
    eventually(lambda: seat.request("POST", "coach").status_code == 200, "the computer")
