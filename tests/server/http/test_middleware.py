"""Bodies that come slowly or never, and handlers that fail."""

import asyncio
import json

import pytest

from battleship.server.http import middleware
from battleship.server.http.bodies import BODY
from battleship.server.limits import Limits
from tests.serving import in_loop


def post(app, messages, sent):
    """The client pauses before each message, and falls silent after the last."""

    async def receive():
        await asyncio.sleep(0 if messages else 60)
        return messages.pop(0)

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": "/api/games", "headers": []}
    in_loop(middleware.Middleware(app, Limits(), "")(scope, receive, send))


def piece(body, *, more):
    return {"type": "http.request", "body": body, "more_body": more}


def refusal(sent):
    start, body = sent
    assert (b"cache-control", b"no-store") in start["headers"]
    return start["status"], json.loads(body["body"])["code"]


async def fail(scope, *_):
    raise LookupError(scope[BODY])


def test_a_failure_is_answered_and_then_raised_for_the_log():
    sent = []
    with pytest.raises(LookupError, match="whole"):
        post(fail, [piece(b"who", more=True), piece(b"le", more=False)], sent)
    assert refusal(sent) == (500, "server-error")


def test_a_body_that_stops_coming_is_given_up(monkeypatch):
    monkeypatch.setattr(middleware, "BODY_SECONDS", 0.01)
    post(fail, [piece(b"{", more=True)], sent := [])
    assert refusal(sent) == (408, "too-slow")


def test_half_a_body_is_never_acted_on():
    post(fail, [piece(b"{}", more=True), {"type": "http.disconnect"}], sent := [])
    assert sent == []
