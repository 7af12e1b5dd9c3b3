"""Answers and refusals as HTTP responses."""

import gzip
from collections.abc import Mapping

from starlette.requests import HTTPConnection
from starlette.responses import Response

from battleship.server.encoding import refused, to_json
from battleship.server.http.bodies import warnings
from battleship.text import Language
from battleship.text.languages import accepted
from battleship.text.refusal import Refusal

_CODES = {
    400: "bad-request",
    401: "bad-token",
    403: "bad-invite cross-site no-coach not-local watching",
    404: "no-game not-found",
    408: "too-slow",
    409: "fleet-locked game-over invite-used not-over not-started not-your-turn stale too-early",
    413: "too-large",
    429: "too-fast too-many too-much-work",
    500: "server-error",
    503: "busy database-locked database-unavailable disk-full",
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes.split()}
_WORTH_PACKING = 1000
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "2"},
}


def header(request: HTTPConnection, name: bytes) -> str:
    """Empty if there is none. It takes a fraction of the time of `request.headers.get`."""
    for key, value in request.scope["headers"]:
        if key == name:
            return str(value, "latin-1")
    return ""


def language_of(request: HTTPConnection) -> Language:
    """By `Accept-Language`; English for a program that sends none."""
    return accepted(header(request, b"accept-language"))


def answer(request: HTTPConnection, content: Mapping[str, object], status: int = 200) -> Response:
    if found := warnings(request):
        content = {**content, "warnings": found}
    body, headers = to_json(content, language_of(request)).encode(), _HEADERS.get(status, {})
    if len(body) >= _WORTH_PACKING and _may_pack(request):
        body, headers = gzip.compress(body, 5, mtime=0), headers | {"Content-Encoding": "gzip"}
    return Response(body, status, headers, "application/json")


def _may_pack(request: HTTPConnection) -> bool:
    """Never for a seat: a view's packed size could tell its fleet to one who chats at it."""
    headers = request.headers
    return "authorization" not in headers and "gzip" in headers.get("accept-encoding", "")


def status_of(refusal: Refusal) -> int:
    """422, unless it is one of the server's own: the request was read, and the rules forbid it."""
    return _STATUS.get(refusal.code, 422)


def refuse(request: HTTPConnection, refusal: Refusal) -> Response:
    status = status_of(refusal)
    # A browser logs every 4xx as an error, though a half-typed question is none.
    if request.headers.get("battleship-refusals") == "inline":
        return answer(request, {"refusal": refused(refusal) | {"status": status}})
    return answer(request, refused(refusal), status)
