"""Compiling the kernels, or loading them from the cache."""

from threading import Event

_ready = Event()


def warm_up(*, lookahead: bool = True) -> None:
    """Return once no move will have to wait. The first start takes some seconds.

    Only the expert, the coach and the review need the kernels of the `lookahead`.
    """
    if not _ready.is_set():
        from battleship.computer.choice import analysis
        from battleship.computer.endgame import outlook

        analysis.rehearse()
        if lookahead:
            outlook.rehearse()
            _ready.set()


def ready() -> bool:
    """Whether `warm_up` has finished. It never blocks."""
    return _ready.is_set()
