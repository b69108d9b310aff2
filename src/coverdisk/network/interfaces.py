"""This machine's addresses. They are read from its interfaces, without sending anything."""

import os
import re
from collections.abc import Container, Iterable
from ipaddress import IPv4Address, IPv4Network

EVERYWHERE, LOOPBACK = "0.0.0.0", "127.0.0.1"

# Home routers hand out the first. The last is mostly that of containers and virtual machines.
_LIKELIEST = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# The adapters of virtual machines, containers and tunnels: Linux's, macOS's, and then Windows's.
_VIRTUAL = re.compile(
    r"^(virbr|vboxnet|vmnet|docker|br-|veth|lx[cd]br|incusbr|podman|cni|tun|tap|wg|tailscale|zt)"
    r"|^(bridge1\d\d|vnic|utun)"
    r"|virtual|tunnel|vpn",
    re.IGNORECASE,
)


def listening_address() -> str:
    """Where an invitation's server listens."""
    return os.environ.get("COVERDISK_LISTEN") or EVERYWHERE


def addresses_of(listening: str) -> list[str]:
    """Those that lead to a server that is listening on `listening`, the likeliest first."""
    if listening != EVERYWHERE:
        return [listening]
    import ifaddr

    adapters = {
        each.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    virtual = {address for address, name in adapters.items() if _VIRTUAL.search(name)}
    return likeliest_first(adapters, virtual) or [LOOPBACK]


def likeliest_first(addresses: Iterable[str], virtual: Container[str] = ()) -> list[str]:
    """Without those that no other machine can use."""

    def rank(address: IPv4Address) -> list[bool]:
        # A machine is number 1 on a network that it has made, and seldom on one that it has joined.
        is_own = [str(address) in virtual, address.packed[-1] == 1]
        return is_own + [address not in network for network in _LIKELIEST]

    parsed = map(IPv4Address, dict.fromkeys(addresses))
    usable = (each for each in parsed if not (each.is_loopback or each.is_link_local))
    return list(map(str, sorted(usable, key=rank)))
