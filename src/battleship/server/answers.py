"""Answers and refusals as HTTP responses."""

from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.responses import Response

from battleship.text.refusal import Refusal

_CODES = {
    400: "bad-request",
    401: "bad-token",
    403: "bad-invite cross-site no-coach not-local watching",
    404: "no-game not-found",
    408: "too-slow",
    409: "fleet-locked game-over invite-used not-over not-started not-your-turn stale",
    413: "too-large",
    429: "too-fast too-many too-much-work",
    500: "server-error",
    503: "busy database-locked database-unavailable disk-full",
}
_STATUS = {code: status for status, codes in _CODES.items() for code in codes.split()}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "2"},
}


def answer(content: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(to_json(content), status, headers, "application/json")


def status_of(refusal: Refusal) -> int:
    """422, unless it is one of the server's own: the request was read, and the rules forbid it."""
    return _STATUS.get(refusal.code, 422)


def refuse(request: HTTPConnection, refusal: Refusal) -> Response:
    status = status_of(refusal)
    # A browser logs every 4xx as an error, though a half-typed question is none.
    if request.headers.get("battleship-refusals") == "inline":
        return answer({"refusal": refusal.to_dict() | {"status": status}})
    return answer(refusal.to_dict(), status, _HEADERS.get(status))
