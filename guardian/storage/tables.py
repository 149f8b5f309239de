"""The tables of a campaign file, and all that SQLModel does to them: making, upgrading, erasing, pictures.

Importing SQLModel takes as long as all the rest of a launch, so this module is imported only when it is needed. Plain
`sqlite3` is kept for what a launch or an action waits on: opening, reading and listing (`snapshots`), an action's
writes (`campaign_file`), and copying a database whole.
"""

import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Field, SQLModel, col, create_engine, delete, insert, select, update

from guardian import __version__
from guardian.journal.campaign import Record
from guardian.journal.waiting import WaitingRows
from guardian.storage import schema


class CampaignRow(SQLModel, table=True):
    __tablename__ = "campaign"
    uid: str = Field(primary_key=True)
    game: str
    created: str
    title: str
    summary: str
    written_by: str = ""
    """The version of Guardian that made the file, or brought it to its format."""


class EntryRow(SQLModel, table=True):
    __tablename__ = "entry"
    seq: int = Field(primary_key=True)
    body: str
    checksum: int


class ClockRow(SQLModel, table=True):
    __tablename__ = "clock"
    chapter: int = Field(primary_key=True)
    seconds: float


class WaitingValueRow(SQLModel, table=True):
    __tablename__ = "waiting"
    kind: str = Field(primary_key=True)
    owner: str = Field(primary_key=True)
    body: str


class PictureRow(SQLModel, table=True):
    __tablename__ = "picture"
    key: str = Field(primary_key=True)
    size: int
    content: bytes
    """Empty in a backup, which shares a folder of pictures with the others."""


@contextmanager
def _borrowed(database: sqlite3.Connection) -> Iterator[Connection]:
    """Commits on leaving, and raises SQLite's own errors."""
    try:
        with create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool).begin() as connection:
            yield connection
    except DBAPIError as error:
        raise error.orig or error from None
    finally:
        with suppress(sqlite3.Error):  # a refused COMMIT leaves the transaction open
            database.rollback()


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[Connection]:
    """BEGIN is explicit so that tables and pragmas roll back too."""
    with _borrowed(database) as connection:
        connection.exec_driver_sql("BEGIN")
        yield connection


def fill(database: sqlite3.Connection, record: Record, as_backup: bool = False) -> None:
    """Make an empty database into a campaign."""
    with transaction(database) as connection:
        SQLModel.metadata.create_all(connection)
        store(connection, record)
        mark_current(connection)
        if as_backup:
            listed = record.pictures.sizes.items()
            _replace(connection, PictureRow, [{"key": key, "size": size, "content": b""} for key, size in listed])
        else:
            _put_pictures(connection, record.pictures.readable())


def make_table(connection: Connection, name: str) -> None:
    SQLModel.metadata.tables[name].create(connection, checkfirst=True)


@contextmanager
def adding_pictures(database: sqlite3.Connection, pictures: Mapping[str, bytes]) -> Iterator[sqlite3.Connection]:
    """One transaction for them and for the entry that names them."""
    with transaction(database) as connection:
        _put_pictures(connection, pictures.items())
        yield database


def _put_pictures(connection: Connection, pictures: Iterable[tuple[str, bytes]]) -> None:
    put = insert(PictureRow).prefix_with("OR REPLACE")  # so adding a picture again mends a damaged copy
    for key, content in pictures:
        connection.execute(put, {"key": key, "size": len(content), "content": content})


def mark_current(connection: Connection) -> None:
    connection.exec_driver_sql(f"PRAGMA application_id={schema.APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version={schema.FORMAT}")
    connection.execute(update(CampaignRow).values(written_by=__version__))


def rewrite(
    database: sqlite3.Connection, bodies: Mapping[int, str], pictures: Collection[str], waiting: WaitingRows
) -> None:
    """Replace these and delete those pictures, leaving no trace of what they were. An empty value is deleted.

    Updating a row is not enough, since SQLite leaves stale copies behind as it moves rows between pages. So the free
    pages are dropped first, and then the tables are emptied, which zeroes their pages, and filled again.
    A deleted picture's pages are zeroed too, and dropped afterwards to give back the room.
    """
    compact(database)
    with transaction(database) as connection:
        entries = connection.execute(select(EntryRow.seq, EntryRow.body).order_by(col(EntryRow.seq)))
        _store_entries(connection, [bodies.get(seq, body) for seq, body in entries])
        rows = {(row.kind, row.owner): row.body for row in connection.execute(select(WaitingValueRow))}
        _store_waiting(connection, {**rows, **waiting})
        if pictures:
            connection.execute(delete(PictureRow).where(col(PictureRow.key).in_(pictures)))
    if pictures:
        compact(database)


def compact(database: sqlite3.Connection) -> None:
    with _borrowed(database) as connection:
        connection.exec_driver_sql("PRAGMA temp_store=MEMORY")
        connection.exec_driver_sql("VACUUM")


def store(connection: Connection, record: Record) -> None:
    """Replace whatever the tables hold, pictures apart."""
    heading = {name: getattr(record, name) for name in ("uid", "game", "created", "title", "summary")}
    _replace(connection, CampaignRow, [heading])
    _store_entries(connection, record.bodies)
    _replace(connection, ClockRow, [{"chapter": key, "seconds": seconds} for key, seconds in record.clocks.items()])
    _store_waiting(connection, record.waiting)


def _store_entries(connection: Connection, bodies: list[str]) -> None:
    rows = [{"seq": seq, "body": body, "checksum": schema.checksum(body)} for seq, body in enumerate(bodies, 1)]
    _replace(connection, EntryRow, rows)


def _store_waiting(connection: Connection, waiting: WaitingRows) -> None:
    rows = (dict[str, object](kind=kind, owner=owner, body=body) for (kind, owner), body in waiting.items() if body)
    _replace(connection, WaitingValueRow, list(rows))


def _replace(connection: Connection, table: type[SQLModel], rows: list[dict[str, object]]) -> None:
    connection.execute(delete(table))
    if rows:
        connection.execute(insert(table), rows)
