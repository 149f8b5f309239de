"""What marks a campaign file, and how to connect to one. SQLModel borrows these connections; see `tables`."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

APPLICATION_ID = int.from_bytes(b"GRDN")
FORMAT = 4


def checksum(body: str) -> int:
    """SQLite's own checks do not notice a changed letter."""
    return zlib.crc32(body.encode())


def uri_of(path: PurePath, options: str = "mode=rw") -> str:
    """Not `as_uri`, which turns a share's or a mapped drive's server into a host that SQLite rejects."""
    return f"file:{quote(os.fsencode(path), safe='')}?{options}"


def open_file(path: Path) -> sqlite3.Connection:
    """Never creates the file. The rollback journal keeps a resting campaign in one file that is safe to copy."""
    database = sqlite3.connect(uri_of(path.resolve()), uri=True, isolation_level=None, timeout=3)
    try:
        for pragma in (
            "synchronous=EXTRA",
            "fullfsync=ON",
            "foreign_keys=ON",
            "secure_delete=ON",
            "trusted_schema=OFF",
        ):
            database.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        database.close()
        raise
    return database


def open_untouched(path: Path) -> sqlite3.Connection:
    """It takes no lock and ignores any journal, so it may see half of a write."""
    return sqlite3.connect(uri_of(path.resolve(), "mode=ro&immutable=1"), uri=True)


def open_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """BEGIN is explicit so that tables and pragmas roll back too."""
    database.execute("BEGIN")
    try:
        yield database
        database.commit()
    finally:
        with suppress(sqlite3.Error):  # a refused COMMIT leaves the transaction open, too
            database.rollback()


def format_of(database: sqlite3.Connection) -> int:
    """Unlike the file's header, this is right after an interrupted upgrade too."""
    return int(database.execute("PRAGMA user_version").fetchone()[0])
