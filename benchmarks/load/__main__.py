"""The server under load: python -m benchmarks.load [STUDY ...] [--games N] [--seconds N]

Every game is `tactical`, with both seats' sockets open throughout. With no study, it runs all.
"""

import argparse
import asyncio
import sys
import tempfile
from functools import partial

import psutil

from benchmarks.load import churn, cost, crowd, experts

STUDIES = {
    "cost": cost.measure,
    "experts": experts.measure,
    "churn": churn.measure,
    "crowd": crowd.measure,
    "scattered": partial(crowd.measure, scattered=True),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("studies", nargs="*", metavar="STUDY", help=f"of {', '.join(STUDIES)}")
    parser.add_argument("--games", type=int, default=1000, help="the crowd is ten times as many")
    parser.add_argument("--seconds", type=float, default=120, help="of play, where it is paced")
    options = parser.parse_args()
    if unknown := set(options.studies).difference(STUDIES):
        parser.error(f"there is no study called {unknown.pop()}")
    if sys.platform != "win32":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (12 * options.games + 500, hard))
    for name in options.studies or STUDIES:
        print(f"{name}, begun at a load average of {psutil.getloadavg()[0]:.1f}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(STUDIES[name](folder, options.games, options.seconds))


if __name__ == "__main__":
    main()
