"""How much one client may ask of the server. docs/hosting.md states each figure."""

import ipaddress
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.requests import HTTPConnection

from battleship.text import Words, t
from battleship.text.refusal import Refusal

MAX_BODY = 256 * 1024
MAX_RECORD_BODY = 2 * 1024 * 1024
MAX_MESSAGE = 4096
MAX_SOCKETS = 200
MAX_NAME = 30
MAX_CHAT = 200

MOVE_REFUND = 6
"""Requests given back for each action played, so that playing fast is never what trips a limit."""

ACTIONS_A_GAME = 20
"""Of those that a practice game begins with: so many count as one more new game."""

_SECONDS_A_REQUEST = 0.005
_NEGLIGIBLE_SECONDS = 0.0005
_MOST_CLIENTS = 20_000


class Allowance:
    """A token bucket for each client. One that has never been seen, or is forgotten, is full."""

    def __init__(self, burst: float, per_second: float, code: str, message: Words) -> None:
        self._burst = burst
        self._per_second = per_second
        self._refusal = code, message
        self._levels: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, client: str, amount: float = 1) -> None:
        """Spend it, or refuse and spend nothing. To take 0 asks only that the client owes none."""
        self._spend(client, amount, on_credit=False)

    def charge(self, client: str, amount: float) -> None:
        """Spend it even into debt; or give it back, if it is negative."""
        self._spend(client, amount, on_credit=True)

    def _spend(self, client: str, amount: float, *, on_credit: bool) -> None:
        now = time.monotonic()
        level, when = self._levels.get(client, (self._burst, now))
        level = min(self._burst, level + (now - when) * self._per_second)
        if level < amount and not on_credit:
            raise Refusal(*self._refusal)
        self._levels[client] = level - amount, now
        self._levels.move_to_end(client)
        if len(self._levels) > _MOST_CLIENTS:
            self._levels.popitem(last=False)


class Meter:
    """Counts a block's processor time as requests, since a long game takes long to tell."""

    def __init__(self, requests: Allowance, client: str) -> None:
        self._requests = requests
        self._client = client

    def __enter__(self) -> None:
        self._began = time.thread_time()

    def __exit__(self, *_: object) -> None:
        if (spent := time.thread_time() - self._began) > _NEGLIGIBLE_SECONDS:
            self._requests.charge(self._client, spent / _SECONDS_A_REQUEST)


class Quota:
    """How many of something each client may hold at once."""

    def __init__(self, most: float, message: Words) -> None:
        self._most = most
        self._message = message
        self._held: Counter[str] = Counter()

    @contextmanager
    def hold(self, client: str) -> Iterator[None]:
        if self._held[client] >= self._most:
            raise Refusal("too-many", self._message)
        self._held[client] += 1
        try:
            yield
        finally:
            self._held[client] -= 1
            if not self._held[client]:
                del self._held[client]


class Limits:
    """The limits that are counted by client; sizes are limited even when these are off."""

    def __init__(self, *, enforced: bool = True) -> None:
        scale = 1 if enforced else float("inf")
        self.requests = Allowance(
            1000 * scale, 100, "too-fast", t("That is too many requests. Wait a few seconds.")
        )
        self.games = Allowance(
            300 * scale, 1, "too-fast", t("That is too many new games. Wait a few seconds.")
        )
        self.listings = Allowance(
            20 * scale, 0.2, "too-fast", t("That is too many listed games. Wait a few seconds.")
        )
        """Renewals count, so that no one client can fill the lobby."""
        self.work = Allowance(
            300 * scale,
            0.5,
            "too-much-work",
            t("The server has done a lot of thinking for you. Give it a minute's rest."),
        )
        """In seconds of processor time."""
        self.jobs = Quota(32 * scale, t("The server is still busy with your earlier requests."))
        self.sockets = Quota(
            MAX_SOCKETS * scale,
            t("One address may have {most} games open. Close some tabs.", most=MAX_SOCKETS),
        )

    def metered(self, client: str) -> Meter:
        """For work on the event loop."""
        return Meter(self.requests, client)


def client_of(connection: HTTPConnection) -> str:
    """Who is asking, as the limits count it: an IPv4 address, or an IPv6 network."""
    peer = connection.scope.get("client")
    return _network(peer[0]) if peer else ""


@lru_cache(maxsize=1024)
def _network(host: str) -> str:
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
