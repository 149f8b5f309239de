"""A host and a port, as typed after --phones and as written in a link."""

import re
from typing import NamedTuple

from guardian.errors import Refusal
from guardian.text import one_line, shorten

_TYPED = re.compile(r"(?:(?:\[(?P<six>[0-9a-f:]+)\]|(?P<host>[a-z0-9.-]*)):)?(?P<port>[0-9]{1,5})")


class Endpoint(NamedTuple):
    """With no host, Guardian chooses the address. With no port, it uses the campaign's last one."""

    host: str = ""
    port: int | None = None

    @property
    def authority(self) -> str:
        """As a browser writes it in a Host header."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == 80 else f"{host}:{self.port}"


def read_endpoint(text: str) -> Endpoint:
    if not (typed := text.strip().lower().removeprefix("http://").rstrip("/")):
        return Endpoint()
    if not (found := _TYPED.fullmatch(typed)) or int(found["port"]) > 65535:
        shown = shorten(one_line(text), 40)
        raise Refusal(f"“{shown}” is not HOST:PORT; write it like 192.168.1.20:8642, or with port 0 for any free one.")
    return Endpoint(found["six"] or found["host"] or "", int(found["port"]))
