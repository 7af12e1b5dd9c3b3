"""Where the server can be reached, and opening it to the home network or the internet."""

import ipaddress
import socket
from contextlib import suppress
from typing import Protocol

from starlette.requests import HTTPConnection

from battleship.server import wire
from battleship.server.hosting import data_folder, tunnel
from battleship.server.hosting.interfaces import own_addresses
from battleship.server.hosting.ports import LOOPBACK, base_url, listen
from battleship.server.hosting.visitors import is_local, is_tunnelled
from battleship.text import Words, t
from battleship.text.refusal import Refusal


class Listeners(Protocol):
    def add_listener(self, listener: socket.socket, *, tunnelled: bool = False) -> None: ...

    def remove_listener(self, host: str, port: int) -> None: ...


class Network:
    server: Listeners
    """Set by whatever runs the server."""

    def __init__(
        self, host: str, port: int, public_url: str | None = None, preferred: str | None = None
    ) -> None:
        """`preferred` is the host's choice among this machine's addresses."""
        self.port = port
        self.public_url = public_url
        self.tunnel = tunnel.Tunnel()
        self.lapsed: Words | None = None
        """Why the home network was not opened again at the start."""
        self._host = ipaddress.ip_address(host)
        self._preferred = preferred
        self._opened: list[str] = []
        self._tunnel_port = 0

    @property
    def addresses(self) -> list[str]:
        """The URLs at which other machines can reach the server directly, the likeliest first."""
        if self._host.is_unspecified:
            hosts = own_addresses()
        elif self._host.is_loopback:
            hosts = self._opened and [host for host in own_addresses() if host in self._opened]
        else:
            hosts = [str(self._host)]
        hosts = sorted(hosts, key=lambda host: host != self._preferred)
        return [base_url(host, self.port) for host in hosts]

    def describe(self, request: HTTPConnection) -> wire.Reach:
        """The machine's addresses are told only to a browser on the machine itself."""
        local = is_local(request, self.port)
        addresses, standing = self.addresses if local else [], self.tunnel.standing
        base = self.public_url or standing.address or next(iter(addresses), None)
        told: wire.Reach = {
            "base": base,
            "local_only": base is None and local,
            "can_open": local and not self.public_url and self._host.is_loopback and not addresses,
            "addresses": addresses,
        }
        if is_tunnelled(request):
            told["tunnelled"] = True
        if local and not self.public_url:
            told["hosting"] = {
                "can_close": bool(self._opened),
                "lapsed": self.lapsed,
                "notice": tunnel.notice(),
                "tunnel": standing.state,
                "problem": standing.problem,
                "install": standing.install,
            }
        return told

    def check_host(self, request: HTTPConnection) -> None:
        """The guard on all that opens or closes the server."""
        own_page = request.headers.get("origin") == f"http://{request.headers.get('host')}"
        if self.public_url or not own_page or not is_local(request, self.port):
            message = t("Only a browser on the server's own machine can open it to the network.")
            raise Refusal("not-local", message)

    def open_home(self, preferred: str | None = None) -> None:
        """Listen on the home network too, now and after a restart."""
        problem: Words = t(
            "This machine is on no home network. Connect it to the Wi-Fi, and try again."
        )
        self._preferred = preferred or self._preferred
        for host in own_addresses() if self._host.is_loopback else ():
            # This button must not put the machine on the internet.
            if host not in self._opened and not ipaddress.ip_address(host).is_global:
                try:
                    self._listen_at(host)
                except Refusal as refusal:
                    problem = refusal.words
        if not self.addresses:
            raise Refusal("no-network", problem)
        self.lapsed = None
        if self._opened:
            likeliest_first = [host for host in own_addresses() if host in self._opened]
            data_folder.remember_home(self.port, likeliest_first)

    def reopen_home(self) -> None:
        """As it was left, unless the address has changed: this may be a café's network now."""
        before = data_folder.remembered_home(self.port)
        if not before or self.public_url or not self._host.is_loopback:
            return
        own = own_addresses()
        with suppress(Refusal):
            for host in before if before[0] in own else ():
                if host in own:
                    self._listen_at(host)
        if before[0] not in self._opened:
            data_folder.remember_home(self.port, [])
            self.lapsed = t(
                "Battleship is no longer open to the home network, because its address there, "
                "{url}, is not available now. Open it again in the page, or start it with --lan.",
                url=base_url(before[0], self.port),
            )

    def close_home(self) -> None:
        while self._opened:
            self.server.remove_listener(self._opened.pop(), self.port)
        data_folder.remember_home(self.port, [])

    def open_tunnel(self) -> None:
        if not self._tunnel_port:
            listener = listen(LOOPBACK, 0)
            self._tunnel_port = listener.getsockname()[1]
            self.server.add_listener(listener, tunnelled=True)
        self.tunnel.open(self._tunnel_port)

    def _listen_at(self, host: str) -> None:
        self.server.add_listener(listen(host, self.port))
        self._opened.append(host)
