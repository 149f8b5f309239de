"""The open, locked campaign file that a session writes to."""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, delete, insert, update
from sqlmodel import col, func, select

from guardian.errors import Refusal, WriteFailure
from guardian.storage import backups, schema, snapshots
from guardian.storage.lock import Lock, Unwritable
from guardian.storage.schema import CampaignRow, ClockRow, DraftRow, EntryRow
from guardian.storage.snapshots import DATABASE_ERRORS

_LAST_ENTRY = select(func.max(EntryRow.seq))
_ADD_ENTRY = insert(EntryRow)
_PUT_CLOCK = insert(ClockRow).prefix_with("OR REPLACE")
_PUT_DRAFT = insert(DraftRow).prefix_with("OR REPLACE")


def _is_read_only(path: Path) -> bool:
    # The mode is checked too because root, and a file already open, can write regardless.
    return not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR)


class CampaignFile:
    def __init__(self, path: Path, take_over: bool = False) -> None:
        version = snapshots.check_header(path)
        self.path = path.resolve()
        if _is_read_only(self.path):
            raise Unwritable(f"{path.name} is read-only, so it cannot be played where it is.")
        with ExitStack() as held:
            self._lock = Lock(self.path, take_over)
            held.callback(self._lock.release)
            self.record = snapshots.read(self.path)
            self._identity = self.path.stat()
            try:
                self._connection = held.enter_context(schema.connected(schema.open_file(self.path)))
            except DATABASE_ERRORS as error:
                raise self._failure(snapshots.write_problem(error)) from error
            if version < schema.FORMAT:
                self.back_up("upgrade")
                with self._transaction() as connection:
                    schema.migrate(connection)
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def back_up(self, occasion: backups.Occasion) -> Path:
        self.check()
        return backups.take(self.path, self.record.uid, occasion)

    def append(self, seq: int, body: str, heading: tuple[str, str] | None, spent_drafts: tuple[str, ...]) -> None:
        self.check()
        try:
            with self._transaction() as connection:
                # Copying another file over this one keeps its identity, so see that the journal ends where it should.
                if connection.execute(_LAST_ENTRY).scalar() != seq - 1:
                    raise self._failure("another program has changed the file")
                connection.execute(_ADD_ENTRY, {"seq": seq, "body": body, "checksum": schema.checksum(body)})
                if heading:
                    connection.execute(update(CampaignRow).values(title=heading[0], summary=heading[1]))
                if spent_drafts:
                    connection.execute(delete(DraftRow).where(col(DraftRow.key).in_(spent_drafts)))
        except WriteFailure:
            # A commit can land and still report a failure. The screen must follow the file.
            if not self._holds({seq: body}):
                raise

    def _holds(self, bodies: Mapping[int, str]) -> bool:
        with suppress(Refusal), self._transaction() as connection:
            rows = connection.execute(select(EntryRow.seq, EntryRow.body).where(col(EntryRow.seq).in_(bodies)))
            return {seq: body for seq, body in rows} == bodies  # noqa: C416 (dict() takes a result for a mapping)
        return False

    def rewrite(self, bodies: Mapping[int, str]) -> None:
        self.back_up("erasing")
        try:
            with self._transaction() as connection:
                for seq, body in bodies.items():
                    row = update(EntryRow).where(col(EntryRow.seq) == seq)
                    connection.execute(row.values(body=body, checksum=schema.checksum(body)))
        except WriteFailure:
            if not self._holds(bodies):
                raise

    def save_clock(self, chapter: int, seconds: float) -> None:
        self.check()
        with self._transaction() as connection:
            connection.execute(_PUT_CLOCK, {"chapter": chapter, "seconds": seconds})

    def save_draft(self, key: str, text: str) -> None:
        self.check()
        with self._transaction() as connection:
            if text:
                connection.execute(_PUT_DRAFT, {"key": key, "text": text})
            else:
                connection.execute(delete(DraftRow).where(col(DraftRow.key) == key))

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
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._connection.begin():
                yield self._connection
        except DATABASE_ERRORS as error:
            with suppress(*DATABASE_ERRORS):  # a refused COMMIT leaves SQLite's transaction open
                self._connection.connection.rollback()
            raise self._failure(snapshots.write_problem(error)) from error

    def _failure(self, cause: str) -> WriteFailure:
        return WriteFailure(f"{self.path.name} cannot be written: {cause}.")
