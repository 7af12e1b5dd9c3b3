"""Keeping a listener open on Windows.

There asyncio closes a listening socket for good when one accept fails, as it does whenever a phone
drops off the network while connecting: https://github.com/python/cpython/issues/93821
"""

import asyncio
import socket

_PAUSE_SECONDS = 0.02
"""So that a failure which lasts, such as a lack of memory, does not take a whole core."""


def keep_accepting(loop: asyncio.AbstractEventLoop) -> None:
    """Have a proactor loop accept again after a failure. Other loops do so already."""
    proactor = getattr(loop, "_proactor", None)
    if proactor is None:
        return
    accept_once = proactor.accept

    async def accept(listener: socket.socket) -> object:
        while True:
            try:
                return await accept_once(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(_PAUSE_SECONDS)

    proactor.accept = lambda listener: loop.create_task(accept(listener))
