"""Listening sockets and their URLs."""

import errno
import os
import socket

from battleship.text import quote, t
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
        message = t("{host} is not an address of this machine.", host=quote(host))
        raise Refusal("bad-address", message) from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = t(
                "Port {port} is in use. Stop what is using it, or choose another with --port.",
                port=port,
            )
        else:
            cause = os.strerror(error.errno or 0)
            message = t(
                "Cannot listen on {host}, port {port}: {cause}.", host=host, port=port, cause=cause
            )
        raise Refusal("bad-address", message) from None
    # Connections inherit this; asyncio sets it only on sockets that it made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def base_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
