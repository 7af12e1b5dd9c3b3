"""Settings of the interpreter and the process that suit a server with many sockets."""

import gc
import sys
import time
from contextlib import suppress

_MOST_FILES = 1 << 20
_MOST_FILES_ON_MACOS = 10_240
_YOUNG = 1000, 1
"""Low, since a young collection looks at every timer that the sockets have set since the last."""
_NEVER = 1 << 30
_REST = 500
"""After a full collection, the next waits this many times as long as that one took."""


def tune() -> None:
    # A busy thread keeps the event loop waiting this long at each of its system calls.
    sys.setswitchinterval(0.001)
    gc.freeze()
    gc.set_threshold(*_YOUNG)
    gc.callbacks.append(Ration())
    _allow_more_files()


class Ration:
    """Keeps full collections to a small share of the time, since every game stands still for one.

    Left alone, Python takes the sockets' short-lived timers for growth, and collects every minute.
    """

    def __init__(self) -> None:
        self._began = self._rested = 0.0

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        if phase == "start":
            self._began = time.thread_time()
            return
        now = time.monotonic()
        if info["generation"] == 2:
            self._rested = now + _REST * (time.thread_time() - self._began)
        gc.set_threshold(*_YOUNG, 10 if now >= self._rested else _NEVER)


def _allow_more_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_FILES_ON_MACOS if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
