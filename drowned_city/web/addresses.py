"""Which of this computer's addresses a phone on the same network can reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from drowned_city.errors import UserError
from drowned_city.text import tr

# The likeliest home network first.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|lxc|lxd|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|hyper-v|vpn|wireguard|tailscale|zerotier|tunnel",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    name: str
    address: str


def interfaces() -> list[Interface]:
    """As the system lists them. Nothing is sent anywhere."""
    return [
        Interface(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def _network_rank(address: str) -> int | None:
    return next((rank for rank, network in enumerate(_PRIVATE) if IPv4Address(address) in network), None)


def private_interfaces(found: Iterable[Interface]) -> list[Interface]:
    """The likeliest first. Those of containers, virtual machines and VPNs come last, since no phone is on them."""
    private = [one for one in found if _network_rank(one.address) is not None]
    return sorted(private, key=lambda one: (bool(_VIRTUAL.search(one.name)), _network_rank(one.address)))


def best_address(found: Iterable[Interface], last_used: str = "") -> str:
    addresses = [one.address for one in private_interfaces(found)]
    if not addresses:
        raise UserError(tr("This computer is not on a home network. Join the Wi-Fi or hotspot that the phones use."))
    return last_used if last_used in addresses else addresses[0]


def checked_address(typed: str) -> str:
    """Refuses any address that could be reached from the internet, and the one that means all of them."""
    text = typed.strip()
    try:
        address = IPv4Address("127.0.0.1" if text.casefold() == "localhost" else text)
    except ValueError:
        message = tr("“{address}” is not an IPv4 address. One looks like 192.168.1.20.")
        raise UserError(message.format(address=typed[:60])) from None
    if not address.is_loopback and _network_rank(str(address)) is None:
        message = tr("{address} is not a private address. Phones are served on one address of a home network only.")
        raise UserError(message.format(address=address))
    return str(address)
