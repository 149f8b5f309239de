"""Which of the laptop's addresses the players' phones are likeliest to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import Literal, NamedTuple

_VPN = re.compile(r"tailscale|zerotier|wireguard|hamachi|vpn|^(zt|wg|u?tun|tap|ppp|ipsec)", re.IGNORECASE)
_VIRTUAL = re.compile(r"docker|vethernet|virtual|vmware|hyper-v|wsl|^(br-|veth|virbr|vboxnet|vmnet|lx[cd]|cni)", re.I)
_TAILSCALE = IPv4Network("100.64.0.0/10")
_KINDS = ("Wi-Fi", "Cable", "Network", "VPN", "Virtual adapter", "No router")


class Adapter(NamedTuple):
    """One IPv4 address of a network interface that is up."""

    name: str
    address: str
    medium: Literal["wifi", "cable", "virtual", "other"] = "other"

    @property
    def kind(self) -> str:
        address = IPv4Address(self.address)
        if address.is_link_local:
            return "No router"
        if _VPN.search(self.name) or (address in _TAILSCALE and self.medium != "wifi"):
            return "VPN"
        if _VIRTUAL.search(self.name):  # on Windows these claim to be cables
            return "Virtual adapter"
        return {"wifi": "Wi-Fi", "cable": "Cable", "virtual": "Virtual adapter", "other": "Network"}[self.medium]

    @property
    def label(self) -> str:
        return f"{self.address} · {self.kind} ({self.name})"


def likeliest_first(adapters: Iterable[Adapter]) -> list[Adapter]:
    return sorted(adapters, key=lambda each: (_KINDS.index(each.kind), not IPv4Address(each.address).is_private))
