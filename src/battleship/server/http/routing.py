"""How a route is declared, and what is done with what its handler gives."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from battleship.server.encoding import to_json
from battleship.server.http.bodies import check_unread_body, warnings
from battleship.server.http.responses import answer, language_of
from battleship.server.http.services import services
from battleship.server.limits import client_of

_Handler: TypeAlias = Callable[[Request], Awaitable[Any]]
H = TypeVar("H", bound=_Handler)
S = TypeVar("S", bound=Callable[[WebSocket], Awaitable[None]])


class Router:
    """A handler takes the request, and returns a Response or what is to be sent as JSON."""

    def __init__(self, prefix: str = "") -> None:
        self._prefix = prefix
        self.routes: list[BaseRoute] = []

    def get(self, path: str) -> Callable[[H], H]:
        return partial(self._add, "GET", path)

    def post(self, path: str) -> Callable[[H], H]:
        return partial(self._add, "POST", path)

    def put(self, path: str) -> Callable[[H], H]:
        return partial(self._add, "PUT", path)

    def delete(self, path: str) -> Callable[[H], H]:
        return partial(self._add, "DELETE", path)

    def websocket(self, path: str) -> Callable[[S], S]:
        def add(handler: S) -> S:
            route = WebSocketRoute(self._prefix + path, handler)
            route.app = lambda scope, receive, send: handler(WebSocket(scope, receive, send))
            self.routes.append(route)
            return handler

        return add

    def _add(self, method: str, path: str, handler: H) -> H:
        route = Route(self._prefix + path, handler, methods=[method])
        # In place of Starlette's wrappers, whose exception handlers the middleware makes needless.
        route.app = partial(_serve, handler)
        self.routes.append(route)
        return handler


async def _serve(handler: _Handler, scope: Scope, receive: Receive, send: Send) -> None:
    request = Request(scope)
    response = await handler(request)
    check_unread_body(request)
    if not isinstance(response, Response):
        with services(request).limits.metered(client_of(request)):
            response = answer(request, response)
    elif found := warnings(request):
        told = to_json(found, language_of(request), ascii_only=True)
        response.headers["Battleship-Warnings"] = told
    await response(scope, receive, send)
