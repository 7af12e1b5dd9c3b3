"""Answers and refusals as HTTP responses."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi.routing import APIRoute
from pydantic_core import to_json
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from battleship.server.bodies import check_unread_body, warnings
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
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "5"},
    503: {"Retry-After": "2"},
}


class Route(APIRoute):
    """A handler takes the request, and returns a Response or what is to be sent as JSON.

    FastAPI's dependencies and response models are left out, as they cost a tenth of a move's time.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        options["response_model"] = None
        super().__init__(*args, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            content = await self.endpoint(request)
            await check_unread_body(request)
            if not isinstance(content, Response):
                return _answer(request, content)
            if found := warnings(request):
                content.headers["Battleship-Warnings"] = json.dumps(found)
            return content

        return handle


def _answer(
    request: HTTPConnection, content: Any, status: int = 200, headers: dict[str, str] | None = None
) -> Response:
    if found := warnings(request):
        content = {**content, "warnings": found}
    return Response(to_json(content), status, headers, "application/json")


def status_of(refusal: Refusal) -> int:
    """422, unless it is one of the server's own: the request was read, and the rules forbid it."""
    return _STATUS.get(refusal.code, 422)


def refuse(request: HTTPConnection, refusal: Refusal) -> Response:
    status = status_of(refusal)
    # A browser logs every 4xx as an error, though a half-typed question is none.
    if request.headers.get("battleship-refusals") == "inline":
        return _answer(request, {"refusal": refusal.to_dict() | {"status": status}})
    return _answer(request, refusal.to_dict(), status, _HEADERS.get(status))
