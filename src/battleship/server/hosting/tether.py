"""Runs a program until this process's input closes, which it does however its parent ends.

It is run as a script, and imports nothing of the package, so that it starts at once.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

_GRACE_SECONDS = 1
_PR_SET_PDEATHSIG = 1


def main(command: list[str]) -> int:
    guard = _die_with_parent if sys.platform == "linux" else None
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=guard)
    except OSError as error:
        print(error, file=sys.stderr)
        return 1
    signal.signal(signal.SIGTERM, lambda *_: program.kill())
    threading.Thread(target=_end_with_input, args=(program,), daemon=True).start()
    return program.wait()


def _die_with_parent() -> None:
    """For when this process is killed along with the server."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, 9)


def _end_with_input(program: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):
        os.read(0, 1)
    program.terminate()
    with suppress(subprocess.TimeoutExpired):
        program.wait(_GRACE_SECONDS)
    program.kill()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
