"""Listening sockets, their URLs, and asking the program at a port of this machine."""

import errno
import http.client
import json
import os
import socket
from contextlib import closing, suppress
from typing import Any, NamedTuple

from battleship.text import quote, t
from battleship.text.refusal import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_BACKLOG = 2048


class Answer(NamedTuple):
    status: int
    """0 if there was none."""
    said: dict[str, Any]
    """Empty unless it is a JSON object."""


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


def ask(
    port: int, method: str, path: str, body: object = None, *, seconds: float, language: str = "en"
) -> Answer:
    """Ask on loopback, as that port's own page would."""
    headers = {
        "Origin": f"http://{LOOPBACK}:{port}",
        "Connection": "keep-alive",
        "Content-Type": "application/json",
        "Accept-Language": language,
    }
    status, said = 0, None
    with (
        closing(http.client.HTTPConnection(LOOPBACK, port, timeout=seconds)) as connection,
        suppress(OSError, ValueError, http.client.HTTPException),
    ):
        connection.request(method, path, None if body is None else json.dumps(body), headers)
        response = connection.getresponse()
        status = response.status
        said = json.loads(response.read(65536))
    return Answer(status, said if isinstance(said, dict) else {})
