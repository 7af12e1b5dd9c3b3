"""One game on a server, over HTTP and a socket that comes back by itself."""

import json
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from battleship.stdio import shown_language
from battleship.terminal.output import say
from battleship.text import sentences, t
from battleship.text.refusal import Refusal

_LINK = re.compile(r"(https?://[^\s#]+)#/(join|seat|watch|game)/([\w-]+)(?:/([\w-]+))?/?", re.ASCII)
_LONGEST_PAUSE = 4.0


class Link(NamedTuple):
    base: str
    kind: str
    game: str
    key: str

    @classmethod
    def parse(cls, text: str) -> "Link":
        found = _LINK.fullmatch(text.strip().strip("<>\"'"))
        if not found or found[2] not in ("join", "seat") or not found[4]:
            raise Refusal(
                "bad-link",
                t(
                    "That is not an invite or a seat's link. Copy all of it and put it in quotes: "
                    'it looks like "http://192.168.1.5:8000/#/join/…/…".'
                ),
            )
        base = found[1].partition("?")[0].removesuffix("index.html").rstrip("/")
        return cls(f"{base}/", found[2], found[3], found[4])


class Unreachable(Refusal):
    """The request may or may not have arrived."""


class Connection:
    def __init__(self, base: str, game: str) -> None:
        self.token = ""
        self._base = base
        self._url = f"{base}api/games/{game}"
        # The environment's proxy seldom knows the home network, where most games are.
        self._direct = base.startswith("http://")
        self._language = shown_language().tag
        headers = {"Accept-Language": self._language}
        self._http = httpx.Client(timeout=10, trust_env=not self._direct, headers=headers)

    def once(self, method: str, path: str = "", body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            response = self._http.request(method, self._url + path, json=body, headers=headers)
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            message = t("Cannot reach {server}: {error}.", server=self._base, error=str(error))
            raise Unreachable("unreachable", message) from None
        if response.status_code >= 500 or response.status_code == 429:
            message = t("{server} is not ready: {why}", server=self._base, why=_message(response))
            raise Unreachable("unreachable", message)
        try:
            answer = response.json()
            if response.is_success:
                return answer
            refusal = Refusal(answer["code"], answer["message"], answer.get("suggestions", ()))
        except (ValueError, LookupError, TypeError):
            message = t("What answers at {server} is not this game.", server=self._base)
            refusal = Refusal("bad-link", message)
        raise refusal

    def request(self, method: str, path: str = "", body: object = None) -> Any:
        """Try until the server answers. Only for what is safe to send twice."""
        pause = 0.0
        while True:
            try:
                answer = self.once(method, path, body)
            except Unreachable as trouble:
                if not pause:
                    advice = t("Reconnecting; Ctrl-C leaves and loses nothing.")
                    say(sentences(trouble.words, advice), "yellow")
                pause = _rest(pause)
            else:
                if pause:
                    say(t("Connected again."), "green")
                return answer

    def listen(self, changed: Callable[[], None]) -> None:
        """Call `changed`, from another thread, at each push and whenever the socket drops."""
        threading.Thread(target=self._listen, args=(changed,), daemon=True).start()

    def _listen(self, changed: Callable[[], None]) -> None:
        url, pause = f"ws{self._url.removeprefix('http')}/live", 0.0
        while True:
            with (
                suppress(OSError, WebSocketException),
                connect(url, proxy=None if self._direct else True, max_size=None) as socket,
            ):
                socket.send(json.dumps({"token": self.token, "language": self._language}))
                for message in socket:
                    if json.loads(message).get("type") != "refusal":
                        pause = 0.0
                    changed()
            changed()
            pause = _rest(pause)


def _rest(pause: float) -> float:
    pause = min(2 * pause or 0.25, _LONGEST_PAUSE)
    time.sleep(pause)
    return pause


def _message(response: httpx.Response) -> str:
    with suppress(ValueError, LookupError, TypeError):
        return str(response.json()["message"])
    return f"{response.status_code} {response.reason_phrase}."
