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
from guardian.storage.migrations import format_2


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


class Pairings(BaseModel):
    secret: Annotated[str, Field(pattern=r"^[\w-]{22}$", repr=False)] = Field(default_factory=new_secret)
    port: Annotated[int, Field(ge=1, le=65535)] = 8642
    addresses: list[str] = []
    """Those that the whisperer has picked, the latest first."""
    devices: dict[str, SeatedDevice] = Field(default={}, repr=False)
    """By fingerprint."""


def pairings_file(uid: str) -> Path:
    return folders.data() / "phones" / f"{fingerprint(uid)[:32]}.json"


def load_pairings(path: Path, seats: Sequence[format_2.PairedSeat]) -> Pairings:
    """A missing or damaged file only means that everyone joins again."""
    try:
        stored = json.loads(patiently(path.read_bytes))
        return Pairings.model_validate(format_2.upgraded_pairings(stored, seats))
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
