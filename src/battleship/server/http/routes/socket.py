"""The socket that pushes each change of a game."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from pydantic_core import from_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from battleship.server.encoding import refused, to_json
from battleship.server.games.live_game import Listener
from battleship.server.http.access import admit
from battleship.server.http.responses import language_of, status_of
from battleship.server.http.routing import Router
from battleship.server.http.services import services
from battleship.server.limits import client_of
from battleship.text import Language, t
from battleship.text.languages import accepted
from battleship.text.refusal import Refusal

router = Router(prefix="/api/games/{game}")

_GREETING_SECONDS = 10
_PONG = '{"type":"pong"}'
_TRY_AGAIN = 1013
# Starlette and uvicorn raise RuntimeError for a send after the socket has closed.
_GONE = WebSocketDisconnect, RuntimeError


class _Greeting(NamedTuple):
    key: str
    hidden: bool
    language: Language


@router.websocket("/live")
async def live(socket: WebSocket) -> None:
    limits, client = services(socket).limits, client_of(socket)
    language = language_of(socket)
    await socket.accept()
    try:
        limits.requests.take(client)
        with limits.sockets.hold(client), suppress(WebSocketDisconnect):
            greeting = await _greeting(socket)
            language = greeting.language
            await _follow(socket, greeting)
    except Refusal as refusal:
        with suppress(*_GONE):
            await socket.send_text(to_json({"type": "refusal", **refused(refusal)}, language))
            await socket.close(4000 + status_of(refusal), refusal.code)


async def _follow(socket: WebSocket, greeting: _Greeting) -> None:
    server = services(socket)
    key, hidden, language = greeting
    visit = await admit(socket, socket.path_params["game"], key)
    if not hidden:
        await visit.note_seen()
    game = visit.game
    listener = Listener(visit.viewer, visit.digest, hidden=hidden, language=language)
    with server.limits.metered(client_of(socket)):
        game.enter(listener)
    server.scheduler.peers.announce(game)
    server.scheduler.attend(game)
    sending = asyncio.create_task(_send(socket, listener))
    try:
        while True:
            said = await _receive(socket)
            server.limits.requests.take(client_of(socket))
            if said in ("hidden", "visible"):
                listener.hidden = said == "hidden"
                server.scheduler.attend(game)
            listener.tell(_PONG)
    finally:
        sending.cancel()
        game.leave(listener)
        server.scheduler.peers.announce(game)


async def _send(socket: WebSocket, listener: Listener) -> None:
    with suppress(*_GONE):
        while (message := await listener.next()) is not None:
            await socket.send_text(message)
            del message  # A whole view, kept until the next move, would double a socket's memory.
        await socket.close(_TRY_AGAIN)


async def _greeting(socket: WebSocket) -> _Greeting:
    """The first message is a key: bare, or as `{"token": key, "hidden": false, "language": "de"}`.

    The language is there because a page cannot set the headers of a socket.
    """
    try:
        async with asyncio.timeout(_GREETING_SECONDS):
            text = await _receive(socket)
    except TimeoutError:
        raise Refusal("too-slow", t("Send the seat's token as the first message.")) from None
    said: object = text
    with suppress(ValueError):
        said = from_json(text)
    told = said if isinstance(said, dict) else {"token": said}
    key, tag = str(told.get("token")).removeprefix("Bearer ").strip(), told.get("language")
    language = accepted(tag) if isinstance(tag, str) else language_of(socket)
    return _Greeting(key, told.get("hidden") is True, language)


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(message.get("text") or (message.get("bytes") or b"").decode(errors="replace"))
