# /// script
# # With no Python in this range, uv fetches one. Intel Macs have no Numba for any later.
# requires-python = ">=3.11,<3.14"
# ///
"""Install the game into .venv if need be, and run `battleship` with the arguments given.

uv run play.py      # on any system, even one with no Python
python3 play.py     # with a Python of your own
"""

import os
import signal
import subprocess
import sys

from scripts.environment import prepare

if __name__ == "__main__":
    command = [str(prepare("play")), "-m", "battleship", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches both, and is the game's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))
