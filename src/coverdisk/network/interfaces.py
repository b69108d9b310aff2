"""This machine's addresses. They are read from its interfaces, without sending anything."""

import os
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

EVERYWHERE, LOOPBACK = "0.0.0.0", "127.0.0.1"

# Home routers hand out the first. The last is mostly that of containers and virtual machines.
_LIKELIEST = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def listening_address() -> str:
    """Where an invitation's server listens."""
    return os.environ.get("COVERDISK_LISTEN") or EVERYWHERE


def addresses_of(listening: str) -> list[str]:
    """Those that lead to a server that is listening on `listening`, the likeliest first."""
    if listening != EVERYWHERE:
        return [listening]
    import ifaddr

    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return likeliest_first(ip for ip in found if isinstance(ip, str)) or [LOOPBACK]


def likeliest_first(addresses: Iterable[str]) -> list[str]:
    """Without those that no other machine can use."""

    def rank(address: IPv4Address) -> list[bool]:
        return [address not in network for network in _LIKELIEST]

    parsed = map(IPv4Address, dict.fromkeys(addresses))
    usable = (each for each in parsed if not (each.is_loopback or each.is_link_local))
    return list(map(str, sorted(usable, key=rank)))
