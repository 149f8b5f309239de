"""A campaign's link, and the devices that have a seat. They are kept outside its file, so no export can hold them."""

import json
import secrets
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from guardian.errors import Refusal
from guardian.storage import folders
from guardian.storage.files import make_folder, staged
from guardian.storage.held_files import patiently
from guardian.storage.migrations.pairings import PairedSeat, upgraded_pairings


def fingerprint(secret: str) -> str:
    """All that Guardian keeps of a device's own secret."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class SeatedDevice(BaseModel):
    player: str
    """The name that it was let in under."""
    model: str
    player_id: str
    admission: str = ""
    """Made as it is let in. Private words are sent to an admission, so a device that is let in again has none."""


class SeatRequest(BaseModel):
    """A device that waits for a yes."""

    name: str
    """As it was typed, which may be not at all."""
    model: str
    seat: str
    label: str
    player_id: str
    """Whose the seat was. A new seat is nobody's."""

    @property
    def is_for_a_new_seat(self) -> bool:
        return not self.player_id


class LostSeat(BaseModel):
    """What a device is told while it has no seat, if it has had one."""

    name: str
    """The one that it was let in under, for asking again."""
    why: str


class Pairings(BaseModel):
    secret: Annotated[str, Field(pattern=r"^[\w-]{22}$", repr=False)] = Field(default_factory=new_secret)
    port: Annotated[int, Field(ge=1, le=65535)] = 8642
    addresses: list[str] = []
    """Those that the whisperer has picked, the latest first."""
    devices: dict[str, SeatedDevice] = Field(default={}, repr=False)
    """By fingerprint."""
    asking: dict[str, SeatRequest] = Field(default={}, repr=False)
    removed: dict[str, LostSeat] = Field(default={}, repr=False)


def pairings_file(uid: str) -> Path:
    return folders.data() / "phones" / f"{fingerprint(uid)[:32]}.json"


def load_pairings(path: Path, seats: Sequence[PairedSeat]) -> Pairings:
    """A missing or damaged file only means that everyone joins again."""
    try:
        stored = json.loads(patiently(path.read_bytes))
        return Pairings.model_validate(upgraded_pairings(stored, seats))
    except (OSError, ValueError, AttributeError, LookupError, TypeError, RecursionError):
        return Pairings()


def save_pairings(path: Path, pairings: Pairings) -> bool:
    """A failure must not interrupt play."""
    with suppress(Refusal):
        make_folder(path.parent)
        with staged(path, overwrite=True) as temporary:
            temporary.chmod(0o600)
            temporary.write_text(json.dumps(pairings.model_dump()), encoding="utf-8")
        return True
    return False
