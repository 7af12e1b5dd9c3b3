"""What runs in a worker process: load the players, then play each game that is sent."""

import ctypes
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection

from battleship.lab.run.one_game import play
from battleship.lab.run.players import Entrant, describe, prepare

_IDLE_PRIORITY_CLASS = 0x40


def serve(pipe: Connection, pulse: ctypes.c_longlong, low_priority: bool) -> None:
    """`pulse` rises with each call to a player, and its lowest bit is that player's first seat."""
    # A terminal sends Ctrl-C to every process; the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # There is a worker for each core already.
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    if low_priority:
        _give_way()

    def calling(seat: int) -> None:
        pulse.value = (pulse.value | 1) + 1 + seat

    with suppress(EOFError, OSError):
        pipe.send(_load(pipe.recv()))
        while True:
            outcome = play(pipe.recv(), calling)
            # Workers are killed, not asked to leave, so what a bot printed must be out by then.
            with suppress(ValueError, OSError):
                print(end="", flush=True)
            pipe.send(outcome)


def _load(entrants: Sequence[Entrant]) -> str:
    """Why the players cannot be loaded; empty if they are."""
    try:
        prepare(entrants)
    except Exception as error:
        return describe(error)
    return ""


def _give_way() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), _IDLE_PRIORITY_CLASS)
    else:
        os.nice(19)
