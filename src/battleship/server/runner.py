"""Running the application on a socket until told to stop."""

import asyncio
import copy
import ipaddress
import logging
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import uvicorn
from starlette.types import ASGIApp

from battleship.server.hosting import console, tunnel
from battleship.server.hosting.network import Network
from battleship.server.hosting.options import Options
from battleship.server.hosting.ports import EVERYWHERE, LOOPBACK, base_url, listen
from battleship.server.hosting.proactor import keep_accepting
from battleship.server.hosting.visitors import behind_tunnel
from battleship.server.http.app import create_app
from battleship.server.limits import MAX_MESSAGE, Limits
from battleship.server.tuning import tune
from battleship.store import Store
from battleship.text import t

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGBREAK")


def run(listener: socket.socket, database: str, options: Options) -> None:
    host, port = listener.getsockname()[:2]
    network = Network(host, port, options.public_url, options.lan_address)
    with Store(database) as store, closing(network.tunnel):
        limits = Limits(enforced=options.rate_limit)
        server = network.server = Server(create_app(store, limits, network, lobby=options.lobby))
        if host == "::":
            # On a socket of its own, IPv4 keeps its plain addresses, which the guards go by.
            server.add_listener(listen(EVERYWHERE, port))
        network.reopen_home()
        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
        tune()
        with _stopped_by_signals(server):
            _greet(host, network, store, options)
            if options.online:
                network.open_tunnel()
            server.run([listener])


class Server(uvicorn.Server):
    """Uvicorn, able to take on and give up listening sockets as it runs."""

    def __init__(self, app: ASGIApp) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="on",
                ws="websockets-sansio",
                ws_max_size=MAX_MESSAGE,
                ws_per_message_deflate=False,  # Its buffers would be most of a socket's memory.
                ws_ping_interval=50,  # Within the minute for which proxies keep a silent socket.
                timeout_keep_alive=75,
                timeout_graceful_shutdown=3,
                server_header=False,
                access_log=False,
                log_config=None,
            )
        )
        self._app = app
        self._early: list[tuple[socket.socket, bool]] = []
        self._opening: set[asyncio.Task[None]] = set()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        keep_accepting(asyncio.get_running_loop())
        await super().startup(sockets)
        while self.started and self._early:
            await self._open(*self._early.pop())

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.lifespan.state["services"].stopping.set()
        await super().shutdown(sockets)

    def add_listener(self, listener: socket.socket, *, tunnelled: bool = False) -> None:
        if not self.started:
            self._early.append((listener, tunnelled))
            return
        task = asyncio.create_task(self._open(listener, tunnelled))
        self._opening.add(task)
        task.add_done_callback(self._opening.discard)

    def remove_listener(self, host: str, port: int) -> None:
        """Whoever is connected there is let go too."""
        for server in list(self.servers):
            if any(each.getsockname() == (host, port) for each in server.sockets):
                self.servers.remove(server)
                server.close()
        for connection in list(self.server_state.connections):
            if getattr(connection, "server", None) == (host, port):
                connection.shutdown()

    async def _open(self, listener: socket.socket, tunnelled: bool) -> None:
        config = copy.copy(self.config)
        if tunnelled:
            # This also leaves out uvicorn's trust in X-Forwarded-For from loopback.
            config.loaded_app = behind_tunnel(self._app)

        def protocol() -> asyncio.Protocol:
            make: Callable[..., asyncio.Protocol] = config.http_protocol_class
            return make(
                config=config, server_state=self.server_state, app_state=self.lifespan.state
            )

        loop = asyncio.get_running_loop()
        self.servers.append(
            await loop.create_server(protocol, sock=listener, backlog=config.backlog)
        )


@contextmanager
def _stopped_by_signals(server: Server) -> Iterator[None]:
    """Uvicorn raises a signal again once it has stopped; with these in place the exit is clean."""
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    before = {number: signal.signal(number, server.handle_exit) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _greet(host: str, network: Network, store: Store, options: Options) -> None:
    everywhere = ipaddress.ip_address(host).is_unspecified
    loopback = "::1" if ":" in host else LOOPBACK
    url = base_url(loopback if everywhere else host, network.port)
    console.say(t("Battleship is running at {url}", url=url))
    if network.public_url:
        console.say(t("Its links lead to {url}", url=network.public_url))
    elif everywhere and not network.addresses:
        console.say(t("It is open to other machines, but this one is on no home network."))
    else:
        console.show_network(network.addresses)
    if network.lapsed:
        console.say(network.lapsed)
    if options.lobby:
        console.say(t("Its lobby is open: whoever reaches it can join a listed game."))
    console.say(t("Games are kept in {database}", database=store.name))
    console.say(t("Press Ctrl+C to stop."))
    if options.online and (notice := tunnel.notice()):
        console.say(notice)
    if options.browser:
        # Some browsers are waited for until they close.
        threading.Thread(target=console.open_browser, args=(url,), daemon=True).start()
