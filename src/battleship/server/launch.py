"""What `battleship` and `battleship serve` do. The server itself is imported only if needed."""

import http.client
import json
import socket
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from battleship.server.hosting import console, data_folder
from battleship.server.hosting.ports import EVERYWHERE, LOOPBACK, base_url, listen
from battleship.text import quote, t
from battleship.text.refusal import Refusal

_ANSWER_SECONDS = 3
_START_SECONDS = 60


def serve(
    host: str | None,
    port: int | None,
    database: str | None,
    *,
    lan: bool,
    public_url: str | None,
    browser: bool,
    rate_limit: bool,
) -> None:
    """Serve at just the address given."""
    public_url = _checked(public_url)
    # Imported before the port opens, so that whatever waits for the port finds it answering.
    from battleship.server.runner import run

    port = data_folder.remembered_port() if port is None else port
    with listen(host or (EVERYWHERE if lan else LOOPBACK), port) as listener:
        database = data_folder.default_database() if database is None else database
        run(listener, database, public_url, browser=browser, rate_limit=rate_limit)


def play(*, lan: bool, public_url: str | None, browser: bool) -> None:
    """Open the game at the port that the browser knows, since it keeps its seats by port."""
    public_url = _checked(public_url)
    deadline = time.monotonic() + _START_SECONDS
    while not _is_our_copy(port := data_folder.remembered_port()):
        with data_folder.first_copy() as first:
            if first:
                with _take(EVERYWHERE if lan else LOOPBACK, port) as listener:
                    from battleship.server.runner import run

                    database = data_folder.default_database()
                    run(listener, database, public_url, browser=browser, rate_limit=True)
                return
        if time.monotonic() > deadline:
            message = t("Another copy of Battleship is running but does not answer. Stop it first.")
            raise Refusal("running", message)
        time.sleep(0.2)
    _reuse(port, lan=lan, public_url=public_url, browser=browser)


def _take(host: str, port: int) -> socket.socket:
    """Listen at that port or, if it is taken, at another; and remember which."""
    listener = None
    if not _answers(port):
        with suppress(Refusal):
            listener = listen(host, port)
    if listener is None:
        listener = listen(host, 0)
        console.say(t("Port {port} is taken, so from now on the game is at another.", port=port))
    data_folder.remember_port(listener.getsockname()[1])
    return listener


def _answers(port: int) -> bool:
    """Asked first, as macOS and Windows let a second program bind a wider or narrower address."""
    with socket.socket() as probe:
        probe.settimeout(0.3)
        return probe.connect_ex((LOOPBACK, port)) == 0


def _is_our_copy(port: int) -> bool:
    ours = data_folder.fingerprint(data_folder.default_database())
    return _answers(port) and _ask(port, "GET", "/api/about").get("database") == ours


def _reuse(port: int, *, lan: bool, public_url: str | None, browser: bool) -> None:
    network = _ask(port, "POST", "/api/network/open") if lan else _ask(port, "GET", "/api/network")
    if public_url and network.get("base") != public_url:
        raise Refusal(
            "running", t("Battleship is running already. Stop it, to change its address.")
        )
    url = base_url(LOOPBACK, port)
    console.say(t("Battleship is already running at {url}", url=url))
    if lan and "message" in network:
        console.say(network["message"])
    console.show_network(network.get("addresses", []))
    if browser:
        console.open_browser(url)


def _ask(port: int, method: str, path: str) -> dict[str, Any]:
    """What the program at that port answers; nothing, if it does not speak as this one does."""
    connection = http.client.HTTPConnection(LOOPBACK, port, timeout=_ANSWER_SECONDS)
    headers = {
        "Origin": f"http://{LOOPBACK}:{port}",
        "Connection": "keep-alive",
        "Content-Type": "application/json",
    }
    try:
        connection.request(method, path, headers=headers)
        said = json.loads(connection.getresponse().read(65536))
    except (OSError, ValueError, http.client.HTTPException):
        return {}
    finally:
        connection.close()
    return said if isinstance(said, dict) else {}


def _checked(url: str | None) -> str | None:
    """A public URL, ending in a slash."""
    if url is None:
        return None
    try:
        parts = urlsplit(url.strip())
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        whole = False
    if not whole or parts.query or parts.fragment or " " in url.strip():
        message = t(
            "{url} is not a page's address, such as https://example.org/battleship/", url=quote(url)
        )
        raise Refusal("bad-address", message)
    return parts.geturl().rstrip("/") + "/"
