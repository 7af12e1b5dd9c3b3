"""The socket that pushes each change of a game."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import from_json

from battleship.server.access import admit
from battleship.server.answers import status_of
from battleship.server.room import Listener
from battleship.server.services import client_of, services
from battleship.text.refusal import Refusal

router = APIRouter(prefix="/api/games/{game}")

_GREETING_SECONDS = 10
_PONG = '{"type":"pong"}'
_TRY_AGAIN = 1013
# Starlette and uvicorn raise RuntimeError for a send after the socket has closed.
_GONE = WebSocketDisconnect, RuntimeError


@router.websocket("/live")
async def live(socket: WebSocket) -> None:
    limits, client = services(socket).limits, client_of(socket)
    await socket.accept()
    try:
        limits.requests.take(client)
        with limits.sockets.hold(client), suppress(WebSocketDisconnect):
            await _follow(socket)
    except Refusal as refusal:
        with suppress(*_GONE):
            await socket.send_json({"type": "refusal", **refusal.to_dict()})
            await socket.close(4000 + status_of(refusal), refusal.code)


async def _follow(socket: WebSocket) -> None:
    server = services(socket)
    room, seat = await admit(socket, socket.path_params["game"], await _greeting(socket))
    listener = Listener(seat)
    with server.limits.metered(client_of(socket)):
        room.enter(listener)
    server.steward.peers.announce(room)
    sending = asyncio.create_task(_send(socket, listener))
    try:
        while True:
            await _receive(socket)
            server.limits.requests.take(client_of(socket))
            listener.tell(_PONG)
    finally:
        sending.cancel()
        room.leave(listener)
        server.steward.peers.announce(room)


async def _send(socket: WebSocket, listener: Listener) -> None:
    with suppress(*_GONE):
        while (message := await listener.next()) is not None:
            await socket.send_text(message)
        await socket.close(_TRY_AGAIN)


async def _greeting(socket: WebSocket) -> str:
    """The key in the first message: bare, or in JSON as `{"token": key}`."""
    try:
        async with asyncio.timeout(_GREETING_SECONDS):
            text = await _receive(socket)
    except TimeoutError:
        raise Refusal("too-slow", "Send the seat's token as the first message.") from None
    with suppress(ValueError):
        said = from_json(text)
        text = str(said.get("token") if isinstance(said, dict) else said)
    return text.removeprefix("Bearer ").strip()


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return str(message.get("text") or (message.get("bytes") or b"").decode(errors="replace"))
