"""What every request passes through: limits, the cross-site check, and the security headers."""

import asyncio
import re

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from battleship.server.http.responses import refuse
from battleship.server.limits import MAX_BODY, MAX_RECORD_BODY, Limits, client_of
from battleship.text import t
from battleship.text.refusal import Refusal

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'{sockets}; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]+)?")
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_API_HEADERS = [
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-store"),
]
_TAKE_MORE = ("/api/records", "/api/review", "/api/profile/sync")
_FILE_COST = 0.1
"""Of a request: one load of the page is many small files."""
BODY_SECONDS = 30


class Middleware:
    def __init__(self, app: ASGIApp, limits: Limits, prefix: str) -> None:
        """`prefix` is the public sub-path, for a proxy that does not strip it."""
        self._app = app
        self._limits = limits
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._prefix and scope.get("path", "").startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        api = scope["path"].startswith("/api/")

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    *(_API_HEADERS if api else _page_headers(request)),
                ]
            await send(message)

        try:
            self._limits.requests.take(client_of(request), 1 if api else _FILE_COST)
            if request.method not in ("GET", "HEAD"):
                _check_site(request.headers)
                receive = _replay(await _read(request), receive)
        except Refusal as refusal:
            await refuse(request, refusal)(scope, receive, send_secured)
        except ClientDisconnect:
            return
        else:
            await self._app(scope, receive, send_secured)


def _page_headers(request: Request) -> list[tuple[bytes, bytes]]:
    """Safari before 15.4 does not count a socket to the page's own host as 'self'."""
    host = request.headers.get("host", "")
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    return [(b"content-security-policy", _POLICY.format(sockets=sockets).encode()), *_HEADERS]


def _check_site(headers: Headers) -> None:
    """Refuse what another site's page can make a browser send.

    Origin is not compared with Host, which proxies and tunnels rewrite. Instead a browser must send
    what a foreign page may not without a CORS preflight, and no preflight is ever granted.
    """
    if "origin" not in headers or "authorization" in headers:
        return
    if not headers.get("content-type", "").lower().startswith("application/json"):
        raise Refusal("cross-site", t("A browser must send Content-Type: application/json."))


async def _read(request: Request) -> bytes:
    limit = MAX_RECORD_BODY if request.scope["path"].startswith(_TAKE_MORE) else MAX_BODY
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large(limit)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large(limit)
    except TimeoutError:
        raise too_slow() from None
    return bytes(body)


def _replay(body: bytes, receive: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def too_large(limit: int) -> Refusal:
    message = t("The request is larger than the limit of {size} KiB.", size=limit // 1024)
    return Refusal("too-large", message)


def too_slow() -> Refusal:
    message = t("The body took over {seconds} seconds to come.", seconds=BODY_SECONDS)
    return Refusal("too-slow", message)
