"""The tables of a campaign file, how to connect to one, and how old formats catch up."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, StaticPool, event
from sqlmodel import Field, SQLModel, create_engine

APPLICATION_ID = int.from_bytes(b"GRDN")
FORMAT = 1
MIGRATIONS: dict[int, Callable[[Connection], None]] = {}
"""Each takes a database from the format it is filed under to the next. Imports pass through them too."""


class CampaignRow(SQLModel, table=True):
    __tablename__ = "campaign"
    uid: str = Field(primary_key=True)
    game: str
    created: str
    title: str
    summary: str


class EntryRow(SQLModel, table=True):
    __tablename__ = "entry"
    seq: int = Field(primary_key=True)
    body: str
    checksum: int


class ClockRow(SQLModel, table=True):
    __tablename__ = "clock"
    chapter: int = Field(primary_key=True)
    seconds: float


class DraftRow(SQLModel, table=True):
    __tablename__ = "draft"
    key: str = Field(primary_key=True)
    text: str


def checksum(body: str) -> int:
    """SQLite's own checks do not notice a changed letter."""
    return zlib.crc32(body.encode())


def open_file(path: Path) -> sqlite3.Connection:
    """Never creates the file. The rollback journal keeps a resting campaign in one file that is safe to copy."""
    database = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None, timeout=3)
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


def open_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


@contextmanager
def connected(database: sqlite3.Connection) -> Iterator[Connection]:
    """Owns the database from here on. BEGIN is explicit so that tables and pragmas roll back too."""
    engine = create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool)
    event.listen(engine, "begin", lambda connection: database.execute("BEGIN"))
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()
        database.close()


def version(connection: Connection) -> int:
    return int(connection.exec_driver_sql("PRAGMA user_version").scalar_one())


def migrate(connection: Connection) -> None:
    """Call inside a transaction: all of the steps happen, or none."""
    for old in range(version(connection), FORMAT):
        MIGRATIONS[old](connection)
        connection.exec_driver_sql(f"PRAGMA user_version={old + 1}")
