"""Who may come in: whoever has the link, the short code, or a seat."""

import secrets
from collections.abc import Collection
from hmac import compare_digest
from typing import Literal

from guardian.phones import limits
from guardian.phones.messages import Hello
from guardian.phones.pairings import fingerprint

Denial = Literal["link", "code", "locked", "full"]
"""The page has a sentence for each."""


class Gate:
    """Renewing the link makes a new one."""

    def __init__(self, secret: str, seated: Collection[str]) -> None:
        self.secret, self.seated = secret, frozenset(seated)
        self.code = f"{secrets.randbelow(10**6):06}"
        self.picture_pass = fingerprint(f"pictures {secret}")[:32]
        self._wrong_codes = 0

    @property
    def is_locked(self) -> bool:
        return self._wrong_codes >= limits.WRONG_CODES

    def admits(self, device: str, secret: str) -> bool:
        return device in self.seated or _same(secret, self.secret)

    def denial(self, hello: Hello) -> Denial | None:
        if not hello.code:
            return None if self.admits(fingerprint(hello.device), hello.secret) else "link"
        if self.is_locked:
            return "locked"
        if _same("".join(str(int(each)) for each in hello.code if each.isdecimal()), self.code):
            return None
        self._wrong_codes += 1
        return "locked" if self.is_locked else "code"

    def shows_pictures(self, picture_pass: str) -> bool:
        return _same(picture_pass, self.picture_pass)


def _same(given: str, wanted: str) -> bool:
    return compare_digest(given.encode(errors="replace"), wanted.encode())
