"""Which of this machine's addresses a friend is offered first."""

from types import SimpleNamespace

import pytest

from coverdisk.network.interfaces import EVERYWHERE, addresses_of


@pytest.mark.parametrize("real", ["10.0.0.23", "172.20.10.2", "192.168.1.5"])
@pytest.mark.parametrize(
    ("name", "virtual"),
    [
        ("virbr0", "192.168.122.1"),
        ("vboxnet0", "192.168.56.1"),
        ("br-3f9a1c0d22e7", "192.168.16.1"),
        ("bridge100", "192.168.64.1"),
        ("vnic0", "10.211.55.2"),
        ("tun0", "192.168.255.6"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.7"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.208.9"),
        ("an adapter of no known name", "192.168.99.1"),
    ],
)
def test_a_real_network_comes_before_a_virtual_one(monkeypatch, real, name, virtual):
    found = {"lo": "127.0.0.1", name: virtual, "wlp3s0": real, "wwan0": ("fe80::1", 0, 3)}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses_of(EVERYWHERE) == [real, virtual]
