"""Listening sockets and their URLs."""

import errno
import os
import socket

from battleship.phrases import quote
from battleship.text.refusal import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any free one."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        listener = socket.create_server(address[:2], family=family, backlog=_BACKLOG)
    except (socket.gaierror, UnicodeError):
        raise Refusal("bad-address", f"{quote(host)} is not an address of this machine.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            )
        else:
            message = f"Cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}."
        raise Refusal("bad-address", message) from None
    # Connections inherit this; asyncio sets it only on sockets that it made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def base_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
