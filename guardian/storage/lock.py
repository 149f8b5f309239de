"""One writer to a campaign."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QSysInfo

from guardian.errors import Refusal


class InUse(Refusal):
    """Open in another window on this machine."""


class HeldElsewhere(Refusal):
    """Locked by another machine, which may have gone away."""


class Unwritable(Refusal):
    """The campaign can be read where it is, but not played there."""


def path_key(path: Path) -> str:
    """A short name for a place on disk, however it was spelled."""
    return hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:16]


class FileLock:
    def __init__(self, campaign: Path, take_over: bool = False) -> None:
        self._path = Path(f"{campaign.resolve()}.lock")
        self._file = QLockFile(str(self._path))
        self._file.setStaleLockTime(0)  # a dead holder's lock is reclaimed; a live one's never ages
        if not self._file.tryLock(0):
            self._contend(campaign.name, take_over)
        self._content = self._read()

    def _contend(self, name: str, take_over: bool) -> None:
        if self._file.error() != QLockFile.LockError.LockFailedError:
            raise Unwritable(f"{name} cannot be played where it is, because its folder is read-only or full.")
        host = "".join(self._read().decode(errors="replace").split("\n")[2:3])
        foreign = host not in ("", QSysInfo.machineHostName())
        if foreign and not take_over:
            raise HeldElsewhere(f"{name} was left open on another machine, {host}.")
        if foreign:
            with suppress(OSError):
                self._path.unlink()
        elif not host:  # its maker was killed before signing it; Qt removes only a lock that nobody holds
            self._file.removeStaleLockFile()
        if not self._file.tryLock(0):
            raise InUse(f"{name} is already open in another window.")

    def _read(self) -> bytes:
        try:
            return self._path.read_bytes()
        except OSError:
            return b""

    def is_held(self) -> bool:
        """False once someone else has taken it over. A lock file that was merely deleted is made again."""
        if self._path.exists():
            return self._read() == self._content
        self._file.unlock()
        return self._file.tryLock(0)

    def release(self) -> None:
        theirs = self._read()
        self._file.unlock()
        if theirs not in (b"", self._content):  # Qt removes the file whoever it belongs to
            with suppress(OSError):
                self._path.write_bytes(theirs)
