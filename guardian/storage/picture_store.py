"""Where pictures are read from: a campaign's own file, and the one folder of them that all its backups share."""

import re
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

from guardian import limits
from guardian.errors import Refusal
from guardian.journal.album import Album, key_of
from guardian.storage import folders, schema
from guardian.storage.files import make_folder, staged
from guardian.storage.held_files import patiently
from guardian.storage.lock import path_key

FOLDER = "pictures"
KEY = re.compile("[0-9a-f]{64}")


def backup_folder(campaign: Path, uid: str) -> Path:
    """Named for the campaign's place, so that it can be found when the file cannot be read."""
    return folders.backups() / f"{path_key(campaign)}-{_short(uid)}"


def backup_folders(uid: str) -> list[Path]:
    """One for each place that the campaign has been in."""
    return sorted(folders.backups().glob(f"*-{_short(uid)}"))


def _short(uid: str) -> str:
    return re.sub("[^0-9a-z]", "", uid)[:8]


def sizes_in(database: sqlite3.Connection) -> dict[str, int]:
    """Without reading a picture."""
    if not database.execute("SELECT name FROM sqlite_master WHERE name = 'picture'").fetchall():
        return {}
    sizes = dict(database.execute("SELECT key, size FROM picture LIMIT ?", (limits.PICTURES + 1,)))
    if len(sizes) > limits.PICTURES or not all(KEY.fullmatch(key) and size > 0 for key, size in sizes.items()):
        raise ValueError("not pictures")
    return sizes


def album_of(path: Path, uid: str, sizes: Mapping[str, int]) -> Album:
    """A picture that the file has lost, or that a backup only lists, comes from the backups' folder."""
    if not sizes:
        return Album()
    path = path.resolve()
    shared = (path.parent / FOLDER, backup_folder(path, uid) / FOLDER)

    def fetch(key: str) -> bytes | None:
        return _in_file(path, key) or next(filter(None, (_in_folder(folder, key) for folder in shared)), None)

    return Album(sizes, fetch)


def _verified(content: object, key: str) -> bytes | None:
    return content if isinstance(content, bytes) and key_of(content) == key else None


def _in_file(path: Path, key: str) -> bytes | None:
    query = "SELECT content FROM picture WHERE key = ? AND length(content) <= ?"
    with suppress(sqlite3.Error, OSError, ValueError), closing(schema.open_file(path)) as database:
        [(content,)] = database.execute(query, (key, limits.KEPT_PICTURE_BYTES))
        return _verified(content, key)
    return None


def _in_folder(folder: Path, key: str) -> bytes | None:
    with suppress(OSError), patiently(lambda: (folder / key).open("rb")) as file:
        return _verified(file.read(limits.KEPT_PICTURE_BYTES), key)
    return None


def back_up(album: Album, backups: Path) -> None:
    """Copy into the shared folder each picture that is not already whole there."""
    folder = backups / FOLDER
    for key in album.sizes:
        if not _in_folder(folder, key) and (content := album.get(key)):
            with staged(make_folder(folder) / key, overwrite=True) as temporary:
                temporary.write_bytes(content)
                if temporary.read_bytes() != content:
                    raise Refusal(f"A picture's copy in {folder} does not read back whole.")
