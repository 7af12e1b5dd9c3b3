"""Where the server can be reached, and opening it to the home network."""

import ipaddress
import socket
from collections.abc import Callable
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from battleship.server import wire
from battleship.server.hosting.ports import base_url, listen
from battleship.text import Words, t
from battleship.text.refusal import Refusal

# In the order in which they are likely to be the home's own, and not a VPN's or a container's.
_HOME = [ipaddress.ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg")
_PROXY_HEADERS = ("x-forwarded-", "forwarded", "via", "x-real-ip", "cf-connecting-ip")


class Network:
    def __init__(self, host: str, port: int, public_url: str | None = None) -> None:
        self.port = port
        self.public_url = public_url
        self.serve: Callable[[socket.socket], None] = socket.socket.close
        """Set by whatever runs the server: starts answering on one more socket."""
        self._host = ipaddress.ip_address(host)
        self._opened: list[str] = []

    @property
    def addresses(self) -> list[str]:
        """The URLs at which other machines can reach the server directly, the likeliest first."""
        if self._host.is_loopback:
            hosts = [host for host in own_addresses() if host in self._opened]
        else:
            hosts = own_addresses() if self._host.is_unspecified else [str(self._host)]
        return [base_url(host, self.port) for host in hosts]

    def describe(self, request: HTTPConnection) -> wire.Reach:
        """The machine's addresses are told only to a browser on the machine itself."""
        local = self._from_this_machine(request)
        addresses = self.addresses if local else []
        base = self.public_url or next(iter(addresses), None)
        return {
            "base": base,
            "local_only": base is None and local,
            "can_open": base is None and local and self._host.is_loopback,
            "addresses": addresses,
        }

    def open_for(self, request: HTTPConnection) -> None:
        """Listen on the home network too, until the server stops."""
        origin = f"http://{request.headers.get('host')}"
        own_page = request.headers.get("origin") == origin
        if self.public_url or not own_page or not self._from_this_machine(request):
            message = t("Only a browser on the server's own machine can open it to the network.")
            raise Refusal("not-local", message)
        problem: Words = t(
            "This machine is on no home network. Connect it to the Wi-Fi, and try again."
        )
        for host in own_addresses() if self._host.is_loopback else ():
            # One button must not put the machine on the internet.
            if host not in self._opened and not ipaddress.ip_address(host).is_global:
                try:
                    self.serve(listen(host, self.port))
                    self._opened.append(host)
                except Refusal as refusal:
                    problem = refusal.words
        if not self.addresses:
            raise Refusal("no-network", problem)

    def _from_this_machine(self, request: HTTPConnection) -> bool:
        """A proxy on this machine connects from loopback too, so its every trace is looked for."""
        headers = request.headers
        return (
            request.client is not None
            and _is_loopback(request.client.host)
            # Another name is a proxy's, or one that a foreign page has pointed here.
            and _names_loopback(headers.get("host", ""), self.port)
            and not any(name.startswith(_PROXY_HEADERS) for name in headers)
            # Browsers send this. An nginx that adds no header of its own still changes it.
            and headers.get("connection", "").lower() == "keep-alive"
        )


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its interfaces; the likeliest to be home's first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (ipaddress.ip_address(str(ip.ip)) for ip in adapter.ips if ip.is_IPv4):
            # Windows gives a link-local address to every adapter that is not connected.
            if not address.is_loopback and not address.is_link_local:
                unusual = [address not in network for network in _HOME]
                ranked.append((virtual, address.is_global, unusual, str(address)))
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def _names_loopback(host_header: str, port: int) -> bool:
    try:
        named = urlsplit(f"//{host_header}")
        return _is_loopback(named.hostname or "") and (named.port or 80) == port
    except ValueError:
        return False


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
