"""The lab's time, its gain from a second core, and its memory as the games grow tenfold.

    python benchmarks/lab.py

It runs `battleship lab` as a user would, so start-up and the skill games are timed too.
"""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread

import psutil


@dataclass
class Measured:
    seconds: float = 0
    first_figures: float | None = None
    megabytes: float = 0
    table: str = ""


def measure(rules, games, workers):
    command = [sys.executable, "-m", "battleship", "lab", rules]
    command += ["--games", str(games), "--workers", str(workers)]
    measured, start = Measured(), time.perf_counter()

    def listen():
        for line in lab.stderr:
            if b"Comebacks" in line and measured.first_figures is None:
                measured.first_figures = time.perf_counter() - start

    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as lab:
        listener = Thread(target=listen)
        listener.start()
        parent = psutil.Process(lab.pid)
        while listener.is_alive():
            with suppress(psutil.Error):
                family = [parent, *parent.children()]
                size = sum(process.memory_info().rss for process in family) / 1e6
                measured.megabytes = max(measured.megabytes, size)
            listener.join(0.5)
        measured.table = lab.stdout.read()
    if lab.returncode:
        sys.exit(f"This failed: {' '.join(command)}")
    measured.seconds = time.perf_counter() - start
    return measured


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rules", default="tactical")
    parser.add_argument("--games", type=int, default=1000)
    given = parser.parse_args()
    rules, games = given.rules, given.games

    measure(rules, 1, 1)  # fills the kernels' cache
    tenth = measure(rules, games // 10, 2)
    one, two = (measure(rules, games // 4, workers) for workers in (1, 2))
    print(
        f"{games // 4:,} games: {one.seconds:.1f} s on one worker, {two.seconds:.1f} s on two, "
        f"{one.seconds / two.seconds:.2f} times as fast; "
        f"the figures {'are the same' if one.table == two.table else 'DIFFER'}",
        flush=True,
    )
    full = measure(rules, games, 2)
    print(
        f"{games:,} games of {rules} on two workers: {full.seconds:.1f} s, "
        f"first figures after {full.first_figures or full.seconds:.1f} s"
    )
    print(
        f"Peak memory of all processes: {tenth.megabytes:.0f} MB for {games // 10:,} games, "
        f"{full.megabytes:.0f} MB for {games:,}"
    )


if __name__ == "__main__":
    main()
