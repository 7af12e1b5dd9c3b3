"""The server under load: python -m benchmarks.load [STUDY ...] [--games N] [--seconds N]

Every game is `tactical`, with both seats' sockets open throughout.
"""

import argparse
import asyncio
import sys
import tempfile

import psutil

from benchmarks.load import churn, cost, crowd, experts

STUDIES = {"cost": cost, "experts": experts, "churn": churn, "crowd": crowd}


def main():
    listing = "\n".join(
        f"{name}: {study.__doc__.splitlines()[0]}" for name, study in STUDIES.items()
    )
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=listing, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("studies", nargs="*", metavar="STUDY", help="by default, all")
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
            asyncio.run(STUDIES[name].measure(folder, options.games, options.seconds))


if __name__ == "__main__":
    main()
