"""The tables of a campaign file, and all that is done to them through SQLModel: making, upgrading and erasing.

Importing SQLModel takes as long as all the rest of a launch, so this module is imported only when it is needed. Plain
`sqlite3` is kept for what a launch or an action waits on: opening, reading and listing (`snapshots`), an action's
writes (`campaign_file`), and copying a database whole.
"""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, StaticPool, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Field, SQLModel, col, create_engine, delete, insert, update

from guardian.journal.campaign import Record
from guardian.storage import schema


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


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[Connection]:
    """Borrows an open database, and raises SQLite's own errors. Tables and pragmas roll back too."""
    engine = create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        with engine.begin() as connection:
            yield connection
    except DBAPIError as error:
        raise error.orig or error from None
    finally:
        with suppress(sqlite3.Error):  # a refused COMMIT leaves the transaction open
            database.rollback()


def fill(database: sqlite3.Connection, record: Record) -> None:
    """Make an empty database into a campaign."""
    with transaction(database) as connection:
        SQLModel.metadata.create_all(connection)
        mark_current(connection)
        store(connection, record)


def mark_current(connection: Connection) -> None:
    connection.exec_driver_sql(f"PRAGMA application_id={schema.APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version={schema.FORMAT}")


def rewrite(database: sqlite3.Connection, bodies: Mapping[int, str]) -> None:
    with transaction(database) as connection:
        for seq, body in bodies.items():
            entry = update(EntryRow).where(col(EntryRow.seq) == seq)
            connection.execute(entry.values(body=body, checksum=schema.checksum(body)))


def store(connection: Connection, record: Record) -> None:
    """Replace whatever the tables hold."""
    tables: dict[type[SQLModel], list[dict[str, object]]] = {
        CampaignRow: [{name: getattr(record, name) for name in CampaignRow.model_fields}],
        EntryRow: [
            {"seq": seq, "body": body, "checksum": schema.checksum(body)} for seq, body in enumerate(record.bodies, 1)
        ],
        ClockRow: [{"chapter": chapter, "seconds": seconds} for chapter, seconds in record.clocks.items()],
        DraftRow: [{"key": key, "text": text} for key, text in record.drafts.items()],
    }
    for table, rows in tables.items():
        connection.execute(delete(table))
        if rows:
            connection.execute(insert(table), rows)
