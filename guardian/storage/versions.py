"""Naming the version of Guardian that a newer file needs."""

import re
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from guardian import __version__
from guardian.storage import schema

_VERSION = re.compile(r"[0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,4}")


def numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def too_new(written_by: object) -> str:
    """Why a newer format is refused, as a clause. `written_by` is whatever the file holds, so it may be nonsense."""
    is_version = isinstance(written_by, str) and _VERSION.fullmatch(written_by)
    if is_version and numbers(str(written_by)) > numbers(__version__):
        return f"was written by Guardian {written_by}, and this is {__version__}; install {written_by} or later"
    return f"was written by a newer version of Guardian than this, which is {__version__}"


def writer_of(path: Path) -> object:
    """Every later format keeps this column. The file is left as it is, even with an interrupted write to roll back."""
    with suppress(sqlite3.Error), closing(schema.open_untouched(path)) as database:
        kinds = database.execute("SELECT type FROM sqlite_master WHERE name = 'campaign' COLLATE NOCASE").fetchall()
        if kinds == [("table",)]:  # a view could run for ever
            return database.execute("SELECT max(written_by) FROM campaign").fetchone()[0]
    return None
