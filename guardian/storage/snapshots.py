"""Reading a campaign file without holding it, and writing a new one whole.

Reading and listing use plain `sqlite3`, because a launch waits on them and cannot afford to import SQLModel.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from guardian import limits
from guardian.errors import BadFile, Refusal, reason
from guardian.journal.campaign import Record
from guardian.storage import held_files, migrations, names, picture_store, schema, versions
from guardian.storage.files import SQLITE_MAGIC, staged
from guardian.storage.held_files import HELD, FileIsHeld, patiently

DAMAGED = "the file has been damaged"


class Heading(NamedTuple):
    game: str
    title: str
    summary: str
    entries: int
    uid: str


def error_name(error: Exception) -> str:
    return str(getattr(error, "sqlite_errorname", ""))


def check_header(path: Path) -> int:
    """Say what is wrong with a file before SQLite touches it. Returns its format."""
    try:
        if path.exists() and not path.is_file():
            raise BadFile(f"{path} is not a campaign: it is not an ordinary file.")
        with patiently(lambda: path.open("rb")) as file:
            header = file.read(100)
        size = path.stat().st_size
    except FileNotFoundError:
        raise BadFile(f"There is no file at {path}.") from None
    except OSError as error:
        if held_files.is_cause_of(error):
            raise FileIsHeld(path) from None
        raise BadFile(f"{path} cannot be read: {reason(error)}.") from None
    if problem := _header_problem(header, size, interrupted=os.path.lexists(names.journal_of(path))):
        raise BadFile(f"{path.name} {problem}.")
    file_format = int.from_bytes(header[60:64])
    if file_format > schema.FORMAT:
        raise BadFile(f"{path.name} {versions.too_new(versions.writer_of(path))}.")
    if problem := names.depth_problem(path):
        raise Refusal(f"{path.name} cannot be opened where it is: {problem}.")
    return file_format


def _header_problem(header: bytes, size: int, interrupted: bool) -> str:
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    if not size:
        return "is empty"
    if size > limits.FILE_BYTES:
        return f"is larger than the {limits.FILE_BYTES // limits.MEGABYTE} MB that a campaign can be"
    if not SQLITE_MAGIC.startswith(header[:16]):
        return "is not a Guardian campaign"
    if size >= 100 and int.from_bytes(header[68:72]) != schema.APPLICATION_ID:
        return "is not a Guardian campaign: it is another program's database"
    if size < 100 or (size < page_size * pages and not interrupted):
        return "is cut short: the end of the file is missing"
    return ""


@contextmanager
def _diagnosed(path: Path) -> Iterator[None]:
    check_header(path)
    try:
        yield
    except (sqlite3.Error, LookupError, ValueError, TypeError, AttributeError) as error:
        if _is_held(path, error):
            raise FileIsHeld(path) from error
        if error_name(error).startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL")):
            # Even reading writes, when there is an interrupted action to roll back.
            raise BadFile(f"{path.name} cannot be opened where it is: {write_problem(path, error)}.") from error
        raise BadFile(f"{path.name} is damaged: part of the file cannot be read.") from error


def _is_held(path: Path, error: Exception) -> bool:
    """SQLite knows of another SQLite's hold. Any other program's looks to it like a faulty disk."""
    if error_name(error).startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")):
        return held_files.prevents_writing(path) or held_files.prevents_moving(names.journal_of(path))
    return error_name(error).startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


def read(path: Path) -> Record:
    """Copy the file into memory and let it go; then verify and migrate the copy. Pictures are read when wanted."""
    with _diagnosed(path), closing(schema.open_memory()) as copy:
        with _held_still(path) as source:
            if sizes := picture_store.sizes_in(source):
                _copy_without_pictures(source, copy)
            else:
                source.backup(copy)
        version = schema.format_of(copy)
        if version < 1 or copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise ValueError("integrity")
        migrations.migrate_copy(copy, version)
        record = _load(copy, path.name)
        record.pictures = picture_store.album_of(path, record.uid, sizes)
        return migrations.upgraded(record, version)


def image(path: Path) -> bytes:
    """The file's bytes between two transactions, unverified. Its pictures are only listed."""
    with _diagnosed(path), _held_still(path) as source:
        if not picture_store.sizes_in(source):
            return source.serialize()
        with closing(schema.open_memory()) as copy:
            _copy_without_pictures(source, copy)
            return copy.serialize()


def _copy_without_pictures(source: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    """Table by table, so that it takes no longer than if there were none. Checking the schema checks free pages."""
    tables = migrations.tables_of(schema.format_of(source))
    for table in ("sqlite_master", *tables):
        if table != "picture" and source.execute(f"PRAGMA integrity_check({table})").fetchone() != ("ok",):
            raise ValueError("integrity")
    with schema.transaction(copy):
        for table in tables:
            columns = "key, size, x''" if table == "picture" else "*"
            [(definition,)] = source.execute("SELECT sql FROM sqlite_master WHERE name = ?", (table,))
            copy.execute(definition)
            rows = source.execute(f"SELECT {columns} FROM {table}")
            copy.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows)
        copy.execute(f"PRAGMA application_id={schema.APPLICATION_ID}")
        copy.execute(f"PRAGMA user_version={schema.format_of(source)}")


@contextmanager
def _held_still(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(schema.open_file(path)) as source:
        source.execute("BEGIN")  # waits for a writer only as long as the timeout; the backup API would wait forever
        yield _check_tables(source)


def _check_tables(database: sqlite3.Connection) -> sqlite3.Connection:
    """A view or a trigger could run for ever, and Guardian writes neither."""
    if database.execute("SELECT name FROM sqlite_master WHERE type NOT IN ('table', 'index')").fetchall():
        raise ValueError("not only tables")
    return database


def _check_size(database: sqlite3.Connection, name: str) -> None:
    entries, size = database.execute("SELECT count(*), total(length(CAST(body AS BLOB))) FROM entry").fetchone()
    if not entries:
        raise BadFile(f"{name} is damaged: it has no entries.")
    if entries > limits.ENTRIES:
        raise BadFile(f"{name} has more than the {limits.ENTRIES:,} entries that a campaign can hold.")
    if size > limits.JOURNAL_BYTES:
        raise BadFile(f"{name} has a journal over the {limits.JOURNAL_BYTES // limits.MEGABYTE} MB Guardian keeps.")


def _seconds(stored: float) -> float:
    if not abs(stored) <= limits.CLOCK:
        raise ValueError("not a time")
    return float(stored)


def _load(database: sqlite3.Connection, name: str) -> Record:
    _check_size(database, name)
    [heading] = database.execute("SELECT game, uid, created, title, summary FROM campaign")
    game, uid, created, title, summary = map(str, heading)
    record = Record(game, uid, created, title, summary)
    for body, checksum in database.execute("SELECT body, checksum FROM entry ORDER BY seq"):
        if schema.checksum(body) != checksum:
            raise BadFile(f"{name} is damaged: entry {len(record.bodies) + 1} is not as it was written.")
        record.bodies.append(body)
    record.clocks = {int(key): _seconds(time) for key, time in database.execute("SELECT chapter, seconds FROM clock")}
    rows = database.execute("SELECT kind, owner, body FROM waiting")
    record.waiting = {(str(kind), str(owner)): str(body) for kind, owner, body in rows}
    return record


def _last_entry(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT max(seq) FROM entry").fetchone()[0] or 0)


def peek(path: Path) -> Heading:
    """Enough for a list of campaigns, without reading the journal. Every format keeps these columns."""
    with _diagnosed(path), closing(schema.open_file(path)) as database:
        [heading] = _check_tables(database).execute("SELECT game, title, summary, uid FROM campaign")
        game, title, summary, uid = map(str, heading)
        return Heading(game, title, summary, _last_entry(database), uid)


def checksums(path: Path) -> set[tuple[int, int]]:
    """Each entry's number and checksum, which is enough to tell what one copy has and another lacks."""
    with _diagnosed(path), _held_still(path) as database:
        return set(database.execute("SELECT seq, checksum FROM entry LIMIT ?", (limits.ENTRIES,)))


def roll_back_interrupted_write(path: Path) -> None:
    """Before a move, which would leave the journal behind. Reading does it."""
    if os.path.lexists(names.journal_of(path)):
        with suppress(BadFile):
            peek(path)


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """A database that appears complete or not at all, and never over another file."""
    if problem := names.length_problem(path):
        raise Refusal(f"{path} cannot be written: {problem}.")
    with staged(path) as temporary:
        try:
            yield temporary
        except sqlite3.Error as error:
            raise Refusal(f"{path} cannot be written: {write_problem(temporary, error)}.") from error
        finally:
            patiently(lambda: names.journal_of(temporary).unlink(missing_ok=True))
        # SQLite would play a journal left by an earlier file of this name into the new one.
        patiently(lambda: names.journal_of(path).unlink(missing_ok=True))


def create(path: Path, record: Record, as_backup: bool = False) -> None:
    from guardian.storage.tables import fill

    with new_file(path) as temporary, closing(schema.open_file(temporary)) as database:
        fill(database, record, as_backup)


def write_problem(path: Path, error: Exception) -> str:
    if _is_held(path, error):
        return HELD
    name = error_name(error)
    causes = {
        "SQLITE_FULL": "the disk is full",
        "SQLITE_READONLY": "the file or its folder is read-only",
        "SQLITE_CANTOPEN": "its folder is read-only, full or gone",
        "SQLITE_CONSTRAINT": "another program has changed the file",
        "SQLITE_CORRUPT": DAMAGED,
        "SQLITE_NOTADB": DAMAGED,
        "SQLITE_ERROR": DAMAGED,  # its tables are gone
    }
    return next((cause for code, cause in causes.items() if name.startswith(code)), "the disk is full or failing")
