"""This machine's addresses, and which of them a phone at home is likeliest to reach.

Only the system's own tables are read: nothing is sent.
"""

import ctypes
import ipaddress
import re
import subprocess
import sys
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import ifaddr

_HOME = [ipaddress.ip_network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Linux and macOS give an interface's name, and Windows its driver's description.
_VPN = re.compile(
    r"^(u?tun|tap|wg|ipsec|zt)|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|anyconnect"
    r"|pangp|hamachi",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]br|br-|bridge\d{3}|veth|virbr|vbox|vmnet|vmenet|vnic)"
    r"|virtualbox|vmware|hyper-v|parallels|wi-fi direct|loopback|bluetooth",
    re.IGNORECASE,
)
_LINUX_ROUTES = Path("/proc/net/route")
_ROUTE_SECONDS = 10


def own_addresses() -> list[str]:
    """The IPv4 ones, the likeliest first."""
    ranked, default = [], default_adapter()
    for adapter in ifaddr.get_adapters():
        routed = default is not None and default in (adapter.name, adapter.index)
        # A VPN takes the default route, and no phone is on it. But a virtual switch that has the
        # route, as under Hyper-V, is the real network.
        vpn = bool(_VPN.search(adapter.nice_name))
        virtual = not routed and bool(_VIRTUAL.search(adapter.nice_name))
        for address in (ipaddress.ip_address(str(ip.ip)) for ip in adapter.ips if ip.is_IPv4):
            # Windows gives a link-local address to every adapter that is not connected.
            if not address.is_loopback and not address.is_link_local:
                unusual = [address not in network for network in _HOME]
                ranked.append((vpn, virtual, address.is_global, not routed, unusual, str(address)))
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def default_adapter() -> str | int | None:
    """The one with the default route: its name, or on Windows its index."""
    return _default_adapter(time.monotonic() // _ROUTE_SECONDS)


@lru_cache(maxsize=1)
def _default_adapter(_when: float) -> str | int | None:
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        if sys.platform == "win32":
            index = ctypes.c_ulong()
            failed = ctypes.windll.iphlpapi.GetBestInterface(0, ctypes.byref(index))
            return None if failed else index.value
        if _LINUX_ROUTES.exists():
            return linux_default(_LINUX_ROUTES.read_text(encoding="utf-8"))
        command = ["/sbin/route", "-n", "get", "default"]
        return bsd_default(
            subprocess.run(command, capture_output=True, text=True, timeout=2).stdout
        )
    return None


def linux_default(table: str) -> str | None:
    rows = (line.split() for line in table.splitlines()[1:])
    defaults = [(int(row[6]), row[0]) for row in rows if row[1:2] == row[7:8] == ["00000000"]]
    return min(defaults)[1] if defaults else None


def bsd_default(report: str) -> str | None:
    found = re.search(r"interface: (\S+)", report)
    return found[1] if found else None
