"""On Windows, a file that a virus scanner, a syncing service or a viewer has open cannot be moved, replaced or
deleted, and sometimes not written or read. Most of them let go within a moment."""

import ctypes
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from guardian.errors import Refusal, reason

T = TypeVar("T")

HELD = "another program is holding the file"
PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)
_READ_AND_WRITE, _DELETE = 0xC0000000, 0x10000
_SHARE_ALL, _OPEN_EXISTING = 7, 3
_SHARING_VIOLATION = 32


class FileIsHeld(Refusal):
    """Nothing is wrong with the file."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} is being held by another program; try again in a moment.")


def patiently(attempt: Callable[[], T]) -> T:
    for pause in PAUSES:
        try:
            return attempt()
        except PermissionError as error:
            if not hasattr(error, "winerror"):
                raise
        time.sleep(pause)
    return attempt()


def is_cause_of(error: OSError) -> bool:
    """Windows often says only that access is denied."""
    named = [name for name in (error.filename, error.filename2) if name]
    return isinstance(error, PermissionError) and any(prevents_moving(Path(name)) for name in named)


def explain(error: OSError) -> str:
    return HELD if is_cause_of(error) else reason(error)


def prevents_writing(path: Path) -> bool:
    return _is_denied(path, _READ_AND_WRITE)


def prevents_moving(path: Path) -> bool:
    """Also true of a campaign that Guardian itself has open."""
    return _is_denied(path, _DELETE) or prevents_writing(path)


def _is_denied(path: Path, access: int) -> bool:
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateFileW.restype = ctypes.c_ssize_t
        handle = kernel.CreateFileW(str(path), ctypes.c_uint32(access), _SHARE_ALL, None, _OPEN_EXISTING, 0, None)
        if handle == -1:
            return ctypes.get_last_error() == _SHARING_VIOLATION
        kernel.CloseHandle(ctypes.c_ssize_t(handle))
    return False
