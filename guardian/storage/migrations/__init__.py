"""How a campaign of an old format catches up.

Each step is filed under the format it leaves behind, and a format with nothing to do has no step. A file takes all
of its table steps, is loaded from today's tables, and then takes its record steps. An export takes only the latter.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from guardian.journal.campaign import Record
from guardian.storage import schema
from guardian.storage.migrations import format_2, format_3

if TYPE_CHECKING:
    from sqlalchemy import Connection

T = TypeVar("T")


def _add_table(name: str, connection: Connection) -> None:
    from guardian.storage import tables

    tables.make_table(connection, name)


TABLE_MIGRATIONS: dict[int, Callable[[Connection], None]] = {
    1: partial(_add_table, "picture"),
    2: partial(_add_table, "waiting"),
    3: format_3.migrate_tables,
}
"""For files only. A step imports SQLModel inside itself, because every launch loads this module."""
RECORD_UPGRADES: dict[int, Callable[[Record], Record]] = {2: format_2.upgraded, 3: format_3.upgraded}
"""Pure functions, for files and exports alike."""


def tables_of(version: int) -> list[str]:
    """Those that a file of this format has."""
    tables = ["campaign", "entry", "clock"]
    if version >= 2:
        tables.append("picture")
    if version >= 3:
        tables.append("waiting")
    if version <= 3:
        tables.append("draft")
    return tables


def _since(version: int, steps: Mapping[int, T]) -> list[T]:
    return [steps[old] for old in range(version, schema.FORMAT) if old in steps]


def upgraded(record: Record, version: int) -> Record:
    for upgrade in _since(version, RECORD_UPGRADES):
        record = upgrade(record)
    return record


def migrate_copy(copy: sqlite3.Connection, version: int) -> None:
    """Make a copy in memory fit to be loaded."""
    if steps := _since(version, TABLE_MIGRATIONS):
        from guardian.storage import tables

        with tables.transaction(copy) as connection:
            for migrate in steps:
                migrate(connection)


def upgrade_file(database: sqlite3.Connection, version: int, record: Record) -> None:
    """All of it happens, or none. `record` is what the file holds, already upgraded."""
    from guardian.storage import tables

    with tables.transaction(database) as connection:
        for migrate in _since(version, TABLE_MIGRATIONS):
            migrate(connection)
        if _since(version, RECORD_UPGRADES):
            tables.store(connection, record)
        tables.mark_current(connection)
