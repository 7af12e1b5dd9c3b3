"""Where a request comes from: a browser on this machine, the server's own tunnel, or elsewhere."""

import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

_TUNNELLED = "battleship.tunnelled"
_PROXY_HEADERS = ("x-forwarded-", "forwarded", "via", "x-real-ip", "cf-connecting-ip")


def behind_tunnel(app: ASGIApp) -> ASGIApp:
    """The application as the tunnel's own port serves it, so that no header can hide the way in."""

    async def tunnelled(scope: Scope, receive: Receive, send: Send) -> None:
        client = "tunnel"
        with suppress(ValueError):
            named = ipaddress.ip_address(Headers(scope=scope).get("cf-connecting-ip", ""))
            client = client if named.is_loopback else str(named)
        scheme = "https" if scope["type"] == "http" else "wss"
        await app(
            {**scope, "client": (client, 0), "scheme": scheme, _TUNNELLED: True}, receive, send
        )

    return tunnelled


def is_tunnelled(request: HTTPConnection) -> bool:
    return _TUNNELLED in request.scope


def is_local(request: HTTPConnection, port: int) -> bool:
    """A proxy on this machine connects from loopback too, so its every trace is looked for."""
    headers = request.headers
    return (
        not is_tunnelled(request)
        and request.client is not None
        and _is_loopback(request.client.host)
        # Another name is a proxy's, or one that a foreign page has pointed here.
        and _names_loopback(headers.get("host", ""), port)
        and not any(name.startswith(_PROXY_HEADERS) for name in headers)
        # Browsers send this. An nginx that adds no header of its own still changes it.
        and headers.get("connection", "").lower() == "keep-alive"
    )


def _names_loopback(host_header: str, port: int) -> bool:
    try:
        named = urlsplit(f"//{host_header}")
        return _is_loopback(named.hostname or "") and (named.port or 80) == port
    except ValueError:
        return False


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
