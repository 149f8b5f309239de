"""The tables of a campaign file, and making a new one from them.

Importing SQLModel takes as long as all the rest of a launch, so only making a file imports this module. The few
statements that read and append are plain SQL.
"""

import sqlite3

from sqlalchemy import Connection, StaticPool, event, insert
from sqlalchemy.exc import DBAPIError
from sqlmodel import Field, SQLModel, create_engine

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


def fill(database: sqlite3.Connection, record: Record, version: int) -> None:
    """Make an empty database into a campaign, in one transaction. Raises SQLite's own errors."""
    engine = create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool)
    event.listen(engine, "begin", lambda connection: database.execute("BEGIN"))
    try:
        with engine.begin() as connection:
            _fill(connection, record, version)
    except DBAPIError as error:
        raise error.orig or error from None


def _fill(connection: Connection, record: Record, version: int) -> None:
    SQLModel.metadata.create_all(connection)
    connection.exec_driver_sql(f"PRAGMA application_id={schema.APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version={version}")
    tables: dict[type[SQLModel], list[dict[str, object]]] = {
        CampaignRow: [{name: getattr(record, name) for name in CampaignRow.model_fields}],
        EntryRow: [
            {"seq": seq, "body": body, "checksum": schema.checksum(body)} for seq, body in enumerate(record.bodies, 1)
        ],
        ClockRow: [{"chapter": chapter, "seconds": seconds} for chapter, seconds in record.clocks.items()],
        DraftRow: [{"key": key, "text": text} for key, text in record.drafts.items()],
    }
    for table, rows in tables.items():
        if rows:
            connection.execute(insert(table), rows)
