"""Compiling the kernels, or loading them from the cache."""

from threading import Event

_ready = Event()


def warm_up() -> None:
    """Return once no move will have to wait. The first start takes some seconds."""
    if not _ready.is_set():
        from battleship.computer.choice.analysis import rehearse

        rehearse()
        _ready.set()


def ready() -> bool:
    """Whether `warm_up` has finished. It never blocks."""
    return _ready.is_set()
