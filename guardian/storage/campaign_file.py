"""The open, locked campaign file that a session writes to.

An action's writes use plain `sqlite3`, so that playing never waits for SQLModel to be imported. The rest is `tables`.
"""

import os
import sqlite3
import stat
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from guardian.errors import Refusal, WriteFailure
from guardian.storage import backups, migrations, schema, snapshots
from guardian.storage.lock import FileLock, Unwritable

_DROP_DRAFT = "DELETE FROM draft WHERE key = ?"


def _is_read_only(path: Path) -> bool:
    # The mode is checked too because root, and a file already open, can write regardless.
    return not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR)


class CampaignFile:
    def __init__(self, path: Path, take_over: bool = False) -> None:
        snapshots.check_header(path)
        self.path = path.resolve()
        if _is_read_only(self.path):
            raise Unwritable(f"{path.name} is read-only, so it cannot be played where it is.")
        with ExitStack() as held:
            self._lock = FileLock(self.path, take_over)
            held.callback(self._lock.release)
            self.record = snapshots.read(self.path)
            self._identity = self.path.stat()
            with self._diagnosed():
                self._connection = held.enter_context(closing(schema.open_file(self.path)))
                if (version := schema.format_of(self._connection)) < schema.FORMAT:
                    self.back_up("upgrade").result()
                    migrations.upgrade_file(self._connection, version, self.record)
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def back_up(self, occasion: backups.Occasion) -> Future[Path]:
        self.check()
        return backups.start(self.path, self.record.uid, occasion)

    def append(self, seq: int, body: str, heading: tuple[str, str] | None, spent_drafts: tuple[str, ...]) -> None:
        self.check()
        try:
            with self._transaction() as connection:
                # Copying another file over this one keeps its identity, so see that the journal ends where it should.
                if snapshots.last_entry(connection) != seq - 1:
                    raise self._failure("another program has changed the file")
                row = (seq, body, schema.checksum(body))
                connection.execute("INSERT INTO entry (seq, body, checksum) VALUES (?, ?, ?)", row)
                if heading:
                    connection.execute("UPDATE campaign SET title = ?, summary = ?", heading)
                connection.executemany(_DROP_DRAFT, [(key,) for key in spent_drafts])
        except WriteFailure:
            # A commit can land and still report a failure. The screen must follow the file.
            if not self._holds({seq: body}):
                raise

    def _holds(self, bodies: Mapping[int, str]) -> bool:
        with suppress(Refusal), self._transaction() as connection:
            held = "SELECT 1 FROM entry WHERE seq = ? AND body = ?"
            return all(connection.execute(held, row).fetchone() for row in bodies.items())
        return False

    def rewrite(self, bodies: Mapping[int, str], drafts: Mapping[str, str] = {}) -> None:
        from guardian.storage import tables

        self.back_up("erasing").result()
        try:
            with self._diagnosed():
                tables.rewrite(self._connection, bodies, drafts)
        except WriteFailure:
            if not bodies or not self._holds(bodies):
                raise

    def save_clock(self, chapter: int, seconds: float) -> None:
        self.check()
        with self._transaction() as connection:
            connection.execute("REPLACE INTO clock (chapter, seconds) VALUES (?, ?)", (chapter, seconds))

    def save_draft(self, key: str, text: str) -> None:
        self.check()
        with self._transaction() as connection:
            if text:
                connection.execute("REPLACE INTO draft (key, text) VALUES (?, ?)", (key, text))
            else:
                connection.execute(_DROP_DRAFT, (key,))

    def check(self) -> None:
        """An open file goes on taking writes after it is deleted, so look before each one."""
        try:
            if not os.path.samestat(self.path.stat(), self._identity):
                raise self._failure("it has been replaced by another file")
            if _is_read_only(self.path):
                raise self._failure("it is read-only")
        except OSError:
            raise self._failure("it has been moved or deleted") from None
        if not self._lock.is_held():
            raise self._failure("another window has taken it over")

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._diagnosed(), schema.transaction(self._connection):
            yield self._connection

    @contextmanager
    def _diagnosed(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise self._failure(snapshots.write_problem(error)) from error

    def _failure(self, cause: str) -> WriteFailure:
        return WriteFailure(f"{self.path.name} cannot be written: {cause}.")
