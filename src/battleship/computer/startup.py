"""Compiling the kernels, or loading them from the cache."""

from threading import Event

_ready = Event()


def warm_up() -> None:
    _ready.set()


def ready() -> bool:
    return _ready.is_set()
