"""What `battleship` and `battleship serve` do. The server itself is imported only if needed."""

import socket
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from battleship.server.hosting import cloudflared, console, data_folder, interfaces
from battleship.server.hosting.options import Options
from battleship.server.hosting.ports import EVERYWHERE, LOOPBACK, ask, base_url, listen
from battleship.stdio import shown_language
from battleship.text import lines, listed, quote, sentences, t
from battleship.text.refusal import Refusal

_ANSWER_SECONDS = 3
_START_SECONDS = 60


def serve(host: str | None, port: int | None, database: str | None, options: Options) -> None:
    """Serve at just the address given."""
    options = _checked(options)
    # Imported before the port opens, so that whatever waits for the port finds it answering.
    from battleship.server.runner import run

    port = data_folder.remembered_port() if port is None else port
    with listen(host or (EVERYWHERE if options.lan else LOOPBACK), port) as listener:
        run(listener, data_folder.default_database() if database is None else database, options)


def play(options: Options) -> None:
    """Open the game at the port that the browser knows, since it keeps its seats by port."""
    options = _checked(options)
    deadline = time.monotonic() + _START_SECONDS
    while not _is_our_copy(port := data_folder.remembered_port()):
        with data_folder.first_copy() as first:
            if first:
                with _take(EVERYWHERE if options.lan else LOOPBACK, port) as listener:
                    from battleship.server.runner import run

                    run(listener, data_folder.default_database(), options)
                return
        if time.monotonic() > deadline:
            message = t("Another copy of Battleship is running but does not answer. Stop it first.")
            raise Refusal("running", message)
        time.sleep(0.2)
    _reuse(port, options)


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


def _reuse(port: int, options: Options) -> None:
    network = _ask(port, "GET", "/api/network")
    moved = options.public_url and network.get("base") != options.public_url
    if moved or (options.online and "hosting" not in network):
        raise Refusal(
            "running", t("Battleship is running already. Stop it, to change its address.")
        )
    if options.lobby and not _ask(port, "GET", "/api/setup").get("lobby"):
        raise Refusal("running", t("Battleship is running already. Stop it, to give it a lobby."))
    url = base_url(LOOPBACK, port)
    console.say(t("Battleship is already running at {url}", url=url))
    if options.lan:
        opened = _ask(port, "POST", "/api/network/open", {"address": options.lan_address})
        if "message" in opened:
            console.say(opened["message"])
        network |= opened
    console.show_network(network.get("addresses", []))
    if options.online:
        _go_online(port, network["hosting"]["notice"])
    if options.browser:
        console.open_browser(url)


def _go_online(port: int, notice: str | None) -> None:
    """Have the running copy open its tunnel, and wait for what comes of it."""
    if notice:
        console.say(notice)
    network = _ask(port, "POST", "/api/network/tunnel")
    while (hosting := network.get("hosting", {})).get("tunnel") == "opening":
        time.sleep(0.2)
        network = _ask(port, "GET", "/api/network")
    if hosting.get("tunnel") != "open":
        silent = t("Another copy of Battleship is running but does not answer. Stop it first.")
        told = [hosting.get("problem") or silent, hosting.get("install")]
        raise Refusal("no-tunnel", lines(filter(None, told)))
    console.show_tunnel(network["base"])


def _ask(port: int, method: str, path: str, body: object = None) -> dict[str, Any]:
    """What the program at that port answers; nothing, if it does not speak as this one does."""
    language = shown_language().code
    return ask(port, method, path, body, seconds=_ANSWER_SECONDS, language=language).said


def _checked(options: Options) -> Options:
    """Refuse what cannot work, before anything is started."""
    if options.online and options.public_url is not None:
        message = t("--online makes an address of its own. Give it or --public-url, not both.")
        raise Refusal("bad-address", message)
    if options.online and not cloudflared.find():
        raise Refusal("no-tunnel", lines([cloudflared.missing(), cloudflared.install_line()]))
    chosen = options.lan_address
    if chosen is not None and chosen not in (own := interfaces.own_addresses()):
        message = t("{host} is not an address of this machine.", host=quote(chosen))
        # Translators: {addresses} is a list, such as “192.168.1.20 or 10.0.0.5”.
        others = t("Choose {addresses}.", addresses=listed(own, "or")) if own else None
        raise Refusal("bad-address", sentences(message, others))
    url = options.public_url
    return options if url is None else options._replace(public_url=_page_address(url))


def _page_address(url: str) -> str:
    """It ends in a slash."""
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
