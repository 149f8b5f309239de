"""Taking erased words and pictures out of every backup of a campaign, and leaving the rest of each as it was."""

import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing
from functools import partial
from pathlib import Path

from guardian.errors import BadFile, Refusal
from guardian.journal.campaign import Record
from guardian.storage import backups, picture_store, schema, snapshots, tables
from guardian.storage.files import staged
from guardian.storage.held_files import explain, patiently

_NOT_ERASED = "The campaign is as it was, since one of its backups cannot be cleaned"


def clean_backups(uid: str, cleaned: Callable[[Record], Record], pictures: Collection[str]) -> None:
    """Wherever the campaign has been kept. `cleaned` gives a backup's record without what is erased."""
    backups.wait()
    for folder in picture_store.backup_folders(uid):
        for backup in backups.in_folder(folder):
            try:
                _clean(backup.path, uid, cleaned)
            except BadFile as refusal:
                raise Refusal(
                    f"{_NOT_ERASED}: delete {backup.path}, which cannot be read, and erase again."
                ) from refusal
            except Refusal as refusal:
                raise Refusal(f"{_NOT_ERASED}. {refusal}") from refusal
        half_written = folder.rglob(".*.part*")
        for path in (*half_written, *(folder / picture_store.FOLDER / key for key in pictures)):
            try:
                patiently(partial(path.unlink, missing_ok=True))
            except OSError as error:
                raise Refusal(f"{_NOT_ERASED}. {path} cannot be deleted: {explain(error)}.") from None


def _clean(path: Path, uid: str, cleaned: Callable[[Record], Record]) -> None:
    record = snapshots.read(path)
    if record.uid != uid:
        return
    left = cleaned(record)
    try:
        if left == record:
            _compact(path)
        else:
            _write_afresh(path, left)
    except sqlite3.Error as error:
        raise Refusal(f"{path} cannot be written: {snapshots.write_problem(path, error)}.") from error


def _compact(path: Path) -> None:
    """Its pages may keep stale copies of a draft that it no longer has. It stays in the format that it was."""
    with closing(schema.open_file(path)) as database:
        tables.compact(database)


def _write_afresh(path: Path, record: Record) -> None:
    """The old file is replaced only by one that reads back whole."""
    with staged(path, overwrite=True) as temporary:
        with closing(schema.open_file(temporary)) as database:
            tables.fill(database, record, as_backup=True)
        try:
            snapshots.read(temporary)
        except Refusal as refusal:
            raise Refusal(f"The new copy of {path} does not read back whole.") from refusal
