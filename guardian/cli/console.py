"""Writing to a terminal of any encoding, or to none."""

import ctypes
import errno
import io
import os
import stat
import sys
from contextlib import suppress
from typing import TextIO

from guardian.text import one_line

_WARNING_ICON = 0x30


def prepare() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # started from a desktop with no console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def complain(sentence: str) -> None:
    try:
        print(one_line(sentence), file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def complain_in_box(sentence: str) -> None:
    """For `guardianw`, which has no console."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, one_line(sentence), "Guardian", _WARNING_ICON)


def is_closed_pipe(error: OSError) -> bool:
    """As under `| head`. Windows calls that an invalid argument."""
    if error.errno == errno.EINVAL and error.filename is None:
        with suppress(OSError):
            return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def abandon_output() -> None:
    """If stdout has failed, keep Python from failing on it again as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        _abandon(sys.stdout)


def _abandon(stream: TextIO) -> None:
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def print_json(data: object) -> None:
    """Escaped to ASCII, which every terminal and every reader agrees on."""
    import json

    print(json.dumps(data, indent=2))
