"""The open, locked campaign file that a session writes to.

An action's writes use plain `sqlite3`, so that playing never waits for SQLModel to be imported. The rest is `tables`.
"""

import os
import sqlite3
import stat
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from guardian.errors import BadFile, Refusal, WriteFailure, reason
from guardian.journal.album import Album
from guardian.journal.campaign import Record
from guardian.journal.session import Write
from guardian.journal.waiting import WaitingRows
from guardian.storage import backups, held_files, migrations, names, schema, snapshots
from guardian.storage.held_files import HELD, FileIsHeld, patiently
from guardian.storage.lock import FileLock, Unwritable

_Rows = dict[tuple[str, object], object]
"""What a file holds, by table and key."""


class FileLost(WriteFailure):
    """What was played is no longer in the file, so memory may hold the only copy."""


def _rows(record: Record) -> _Rows:
    rows: _Rows = {("campaign", "uid"): record.uid}
    rows.update((("entry", seq), body) for seq, body in enumerate(record.bodies, 1))
    rows.update((("clock", chapter), seconds) for chapter, seconds in record.clocks.items())
    rows.update(_waiting_rows(record.waiting))
    rows.update((("picture", key), size) for key, size in record.pictures.sizes.items())
    return rows


def _waiting_rows(waiting: WaitingRows) -> _Rows:
    return {("waiting", key): body for key, body in waiting.items()}


def _put_waiting(connection: sqlite3.Connection, changes: WaitingRows) -> None:
    for key, body in changes.items():
        if body:
            connection.execute("REPLACE INTO waiting (kind, owner, body) VALUES (?, ?, ?)", (*key, body))
        else:
            connection.execute("DELETE FROM waiting WHERE kind = ? AND owner = ?", key)


def _change(rows: _Rows, changes: _Rows) -> _Rows:
    for key, value in changes.items():
        if value == "":
            rows.pop(key, None)
        else:
            rows[key] = value
    return rows


def _is_read_only(path: Path) -> bool:
    # The mode is checked too because root, and a file already open, can write regardless.
    return not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR)


def _kept_writable(path: Path) -> BinaryIO:
    """Were a scanner shutting writers out just as SQLite opened the file, it would stay read-only for the evening."""
    try:
        return patiently(lambda: path.open("r+b", buffering=0))
    except OSError as error:
        if held_files.prevents_writing(path):
            raise FileIsHeld(path) from None
        raise Unwritable(f"{path.name} cannot be played where it is: {reason(error)}.") from None


def _times(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


class CampaignFile:
    def __init__(self, path: Path, take_over: bool = False) -> None:
        snapshots.check_header(path)
        self.path = path.resolve()
        if _is_read_only(self.path):
            raise Unwritable(f"{path.name} is read-only, so it cannot be played where it is.")
        if problem := names.length_problem(self.path):
            raise Unwritable(f"This campaign can be read but not played: {problem}.")
        with ExitStack() as held:
            self._lock = held.enter_context(FileLock(self.path, take_over))
            held.enter_context(_kept_writable(self.path))
            self._identity = self.path.stat()
            self.record = snapshots.read(self.path)
            self._ours = _rows(self.record)
            self._in_doubt: _Rows = {}
            self._foreign: object = None
            with self._diagnosed():
                self._connection = held.enter_context(closing(schema.open_file(self.path)))
                if (version := schema.format_of(self._connection)) < schema.FORMAT:
                    backups.take(self.path, self.record.uid, "upgrade")
                    migrations.upgrade_file(self._connection, version, self.record)
                # A file that changed while it was read is compared in full before the first write.
                self._known = self._fingerprint() if _times(self.path.stat()) == _times(self._identity) else None
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def back_up(self, occasion: backups.Occasion, pictures: Album | None = None) -> Future[Path]:
        self.check()
        return backups.start(self.path, self.record.uid, occasion, pictures=pictures)

    def write(self, write: Write) -> None:
        changes = _waiting_rows(write.waiting)
        changes.update((("entry", seq), body) for seq, body in write.bodies.items())
        changes.update((("clock", chapter), seconds) for chapter, seconds in write.clocks.items())
        changes.update((("picture", key), len(content)) for key, content in write.pictures.items())
        with self._writing(changes), self._transaction(write.pictures) as connection:
            for seq, body in write.bodies.items():
                row = (seq, body, schema.checksum(body))
                connection.execute("INSERT INTO entry (seq, body, checksum) VALUES (?, ?, ?)", row)
            if write.heading:
                connection.execute("UPDATE campaign SET title = ?, summary = ?", write.heading)
            connection.executemany("REPLACE INTO clock (chapter, seconds) VALUES (?, ?)", write.clocks.items())
            _put_waiting(connection, write.waiting)

    def _transaction(self, pictures: Mapping[str, bytes]) -> AbstractContextManager[sqlite3.Connection]:
        if not pictures:
            return schema.transaction(self._connection)
        from guardian.storage import tables

        return tables.adding_pictures(self._connection, pictures)

    def clean_backups(self, cleaned: Callable[[Record], Record], pictures: Collection[str]) -> None:
        """It takes one more first, so that there is a backup of all that erasing leaves."""
        from guardian.storage import backup_cleaning

        self.back_up("erasing").result()
        backup_cleaning.clean_backups(self.record.uid, cleaned, pictures)

    def rewrite(self, bodies: Mapping[int, str], pictures: Collection[str], waiting: WaitingRows) -> None:
        from guardian.storage import tables

        changes: _Rows = {("entry", seq): body for seq, body in bodies.items()}
        changes.update((("picture", key), "") for key in pictures)
        with self._writing(changes | _waiting_rows(waiting)):
            tables.rewrite(self._connection, bodies, pictures, waiting)

    def check(self) -> None:
        """An open file goes on taking writes after it is deleted or copied over, so look before each one."""
        try:
            if not os.path.samestat(self.path.stat(), self._identity):
                raise self._failure("it has been replaced by another file", FileLost)
            with self._diagnosed():
                fingerprint = self._fingerprint()
            if fingerprint != self._known:
                self._compare(fingerprint)
            if _is_read_only(self.path):
                raise self._failure("it is read-only")
        except OSError:
            raise self._failure("it has been moved or deleted", FileLost) from None
        if not self._lock.is_held():
            raise self._failure("another window has taken it over")

    def _fingerprint(self) -> object:
        """Cheap, and different once anything else has written. A file's times can be coarse, hence the last entry."""
        self._connection.execute("PRAGMA shrink_memory")  # SQLite trusts its cache if a copy has had as many commits
        last = self._connection.execute("SELECT seq, checksum FROM entry ORDER BY seq DESC LIMIT 1").fetchall()
        return _times(self.path.stat()), last

    def _compare(self, fingerprint: object) -> None:
        """Something has touched the file. That is harmless only if it still holds exactly what we put there."""
        if fingerprint != self._foreign:
            try:
                held = _rows(snapshots.read(self.path)) if snapshots.check_header(self.path) == schema.FORMAT else {}
            except BadFile as refusal:
                raise self._failure(snapshots.DAMAGED, FileLost) from refusal
            except Refusal as refusal:
                raise self._failure(HELD) from refusal
            if held in (self._ours, _change(dict(self._ours), self._in_doubt)):
                self._ours, self._in_doubt, self._known = held, {}, fingerprint
                return
            self._foreign = fingerprint
        raise self._failure("another program has changed the file", FileLost)

    @contextmanager
    def _writing(self, changes: _Rows) -> Iterator[None]:
        self.check()
        self._known, self._in_doubt = None, changes
        try:
            with self._diagnosed():
                yield
        except WriteFailure:
            # A commit can land and still report a failure. The screen must follow the file.
            before = self._ours
            with suppress(WriteFailure):
                self.check()
            if self._ours == before:
                raise
        else:
            self._ours, self._in_doubt = _change(self._ours, changes), {}
            with suppress(OSError, sqlite3.Error):
                self._known = self._fingerprint()

    @contextmanager
    def _diagnosed(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cause = snapshots.write_problem(self.path, error)
            raise self._failure(cause, FileLost if cause == snapshots.DAMAGED else WriteFailure) from error

    def _failure(self, cause: str, kind: type[WriteFailure] = WriteFailure) -> WriteFailure:
        return kind(f"{self.path.name} cannot be written: {cause}.")
