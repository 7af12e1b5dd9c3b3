"""What every request passes through: limits, the cross-site check, headers and refusals."""

import asyncio
import re
from collections.abc import Awaitable
from typing import TypeAlias

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from battleship.server.http.bodies import BODY
from battleship.server.http.responses import refuse
from battleship.server.limits import MAX_BODY, MAX_RECORD_BODY, Limits, client_of
from battleship.text import t
from battleship.text.refusal import Refusal

_Headers: TypeAlias = dict[bytes, bytes]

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
        scope["app"] = self  # With which Starlette raises its 404 and 405, rather than answer them.
        request, api, begun = Request(scope), scope["path"].startswith("/api/"), False

        def send_secured(message: Message) -> Awaitable[None]:
            nonlocal begun
            if not begun:
                more = _API_HEADERS if api else _page_headers(request)
                message["headers"], begun = [*message["headers"], *more], True
            return send(message)

        try:
            self._limits.requests.take(client_of(request), 1 if api else _FILE_COST)
            if scope["method"] not in ("GET", "HEAD"):
                headers = dict(scope["headers"])
                _check_site(headers)
                scope[BODY] = await _read(scope["path"], headers, receive)
            await self._app(scope, receive, send_secured)
        except ClientDisconnect:
            return
        except Exception as error:
            if not begun:
                await refuse(request, _as_refusal(request, error))(scope, receive, send_secured)
                if isinstance(error, Refusal | HTTPException):
                    return
            raise  # For the log.


def _as_refusal(request: Request, error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, HTTPException):
        message = t("There is nothing to {method} at this address.", method=request.method)
        return Refusal("not-found", message)
    return Refusal("server-error", t("The server failed at that. Its log says why."))


def _page_headers(request: Request) -> list[tuple[bytes, bytes]]:
    """Safari before 15.4 does not count a socket to the page's own host as 'self'."""
    host = request.headers.get("host", "")
    sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    return [(b"content-security-policy", _POLICY.format(sockets=sockets).encode()), *_HEADERS]


def _check_site(headers: _Headers) -> None:
    """Refuse what another site's page can make a browser send.

    Origin is not compared with Host, which proxies and tunnels rewrite. Instead a browser must send
    what a foreign page may not without a CORS preflight, and no preflight is ever granted.
    """
    if b"origin" not in headers or b"authorization" in headers:
        return
    if not headers.get(b"content-type", b"").lower().startswith(b"application/json"):
        raise Refusal("cross-site", t("A browser must send Content-Type: application/json."))


async def _read(path: str, headers: _Headers, receive: Receive) -> bytes:
    limit = MAX_RECORD_BODY if path.startswith(_TAKE_MORE) else MAX_BODY
    if int(headers.get(b"content-length", 0)) > limit:
        raise too_large(limit)
    body, loop, patience = bytearray(), asyncio.get_running_loop(), asyncio.timeout(None)
    # A body has nearly always come with its headers, so the timer is set only if there is a wait.
    timing = loop.call_soon(patience.reschedule, loop.time() + BODY_SECONDS)
    try:
        async with patience:
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > limit:
                    raise too_large(limit)
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise too_slow() from None
    finally:
        timing.cancel()
    raise ClientDisconnect


def too_large(limit: int) -> Refusal:
    message = t("The request is larger than the limit of {size} KiB.", size=limit // 1024)
    return Refusal("too-large", message)


def too_slow() -> Refusal:
    message = t("The body took over {seconds} seconds to come.", seconds=BODY_SECONDS)
    return Refusal("too-slow", message)
