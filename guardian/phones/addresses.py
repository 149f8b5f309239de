"""Which of the laptop's addresses the players' phones are likeliest to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import Literal, NamedTuple

_VPN = re.compile(r"tailscale|zerotier|wireguard|hamachi|vpn|^(zt|wg|u?tun|tap|ppp|ipsec)", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"docker|virtual|vmware|hyper-v|wsl|host-only|^(br-|bridge1\d\d|veth|virbr|vboxnet|vmnet|vnic|lx[cd]|cni)", re.I
)
_INNER_SWITCH = re.compile(r"default|internal|private|docker|wsl|\bnat\b", re.IGNORECASE)
_HYPER_V = IPv4Network("172.16.0.0/12")
_HOST_ONLY = ("192.168.56.1", "192.168.99.1", "10.211.55.2", "10.37.129.2")  # VirtualBox's and Parallels'
_TAILSCALE = IPv4Network("100.64.0.0/10")
_TRANSLATED = IPv4Network("192.0.0.0/29")  # on an IPv6-only network, each device gives itself the same one of these
_IN_THE_ROOM = ("Wi-Fi", "Cable", "Network")
_APART = "Unreachable hotspot"
_KINDS = (*_IN_THE_ROOM, "VPN", _APART, "Virtual adapter", "No router")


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
        if address in _TRANSLATED:
            return _APART
        if _VPN.search(self.name) or (address in _TAILSCALE and self.medium != "wifi"):
            return "VPN"
        if self._is_virtual:  # on Windows these claim to be cables
            return "Virtual adapter"
        return {"wifi": "Wi-Fi", "cable": "Cable", "virtual": "Virtual adapter", "other": "Network"}[self.medium]

    @property
    def _is_virtual(self) -> bool:
        name = self.name.lower()
        if name.startswith("vethernet") and "extern" in name:  # it holds the address of the real adapter behind it
            return False
        if name.startswith("vethernet"):  # named by its owner, or in Windows' own language
            address = IPv4Address(self.address)
            return bool(_INNER_SWITCH.search(name)) or (address in _HYPER_V and self.is_gateway)
        return bool(_VIRTUAL.search(name)) or self.address in _HOST_ONLY

    @property
    def is_gateway(self) -> bool:
        """Such an address is usually that of a network which the laptop has made, not one that it has joined."""
        return self.address.endswith(".1")

    @property
    def label(self) -> str:
        return f"{self.address} · {self.kind} ({self.name})"


def likeliest_first(adapters: Iterable[Adapter]) -> list[Adapter]:
    def doubt(each: Adapter) -> tuple[bool, int, bool]:
        joined = each.kind in _IN_THE_ROOM and not each.is_gateway
        return not joined, _KINDS.index(each.kind), not IPv4Address(each.address).is_private

    return sorted(adapters, key=doubt)


def is_kept_apart(adapters: Iterable[Adapter], shown: str) -> bool:
    """Whether a hotspot that lets no device reach another is the one shown, or the only network in the room."""
    kinds = {each.address: each.kind for each in adapters}
    return kinds.get(shown) == _APART or (_APART in kinds.values() and set(_IN_THE_ROOM).isdisjoint(kinds.values()))
