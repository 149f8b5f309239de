"""Which addresses the server listens on, as the laptop's networks come and go."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from guardian.errors import Refusal
from guardian.phones.addresses import Adapter, likeliest_first
from guardian.phones.endpoint import Endpoint
from guardian.phones.pairings import Pairings
from guardian.phones.server import PhoneServer

_TYPE, _FLAG = QNetworkInterface.InterfaceType, QNetworkInterface.InterfaceFlag
_MEDIA: dict[QNetworkInterface.InterfaceType, Literal["wifi", "cable", "virtual", "other"]] = {
    _TYPE.Wifi: "wifi",
    _TYPE.Ethernet: "cable",
    _TYPE.Virtual: "virtual",
}
_EVERY_ADDRESS = ("0.0.0.0", "::")


def read_adapters() -> list[Adapter]:
    return [
        Adapter(each.humanReadableName(), entry.ip().toString(), _MEDIA.get(each.type(), "other"))
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & _FLAG.IsUp and each.flags() & _FLAG.IsRunning and not each.flags() & _FLAG.IsLoopBack
        for entry in each.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    ]


class Network:
    """It listens on the address shown and on any that the whisperer has picked, so a VPN can join the room's Wi-Fi."""

    def __init__(self, server: PhoneServer, pairings: Pairings, asked: Endpoint, save: Callable[[], object]) -> None:
        self._server, self._pairings, self._asked, self._save = server, pairings, asked, save
        self._fixed = "" if asked.host in _EVERY_ADDRESS else asked.host
        self.adapters: list[Adapter] = []
        self.host = ""
        """The address shown. There is none while the laptop is on no network."""
        self.trouble = ""
        """Why no address is shown although the laptop has one."""
        self.follow()

    @property
    def endpoint(self) -> Endpoint:
        return Endpoint(self.host, self._server.port)

    def _listen(self, host: str) -> None:
        if host not in self._server.hosts:
            port = self._asked.port
            self._server.listen(host, self._pairings.port if port is None else port, or_any_port=port is None)
            self._pairings.port = self._server.port
            self._save()

    def follow(self) -> bool:
        """Listens wherever it should and does not. True if what is shown has changed. Each trouble is raised once."""
        was, told = (self.adapters, self.host, self.trouble), self.trouble
        self.adapters = [] if self._fixed else likeliest_first(read_adapters())
        self.host = self.trouble = ""
        try:
            self._listen_among([self._fixed] if self._fixed else [each.address for each in self.adapters])
        except Refusal as refusal:
            self.trouble = str(refusal)
            if self.trouble != told:
                raise
        return was != (self.adapters, self.host, self.trouble)

    def _listen_among(self, present: list[str]) -> None:
        for gone in set(self._server.hosts) - set(present):
            self._server.stop_listening(gone)
        picked = [address for address in self._pairings.addresses if address in present]
        for address in present if self._asked.host else picked:
            with suppress(Refusal):  # picking it again says why
                self._listen(address)
        if shown := (picked or present)[:1]:
            self._listen(shown[0])
            self.host = shown[0]

    def pick(self, address: str) -> None:
        self._listen(address)
        self._pairings.addresses = list(dict.fromkeys([address, self.host, *self._pairings.addresses]))[:8]
        self.host, self.trouble = address, ""
        self._save()
