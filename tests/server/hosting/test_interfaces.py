"""Which of a machine's addresses goes in the QR code. The machine is made up."""

import ifaddr
import pytest

from battleship import Refusal
from battleship.server import launch
from battleship.server.hosting import interfaces
from battleship.server.hosting.network import Network
from battleship.server.hosting.options import Options

LINUX = {
    "lo": ["127.0.0.1", ("::1", 0, 0)],
    "virbr0": ["192.168.122.1"],
    "eth0": ["100.64.0.9", "169.254.1.1", "10.0.0.5"],
    "wlan0": ["192.168.1.20"],
}
MAC = {"bridge100": ["192.168.64.1"], "en0": ["10.0.1.7"], "utun3": ["192.168.200.2"]}
WINDOWS = {
    "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
    "VMware Virtual Ethernet Adapter for VMnet8": ["192.168.40.1"],
    "Hyper-V Virtual Ethernet Adapter": ["172.20.0.1"],
    "TAP-Windows Adapter V9": ["192.168.7.2"],
    "Intel(R) Wi-Fi 6 AX201 160MHz": ["10.0.0.23"],
}


@pytest.fixture
def machine(monkeypatch):
    def build(named, default=None):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips], index)
            for index, (name, ips) in enumerate(named.items(), 1)
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(interfaces, "default_adapter", lambda: default)

    return build


@pytest.mark.parametrize(
    ("named", "default", "first"),
    [
        (LINUX, None, "192.168.1.20"),
        (LINUX, "eth0", "10.0.0.5"),
        (MAC, None, "10.0.1.7"),
        (MAC, "utun3", "10.0.1.7"),
        (WINDOWS, None, "10.0.0.23"),
        (WINDOWS, 4, "10.0.0.23"),
        (WINDOWS, 3, "172.20.0.1"),
    ],
)
def test_the_default_route_comes_first_unless_it_is_a_vpn(machine, named, default, first):
    machine(named, default)
    assert interfaces.own_addresses()[0] == first


def test_the_host_may_choose_another(machine):
    machine(LINUX)
    assert interfaces.own_addresses() == ["192.168.1.20", "10.0.0.5", "100.64.0.9", "192.168.122.1"]
    chosen = Network("0.0.0.0", 80, preferred="10.0.0.5").addresses
    assert chosen[:2] == ["http://10.0.0.5:80/", "http://192.168.1.20:80/"]
    with pytest.raises(Refusal, match=r"not an address of this machine. Choose 192.168.1.20, "):
        launch.play(Options(lan=True, lan_address="10.0.0.6"))


def test_the_systems_route_tables_are_read():
    table = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        wlan0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
        tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
        eth0 00000000 0100000A 0003 0 0 100 00000000 0 0 0
        docker0 000011AC 00000000 0001 0 0 0 0000FFFF 0 0 0"""
    assert interfaces.linux_default(table) == "eth0"
    assert interfaces.linux_default(table.splitlines()[0]) is None
    report = "destination: default\n    gateway: 10.0.1.1\n  interface: en0\n      flags: <UP>"
    assert interfaces.bsd_default(report) == "en0"
    assert interfaces.bsd_default("") is None
